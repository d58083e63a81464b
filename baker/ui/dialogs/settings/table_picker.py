"""Radio buttons that each show a table, with the player's deck on it."""

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QRadioButton, QWidget

from baker.engine import Card
from baker.storage.settings import Settings
from baker.ui import words
from baker.ui.art.deck import render_face
from baker.ui.art.style import Edge
from baker.ui.art.table_styles import TABLES, TableStyle, find_table
from baker.ui.art.tables import render_cloth
from baker.ui.theme.current import px, theme
from baker.ui.theme.values import GAP, RADIUS, deck_style_of
from baker.ui.widgets.controls import TICK, draw_shape, pen, smooth_painter

_CARDS = ("9C", "TD", "QH", "AS")
_CARD_WIDTH, _FAN, _CLOTH_HEIGHT = 40, 22, 76


class TablePicker(QWidget):
    chosen = Signal(str)

    def __init__(self, across: int) -> None:
        super().__init__()
        self.buttons = {table.id: _Swatch(table) for table in TABLES.values()}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        for index, (table, button) in enumerate(self.buttons.items()):
            grid.addWidget(button, *divmod(index, across))
            button.clicked.connect(lambda _checked=False, table=table: self.chosen.emit(table))

    def show_settings(self, settings: Settings) -> None:
        deck, ratio = deck_style_of(settings), self.devicePixelRatioF()
        width = round(px(_CARD_WIDTH) * ratio)
        faces = [render_face(Card.parse(name), width, deck, Edge.TOP) for name in _CARDS]
        for face in faces:
            face.setDevicePixelRatio(ratio)
        self.buttons[find_table(settings.table).id].setChecked(True)
        for button in self.buttons.values():
            button.faces = faces
            # Tab stops at the table in use, and the arrow keys go on from there.
            policy = Qt.FocusPolicy
            button.setFocusPolicy(policy.StrongFocus if button.isChecked() else policy.ClickFocus)
            button.update()


class _Swatch(QRadioButton):
    def __init__(self, table: TableStyle) -> None:
        super().__init__(words.translated(table.name))
        self._table = table
        self.faces: list[QImage] = []

    def sizeHint(self) -> QSize:
        return QSize(130, px(_CLOTH_HEIGHT) + self.fontMetrics().height() + 3 * GAP)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        t, cloth = theme(), QRectF(GAP, GAP, self.width() - 2 * GAP, px(_CLOTH_HEIGHT))
        with smooth_painter(self) as painter:
            if self.hasFocus() or self.isChecked():
                painter.setPen(pen(t.focus if self.hasFocus() else t.primary))
                radius = RADIUS + GAP / 2
                painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), radius, radius)
            painter.setPen(pen(t.line, 1))
            painter.setBrush(QBrush(render_cloth(self._table, self.size())))
            painter.drawRoundedRect(cloth, RADIUS, RADIUS)
            left = int(cloth.center().x() - (px(_CARD_WIDTH) + px(_FAN) * (len(_CARDS) - 1)) / 2)
            for index, face in enumerate(self.faces):
                painter.drawImage(left + index * px(_FAN), int(cloth.top()) + px(10), face)
            painter.setPen(QColor(t.text))
            caption = QRectF(0, cloth.bottom(), self.width(), self.height() - cloth.bottom() - 2)
            painter.drawText(caption, Qt.AlignmentFlag.AlignCenter, self.text())
            if self.isChecked():
                _draw_tick(painter, cloth.bottomRight() - QPointF(12, 12))


def _draw_tick(painter: QPainter, centre: QPointF) -> None:
    painter.setPen(pen(theme().paper))
    painter.setBrush(QColor(theme().primary))
    painter.drawEllipse(centre, 10, 10)
    draw_shape(painter, TICK, centre, 4, theme().on_primary)
