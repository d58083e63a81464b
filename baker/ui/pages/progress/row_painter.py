"""Draws a past game as a plate: its game's court card, its words, and its stars."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from baker.engine.rules import DEFAULT_GAME, rules_from_key
from baker.storage.record.results import GameResult
from baker.storage.record.stars import MOST_STARS, best_stars
from baker.ui.art.style import CARD_ASPECT
from baker.ui.pages.progress.log_model import LogModel
from baker.ui.theme.current import felt_theme, font_of, px
from baker.ui.theme.values import BODY, GAP, PANEL_RADIUS, SMALL, WIDE_GAP
from baker.ui.widgets.card_pictures import court_of, draw_card
from baker.ui.widgets.controls import pen
from baker.ui.widgets.stars import stars_picture
from baker.ui.words import tr

_CARD, _STAR, _NARROW_STAR = 38, 24, 15


class RowPainter(QStyledItemDelegate):
    def __init__(self, view: QTableView, model: LogModel, *, is_narrow: bool) -> None:
        super().__init__(view)
        self._view, self._model, self._is_narrow = view, model, is_narrow
        self._fonts = font_of(SMALL if is_narrow else BODY, bold=True), font_of(SMALL)

    @property
    def row_height(self) -> int:
        """A row has three lines. In a narrow window, there is room for two more."""
        sample = tr("Won without help")  # Its script may come from a taller font than the body's.
        title, detail = (QFontMetrics(font).size(0, sample).height() for font in self._fonts)
        return title + detail * (4 if self._is_narrow else 2) + px(3 * GAP)

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        t, played = felt_theme(), self._model.entry(index.row())
        plate = QRectF(self._view.visualRect(index)).adjusted(1, 1, -1, -px(GAP) + 1)
        is_chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        edge = (t.focus if self._view.hasFocus() else t.primary) if is_chosen else t.edge
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pen(edge, 2 if is_chosen else 1))
        painter.setBrush(QColor(t.button if is_chosen else t.paper))
        painter.drawRoundedRect(plate, px(PANEL_RADIUS - 4), px(PANEL_RADIUS - 4))
        card = QRectF(QPointF(), QSizeF(1, CARD_ASPECT) * px(_CARD))
        card.moveCenter(QPointF(plate.left() + px(GAP + 2) + card.width() / 2, plate.center().y()))
        is_game = isinstance(played, GameResult)
        court = court_of(rules_from_key(played.game) or DEFAULT_GAME)
        draw_card(painter, court if is_game else None, card)
        room = plate.adjusted(card.width() + px(GAP + WIDE_GAP), 0, -px(GAP + 2), 0)
        if isinstance(played, GameResult) and played.stars:
            side = px(_NARROW_STAR if self._is_narrow else _STAR)
            picture = stars_picture(best_stars([played]), side, self._view.devicePixelRatioF(), t)
            room.setRight(room.right() - MOST_STARS * side)
            painter.drawPixmap(QPointF(room.right(), room.center().y() - side / 2), picture)
        self._draw_words(painter, room, *index.data().split("\n", 1))
        painter.restore()

    def _draw_words(self, painter: QPainter, room: QRectF, title: str, details: str) -> None:
        t, wraps = felt_theme(), Qt.TextFlag.TextWordWrap
        parts = list(zip((title, details), self._fonts, (t.text, t.quiet), strict=True))
        heights = [
            QFontMetrics(font).boundingRect(room.toRect(), wraps, text).height()
            for text, font, _ in parts
        ]
        painter.setClipRect(room)
        room.setTop(max(room.top(), room.center().y() - sum(heights) / 2))
        for (text, font, ink), height in zip(parts, heights, strict=True):
            painter.setFont(font)
            painter.setPen(QColor(ink))
            painter.drawText(room, wraps, text)
            room.setTop(room.top() + height)
