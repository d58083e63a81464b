"""The court figures off their cards, for the win's card and the lessons."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage

from baker.engine import Card
from baker.ui.art.decks.catalogue import own_deck
from baker.ui.art.decks.court_frames import WAIST, figure_name
from baker.ui.art.paint import SUIT_NAMES, blank_image, draw_element, image_painter, load_svg
from baker.ui.art.style import DeckStyle

_SHOULDERS = 165  # how far apart two figures stand, in the units of their file


def render_court_figures(cards: tuple[Card, ...], height: int, style: DeckStyle) -> QImage:
    """A row of court figures, from the waist up, behind a rail."""
    deck = own_deck(style)
    scale, rail = height / (WAIST + 8), max(round(height / 32), 2)
    pitch = _SHOULDERS * scale
    image = blank_image(round(pitch * (len(cards) + 1)), height)
    with image_painter(image) as painter:
        # From the ends inwards, so that the middle ones stand in front.
        for index in sorted(range(len(cards)), key=lambda at: -abs(2 * at + 1 - len(cards))):
            card, x = cards[index], pitch * (index + 1)
            for name in (f"{SUIT_NAMES[card.suit]}-ground", figure_name(card)):
                if load_svg(deck.courts).elementExists(name):
                    draw_element(painter, deck.courts, name, x, 8 * scale, scale)
        painter.setBrush(QColor(deck.rail))
        painter.drawRoundedRect(QRectF(0, height - rail, image.width(), rail), rail / 2, rail / 2)
    return image
