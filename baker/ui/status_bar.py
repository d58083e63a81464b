"""The status bar: one line for the player, and whether the game can still be won."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStatusBar

from baker.solver import Verdict
from baker.ui.widgets import plain_label, themed_icon, tool_button

_NARROW_BELOW = 640


class StatusBar(QStatusBar):
    def __init__(self) -> None:
        super().__init__(sizeGripEnabled=False)
        self.line = plain_label(wrap=True)
        self.line.setIndent(6)
        self.line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.verdict = tool_button()
        self.addWidget(self.line, 1)
        self.addPermanentWidget(self.verdict)
        self._sign = ""

    def show_verdict(self, verdict: Verdict | None, *, visible: bool) -> None:
        sign, text, tip = {
            Verdict.WINNABLE: ("winnable", self.tr("Winnable"), self.tr("This can still be won")),
            Verdict.UNWINNABLE: (
                "lost",
                self.tr("Lost"),
                self.tr("This cannot be won. Click to go back to the last winnable position"),
            ),
            Verdict.UNKNOWN: ("unknown", self.tr("Not known"), self.tr("No verdict was reached")),
            None: ("thinking", self.tr("Thinking"), self.tr("Working out whether this can be won")),
        }[verdict]
        self.verdict.setVisible(visible)
        if sign != self._sign:
            self._sign = sign
            self.verdict.setIcon(themed_icon(sign, self))
            self.verdict.setText(text)
            self.verdict.setToolTip(tip)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        # A fixed height, so that a long line never shifts the cards.
        narrow, styles = self.width() < _NARROW_BELOW, Qt.ToolButtonStyle
        self.line.setFixedHeight(self.line.fontMetrics().lineSpacing() * (2 if narrow else 1) + 4)
        self.verdict.setToolButtonStyle(
            styles.ToolButtonIconOnly if narrow else styles.ToolButtonTextBesideIcon
        )

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self._sign:
            self.verdict.setIcon(themed_icon(self._sign, self))
