"""What surrounds each Ace's pip, and the filigree on it. The pip is at the origin, and 104 tall."""

from cmath import rect
from math import radians

from engraving import regalia
from engraving.curves import Node, band, oval, symmetric
from engraving.plate import Plate
from engraving.regalia import OAK_LEAF, garland, gem, leaf, rose
from engraving.tints import (
    AMBER,
    BLUE,
    BRONZE,
    BROWN,
    CRIMSON,
    FOREST,
    GOLD,
    GREEN,
    LINEN,
    NAVY,
    PALE_GOLD,
    ROSE,
    SAGE,
    STEEL,
    TEAL,
)


def _arc(radius: float, start: float, end: float, count: int = 7) -> str:
    """Part of a circle, between two angles in degrees clockwise from the top."""
    angles = (radians(start + (end - start) * step / (count - 1)) for step in range(count))
    return " ".join(f"{p.real},{p.imag}" for p in (rect(radius, angle) * -1j for angle in angles))


def _glory(plate: Plate, tint: str, reach: float) -> None:
    """A tinted disc with rays, behind the pip."""
    plate.form(oval(0, 0, reach, count=8), tint, None, tone=0, relief=0, cast=0, edge=0)
    for ray in range(60):
        with plate.placed(0, 0, turn=ray * 6):
            plate.fill(
                f"0,-20! 0.6,{16 - reach}! 0,{ray % 2 * 9 - reach}! -0.6,{16 - reach}!", BRONZE
            )


def _bow(plate: Plate, y: float, tint: str) -> None:
    with plate.placed(0, y):
        for _ in plate.both_sides():
            plate.ribbon("0,0 18,14 42,8 64,14 84,4", [5, 10, 4, 10, 8], tint)
            plate.form("0,0! 14,-11 27,-7 21,4", tint, 20, tone=0.14, relief=3)
            plate.lines("4,-1 13,-4 21,-4", 1.6)
        plate.trinket(oval(0, 0, 5, 5.6), tint)


def _scroll(plate: Plate, x: float, y: float, radius: float, turn: float, across: int = 1) -> None:
    """A gold tendril that winds into (x, y)."""
    with plate.placed(x, y, radius, turn, across):
        spiral = [Node(rect(1.25 - 0.135 * step, -1.1 * step)) for step in range(9)]
        plate.fill(band(spiral, [0, 0.2, 0.26, 0.2, 0.14, 0.1, 0.08]), PALE_GOLD)
        plate.dot(spiral[-1].point.real, spiral[-1].point.imag, 0.22, PALE_GOLD)


def _palmette(plate: Plate, y: float, size: float, turn: float = 0) -> None:
    for angle in (-64, -32, 0, 32, 64):
        with plate.placed(0, y, size * (1 - abs(angle) / 150), turn + angle):
            plate.fill(symmetric("0,-20! 2.2,-14 0,-2!"), LINEN)


def _spades(plate: Plate) -> None:
    _glory(plate, "#e4e6e2", 78)
    for _ in plate.both_sides():
        with plate.placed(0, 0, turn=47):
            plate.trinket(symmetric("0,-128! 5,-116! 5,86! 0,86!"), STEEL, 0.8, 0)
            plate.lines("0,-124 0,-20 0,86", 1)
            plate.rod("0,88 0,114", [6, 6], NAVY)
            plate.rod("-17,83 0,88 17,83", [3.4, 6, 3.4], GOLD)
            plate.trinket(oval(0, 117, 5), GOLD)
    for _ in plate.both_sides():
        garland(plate, _arc(79, 38, 170), 1.35, tint=GREEN)
        plate.beads(_arc(79, 46, 164), 2.2, GOLD, 5.6)
    _bow(plate, 81, BLUE)
    with plate.placed(0, -66, 0.92):
        plate.form("-28,2! -32,-14 -20,-25 0,-25 20,-25 32,-14 28,2!", NAVY, 80, tone=0.2, relief=8)
        for _ in plate.both_sides():
            plate.rod("28,-4 33,-15 22,-26 0,-25", [4.6] * 5, GOLD)
        with plate.placed(0, -25, 0.7):
            plate.trinket(regalia.CROSS, GOLD)
        for at in regalia.around(plate, 28, (-74, -36, 0, 36, 74)):
            plate.trinket(regalia.LILY if at % 2 else regalia.CROSS, GOLD)
        regalia.circlet(plate, 29, 9, (LINEN, BLUE))


def _spade_filigree(plate: Plate) -> None:
    for _ in plate.both_sides():
        plate.lines("0,-43 16,-23 34,-6 40,12 32,26 18,26 8,16", 1.5, PALE_GOLD)
        _scroll(plate, 22, 8, 11.5, 190, 1)
        _scroll(plate, 10, -12, 6, 150, 1)
    _palmette(plate, -15, 1)
    plate.lines("0,-14 0,16 0,46", 2.2, PALE_GOLD)
    _palmette(plate, 34, 0.7, 180)


def _hearts(plate: Plate) -> None:
    _glory(plate, "#fae4d8", 78)
    with plate.placed(0, 0, 0.94, 54):
        plate.rod("0,-108 0,118", [3.6, 3.6], GOLD)
        plate.trinket(symmetric("0,-128! 9,-102! 0,-108!"), STEEL)
        for y in (96, 104, 112):
            plate.trinket(symmetric(f"0,{y}! 9,{y + 8}! 9,{y + 15}! 0,{y + 7}!"), LINEN)
    for _ in plate.both_sides():
        garland(plate, _arc(79, 14, 170), 1.25, tint=SAGE)
        for at, angle in enumerate((36, 72, 108, 144)):
            with plate.placed(0, 0, turn=angle):
                rose(plate, 0, -79, 11 if at % 2 else 14, CRIMSON if at % 2 else ROSE)
    _bow(plate, 81, CRIMSON)
    with plate.placed(0, -68):
        for _ in regalia.around(plate, 24, (-74, -36, 0, 36, 74), 20):
            with plate.placed(0, 0, 1.3):
                plate.trinket(regalia.TREFOIL, GOLD)
                plate.dot(0, -18.6, 2, LINEN, 0.45)
        regalia.circlet(plate, 24, 7, (LINEN, CRIMSON))


def _heart_filigree(plate: Plate) -> None:
    for _ in plate.both_sides():
        plate.lines("3,-22 12,-40 28,-45 44,-34 43,-9 22,17 0,43", 1.5, PALE_GOLD)
        _scroll(plate, 25, -24, 13, 20, 1)
        plate.lines("40,-19 26,2 8,14 0,32", 2.2, PALE_GOLD)
    _palmette(plate, 13, 1.35)


def _diamonds(plate: Plate) -> None:
    for turn, reach, count in ((22.5, 101, 8), (45, 120, 4), (0, 104, 4)):
        for point in range(count):
            with plate.placed(0, 0, turn=turn + point * 360 / count):
                plate.form(f"0,{-reach}! -13,-70! 0,-60!", PALE_GOLD, None, tone=0, relief=0)
                plate.form(
                    f"0,{-reach}! 13,-70! 0,-60!",
                    TEAL if turn == 45 else AMBER,
                    90,
                    tone=0.3,
                    relief=0,
                )
    plate.trinket(oval(0, 0, 80, count=8), GOLD, 0.9, 2)
    plate.trinket(oval(0, 0, 69, count=8), LINEN, 0.9, 0)
    _glory(plate, "#fbeccb", 67)
    for _ in plate.both_sides():
        plate.beads(_arc(74.6, 4, 176), 2.2, gap=2.9)
    for point in range(8):
        with plate.placed(0, 0, turn=point * 45):
            gem(plate, 0, -75, 6.4, TEAL if point % 2 else CRIMSON, regalia.LOZENGE)


def _diamond_filigree(plate: Plate) -> None:
    for turn in (0, 180):
        with plate.placed(0, 0, turn=turn):
            for _ in plate.both_sides():
                plate.lines("0,-44 15,-20 36,0", 1.5, PALE_GOLD)
                _scroll(plate, 13, -6.6, 5.4, 130)
            _palmette(plate, -10, 1.15)
    plate.fill(regalia.star(4, 8), LINEN)


def _clubs(plate: Plate) -> None:
    _glory(plate, "#e9edd2", 78)
    for _ in plate.both_sides():
        plate.rod(_arc(78, 30, 190), [2, 4], BROWN)
        garland(plate, _arc(78, 24, 166), 1.6, OAK_LEAF)
        for step in plate.along(_arc(78, 40, 158), 26, 1.15):
            with plate.placed(0, 0, turn=-60 - step % 2 * 60):
                regalia.acorn(plate)
    _bow(plate, 81, AMBER)
    with plate.placed(0, -68):
        for _ in regalia.around(plate, 22, (-74, -36, 0, 36, 74), 22):
            with plate.placed(0, 0, 1.4, across=0.8):
                leaf(plate, OAK_LEAF, GOLD)
        regalia.circlet(plate, 22, 7, (CRIMSON, FOREST))


def _club_filigree(plate: Plate) -> None:
    for x, y, turn in ((0, -29, 0), (29, 11, 104), (-29, 11, -104)):
        with plate.placed(x, y, turn=turn):
            plate.lines(_arc(18, -140, 140), 1.5, PALE_GOLD)
            _palmette(plate, 6, 1.05)
            plate.lines("0,5 0,16 0,28", 1.8, PALE_GOLD)
            for _ in plate.both_sides():
                _scroll(plate, 6.4, 9, 3.6, 170)
    plate.fill(regalia.star(6, 6), LINEN)
    plate.lines("0,8 0,28 0,46", 2, PALE_GOLD)
    _palmette(plate, 36, 0.65, 180)


ACES = {
    "clubs": (_clubs, _club_filigree),
    "diamonds": (_diamonds, _diamond_filigree),
    "hearts": (_hearts, _heart_filigree),
    "spades": (_spades, _spade_filigree),
}
