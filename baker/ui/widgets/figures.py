"""Headline numbers, in the slab figures of the cards."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from baker.ui.art.paint import glyph
from baker.ui.theme.values import FIGURE, GAP, SMALL
from baker.ui.widgets.basics import plain_label, sized, stack

_DIGITS = {"0": "zero", "1": "one", **{digit: f"rank-{digit}" for digit in "23456789"}}
# Of a digit, in line heights. All are as wide, so that a clock keeps still.
_HEIGHT, _PITCH = 0.72, 0.62


class SlabLabel(QLabel):
    """A label whose digits are the cards' slab-serif ones. Other characters are in its font."""

    def __init__(self, scale: float) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        sized(self, scale, bold=True)

    def width_of(self, text: str) -> int:
        return sum(map(self._advance, text))

    def sizeHint(self) -> QSize:
        return QSize(self.width_of(self.text()), self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, ink = self.devicePixelRatioF(), self.palette().color(QPalette.ColorRole.WindowText)
        height = round(self.fontMetrics().height() * _HEIGHT)
        x, top = (self.width() - self.width_of(self.text())) // 2, (self.height() - height) // 2
        with QPainter(self) as painter:
            for character in self.text():
                if character in _DIGITS:
                    digit = glyph(_DIGITS[character], round(height * ratio), ink.name()).copy()
                    digit.setDevicePixelRatio(ratio)
                    spare = self._advance(character) - round(digit.width() / ratio)
                    painter.drawImage(x + spare // 2, top, digit)
                else:
                    painter.drawText(x, top + height, character)
                x += self._advance(character)

    def _advance(self, character: str) -> int:
        metrics = self.fontMetrics()
        if character in _DIGITS:
            return round(metrics.height() * _PITCH)
        return metrics.horizontalAdvance(character)


class Readout(QWidget):
    """A figure over its caption."""

    def __init__(self, caption: str, scale: float = FIGURE) -> None:
        super().__init__()
        self.value = SlabLabel(scale)
        self.caption = plain_label(caption, scale=SMALL, role="quiet")
        self.caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout = QVBoxLayout(self)
        layout.setSpacing(0)
        layout.setContentsMargins(GAP // 2, 0, GAP // 2, 0)
        self.figure_row = stack(self.value, gap=0, across=True)
        self.figure_row.insertStretch(0)
        self.figure_row.addStretch()
        layout.addLayout(self.figure_row)
        layout.addWidget(self.caption)

    def width_for(self, figure: str) -> int:
        return max(self.value.width_of(figure), self.caption.sizeHint().width()) + GAP
