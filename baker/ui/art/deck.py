"""Card faces, the back and the shadows."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPen

from baker.engine import Card
from baker.ui.art.paint import SUIT_NAMES, blank, mark, painting
from baker.ui.art.style import CORNER_RADIUS, DeckStyle, Edge, card_height, index_strip

TWO_COLOURS = ("#1b1b22", "#c4182a", "#c4182a", "#1b1b22")
FOUR_COLOURS = ("#0b6b45", "#b85400", "#c4182a", "#1b1b22")


def _stock(width: int, colour: str) -> QImage:
    image = blank(width, card_height(width))
    with painting(image) as painter:
        painter.setBrush(QColor(colour))
        painter.setPen(QPen(QColor("#8a8578"), 1))
        radius = width * CORNER_RADIUS
        painter.drawRoundedRect(QRectF(image.rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
    return image


def render_face(card: Card, width: int, style: DeckStyle, edge: Edge) -> QImage:
    image = _stock(width, "#fffdf7")
    colour = (FOUR_COLOURS if style.four_colour else TWO_COLOURS)[card.suit]
    strip, margin = int(index_strip(style, edge) * width), round(width * 0.04)
    size = strip - margin - 1
    suit = mark(SUIT_NAMES[card.suit], size, colour, size)
    rank = mark(f"rank-{card.rank}", size, colour, size)
    big = mark(SUIT_NAMES[card.suit], round(width * 0.45), colour)
    with painting(image) as painter:
        if edge is Edge.TOP:
            painter.drawImage(margin, margin, rank)
            painter.drawImage(strip, margin, suit)
        else:
            for x in (margin, width - margin - size):
                painter.drawImage(x, margin, rank)
                painter.drawImage(x, strip + margin, suit)
        painter.drawImage((width - big.width()) // 2, round(width * 0.65), big)
    return image


def render_back(width: int) -> QImage:
    return _stock(width, "#8c1c2b")


def render_shadow(width: int, *, lifted: bool) -> QImage:
    """Larger than the card; centre it on the card."""
    margin = round(width * (0.2 if lifted else 0.06))
    image = blank(width + 2 * margin, card_height(width) + 2 * margin)
    with painting(image) as painter:
        painter.setBrush(QColor(0, 0, 0, 50))
        painter.drawRoundedRect(QRectF(margin, margin * 1.4, width, card_height(width)), 6, 6)
    return image
