"""The tables, and the slots marked on them. Sizes are in device pixels."""

from functools import lru_cache
from random import Random

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QRadialGradient, qRgba

from baker.ui.art.paint import (
    SUIT_NAMES,
    blank_image,
    draw_card_shape,
    draw_centred,
    glyph,
    image_painter,
)
from baker.ui.art.style import CARD_ASPECT, card_height
from baker.ui.art.table_styles import SlotKind, TableStyle

# What each slot shows: the sign, and its height in card widths.
_SIGNS = {
    SlotKind.CELL: ("cell", 0.4),
    SlotKind.ANY_CARD: ("any-card", 0.46),
    SlotKind.KING_ONLY: ("king-only", 0.66),
}
_GRAIN_TILE = 192
_LIGHT_SIZE = 96  # The light has no detail, so it is drawn this small and then stretched.


def render_table(table: TableStyle, size: QSize) -> QImage:
    image = render_cloth(table, size)
    if not (size.isEmpty() or table.plain):
        with QPainter(image) as painter:
            painter.fillRect(image.rect(), QBrush(render_grain()))
    return image


def render_cloth(table: TableStyle, size: QSize) -> QImage:
    """A table without its grain."""
    image = QImage(size, QImage.Format.Format_RGB32)
    if table.plain or size.isEmpty():
        image.fill(QColor(table.base))
        return image
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(image.rect(), _pool_of_light(QColor(table.base)))
    return image


def _pool_of_light(base: QColor) -> QImage:
    light = QRadialGradient(_LIGHT_SIZE * 0.5, _LIGHT_SIZE * 0.42, _LIGHT_SIZE * 0.78)
    for distance, brightness in ((0, 122), (0.25, 117), (0.5, 104), (0.75, 85), (1, 62)):
        light.setColorAt(distance, base.lighter(brightness))
    image = QImage(_LIGHT_SIZE, _LIGHT_SIZE, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), light)
    return image


@lru_cache(maxsize=1)
def render_grain() -> QImage:
    """Felt: faint specks, each smeared along two diagonals into short crossing fibres."""
    side = _GRAIN_TILE
    noise = Random(13).randbytes(side * side)
    specks = QImage(noise, side, side, QImage.Format.Format_Indexed8)
    dark = [qRgba(0, 0, 0, level // 12) for level in range(160)]
    light = [qRgba(255, 255, 255, level // 20) for level in range(96)]
    specks.setColorTable(dark + light)
    brush = QBrush(specks.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))
    tile = blank_image(side, side)
    with QPainter(tile) as painter:
        for x, y in ((0, 0), (1, 1), (101, 57), (100, 58)):
            painter.setBrushOrigin(x, y)
            painter.fillRect(tile.rect(), brush)
    return tile


def render_slot(
    slot: SlotKind,
    width: int,
    table: TableStyle,
    suit: int | None = None,
    aspect: float = CARD_ASPECT,
) -> QImage:
    """A card-sized picture that shows what an empty pile takes. A foundation needs its `suit`."""
    image = blank_image(width, card_height(width, aspect))
    unit, middle = width * min(1, aspect / CARD_ASPECT), image.height() / 2

    def show(element: str, size: float, y: float) -> None:
        draw_centred(painter, glyph(element, round(size * unit), table.ink), width / 2, y)

    with image_painter(image) as painter:
        if slot is SlotKind.CLOSED:
            painter.setOpacity(1 if table.plain else 0.6)
            show("closed", 0.145, 0.25 * unit)
            return image
        _draw_recess(painter, QRectF(image.rect()), table)
        painter.setOpacity(1 if table.plain else 0.46)
        if suit is not None:
            show("rank-1", 0.3, middle - 0.27 * unit)
            show(SUIT_NAMES[suit], 0.42, middle + 0.19 * unit)
        else:
            show(*_SIGNS[slot], middle)
    return image


def _draw_recess(painter: QPainter, card: QRectF, table: TableStyle) -> None:
    line = max(1, round(card.width() / (45 if table.plain else 80)))
    painter.setBrush(QColor(0, 0, 0, 42))
    draw_card_shape(painter, card)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setOpacity(1 if table.plain else 0.42)
    painter.setPen(QPen(QColor(table.ink), line))
    draw_card_shape(painter, card, line / 2)
    if not table.plain:
        painter.setOpacity(0.13)
        draw_card_shape(painter, card, round(card.width() * 0.045) + line / 2)
