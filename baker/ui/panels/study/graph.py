"""How long a win was still to be had, after each move. Sound play keeps the line level."""

from itertools import pairwise
from math import ceil

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from baker.play.learn.study.pages import GraphState
from baker.solver import Verdict
from baker.ui.theme.current import px, theme
from baker.ui.theme.values import GAP, RADIUS, SMALL, WIDE_GAP
from baker.ui.widgets.basics import sized
from baker.ui.words import tr

_LEAST_SPAN = 4  # moves from the foot of the scale to its top
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class WinGraph(QWidget):
    _state: GraphState  # It is given one before it is first painted.

    def __init__(self) -> None:
        super().__init__()
        self._plot = QRectF(0, 0, 1, 1)
        self.scale = 0, _LEAST_SPAN // 2, _LEAST_SPAN
        sized(self, SMALL).setAccessibleName(tr("Best win still possible, in moves"))
        self.setToolTip(
            tr(
                "The line stays level while you play the best moves, and each step up is a move"
                " wasted. A cross is a move that lost. Hatching is where the game could no longer"
                " be won."
            )
        )
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def draw(self, state: GraphState) -> None:
        self._state, totals, wasteful = state, state.totals.values(), state.wasteful_count
        least, most = min(totals, default=0), max(totals, default=0)
        half = ceil(max(most - least, _LEAST_SPAN) / 2)
        self.scale = least, least + half, least + 2 * half
        self.setAccessibleDescription(tr("%n move(s) made the best win known longer.", n=wasteful))
        self._plot = self._measure_plot()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._plot = self._measure_plot()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        plot = self._plot
        share = (event.position().x() - plot.left()) / plot.width()
        self._state.go_to(max(round(share * self._moves()), 0))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        t, gap = theme(), px(GAP)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(t.button), 2))
            painter.setBrush(QColor(t.well))
            frame = QRectF(self.rect()).adjusted(1, 1, -1, -1)
            painter.drawRoundedRect(frame, px(RADIUS), px(RADIUS))
            self._paint_bands(painter)
            self._paint_scales(painter)
            self._paint_line(painter)
            painter.setPen(QColor(t.quiet))
            painter.drawText(frame.adjusted(gap + 2, gap / 2, -gap, 0), self.accessibleName())

    def _moves(self) -> int:
        return max(self._state.last, 1)

    def _measure_plot(self) -> QRectF:
        metrics, gap = self.fontMetrics(), px(GAP)
        left = metrics.horizontalAdvance(str(self.scale[-1])) + 3 * gap
        line = metrics.height()
        return QRectF(self.rect()).adjusted(
            left, line + 2.5 * gap, -px(WIDE_GAP), -line - 1.5 * gap
        )

    def _point(self, depth: float, total: int = 0) -> QPointF:
        plot, (least, _, most) = self._plot, self.scale
        x = plot.left() + plot.width() * min(depth / self._moves(), 1)
        return QPointF(x, plot.bottom() - plot.height() * max(total - least, 0) / (most - least))

    def _paint_scales(self, painter: QPainter) -> None:
        plot, t, line, gap = self._plot, theme(), self.fontMetrics().height(), px(GAP)
        for total in self.scale if self._state.totals else ():
            y = self._point(0, total).y()
            painter.setPen(QPen(QColor(t.button_hover), 1))
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            painter.setPen(QColor(t.quiet))
            painter.drawText(QRectF(0, y - line / 2, plot.left() - gap, line), _RIGHT, str(total))
        painter.setPen(QColor(t.quiet))
        foot = QRectF(plot.left(), plot.bottom() + gap, plot.width(), line)
        painter.drawText(foot, tr("The deal"))
        painter.drawText(foot, _RIGHT, tr("Move {number}", number=self._state.move_count))

    def _paint_bands(self, painter: QPainter) -> None:
        """Hatching where the game was lost, and dots where that is not known."""
        plot, t = self._plot, theme()
        brushes = {
            Verdict.UNWINNABLE: QBrush(QColor(t.bad), Qt.BrushStyle.BDiagPattern),
            Verdict.UNKNOWN: QBrush(QColor(t.quiet), Qt.BrushStyle.Dense7Pattern),
        }
        for before, depth in pairwise(self._state.verdicts):
            if (verdict := self._state.verdicts[depth]) in brushes and verdict is not None:
                left, right = (round(self._point(each).x()) for each in (before, depth))
                band = QRectF(left, plot.top(), right - left, plot.height())
                painter.fillRect(band, brushes[verdict])

    def _paint_line(self, painter: QPainter) -> None:
        state, plot, t = self._state, self._plot, theme()
        x = self._point(state.current).x()
        painter.setPen(QPen(QColor(t.focus), px(2)))
        painter.drawLine(QLineF(x, plot.top() - 3, x, plot.bottom() + 3))
        points = {depth: self._point(depth, total) for depth, total in state.totals.items()}
        painter.setPen(QPen(QColor(t.good), px(2.5), c=Qt.PenCapStyle.RoundCap))
        corners = list(points.values())  # Thick lines are slow, so a level stretch is one.
        inner = zip(corners, corners[1:], corners[2:], strict=False)
        turns = [point for a, point, b in inner if not a.y() == point.y() == b.y()]
        painter.drawPolyline([*corners[:1], *turns, *corners[-1:]])
        for depth in points.keys() & state.before_losses:
            self._paint_cross(painter, points[depth])

    def _paint_cross(self, painter: QPainter, centre: QPointF) -> None:
        for colour, weight in ((theme().well, 6), (theme().bad, 2.5)):
            painter.setPen(QPen(QColor(colour), px(weight), c=Qt.PenCapStyle.RoundCap))
            for slant in (QPointF(px(4), px(4)), QPointF(px(4), -px(4))):
                painter.drawLine(centre - slant, centre + slant)
