"""The rank and suit on the exposed edge of a card."""

from PySide6.QtGui import QImage, QPainter

from baker.engine import Card
from baker.ui.art.decks.catalogue import own_deck
from baker.ui.art.decks.design import DeckDesign
from baker.ui.art.face_layout import FaceLayout, Side
from baker.ui.art.paint import SUIT_NAMES, blank_image, glyph, image_painter
from baker.ui.art.style import DeckStyle, Edge, index_strip, suit_colour

_LEGIBLE = 8  # pixels; below this the index gives up its lower margin
_USUAL_TOP, _USUAL_SIDE = (index_strip(DeckStyle(), edge) for edge in (Edge.TOP, Edge.SIDES))
_QUEEN = 12
_QUEEN_HEIGHT = 1.13  # Her tail hangs below the other ranks.


def render_laid_out_index(card: Card, width: int, style: DeckStyle, face: FaceLayout) -> QImage:
    """The top of a face, transparent but for its rank and suit.

    Sizes are counted in whole pixels, since on a small card each one matters.
    """
    image = blank_image(width, max(1, face.index_size[1]))
    with image_painter(image) as painter:
        draw = _side_by_side if face.edge is Edge.TOP else _one_above_the_other
        draw(painter, card, width, face, suit_colour(style, card.suit), own_deck(style))
    return image


def _rank(
    card: Card, height: int, tallest: int, colour: str, file: str, widest: int | None = None
) -> QImage:
    if card.rank == _QUEEN:
        height = min(tallest, round(height * _QUEEN_HEIGHT))
    return glyph(f"rank-{card.rank}", height, colour, widest, file)


def _side_by_side(
    painter: QPainter, card: Card, width: int, face: FaceLayout, colour: str, deck: DeckDesign
) -> None:
    scale = min(width, face.strip / _USUAL_TOP)  # A squeezed index has smaller margins too.
    top, left = _margin(face.strip, scale * 0.045 * deck.index_margin), max(2, round(scale * 0.055))
    room = face.strip - top
    size = max(room - max(1, int(scale * 0.028 * deck.index_margin)), min(room, _LEGIBLE))
    rank = _rank(card, size, room, colour, deck.glyphs)
    suit_size = size - size // 14
    suit = glyph(SUIT_NAMES[card.suit], suit_size, colour, file=deck.glyphs)
    # Ranks share one box, so that the suits of a column line up. Only the 10 is wider.
    box, gap = max(rank.width(), round(size * 0.92)), max(1, round(size * 0.11))
    if face.side is Side.RIGHT:
        left = width - left - box - gap - suit_size
    painter.drawImage(left + (box - rank.width()) // 2, top, rank)
    left += box + gap
    painter.drawImage(left + (suit_size - suit.width()) // 2, top + (size - suit_size) // 2, suit)


def _one_above_the_other(
    painter: QPainter, card: Card, width: int, face: FaceLayout, colour: str, deck: DeckDesign
) -> None:
    scale = min(width, face.strip / _USUAL_SIDE)
    top, side = max(2, round(scale * 0.05)), _margin(face.strip, scale * 0.04)
    room = face.strip - side - int(scale * 0.02)
    size = round(room * 1.1)
    below = top + size + max(1, round(size * 0.17))
    rank = _rank(card, size, below - top - 1, colour, deck.glyphs, room)
    suit = glyph(SUIT_NAMES[card.suit], room - room // 14, colour, room, deck.glyphs)
    for sign, y in ((rank, top), (suit, below)):
        x = side + (room - sign.width()) // 2
        if face.side is not Side.RIGHT:
            painter.drawImage(x, y, sign)
        if face.side is not Side.LEFT:
            painter.drawImage(width - x - sign.width(), y, sign)


def _margin(strip: int, wanted: float) -> int:
    """The gap between the card's edge and the index. The tightest strip spares only the rim."""
    return max(2 if strip > _LEGIBLE else 1, round(wanted))
