"""The rank and suit on the exposed edge of a card."""

from PySide6.QtGui import QImage, QPainter

from baker.engine import Card
from baker.ui.art.paint import SUIT_NAMES, blank_image, glyph, image_painter
from baker.ui.art.style import DeckStyle, Edge, index_strip, suit_colour

_LEGIBLE = 8  # pixels; below this the index gives up its lower margin
_QUEEN = 12
_QUEEN_HEIGHT = 1.13  # Her tail hangs below the other ranks.


def render_index(card: Card, width: int, style: DeckStyle, edge: Edge) -> QImage:
    """The top of a face, transparent but for its rank and suit.

    Sizes are counted in whole pixels, since on a small card each one matters.
    """
    strip = int(index_strip(style, edge) * width)
    colour = suit_colour(style, card.suit)
    image = blank_image(width, max(1, strip if edge is Edge.TOP else round(strip * 2.2)))
    with image_painter(image) as painter:
        draw = _side_by_side if edge is Edge.TOP else _in_both_corners
        draw(painter, card, width, strip, colour)
    return image


def _rank(card: Card, height: int, tallest: int, colour: str, widest: int | None = None) -> QImage:
    if card.rank == _QUEEN:
        height = min(tallest, round(height * _QUEEN_HEIGHT))
    return glyph(f"rank-{card.rank}", height, colour, widest)


def _side_by_side(painter: QPainter, card: Card, width: int, strip: int, colour: str) -> None:
    top, left = max(2, round(width * 0.045)), max(2, round(width * 0.055))
    room = strip - top
    size = max(room - max(1, int(width * 0.028)), min(room, _LEGIBLE))
    rank = _rank(card, size, room, colour)
    suit_size = size - size // 14
    suit = glyph(SUIT_NAMES[card.suit], suit_size, colour)
    # Ranks share one box, so that the suits of a column line up. Only the 10 is wider.
    box = max(rank.width(), round(size * 0.92))
    painter.drawImage(left + (box - rank.width()) // 2, top, rank)
    left += box + max(1, round(size * 0.11))
    painter.drawImage(left + (suit_size - suit.width()) // 2, top + (size - suit_size) // 2, suit)


def _in_both_corners(painter: QPainter, card: Card, width: int, strip: int, colour: str) -> None:
    top, side = max(2, round(width * 0.05)), max(2, round(width * 0.04))
    room = strip - side - int(width * 0.02)
    size = round(room * 1.1)
    below = top + size + max(1, round(size * 0.17))
    rank = _rank(card, size, below - top - 1, colour, room)
    suit = glyph(SUIT_NAMES[card.suit], room - room // 14, colour)
    for sign, y in ((rank, top), (suit, below)):
        x = side + (room - sign.width()) // 2
        painter.drawImage(x, y, sign)
        painter.drawImage(width - x - sign.width(), y, sign)
