"""Make the pictures in resources/tables:  python packaging/make_tables.py [NAME...]

It needs NumPy, from the `art` extra. A board of wood is a cut through a model of a log's rings.
Slate is a stack of thin leaves with ragged edges, lit from one side. Lengths are in pixels.
The pictures are grey, since JPEG makes dark colours blotchy. Baker tints them as it reads them.
"""

import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.random import RandomState  # whose numbers stay the same in every release
from PySide6.QtGui import QImage, QImageWriter

FOLDER = Path(__file__).resolve().parents[1] / "resources" / "tables"
WIDTH, HEIGHT = 2560, 1440

Field = np.ndarray


def noise(luck: RandomState, across: float, down: float, height: int = HEIGHT) -> Field:
    """Smooth noise with a deviation of 1, whose features have about this size."""
    x, y = np.fft.rfftfreq(WIDTH) * across, np.fft.fftfreq(height)[:, None] * down
    white = np.fft.rfft2(luck.standard_normal((height, WIDTH)).astype(np.float32))
    field = np.fft.irfft2(white * np.exp(-4 * (x * x + y * y)).astype(np.float32), (height, WIDTH))
    return (field - field.mean()) / field.std()


def rough_noise(luck: RandomState, across: float, down: float, roughness: float) -> Field:
    """Noise with features of every size up to this one. Its grain runs at a slant."""
    x, y = np.fft.fftfreq(WIDTH), np.fft.fftfreq(HEIGHT)[:, None]
    along, athwart = (x * 0.94 - y * 0.34) * across, (x * 0.34 + y * 0.94) * down
    spectrum = (1 + along * along + athwart * athwart) ** (roughness / 2 - 1)
    field = np.fft.ifft2(np.fft.fft2(luck.standard_normal((HEIGHT, WIDTH))) * spectrum).real
    return (field - field.mean()) / field.std()


def wander(luck: RandomState, at: Field, step: float) -> Field:
    """A smooth random function of one length, which changes about once in each `step`."""
    values, place = luck.standard_normal(4096), at / step + 2048
    cell = np.floor(place).astype(int)
    share = ease(place - cell, 0, 1)
    return values[cell % 4096] * (1 - share) + values[(cell + 1) % 4096] * share


def ease(field: Field, low: float, high: float) -> Field:
    share = np.clip((field - low) / (high - low), 0, 1)
    return share * share * (3 - 2 * share)


def along_grain(field: Field, rows: Field) -> Field:
    """`field`, with its rows bent to follow the grain."""
    above = np.floor(rows).astype(int)
    share, columns, height = rows - above, np.arange(WIDTH), len(field)
    return (
        field[above % height, columns] * (1 - share) + field[(above + 1) % height, columns] * share
    )


class Board(NamedTuple):
    width: int
    pith: float  # where the middle of the log lies across the board, which runs from 0 to 1
    depth: float  # how far beneath the face it lies, at the left end
    taper: float  # how much deeper it is at the right end
    tone: float


class Wood(NamedTuple):
    seed: int
    ring: float  # a year's growth
    rings: float  # how strongly they show
    pores: float
    bands: float  # the broad streaks of the heartwood
    waves: float
    boards: tuple[Board, ...]


def board_of(wood: Wood, board: Board, luck: RandomState) -> Field:
    def field(across: float, down: float) -> Field:
        return noise(luck, across, down, 512)[: board.width]

    x, y = np.arange(WIDTH)[None, :], np.arange(board.width)[:, None]
    sway = wood.waves * (9 * field(1100, 420) + 1.6 * field(300, 110))
    aside = y - board.pith * board.width + sway + 9 * wander(luck, x, 800)
    depth = board.depth + board.taper * x / WIDTH + wood.waves * 3.2 * wander(luck, x, 430)
    # Fibres make a ring's edge feathery wherever the cut meets it at a low angle.
    radius = np.hypot(aside, depth) + 0.55 * field(70, 5) + 0.9 * field(190, 26)
    years = radius / wood.ring + 0.85 * wander(luck, radius, wood.ring * 4.3)
    season = years % 1
    spring = ease(season, 0, 0.09) * (1 - ease(season, 0.12, 0.62))
    spring *= np.clip(0.85 + 0.25 * wander(luck, np.floor(years), 1), 0.3, 1.3)
    pores = ease(along_grain(noise(luck, 22, 1.1, 512), aside) + 1.7 * spring, 0.7, 2.8)
    bands = 0.8 * wander(luck, radius, wood.ring * 4.7) + 0.5 * field(1500, 110)
    shade = (
        board.tone
        + wood.rings * spring
        + wood.pores * pores
        + wood.bands * ease(bands, -0.6, 1.8)
        + 0.022 * along_grain(noise(luck, 150, 2, 512), aside)
        + 0.028 * wander(luck, radius, wood.ring * 2.1)
        + 0.016 * along_grain(noise(luck, 800, 14, 512), aside)
        + 0.02 * field(1000, 260)
        # The fibres rise and dip, so that the polish catches the light in faint ripples.
        + 0.009 * wood.waves * field(50, 260)
    )
    shade[:3] += np.array([0.26, 0.14, -0.03])[:, None]  # the joint
    return 0.9 - shade


def wooden(wood: Wood) -> Field:
    luck = RandomState(wood.seed)
    return np.concatenate([board_of(wood, board, luck) for board in wood.boards])[-HEIGHT:]


def slate() -> Field:
    luck = RandomState(5)

    def lit(surface: Field) -> Field:
        down, across = np.gradient(surface)
        return 0.9 * down + 0.44 * across

    def leaves(count: float, across: float, edge: float) -> tuple[Field, Field]:
        """The light on the edges of some leaves, and a tone for each leaf."""
        slope = np.arange(HEIGHT)[:, None] / 700 + np.arange(WIDTH) / 2100
        height = count * (rough_noise(luck, across, across / 2.6, -0.12) + slope)
        height += 0.3 * wander(luck, height, 0.7)
        # An edge fades out here and there, where one leaf runs into the next.
        boldness = ease(noise(luck, across / 4, across / 8), -1.3, 0.9)
        steps = np.floor(height) + ease(height % 1, 0, edge)
        tone = wander(luck, np.floor(height), 1) * 0.5 + 0.9 * (height % 1 - 0.5)
        return lit(steps) * boldness, tone * boldness

    (edges, tone), (flakes, flake_tone) = leaves(1.5, 2400, 0.035), leaves(3.4, 1100, 0.16)
    relief = 0.22 * np.tanh(-2.6 * edges) + 0.1 * np.tanh(-2.6 * flakes)
    relief += 0.15 * lit(rough_noise(luck, 500, 110, 0.25))
    clouds = 0.022 * rough_noise(luck, 1200, 300, 0.7)
    return 0.68 + np.where(relief > 0, 0.75, 1) * relief + 0.065 * tone + 0.03 * flake_tone + clouds


OAK = Wood(
    seed=11,
    ring=11,
    rings=0.11,
    pores=0.22,
    bands=0.08,
    waves=0.8,
    boards=(
        Board(300, -0.5, 90, 30, 0.03),
        Board(410, 0.46, 150, 170, -0.02),
        Board(350, 0.75, 330, -150, 0.04),
        Board(400, 0.3, 110, 130, 0),
    ),
)
WALNUT = Wood(
    seed=23,
    ring=14,
    rings=0.17,
    pores=0.19,
    bands=0.2,
    waves=1.5,
    boards=(
        Board(490, 0.62, 300, -190, 0.02),
        Board(500, 0.45, 130, 210, -0.03),
        Board(470, 0.15, 260, -120, 0.03),
    ),
)
# How each is made, and its JPEG quality.
TABLES = {
    "oak": (lambda: wooden(OAK), 39),
    "walnut": (lambda: wooden(WALNUT), 40),
    "slate": (slate, 48),
}


def under_the_lamp(lightness: Field) -> Field:
    """The table in a pool of light, as the felt is."""
    x, y = np.linspace(-1, 1, WIDTH), np.linspace(-0.84, 1.16, HEIGHT)[:, None]
    return lightness * (0.56 + 0.44 * np.exp(-0.62 * x * x - 0.5 * y * y))


def save(name: str) -> None:
    make, quality = TABLES[name]
    pixels = (255 * under_the_lamp(make())).round().clip(0, 255).astype(np.uint8).tobytes()
    writer = QImageWriter(str(FOLDER / f"{name}.jpg"))
    writer.setQuality(quality)
    writer.setOptimizedWrite(True)
    if not writer.write(QImage(pixels, WIDTH, HEIGHT, QImage.Format.Format_Grayscale8)):
        raise OSError(writer.errorString())


if __name__ == "__main__":
    for name in sys.argv[1:] or TABLES:
        save(name)
