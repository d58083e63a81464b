"""Recent form: a bar for each win, as tall as its time, and a cross for each loss."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from baker.storage.results import GameResult, Outcome
from baker.storage.statistics import format_duration

GAMES_SHOWN = 30


class FormChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(72)
        self.setAccessibleName(self.tr("Recent form"))
        self._results: Sequence[GameResult] = ()

    def plot(self, results: Sequence[GameResult]) -> None:
        self._results = results
        said = (
            self.tr("won") if result.outcome is Outcome.WON else self.tr("lost")
            for result in results
        )
        self.setAccessibleDescription(", ".join(said))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        longest = max(
            (r.milliseconds for r in self._results if r.outcome is Outcome.WON), default=0
        )
        scale = format_duration(longest / 1000) if longest else ""
        left = self.fontMetrics().horizontalAdvance(scale) + 6 if scale else 0
        pitch, floor = (self.width() - left) / GAMES_SHOWN, self.height() - 1.0
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignTop, scale)
            painter.fillRect(QRectF(left, floor, self.width(), 1), self.palette().mid())
            for index, result in enumerate(self._results):
                middle = left + (index + 0.5) * pitch
                if result.outcome is Outcome.WON:
                    height = max(result.milliseconds / (longest or 1) * (floor - 6), 4)
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(self.palette().highlight())
                    bar = QRectF(middle - pitch * 0.33, floor - height, pitch * 0.66, height)
                    painter.drawRoundedRect(bar, 2, 2)
                else:
                    arm = min(pitch * 0.28, 4.5)
                    centre = QPointF(middle, floor - arm - 3)
                    painter.setPen(QPen(self.palette().text(), 1.6))
                    for slant in (QPointF(arm, arm), QPointF(arm, -arm)):
                        painter.drawLine(QLineF(centre - slant, centre + slant))
