"""Small helpers that the window and the dialogs share."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPalette
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QLabel,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from baker.engine import GAMES, Rules
from baker.ui import words
from baker.ui.art.icons import icon

W = TypeVar("W", bound=QWidget)
Choice = tuple[str, Callable[[], object]]  # a button's label, and what it does


def plain_label(
    text: str = "", *, wrap: bool = False, scale: float = 1, bold: bool = False
) -> QLabel:
    """A label that never takes its text for HTML."""
    label = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    if scale != 1 or bold:
        font = label.font()
        font.setPointSizeF(font.pointSizeF() * scale)
        font.setBold(bold)
        label.setFont(font)
    return label


def button_for(choice: Choice) -> QPushButton:
    label, action = choice
    button = QPushButton(label)
    button.clicked.connect(lambda: action())
    return button


def ink(widget: QWidget) -> QColor:
    return widget.palette().color(QPalette.ColorGroup.Active, QPalette.ColorRole.WindowText)


def themed_icon(name: str, widget: QWidget, size: int = 16) -> QIcon:
    return icon(name, ink(widget), size)


def named(widget: W, name: str) -> W:
    """Give a widget that has no label a name for screen readers."""
    widget.setAccessibleName(name)
    return widget


def tool_button() -> QToolButton:
    """A flat button that leaves the keyboard's focus on the table."""
    button = QToolButton(autoRaise=True)
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return button


def button_box(dialog: QDialog, accept: str = "") -> QDialogButtonBox:
    """Close alone, or Cancel and a default button with this label. Only rejecting is connected."""
    standard = QDialogButtonBox.StandardButton
    box = QDialogButtonBox(standard.Cancel if accept else standard.Close)
    box.rejected.connect(dialog.reject)
    if accept:
        box.addButton(accept, QDialogButtonBox.ButtonRole.AcceptRole)
    return box


def game_box(current: Rules, first: str = "") -> QComboBox:
    """The games, each with its id as data, after a `first` entry that has none."""
    box = QComboBox()
    if first:
        box.addItem(first)
    for rules in GAMES.values():
        box.addItem(words.game_name(rules), rules.id)
    box.setCurrentIndex(box.findData(current.id))
    return box


def dialog_width(window: QWidget, roomy: int) -> int:
    """A dialog is no wider than the window, as far as that can be."""
    return min(roomy, max(window.width() - 12, 330))


class Readout(QWidget):
    """A figure under its caption."""

    def __init__(self, caption: str, widest: str = "", scale: float = 1.1) -> None:
        super().__init__()
        self.caption = plain_label(caption, scale=0.85)
        self.value = plain_label(scale=scale, bold=True)
        # A steady width keeps the toolbar still while the figure changes.
        self.value.setMinimumWidth(self.value.fontMetrics().horizontalAdvance(widest))
        layout = QVBoxLayout(self)
        layout.setSpacing(0)
        layout.setContentsMargins(5, 0, 5, 0)
        for label in (self.caption, self.value):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            layout.addWidget(label)
