"""Content that scrolls only where there is no room for all of it."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from baker.ui.widgets.basics import styled

_LEAST_HEIGHT = 48


class Scroller(QScrollArea):
    """Asks for the whole height of its content, and scrolls only if it gets less."""

    def __init__(self, content: QLayout, width: int) -> None:
        super().__init__(widgetResizable=True)
        styled(self, "bare").setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._content, self._width = content, width
        page = QWidget()
        page.setLayout(content)
        self.setWidget(page)
        page.setAutoFillBackground(False)

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() == QEvent.Type.Resize and self.verticalScrollBar().isVisible():
            # The bar narrows the text, which may then need the bar. So try without it.
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        return handled

    def sizeHint(self) -> QSize:
        frame, content = 2 * self.frameWidth(), self._content
        wrapped = content.totalHeightForWidth(self._width - frame)
        height = wrapped if content.hasHeightForWidth() else content.totalSizeHint().height()
        return QSize(self._width, height + frame)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, min(self.sizeHint().height(), _LEAST_HEIGHT))
