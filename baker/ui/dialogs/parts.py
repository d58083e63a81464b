"""What the dialogs share."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QPushButton, QWidget

from baker.engine import GAMES, Rules
from baker.ui import words


def present(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for button in dialog.findChildren(QPushButton):
        button.setIcon(QIcon())  # Some styles add their own, which match nothing else here.
    dialog.open()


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
