"""The tables, and the slots marked on them."""

from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPen

from baker.engine.text import QT_TRANSLATE_NOOP
from baker.ui.art.paint import SUIT_NAMES, blank, mark, painting
from baker.ui.art.style import CORNER_RADIUS, card_height


@dataclass(frozen=True)
class Table:
    id: str
    name: str
    base: str
    ink: str  # slots and text
    highlight: str = "#e08a00"  # legal targets
    cursor: str = "#1e9bff"  # the keyboard's cursor
    hint: str = "#ff5c39"  # the hint's arrow


TABLES = {
    table.id: table
    for table in (
        Table("green", QT_TRANSLATE_NOOP("Baker", "Green baize"), "#17603f", "#eaf5e4"),
        Table("blue", QT_TRANSLATE_NOOP("Baker", "Ocean"), "#1b4a70", "#e6f0fa"),
        Table("claret", QT_TRANSLATE_NOOP("Baker", "Claret"), "#64202e", "#fbe9e2"),
        Table("dark", QT_TRANSLATE_NOOP("Baker", "Dark"), "#24282e", "#dfe3e8"),
        Table("high-contrast", QT_TRANSLATE_NOOP("Baker", "High contrast"), "#000000", "#ffffff"),
    )
}


class Slot(Enum):
    FOUNDATION = auto()
    CELL = auto()
    ANY_CARD = auto()
    KING_ONLY = auto()
    CLOSED = auto()


def render_table(table: Table, size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(QColor(table.base))
    return image


def render_slot(slot: Slot, width: int, table: Table, suit: int | None = None) -> QImage:
    image = blank(width, card_height(width))
    if slot is Slot.CLOSED:
        return image
    with painting(image) as painter:
        painter.setOpacity(0.4)
        painter.setPen(QPen(QColor(table.ink), 2))
        radius = width * CORNER_RADIUS
        painter.drawRoundedRect(QRectF(image.rect()).adjusted(1, 1, -1, -1), radius, radius)
        if suit is not None or slot is Slot.KING_ONLY:
            sign = mark("rank-13" if suit is None else SUIT_NAMES[suit], width // 2, table.ink)
            painter.drawImage(image.rect().center() - sign.rect().center(), sign)
    return image
