"""Where a Jack, Queen or King stands in its frame. Measures are in hundredths of the card's width.

In a deck's file of courts, each figure has its head at x = 0, and runs from y = 0 to `WAIST`.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QBrush, QImage, QPainter, QPainterPath, QPen, QTransform

from baker.engine import Card
from baker.ui.art.paint import COURT_NAMES, SUIT_NAMES, upside_down
from baker.ui.art.style import Edge

WAIST = 187
Corners = tuple[tuple[float, float], ...]


class CourtPose(NamedTuple):
    x: float  # of the head
    y: float  # of the top of the figure
    scale: float
    reach: float  # from the head to what the figure holds, in the units of its file
    frame: Corners  # It steps around the index.
    held_scale: float = 1
    radius: float = 3.5  # of the frame's corners


def with_rotated_half(*corners: tuple[float, float]) -> Corners:
    return corners + tuple((100 - x, 140 - y) for x, y in corners)


_CROSS = with_rotated_half((4, 51), (25.5, 51), (25.5, 4), (74.5, 4), (74.5, 51), (96, 51))
_STEPPED = with_rotated_half((4, 29), (50, 29), (50, 4), (96, 4))
POSES = {  # by large print and edge
    (False, Edge.TOP): CourtPose(64, 6.2, 0.328, 127, _STEPPED),
    (False, Edge.SIDES): CourtPose(47.5, 13.2, 0.29, 55, _CROSS, held_scale=0.75),
    (True, Edge.TOP): CourtPose(48, 42.5, 0.5, 0, ((4, 40), (96, 40), (96, 136), (4, 136))),
    (True, Edge.SIDES): CourtPose(50, 73.5, 0.4, 0, ((4, 72), (96, 72), (96, 136), (4, 136))),
}


def figure_name(card: Card) -> str:
    """A figure's id in its file, such as `hearts-queen`."""
    return f"{SUIT_NAMES[card.suit]}-{COURT_NAMES[card.rank]}"


def figure_parts(
    card: Card, unit: float, pose: CourtPose
) -> Iterator[tuple[str, float, float, float]]:
    """A figure, and what it holds if the pose has room: each one's id, x, y and scale."""
    name = figure_name(card)
    x, y, scale = pose.x * unit, pose.y * unit, pose.scale * unit
    yield name, x, y, scale
    if pose.reach:
        x -= pose.reach * scale
        y += WAIST * scale * (1 - pose.held_scale)
        yield f"{name}-held", x, y, scale * pose.held_scale


def repeat_upside_down(painter: QPainter, picture: QImage) -> None:
    """Make the lower half of the picture that is being painted a turned copy of the upper."""
    lower = upside_down(picture.copy(0, 0, picture.width(), picture.height() // 2))
    painter.drawImage(0, picture.height() - lower.height(), lower)


def fill_frame(painter: QPainter, picture: QImage, pose: CourtPose, pen: QPen) -> None:
    """Draw the part of a card-sized picture that is in the frame, and the frame with `pen`."""
    # Filling the frame with the picture gives it the smooth edge that clipping would not.
    painter.setBrush(QBrush(picture))
    painter.setPen(pen)
    to_pixels = QTransform.fromScale(picture.width() / 100, picture.height() / 140)
    painter.drawPath(to_pixels.map(frame_outline(pose)))


@cache
def frame_outline(pose: CourtPose) -> QPainterPath:
    """The frame, its corners rounded."""
    corners = [QPointF(x, y) for x, y in pose.frame]

    def short_of(corner: QPointF, neighbour: QPointF) -> QPointF:
        side = neighbour - corner
        return corner + side * (pose.radius / side.manhattanLength())

    path = QPainterPath(short_of(corners[-1], corners[0]))
    for i, corner in enumerate(corners):
        path.lineTo(short_of(corner, corners[i - 1]))
        path.quadTo(corner, short_of(corner, corners[(i + 1) % len(corners)]))
    path.closeSubpath()
    return path
