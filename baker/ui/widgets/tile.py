"""A large button that holds several lines, or a picture."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLayout, QPushButton, QSizePolicy

from baker.ui.theme.current import px
from baker.ui.theme.values import GAP, WIDE_GAP
from baker.ui.widgets.basics import named, styled
from baker.ui.widgets.keys import ENTER_KEYS


class Tile(QPushButton):
    focused = Signal()

    def __init__(self, name: str, content: QLayout, side_margin: int = WIDE_GAP) -> None:
        super().__init__(autoDefault=False)
        named(styled(self, "tile"), name)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        content.setContentsMargins(px(side_margin), px(GAP + 2), px(side_margin), px(GAP + 2))
        self.setLayout(content)
        self._content = content

    def sizeHint(self) -> QSize:
        return self._content.totalMinimumSize()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focused.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)
