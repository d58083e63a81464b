"""The tables, and the slots marked on them. Sizes are in device pixels."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from baker.ui.art.paint import (
    SUIT_NAMES,
    blank_image,
    draw_card_shape,
    draw_centred,
    glyph,
    image_painter,
)
from baker.ui.art.picture_cache import PictureCache
from baker.ui.art.style import CARD_ASPECT, card_height
from baker.ui.art.surfaces.surface import surface_of
from baker.ui.art.table_styles import Material, SlotKind, TableStyle

# What each slot shows: the sign, and its height in card widths.
_SIGNS = {
    SlotKind.CELL: ("cell", 0.4),
    SlotKind.ANY_CARD: ("any-card", 0.46),
    SlotKind.KING_ONLY: ("king-only", 0.66),
}
# How dark a slot is, out of 255. The more there is to see in a surface, the more a slot calms it.
_RECESS = {
    Material.FELT: 42,
    Material.LINEN: 64,
    Material.WOOD: 72,
    Material.STONE: 64,
    Material.PICTURE: 150,
}


def render_table(table: TableStyle, size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_RGB32)
    if not size.isEmpty():
        with QPainter(image) as painter:
            surface_of(table, size, PictureCache()).paint(painter, image.rect())
    return image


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
            painter.setOpacity(1 if table.plain else 0.72)
            show("closed", 0.145, 0.25 * unit)
            return image
        _draw_recess(painter, QRectF(image.rect()), table)
        painter.setOpacity(1 if table.plain else 0.6)
        if suit is not None:
            show("rank-1", 0.3, middle - 0.27 * unit)
            show(SUIT_NAMES[suit], 0.42, middle + 0.19 * unit)
        else:
            show(*_SIGNS[slot], middle)
    return image


def _draw_recess(painter: QPainter, card: QRectF, table: TableStyle) -> None:
    line = max(1, round(card.width() / (45 if table.plain else 80)))
    painter.setBrush(QColor(0, 0, 0, _RECESS[table.material]))
    draw_card_shape(painter, card)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setOpacity(1 if table.plain else 0.55)
    painter.setPen(QPen(QColor(table.ink), line))
    draw_card_shape(painter, card, line / 2)
    if not table.plain:
        painter.setOpacity(0.13)
        draw_card_shape(painter, card, round(card.width() * 0.045) + line / 2)
