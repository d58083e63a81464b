"""Qt's own controls, with the parts that a style sheet cannot draw painted from the theme."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QPushButton,
    QSizePolicy,
    QStyledItemDelegate,
    QWidget,
)

from baker.ui.theme.current import px, theme_of
from baker.ui.theme.values import GAP, RADIUS, WIDE_GAP
from baker.ui.widgets.basics import named

Shape = Sequence[tuple[float, float]]  # a line through points that lie within 1 of its centre
TICK: Shape = ((-1, 0.1), (-0.3, 0.8), (1, -0.7))
DASH: Shape = ((-1, 0), (1, 0))
DOWN: Shape = ((-1, -0.5), (0, 0.5), (1, -0.5))
_LABEL = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextHideMnemonic


@contextmanager
def smooth_painter(widget: QWidget) -> Iterator[QPainter]:
    with QPainter(widget) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield painter


def pen(colour: str, width: float = 2) -> QPen:
    caps, joins = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    return QPen(QColor(colour), width, Qt.PenStyle.SolidLine, caps, joins)


def draw_shape(painter: QPainter, shape: Shape, centre: QPointF, size: float, colour: str) -> None:
    painter.setPen(pen(colour, px(2)))
    painter.drawPolyline([centre + QPointF(x, y) * size for x, y in shape])


def _is_typed_letter(event: QEvent) -> bool:
    commands = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
    if not isinstance(event, QKeyEvent):
        return False
    return event.text().isalpha() and not event.modifiers() & commands


def _track() -> QSize:
    return QSize(px(40), px(22))


class DropDown(QComboBox):
    """Long entries are cut short, so that they never make a dialog wider than the window."""

    def __init__(self) -> None:
        super().__init__(maxVisibleItems=16)
        self.setItemDelegate(QStyledItemDelegate(self))  # Qt's own ignores the style sheet.
        self.setMinimumWidth(110)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with smooth_painter(self) as painter:
            centre = QPointF(self.width() - px(17), self.height() / 2)
            draw_shape(painter, DOWN, centre, px(4.5), theme_of(self).text)

    def event(self, event: QEvent) -> bool:
        """Keep typed letters, which search the list, from being the window's shortcuts."""
        if event.type() == QEvent.Type.ShortcutOverride and _is_typed_letter(event):
            event.accept()
            return True
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # The wheel scrolls the page, and must not change a choice in passing.


class ArrowButton(QPushButton):
    def __init__(self, name: str, direction: int) -> None:
        super().__init__(autoDefault=False)
        self.setToolTip(name)
        named(self, name).setFixedSize(px(38), px(34))
        self._shape = [(y * direction, x) for x, y in DOWN]

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with smooth_painter(self) as painter:
            t = theme_of(self)
            ink = t.text if self.isEnabled() else t.disabled
            draw_shape(painter, self._shape, QRectF(self.rect()).center(), px(5.5), ink)


class Switch(QCheckBox):
    """A check box whose label wraps. When it is on, its knob is at the right and has a tick."""

    def __init__(self, label: str) -> None:
        super().__init__(label)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def minimumSizeHint(self) -> QSize:
        return QSize(3 * _track().width(), _track().height() + px(2 * GAP))

    def heightForWidth(self, width: int) -> int:
        room = self._label_room(QRect(0, 0, width, 999))
        label = self.fontMetrics().boundingRect(room, _LABEL, self.text())
        return max(label.height(), _track().height()) + px(2 * GAP)

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        t, is_on = theme_of(self), self.isChecked()
        colour = t.disabled if not self.isEnabled() else t.primary if is_on else t.quiet
        track, radius = QRectF(QPointF(), _track().toSizeF()), _track().height() / 2
        track.moveCenter(QPointF(self.width() - GAP - track.width() / 2, self.height() / 2))
        knob = track.center() + QPointF((track.width() / 2 - radius) * (1 if is_on else -1), 0)
        with smooth_painter(self) as painter:
            if self.hasFocus():
                painter.setPen(pen(t.focus))
                painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), RADIUS, RADIUS)
            painter.setPen(QColor(t.text if self.isEnabled() else t.disabled))
            painter.drawText(self._label_room(self.rect()), _LABEL, self.text())
            painter.setPen(pen(colour, 1.5))
            painter.setBrush(QColor(colour if is_on else t.well))
            painter.drawRoundedRect(track, radius, radius)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(t.on_primary if is_on else colour))
            size = radius - (2.5 if is_on else 5)
            painter.drawEllipse(knob, size, size)
            if is_on:
                draw_shape(painter, TICK, knob, px(3.5), colour)

    @staticmethod
    def _label_room(whole: QRect) -> QRect:
        return whole.adjusted(GAP, 0, -_track().width() - GAP - WIDE_GAP, 0)
