"""The pips of a number card. Measures are in hundredths of the card's width."""

from collections.abc import Callable

from PySide6.QtGui import QImage, QPainter

from baker.engine import Card
from baker.ui.art.paint import SUIT_NAMES, draw_centred, glyph, upside_down
from baker.ui.art.style import DeckStyle, Edge, card_height, suit_colour

# For each rank, the heights (-1 to 1) of the pips in each outer column, and in the middle one.
_FOUR = (-1, -1 / 3, 1 / 3, 1)
_PIPS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (-0.9, 0.9)),
    3: ((), (-1, 0, 1)),
    4: ((-0.9, 0.9), ()),
    5: ((-0.9, 0.9), (0,)),
    6: ((-1, 0, 1), ()),
    7: ((-1, 0, 1), (-0.5,)),
    8: ((-1, 0, 1), (-0.5, 0.5)),
    9: (_FOUR, (0,)),
    10: (_FOUR, (-2 / 3, 2 / 3)),
}
# How far the pips reach from the centre, across and down; their size; their size on a 9 or 10.
_FIELDS: dict[Edge, tuple[float, float, float, float]] = {
    Edge.TOP: (24.5, 27.5, 21, 18),
    Edge.SIDES: (12, 48, 18, 16),
}
# The size of the one pip in large print, and how far below the centre it is.
_LARGE_PIPS: dict[Edge, tuple[float, float]] = {Edge.TOP: (70, 19), Edge.SIDES: (58, 33)}


def draw_large_pip(
    painter: QPainter, card: Card, width: int, style: DeckStyle, edge: Edge, glyphs: str
) -> None:
    """The one pip that a card has in large print."""
    unit, (size, drop) = width / 100, _LARGE_PIPS[edge]
    colour = suit_colour(style, card.suit)
    pip = glyph(SUIT_NAMES[card.suit], round(size * unit), colour, file=glyphs)
    draw_centred(painter, pip, width / 2, card_height(width) / 2 + drop * unit)


def draw_number_pips(
    painter: QPainter, rank: int, width: int, edge: Edge, pip_of_height: Callable[[int], QImage]
) -> None:
    """Two to ten pips in their traditional places, the lower ones upside down."""
    unit, x, y = width / 100, width / 2, card_height(width) / 2
    size, places = _pip_layout(rank, edge)
    pip = pip_of_height(round(size * unit))
    turned = upside_down(pip)
    for across, down in places:
        draw_centred(painter, turned if down > 0 else pip, x + across * unit, y + down * unit)


def _pip_layout(rank: int, edge: Edge) -> tuple[float, list[tuple[float, float]]]:
    """The size of a number card's pips, and their places as seen from its centre."""
    across, down, size, crowded_size = _FIELDS[edge]
    outer, middle = _PIPS[rank]
    if outer == _FOUR:
        size, down = crowded_size, down + 3
    columns = ((-across, outer), (0, middle), (across, outer))
    return size, [(x, row * down) for x, rows in columns for row in rows]
