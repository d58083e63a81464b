"""The charts of Progress. An unaided win is always solid, and a helped one hollow."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget

from baker.storage.record.trends import TrendPoint
from baker.ui.dialogs.result_words import day_text
from baker.ui.theme.current import felt_theme, px
from baker.ui.theme.values import GAP, SMALL, WIDE_GAP, mix
from baker.ui.widgets.basics import sized
from baker.ui.widgets.controls import pen, smooth_painter

_LEAST_TOP = 4  # so that one move does not fill the height
_SIDES = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
_CENTRE = Qt.AlignmentFlag.AlignHCenter


class TrendChart(QWidget):
    """A dot for each win from the oldest on, and a line for the typical one. Its foot is zero."""

    def __init__(self, to_text: Callable[[float], str]) -> None:
        super().__init__()
        sized(self, SMALL).setMinimumHeight(self.fontMetrics().height() * 7)
        self._to_text = to_text
        self._points: Sequence[TrendPoint] = ()

    def plot(self, points: Sequence[TrendPoint]) -> None:
        self._points = points
        self.setAccessibleDescription(", ".join(self._to_text(point.value) for point in points))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        t, points, metrics = felt_theme(), self._points, self.fontMetrics()
        values = [point.value for point in points]
        ends = [max(*values, _LEAST_TOP), 0] if values else []
        labels = [self._to_text(value) for value in ends]
        left = max(map(metrics.horizontalAdvance, labels), default=-WIDE_GAP) + WIDE_GAP
        half = metrics.height() / 2
        plot = QRectF(self.rect()).adjusted(left, half, -GAP, -3 * half)

        def place(index: int, value: float) -> QPointF:
            across = index / (len(points) - 1) if len(points) > 1 else 0.5
            down = (value - ends[0]) / (ends[1] - ends[0])
            return plot.topLeft() + QPointF(across * plot.width(), down * plot.height())

        with smooth_painter(self) as painter:
            painter.setPen(pen(t.button_hover, 1))
            for y in (plot.top(), plot.center().y(), plot.bottom()):
                painter.drawLine(QLineF(plot.left(), int(y) + 0.5, plot.right(), int(y) + 0.5))
            painter.setPen(QColor(t.quiet))
            for value, label in dict(zip(ends, labels, strict=True)).items():
                room = QRectF(0, place(0, value).y() - half, left - WIDE_GAP, 2 * half)
                painter.drawText(room, Qt.AlignmentFlag.AlignRight, label)
            days = list(dict.fromkeys(day_text(each.day) for each in (*points[:1], *points[-1:])))
            foot = QRectF(plot.left(), plot.bottom() + half, plot.width(), 2 * half)
            for day, side in zip(days, _SIDES if days[1:] else [_CENTRE], strict=False):
                painter.drawText(foot, side, day)
            ink = mix(t.primary, t.well, 0.3)
            painter.setPen(pen(ink, 1.4))
            for index, point in enumerate(points):
                painter.setBrush(QColor(ink if point.is_unaided else t.well))
                painter.drawEllipse(place(index, point.value), px(4), px(4))
            painter.setPen(pen(t.primary, 2.5))
            painter.drawPolyline(
                [place(i, p.typical) for i, p in enumerate(points) if p.typical is not None]
            )
