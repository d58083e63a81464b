"""The card that lies over the table after a win and during a pause."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout

from baker.ui.table.accessibility import announce
from baker.ui.widgets import Choice, button_for, plain_label

_STYLE = """
Panel { background: #fbf7ec; border: 1px solid #8a6d2b; border-radius: 14px; }
QLabel { color: #20261f; }
QPushButton { color: #20261f; background: #ece5d1; border: 2px solid transparent;
              border-radius: 8px; padding: 7px 22px; outline: 0; }
QPushButton:hover { background: #e0d7bb; }
QPushButton[leading="true"] { color: white; background: #1d6440; font-weight: bold; }
QPushButton[leading="true"]:hover { background: #174f33; }
QPushButton:focus { border-color: #c48a12; }
"""


class Panel(QFrame):
    """The first choice has the focus, so Enter takes it."""

    def __init__(self, heading: str, detail: str, choices: Sequence[Choice]) -> None:
        super().__init__()
        self.heading = plain_label(heading, scale=2.1, bold=True)
        self.detail = plain_label(detail, scale=1.1)
        self.buttons = [button_for(choice) for choice in choices]
        self.buttons[0].setProperty("leading", True)
        layout = QVBoxLayout(self)
        layout.setSpacing(8)
        layout.setContentsMargins(30, 20, 30, 24)
        for label in (self.heading, self.detail):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            layout.addWidget(label)
        layout.addSpacing(6)
        for button in self.buttons:
            button.setAutoDefault(True)
            layout.addWidget(button)
        self.setStyleSheet(_STYLE)
        self.setAccessibleName(heading)

    def present(self) -> None:
        self.show()
        self.buttons[0].setFocus()
        announce(self, f"{self.heading.text()} {self.detail.text()}")
