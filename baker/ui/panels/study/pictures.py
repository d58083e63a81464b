"""The small pictures in Study: cards as tall as a row of the list, and the signs."""

from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPixmap

from baker.engine import Card
from baker.ui.art.decks.catalogue import own_deck
from baker.ui.art.icons import icon
from baker.ui.art.paint import (
    SUIT_NAMES,
    blank_image,
    draw_centred,
    glyph,
    image_painter,
    to_pixmap,
)
from baker.ui.art.style import PAPER, DeckStyle, suit_colour

# Of a small card, as shares of its height. It is squarer than a real one, so that a 10 fits.
_WIDTH, _RADIUS, _SIGN_HEIGHT = 0.78, 0.11, 0.37


def small_card_width(height: int) -> int:
    return round(height * _WIDTH)


@lru_cache(maxsize=104)
def small_card(card: Card, height: int, deck: DeckStyle, pixel_ratio: float) -> QPixmap:
    """A card with only its rank over its suit, in the deck's own signs."""
    width, height = round(small_card_width(height) * pixel_ratio), round(height * pixel_ratio)
    image, size = blank_image(width, height), round(height * _SIGN_HEIGHT)
    colour = suit_colour(deck, card.suit)
    with image_painter(image) as painter:
        painter.setBrush(QColor(PAPER))
        painter.drawRoundedRect(QRectF(image.rect()), height * _RADIUS, height * _RADIUS)
        for name, middle in ((f"rank-{card.rank}", 0.285), (SUIT_NAMES[card.suit], 0.725)):
            sign = glyph(name, size, colour, round(width * 0.8), own_deck(deck).glyphs)
            draw_centred(painter, sign, width / 2, height * middle)
    return to_pixmap(image, pixel_ratio)


sign_icon = lru_cache(maxsize=32)(icon)
