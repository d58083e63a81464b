"""A radio button that shows a table, with the player's deck on it."""

from functools import lru_cache

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QRadioButton

from baker.engine import Card
from baker.ui import words
from baker.ui.art.deck import render_face
from baker.ui.art.paint import to_pixmap
from baker.ui.art.style import DeckStyle, Edge
from baker.ui.art.table_styles import TableStyle
from baker.ui.art.tables import render_cloth
from baker.ui.theme.current import px, theme
from baker.ui.theme.values import GAP, RADIUS
from baker.ui.widgets.controls import TICK, draw_shape, pen, smooth_painter

_CARDS = ("9C", "TD", "QH", "AS")
_CARD_WIDTH, _FAN, _CLOTH_HEIGHT = 40, 22, 76


class TableSwatch(QRadioButton):
    def __init__(self, table: TableStyle) -> None:
        super().__init__(words.translated(table.name))
        self._table = table
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.toggled.connect(self._set_tab_stop)

    def sizeHint(self) -> QSize:
        return QSize(130, px(_CLOTH_HEIGHT) + self.fontMetrics().height() + 3 * GAP)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        t, cloth = theme(), QRectF(GAP, GAP, self.width() - 2 * GAP, px(_CLOTH_HEIGHT))
        faces = _faces(px(_CARD_WIDTH), self.devicePixelRatioF(), t.deck)
        with smooth_painter(self) as painter:
            if self.hasFocus() or self.isChecked():
                painter.setPen(pen(t.focus if self.hasFocus() else t.primary))
                radius = RADIUS + GAP / 2
                painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), radius, radius)
            painter.setPen(pen(t.line, 1))
            painter.setBrush(QBrush(render_cloth(self._table, self.size())))
            painter.drawRoundedRect(cloth, RADIUS, RADIUS)
            left = int(cloth.center().x() - (px(_CARD_WIDTH) + px(_FAN) * (len(_CARDS) - 1)) / 2)
            for index, face in enumerate(faces):
                painter.drawPixmap(left + index * px(_FAN), int(cloth.top()) + px(10), face)
            painter.setPen(QColor(t.text))
            caption = QRectF(0, cloth.bottom(), self.width(), self.height() - cloth.bottom() - 2)
            painter.drawText(caption, Qt.AlignmentFlag.AlignCenter, self.text())
            if self.isChecked():
                _draw_tick(painter, cloth.bottomRight() - QPointF(12, 12))

    def _set_tab_stop(self, is_checked: bool) -> None:
        """Tab stops at the table in use, and the arrow keys go on from there."""
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if is_checked else Qt.FocusPolicy.ClickFocus)


@lru_cache(maxsize=1)
def _faces(width: int, pixel_ratio: float, deck: DeckStyle) -> list[QPixmap]:
    cards, pixels = map(Card.parse, _CARDS), round(width * pixel_ratio)
    return [to_pixmap(render_face(card, pixels, deck, Edge.TOP), pixel_ratio) for card in cards]


def _draw_tick(painter: QPainter, centre: QPointF) -> None:
    painter.setPen(pen(theme().paper))
    painter.setBrush(QColor(theme().primary))
    painter.drawEllipse(centre, 10, 10)
    draw_shape(painter, TICK, centre, 4, theme().on_primary)
