"""A few cards on the cloth, to show one point of strategy."""

from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPixmap

from baker.engine import Card
from baker.engine.text import Text
from baker.ui.art.cards import render_face
from baker.ui.art.paint import to_pixmap
from baker.ui.art.style import Edge, card_height
from baker.ui.art.table_styles import SlotKind
from baker.ui.art.tables import render_slot, render_table
from baker.ui.theme.current import px, theme
from baker.ui.theme.values import GAP, WIDE_GAP

_CARD_WIDTH, _FAN_STEP = 46, 20
_PILES_ACROSS = 4  # Every picture has room for as many, so that they line up.

Cards = tuple[Card, ...]


class Example(NamedTuple):
    caption: Text
    columns: tuple[Cards, ...]
    cells: tuple[Cards, ...]  # each with one card or none


def example(caption: str, *columns: str, cells: tuple[str, ...] = (), **named: str) -> Example:
    """An example from piles written like `KS QH`, bottom first. `named` has the caption's cards."""

    def piles(texts: tuple[str, ...]) -> tuple[Cards, ...]:
        return tuple(tuple(map(Card.parse, text.split())) for text in texts)

    cards = {field: Card.parse(card) for field, card in named.items()}
    return Example(Text(caption, **cards), piles(columns), piles(cells))


def picture_of_example(shown: Example, pixel_ratio: float) -> QPixmap:
    width, step, gap, margin = (
        round(px(length) * pixel_ratio) for length in (_CARD_WIDTH, _FAN_STEP, GAP, WIDE_GAP)
    )
    table, deck = theme().table, theme().deck
    height = card_height(width, deck.aspect)
    columns_top = margin + (height + margin) * bool(shown.cells)
    fan = step * (max(map(len, shown.columns)) - 1)
    size = QSize(
        _PILES_ACROSS * (width + gap) - gap + 2 * margin,
        columns_top + fan + height + margin,
    )
    image = render_table(table, size)
    rows = (shown.cells, SlotKind.CELL, margin), (shown.columns, SlotKind.ANY_CARD, columns_top)
    with QPainter(image) as painter:
        for piles, slot, top in rows:
            left = (size.width() - len(piles) * (width + gap) + gap) // 2
            for number, pile in enumerate(piles):
                x = left + number * (width + gap)
                if not pile:
                    painter.drawImage(x, top, render_slot(slot, width, table, None, deck.aspect))
                for depth, card in enumerate(pile):
                    face = render_face(card, width, deck, Edge.TOP)
                    painter.drawImage(x, top + depth * step, face)
    return to_pixmap(image, pixel_ratio)
