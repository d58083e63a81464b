"""Jacks, Queens and Kings in their frames. Measures are in hundredths of the card's width."""

from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen, QTransform

from baker.engine import Card
from baker.ui.art.paint import (
    ORNAMENTS,
    SUIT_NAMES,
    blank,
    draw_element,
    painting,
    upside_down,
)
from baker.ui.art.style import DeckStyle, Edge, card_height

COURT_NAMES = {11: "jack", 12: "queen", 13: "king"}
_COURTS = "deck/courts.svg"
_WAIST = 187  # where a figure ends, in the units of its file
_BACKDROPS = ("#cde3c0", "#fbdf9f", "#f7cfc6", "#c9d9ef")
_SASHES = ("#194e3d", "#a53c1b", "#8c1a30", "#243a69")
_FRAME = "#b48a3c"


class _Pose(NamedTuple):
    x: float  # of the head
    waist: float
    scale: float
    reach: float  # from the head to what the figure holds, in the units of its file
    frame: tuple[tuple[float, float], ...]  # corners; the frame steps around the index


def _two_way(*corners: tuple[float, float]) -> tuple[tuple[float, float], ...]:
    return corners + tuple((100 - x, 140 - y) for x, y in corners)


_CROSS = _two_way((4, 51), (25.5, 51), (25.5, 4), (74.5, 4), (74.5, 51), (96, 51))
_POSES = {  # by large print and edge
    (False, Edge.TOP): _Pose(63.5, 67.5, 0.328, 126, _two_way((4, 29), (49, 29), (49, 4), (96, 4))),
    (False, Edge.SIDES): _Pose(47.5, 67.5, 0.3, 52, _CROSS),
    (True, Edge.TOP): _Pose(50, 142, 0.53, 0, ((4, 40), (96, 40), (96, 136), (4, 136))),
    (True, Edge.SIDES): _Pose(50, 142, 0.37, 0, ((4, 72), (96, 72), (96, 136), (4, 136))),
}


def draw_court(painter: QPainter, card: Card, width: int, style: DeckStyle, edge: Edge) -> None:
    pose, unit = _POSES[style.large_print, edge], width / 100
    picture = _figure(card, width, pose)
    if not style.large_print:
        _double(picture, card.suit)
    painter.setBrush(QBrush(picture))
    painter.setPen(QPen(QColor(_FRAME), max(0.6, unit * 0.6)))
    painter.drawPath(QTransform.fromScale(unit, card_height(width) / 140).map(_frame(pose)))


def _figure(card: Card, width: int, pose: _Pose) -> QImage:
    unit = width / 100
    name = f"{SUIT_NAMES[card.suit]}-{COURT_NAMES[card.rank]}"
    scale = pose.scale * unit
    x, y = pose.x * unit, pose.waist * unit - _WAIST * scale
    picture = blank(width, card_height(width))
    picture.fill(QColor(_BACKDROPS[card.suit]))
    with painting(picture) as painter:
        draw_element(painter, ORNAMENTS, "halo", x, y, scale)
        draw_element(painter, _COURTS, name, x, y, scale)
        if pose.reach:
            draw_element(painter, _COURTS, f"{name}-held", x - pose.reach * scale, y, scale)
    return picture


def _double(picture: QImage, suit: int) -> None:
    """Repeat the upper half upside down, and lay a sash over the seam."""
    width, height = picture.width(), picture.height()
    unit = width / 100
    lower = upside_down(picture.copy(0, 0, width, height // 2))
    with painting(picture) as painter:
        painter.drawImage(0, height - lower.height(), lower)
        painter.fillRect(QRectF(0, height / 2 - 2.5 * unit, width, 5 * unit), QColor(_SASHES[suit]))
        draw_element(painter, ORNAMENTS, "sash", width / 2, height / 2, unit)


@cache
def _frame(pose: _Pose, radius: float = 3.5) -> QPainterPath:
    """The frame's outline, its corners rounded."""
    corners = [QPointF(x, y) for x, y in pose.frame]

    def short_of(corner: QPointF, neighbour: QPointF) -> QPointF:
        side = neighbour - corner
        return corner + side * (radius / side.manhattanLength())

    path = QPainterPath(short_of(corners[-1], corners[0]))
    for i, corner in enumerate(corners):
        path.lineTo(short_of(corner, corners[i - 1]))
        path.quadTo(corner, short_of(corner, corners[(i + 1) % len(corners)]))
    path.closeSubpath()
    return path
