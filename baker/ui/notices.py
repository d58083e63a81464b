"""Lines under the table that say something and may offer a choice, without stopping play."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from baker.ui.table.accessibility import announce
from baker.ui.widgets import Choice, named, plain_label, themed_icon

WELCOME = "welcome"  # the topic that gives way to any other
_STACKED_BELOW = 620


class Notice(QFrame):
    def __init__(self, close: Callable[[], None] | None, *, warning: bool) -> None:
        super().__init__()
        self.label = plain_label(wrap=True)
        self.buttons: list[QPushButton] = []
        self._choices: Sequence[Choice] = ()
        self._sign = QLabel()
        self._sign.setHidden(not warning)
        self._closer = named(QToolButton(autoRaise=True), self.tr("Dismiss"))
        self._closer.setToolTip(self._closer.accessibleName())
        self._closer.setHidden(close is None)
        if close is not None:
            self._closer.clicked.connect(close)
        self._row = QHBoxLayout()
        self._body = QBoxLayout(QBoxLayout.Direction.LeftToRight)
        self._body.addWidget(self.label, 1)
        self._body.addLayout(self._row)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(10, 5, 6, 5)
        layout.setSizeConstraint(QHBoxLayout.SizeConstraint.SetNoConstraint)
        layout.addWidget(self._sign)
        layout.addLayout(self._body, 1)
        layout.addWidget(self._closer)
        self.setMinimumWidth(200)
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self._paint_icons()

    def offer(self, choices: Sequence[Choice]) -> None:
        """Buttons are relabelled, not replaced, so the one with the focus keeps it."""
        self._choices = choices
        for index in range(len(self.buttons), len(choices)):
            button = QPushButton(autoDefault=True)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(lambda _checked=False, index=index: self._choices[index][1]())
            self._row.addWidget(button)
            self.buttons.append(button)
        for button, (label, _) in zip(self.buttons, choices, strict=True):
            button.setText(label)

    def resizeEvent(self, event: QResizeEvent) -> None:
        directions = QBoxLayout.Direction
        stacked = self.buttons and self.width() < _STACKED_BELOW
        self._body.setDirection(directions.TopToBottom if stacked else directions.LeftToRight)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._paint_icons()

    def _paint_icons(self) -> None:
        self._closer.setIcon(themed_icon("close", self))
        if not self._sign.isHidden():
            self._sign.setPixmap(themed_icon("warning", self, 20).pixmap(20))


class Notices(QWidget):
    """At most one notice for each topic."""

    def __init__(self, table: QWidget) -> None:
        super().__init__()
        self.posted: dict[str, Notice] = {}
        self._table = table
        self._layout = QVBoxLayout(self)
        self._layout.setSpacing(0)
        self._layout.setContentsMargins(0, 0, 0, 0)

    def post(
        self,
        topic: str,
        text: str,
        choices: Sequence[Choice] = (),
        *,
        closable: bool = True,
        warning: bool = False,
    ) -> None:
        if topic not in self.posted:
            self.withdraw(WELCOME)
            close = (lambda: self.withdraw(topic)) if closable else None
            self.posted[topic] = Notice(close, warning=warning)
            self._layout.addWidget(self.posted[topic])
        notice = self.posted[topic]
        notice.offer(choices)
        if notice.label.text() != text:
            notice.label.setText(text)
            announce(self._table, text)

    def withdraw(self, topic: str) -> None:
        notice = self.posted.pop(topic, None)
        if notice is not None:
            if notice.isAncestorOf(self.window().focusWidget()):
                self._table.setFocus()
            notice.hide()
            notice.deleteLater()
