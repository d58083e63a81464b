"""Jacks, Queens and Kings in their frames. Measures are in hundredths of the card's width."""

from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen, QTransform

from baker.engine import Card
from baker.ui.art.paint import (
    ORNAMENTS,
    SUIT_NAMES,
    blank_image,
    draw_element,
    image_painter,
    upside_down,
)
from baker.ui.art.style import DeckStyle, Edge, card_height

COURT_NAMES = {11: "jack", 12: "queen", 13: "king"}
_COURTS = "deck/courts.svg"
_WAIST = 187  # where a figure ends, in the units of its file
_SHOULDERS = 165  # and how far apart two stand
_BACKDROPS = ("#cde3c0", "#fbdf9f", "#f7cfc6", "#c9d9ef")
_SASHES = ("#194e3d", "#a53c1b", "#8c1a30", "#243a69")
_FRAME, _FRAME_RADIUS = "#b48a3c", 3.5


class _CourtPose(NamedTuple):
    x: float  # of the head
    y: float  # of the top of the figure
    scale: float
    reach: float  # from the head to what the figure holds, in the units of its file
    frame: tuple[tuple[float, float], ...]  # corners; the frame steps around the index
    held_scale: float = 1


def _with_rotated_half(*corners: tuple[float, float]) -> tuple[tuple[float, float], ...]:
    return corners + tuple((100 - x, 140 - y) for x, y in corners)


_CROSS = _with_rotated_half((4, 51), (25.5, 51), (25.5, 4), (74.5, 4), (74.5, 51), (96, 51))
_STEPPED = _with_rotated_half((4, 29), (50, 29), (50, 4), (96, 4))
_POSES = {  # by large print and edge
    (False, Edge.TOP): _CourtPose(64, 6.2, 0.328, 127, _STEPPED),
    (False, Edge.SIDES): _CourtPose(47.5, 13.2, 0.29, 55, _CROSS, held_scale=0.75),
    (True, Edge.TOP): _CourtPose(48, 42.5, 0.5, 0, ((4, 40), (96, 40), (96, 136), (4, 136))),
    (True, Edge.SIDES): _CourtPose(50, 73.5, 0.4, 0, ((4, 72), (96, 72), (96, 136), (4, 136))),
}


def draw_court(painter: QPainter, card: Card, width: int, style: DeckStyle, edge: Edge) -> None:
    pose, unit = _POSES[style.large_print, edge], width / 100
    picture = _backdrop(card.suit, width, pose).copy()
    with image_painter(picture) as figure_painter:
        _draw_figure(figure_painter, card, unit, pose)
        if not style.large_print:
            _add_lower_half(figure_painter, picture, card.suit)
    # Filling the frame with the picture gives it the smooth edge that clipping would not.
    painter.setBrush(QBrush(picture))
    painter.setPen(QPen(QColor(_FRAME), max(0.6, unit * 0.6)))
    painter.drawPath(QTransform.fromScale(unit, card_height(width) / 140).map(_frame(pose)))


def render_court_figures(cards: tuple[Card, ...], height: int) -> QImage:
    """A row of court figures, from the waist up, behind a gold rail."""
    scale, rail = height / (_WAIST + 8), max(round(height / 32), 2)
    pitch = _SHOULDERS * scale
    image = blank_image(round(pitch * (len(cards) + 1)), height)
    with image_painter(image) as painter:
        # From the ends inwards, so that the middle ones stand in front.
        for index in sorted(range(len(cards)), key=lambda at: -abs(2 * at + 1 - len(cards))):
            name = f"{SUIT_NAMES[cards[index].suit]}-{COURT_NAMES[cards[index].rank]}"
            draw_element(painter, _COURTS, name, pitch * (index + 1), 8 * scale, scale)
        painter.setBrush(QColor(_FRAME))
        painter.drawRoundedRect(QRectF(0, height - rail, image.width(), rail), rail / 2, rail / 2)
    return image


@lru_cache(maxsize=4)
def _backdrop(suit: int, width: int, pose: _CourtPose) -> QImage:
    """The suit's tint, with a glow where the head will be."""
    unit = width / 100
    image = blank_image(width, card_height(width))
    image.fill(QColor(_BACKDROPS[suit]))
    with image_painter(image) as painter:
        draw_element(painter, ORNAMENTS, "halo", pose.x * unit, pose.y * unit, pose.scale * unit)
    return image


def _draw_figure(painter: QPainter, card: Card, unit: float, pose: _CourtPose) -> None:
    name = f"{SUIT_NAMES[card.suit]}-{COURT_NAMES[card.rank]}"
    x, y, scale = pose.x * unit, pose.y * unit, pose.scale * unit
    draw_element(painter, _COURTS, name, x, y, scale)
    if pose.reach:
        x -= pose.reach * scale
        y += _WAIST * scale * (1 - pose.held_scale)
        draw_element(painter, _COURTS, f"{name}-held", x, y, scale * pose.held_scale)


def _add_lower_half(painter: QPainter, picture: QImage, suit: int) -> None:
    """Repeat the upper half upside down, and lay a sash over the seam."""
    width, height = picture.width(), picture.height()
    unit = width / 100
    lower = upside_down(picture.copy(0, 0, width, height // 2))
    painter.drawImage(0, height - lower.height(), lower)
    painter.fillRect(QRectF(0, height / 2 - 2.5 * unit, width, 5 * unit), QColor(_SASHES[suit]))
    draw_element(painter, ORNAMENTS, "sash", width / 2, height / 2, unit)


@cache
def _frame(pose: _CourtPose) -> QPainterPath:
    """The frame's outline, its corners rounded."""
    corners = [QPointF(x, y) for x, y in pose.frame]

    def short_of(corner: QPointF, neighbour: QPointF) -> QPointF:
        side = neighbour - corner
        return corner + side * (_FRAME_RADIUS / side.manhattanLength())

    path = QPainterPath(short_of(corners[-1], corners[0]))
    for i, corner in enumerate(corners):
        path.lineTo(short_of(corner, corners[i - 1]))
        path.quadTo(corner, short_of(corner, corners[(i + 1) % len(corners)]))
    path.closeSubpath()
    return path
