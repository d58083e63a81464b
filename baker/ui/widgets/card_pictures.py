"""Small cards of the table's own deck, as pictures for the pages. Lengths are in card widths."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap

from baker.engine import GAMES, Card, Rules
from baker.engine.cards import KING
from baker.ui.art.cards import render_back, render_face
from baker.ui.art.deck import render_shadow
from baker.ui.art.paint import blank_image, image_painter, to_pixmap
from baker.ui.art.style import CARD_ASPECT, DeckStyle
from baker.ui.theme.current import px, theme

# Every picture is made from cards of this width, since a court is slow to draw for the first time.
CARD_WIDTH = 80
_TURN, _STEP = 11, 0.3  # between the cards of a fan: in degrees, and sideways
_FAN_HEIGHT = 1.72


def court_of(rules: Rules) -> Card:
    """The court card that stands for a game. Each of the twelve has its own."""
    suit, rank = divmod(list(GAMES).index(rules.id) * 5 % 12, 3)
    return Card.of(KING - rank, (suit + 2) % 4)


def card_image(card: Card | None, pixel_ratio: float) -> QImage:
    """A face, or the back for None."""
    return _card_image(card, round(px(CARD_WIDTH) * pixel_ratio), theme().deck)


def card_within(place: QRectF) -> QRectF:
    """The largest card of the deck's shape, in the middle of `place`."""
    shape = QSizeF(1, theme().deck.aspect)
    card = QRectF(QPointF(), shape.scaled(place.size(), Qt.AspectRatioMode.KeepAspectRatio))
    card.moveCenter(place.center())
    return card


def draw_card(painter: QPainter, card: Card | None, place: QRectF) -> None:
    """Draw a card and its shadow, as large as the deck's shape allows in the middle of `place`."""
    image = card_image(card, painter.device().devicePixelRatioF())
    place, shadow = card_within(place), _shadow(image.width())
    margin = (shadow.width() - image.width()) / 2 * place.width() / image.width()
    beneath = place.adjusted(-margin, -margin, margin, margin)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(beneath, shadow)
    painter.drawImage(place, image)


def draw_fan(painter: QPainter, cards: Sequence[Card | None], centre: QPointF) -> None:
    """Draw the cards as a hand holds them, with the last in front."""
    for index, card in enumerate(cards):
        away = index - (len(cards) - 1) / 2
        painter.save()
        painter.translate(centre + QPointF(away * _STEP, away * away * 0.035))
        painter.rotate(away * _TURN)
        draw_card(painter, card, QRectF(-0.5, -CARD_ASPECT / 2, 1, CARD_ASPECT))
        painter.restore()


def fan_picture(cards: Sequence[Card | None], card_width: int, pixel_ratio: float) -> QPixmap:
    size = QSizeF(1.14 + (len(cards) - 1) * (_STEP + 0.13), _FAN_HEIGHT)
    image = canvas(size, card_width, pixel_ratio)
    with card_painter(image, card_width) as painter:
        draw_fan(painter, cards, QPointF(size.width() / 2, size.height() / 2 - 0.02))
    return to_pixmap(image, pixel_ratio)


def canvas(size: QSizeF, card_width: int, pixel_ratio: float) -> QImage:
    pixels = (size * card_width * pixel_ratio).toSize()
    image = blank_image(pixels.width(), pixels.height())
    image.setDevicePixelRatio(pixel_ratio)
    return image


@contextmanager
def card_painter(image: QImage, card_width: int) -> Iterator[QPainter]:
    """A painter whose unit is the width of a card."""
    with image_painter(image) as painter:
        painter.scale(card_width, card_width)
        yield painter


@lru_cache(maxsize=53)
def _card_image(card: Card | None, width: int, style: DeckStyle) -> QImage:
    return render_back(width, style) if card is None else render_face(card, width, style)


@lru_cache(maxsize=1)
def _shadow(width: int) -> QImage:
    return render_shadow(width, lifted=False)
