"""A deal of the tour: a card with its place on it, face down until it is won, over its stars."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QPaintEvent

from baker.engine import Card
from baker.play.pages.tour import TourStop
from baker.storage.record.stars import MOST_STARS, Stars
from baker.ui.art.style import CARD_ASPECT, PAPER, suit_colour
from baker.ui.dialogs.result_words import join_with_dots
from baker.ui.theme.current import felt_theme, font_of, px
from baker.ui.theme.values import GAP, LEAD
from baker.ui.widgets.basics import styled
from baker.ui.widgets.card_pictures import card_within, draw_card
from baker.ui.widgets.controls import pen, smooth_painter
from baker.ui.widgets.stars import stars_picture, stars_text
from baker.ui.widgets.tile import Tile
from baker.ui.words import tr

_CARD, _STAR = 58, 18
_SPADES = 3


class StopTile(Tile):
    """It paints itself, since sixty tiles of labels would be slow to lay out."""

    focused = Signal()

    def __init__(self, place: int) -> None:
        super().__init__(tr("Deal {place}", place=place))
        self._place, self.stars = place, Stars()
        styled(self, "bare-tile").setFixedHeight(px(_CARD * CARD_ASPECT + _STAR + 3 * GAP))

    def draw(self, stop: TourStop, *, is_next: bool) -> None:
        self.stars = stop.stars
        styled(self, "yes" if is_next else "", "chosen").update()
        said = join_with_dots(
            stars_text(stop.stars),
            tr("Under way") if stop.is_under_way else "",
            "" if stop.fewest is None else tr("The fewest is {fewest}", fewest=stop.fewest),
            tr("#{deal}", deal=stop.number),
        )
        self.setAccessibleDescription(said)
        self.setToolTip(said)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focused.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        t, width, side = felt_theme(), px(_CARD), px(_STAR)
        card = QRectF((self.width() - width) // 2, px(GAP + 1), width, width * CARD_ASPECT)
        face = Card.of(1, (self._place - 1) % 4) if self.stars.earned else None
        stars = stars_picture(self.stars, side, self.devicePixelRatioF(), t)
        with smooth_painter(self) as painter:
            draw_card(painter, face, card)
            left = (self.width() - MOST_STARS * side) // 2
            painter.drawPixmap(QPointF(left, int(card.bottom()) + px(GAP - 2)), stars)
            painter.setPen(pen(t.gold, px(1.5)))
            painter.setBrush(QColor(PAPER))
            radius = min(0.31 * width, 0.37 * card_within(card).height())
            painter.drawEllipse(card.center(), radius, radius)
            painter.setPen(QColor(suit_colour(t.deck, _SPADES if face is None else face.suit)))
            painter.setFont(font_of(LEAD, bold=True))
            painter.drawText(card, Qt.AlignmentFlag.AlignCenter, str(self._place))
