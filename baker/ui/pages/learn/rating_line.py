"""The history of a puzzle rating, as a line."""

from collections.abc import Sequence
from math import ceil, floor

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from baker.ui.theme.current import felt_theme, px
from baker.ui.theme.values import GAP, SMALL
from baker.ui.widgets.basics import named, sized
from baker.ui.widgets.controls import pen, smooth_painter
from baker.ui.words import tr

_SPOKEN = 10
# Drawn to a scale of their own, a first step or two would look like a cliff.
_LEAST_STEPS, _MARGIN, _ROUNDED_TO = 10, 25, 100


class RatingLine(QWidget):
    def __init__(self, ratings: Sequence[int]) -> None:
        """`ratings` must not be empty."""
        super().__init__()
        self._ratings = ratings
        named(sized(self, SMALL), tr("Your rating, puzzle by puzzle"))
        self.setAccessibleDescription(", ".join(map(str, ratings[-_SPOKEN:])))
        self.setMinimumHeight(self.fontMetrics().height() * 7 // 2)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        t, ratings, metrics = felt_theme(), self._ratings, self.fontMetrics()
        top = ceil((max(ratings) + _MARGIN) / _ROUNDED_TO) * _ROUNDED_TO
        foot = floor((min(ratings) - _MARGIN) / _ROUNDED_TO) * _ROUNDED_TO
        half = metrics.height() / 2
        left = metrics.horizontalAdvance("0000") + px(GAP)
        plot = QRectF(self.rect()).adjusted(left + px(GAP), half, -px(GAP), -half)
        points = [
            QPointF(
                plot.left() + plot.width() * index / max(len(ratings) - 1, _LEAST_STEPS),
                plot.top() + plot.height() * (top - rating) / (top - foot),
            )
            for index, rating in enumerate(ratings)
        ]
        with smooth_painter(self) as painter:
            for rating, y in ((top, plot.top()), (foot, plot.bottom())):
                painter.setPen(pen(t.button_hover, 1))
                painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
                painter.setPen(QColor(t.quiet))
                room = QRectF(0, y - half, left, 2 * half)
                painter.drawText(room, Qt.AlignmentFlag.AlignRight, str(rating))
            painter.setPen(pen(t.primary, px(2)))
            painter.drawPolyline(points)
            painter.setBrush(QColor(t.primary))
            painter.drawEllipse(points[-1], px(3), px(3))
