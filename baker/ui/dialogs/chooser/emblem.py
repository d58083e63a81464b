"""A game's picture in the chooser. It shows the rules, since relatives' deals look alike."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPixmap

from baker.engine import GAMES, Build, Card, Fill, Position, Rules, deal
from baker.engine.cards import KING
from baker.ui.art.deck import render_face
from baker.ui.art.paint import blank_image, glyph, image_painter, to_pixmap
from baker.ui.art.style import CARD_ASPECT, PAPER, Edge, suit_colour
from baker.ui.art.tables import render_cloth
from baker.ui.theme.current import theme
from baker.ui.theme.values import RADIUS
from baker.ui.widgets.controls import DASH, draw_shape, pen

_SIZE = QSize(112, 112)  # Every length here is in these units.
_CARD, _FAN = 36, 11
# The suit of each card in a run, as a number: clubs, diamonds, hearts, spades.
_RUN_SUITS = {
    Build.ANY_SUIT: (1, 2, 3),
    Build.SAME_SUIT: (2, 2, 2),
    Build.ALTERNATE_COLOURS: (3, 2, 0),
}
# How far each card of the run lies to the right, so that each way of building has its own shape.
_RUN_SHIFTS = {
    Build.ANY_SUIT: (-5, 1, 7),
    Build.SAME_SUIT: (0, 0, 0),
    Build.ALTERNATE_COLOURS: (7, -5, 7),
}


def emblem_of(rules: Rules, side: int, pixel_ratio: float) -> QPixmap:
    pixels = round(side * pixel_ratio)
    image = blank_image(pixels, pixels)
    with image_painter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setBrush(QBrush(render_cloth(theme().table, image.size())))
        painter.drawRoundedRect(image.rect(), RADIUS * pixel_ratio, RADIUS * pixel_ratio)
        scale = pixels / _SIZE.width()
        painter.scale(scale, scale)
        emblem, position = _EmblemPainter(painter, scale), deal(rules, rules.first_deal)
        if rules.wings and not rules.cells and rules.fill is Fill.ANY:
            emblem.wings(position)
        else:
            emblem.top_row(position)
            emblem.building_rule(rules)
    return to_pixmap(image, pixel_ratio)


class _EmblemPainter:
    def __init__(self, painter: QPainter, scale: float) -> None:
        self._painter, self._scale = painter, scale

    def wings(self, position: Position) -> None:
        for index, column in enumerate(position.columns):
            side, row = divmod(index, 4)
            for depth in range(len(column)):
                x = 48 + (19 + depth * 4.2) * (1 if side else -1)
                self._small_card(QRectF(x, 7 + row * 25.5, 16, 22))
        for suit, rank in enumerate(position.foundations):
            place = QRectF(48, 7 + suit * 25.5, 16, 22)
            self._card_or_slot(place, Card.of(rank, suit) if rank else None, theme().gold)

    def top_row(self, position: Position) -> None:
        """The cells and the foundations, with whatever is dealt into them."""
        homes = [
            Card.of(rank, suit) if rank else None for suit, rank in enumerate(position.foundations)
        ]
        cells = list(position.cells)
        room = _SIZE.width() - 12
        pitch = min(room / (len(cells) + len(homes) + 0.3), 19)
        width = pitch * 0.8
        homes_from = 6 + (room - 4 * pitch) / (1 if cells else 2) + pitch * 0.1
        for cards, left, ink in (
            (cells, 7.0, theme().gold),
            (homes, homes_from, theme().table.ink),
        ):
            for index, card in enumerate(cards):
                place = QRectF(left + index * pitch, 0, width, max(width * CARD_ASPECT, 15))
                self._card_or_slot(place.translated(0, 17 - place.height() / 2), card, ink)

    def building_rule(self, rules: Rules) -> None:
        """A run as the game builds it, and beside it an empty column with what it takes."""
        variety = list(GAMES).index(rules.id)  # so that relatives do not show the same cards
        for depth, suit in enumerate(_RUN_SUITS[rules.build]):
            card = Card.of(10 - variety % 6 - depth, 3 - suit if variety // 2 % 2 else suit)
            corner = QPointF(12 + _RUN_SHIFTS[rules.build][depth], 33 + depth * _FAN)
            self._face(card, corner)
            if depth < 2:  # A covered card shows only its index.
                below = QRectF(0.7, _FAN, _CARD - 1.4, _CARD * CARD_ASPECT - _FAN - 1.2)
                self._painter.fillRect(below.translated(corner), QColor(PAPER))
        slot, painter = QRectF(62, 33, _CARD, _CARD * CARD_ASPECT), self._painter
        self._card_or_slot(slot, None, theme().table.ink)
        painter.save()
        painter.translate(slot.center())
        if rules.fill is Fill.NOTHING:
            for _ in range(2):
                painter.rotate(45)
                draw_shape(painter, DASH, QPointF(), 12, theme().table.ink)
                painter.rotate(45)
        else:
            painter.rotate(9)
            rank = KING if rules.fill is Fill.KING else 2 + variety % 3
            self._face(Card.of(rank, variety % 4), QPointF(-11, -7))
        painter.restore()

    def _face(self, card: Card, corner: QPointF) -> None:
        face = render_face(card, round(_CARD * self._scale), theme().deck, Edge.TOP)
        self._painter.drawImage(QRectF(corner, face.size().toSizeF() / self._scale), face)

    def _small_card(self, place: QRectF) -> None:
        self._painter.setPen(pen(theme().bar, 0.7))
        self._painter.setBrush(QColor(PAPER))
        self._painter.drawRoundedRect(place, 2, 2)

    def _card_or_slot(self, place: QRectF, card: Card | None, ink: str) -> None:
        if card is None:
            self._painter.setPen(pen(ink, 1))
            self._painter.setBrush(Qt.BrushStyle.NoBrush)
            self._painter.drawRoundedRect(place, 2, 2)
            return
        self._small_card(place)
        width, colour = place.width() * self._scale, suit_colour(theme().deck, card.suit)
        sign = glyph(f"rank-{card.rank}", round(width * 0.75), colour, round(width * 0.8))
        target = QRectF(QPointF(), sign.size().toSizeF() / self._scale)
        target.moveCenter(place.center())
        self._painter.drawImage(target, sign)
