"""A game's picture: its court card on cards that are built by its rule, with its cells or wings."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from baker.engine import GAMES, Build, Card, Rules, deal
from baker.ui.art.paint import draw_card_shape, to_pixmap
from baker.ui.art.style import CARD_ASPECT
from baker.ui.theme.current import theme
from baker.ui.theme.values import Theme
from baker.ui.widgets.card_pictures import (
    canvas,
    card_painter,
    card_within,
    court_of,
    draw_card,
    draw_fan,
)
from baker.ui.widgets.controls import pen

EMBLEM_SIZE = QSizeF(3.2, 1.78)  # in card widths
_MIDDLE = QPointF(EMBLEM_SIZE.width() / 2, EMBLEM_SIZE.height() / 2 - 0.04)
# Going down a run, how each card's suit differs from the first: clubs, diamonds, hearts, spades.
_SUIT_CHANGES = {
    Build.ANY_SUIT: (0, 3, 1, 2, 0),
    Build.SAME_SUIT: (0, 0, 0, 0, 0),
    Build.ALTERNATE_COLOURS: (0, 1, 3, 2, 0),
}


def emblem_of(rules: Rules, card_width: int, pixel_ratio: float) -> QPixmap:
    return _emblem(rules, card_width, pixel_ratio, theme())


@lru_cache(maxsize=len(GAMES))
def _emblem(rules: Rules, card_width: int, pixel_ratio: float, _look: Theme) -> QPixmap:
    image = canvas(EMBLEM_SIZE, card_width, pixel_ratio)
    with card_painter(image, card_width) as painter:
        if rules.cells:
            _draw_cells(painter, rules)
            draw_fan(painter, _run(rules, 3), _MIDDLE + QPointF(0.58, 0))
        elif rules.wings:
            _draw_wings(painter, rules)
        else:
            draw_fan(painter, _run(rules, 5), _MIDDLE)
    return to_pixmap(image, pixel_ratio)


def _run(rules: Rules, length: int) -> list[Card]:
    """Cards that the game builds on each other, up to its court."""
    court, changes = court_of(rules), _SUIT_CHANGES[rules.build]
    return [Card.of(court.rank - at, court.suit ^ changes[at]) for at in range(length)][::-1]


def _draw_cells(painter: QPainter, rules: Rules) -> None:
    """The cells, with whatever is dealt into them."""
    across = 2 if rules.cells <= 4 else 3
    pitch, rows = 1.1 / across, -(-rules.cells // across)
    width = pitch * 0.84
    down = width * CARD_ASPECT + pitch - width
    for index, card in enumerate(deal(rules, rules.first_deal).cells):
        row, column = divmod(index, across)
        corner = QPointF(0.08 + column * pitch, _MIDDLE.y() + (row - rows / 2) * down + 0.05)
        place = QRectF(corner, QSizeF(width, width * CARD_ASPECT))
        if card is None:
            _draw_slot(painter, place)
        else:
            draw_card(painter, card, place)


def _draw_wings(painter: QPainter, rules: Rules) -> None:
    """A home pile as it is dealt, between two rows that fan outward."""
    width, run = 0.78, _run(rules, 4)
    home = QRectF(0, 0, width, width * CARD_ASPECT)
    home.moveCenter(_MIDDLE)
    suit, rank = max(enumerate(deal(rules, rules.first_deal).foundations), key=lambda e: e[1])
    if rank:
        draw_card(painter, Card.of(rank, suit), home)
    else:
        _draw_slot(painter, home)
    for side, cards in ((-1, run[:2]), (1, run[2:])):
        for depth, card in enumerate(cards):
            draw_card(painter, card, home.translated(side * (width + 0.1 + depth * 0.26), 0))


def _draw_slot(painter: QPainter, place: QRectF) -> None:
    painter.setPen(pen(theme().gold, 0.022))
    painter.setBrush(QColor(0, 0, 0, 42))
    draw_card_shape(painter, card_within(place))
    painter.setPen(Qt.PenStyle.NoPen)
