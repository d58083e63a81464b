"""What the dialogs share."""

import time
from collections.abc import Callable

from PySide6.QtCore import QLocale, QSize, Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QLabel,
    QLayout,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from baker.engine import GAMES, Rules
from baker.storage.record.log import ResultLog
from baker.ui import words
from baker.ui.theme.current import px
from baker.ui.theme.values import FIGURE, GAP, MARGIN, TITLE, WIDE_GAP
from baker.ui.widgets.basics import plain_label, styled
from baker.ui.widgets.controls import DropDown
from baker.ui.widgets.scroller import Scroller
from baker.ui.words import tr

NARROW_BELOW = 560
_LEAST_HEIGHT = 520
_READING_SECONDS = 0.03


class Sheet(QDialog):
    """A dialog like the Pause card: a heading, then whatever is added to `column`, then buttons."""

    def __init__(self, parent: QWidget | None, title: str, roomy_width: int) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        roomy_width = px(roomy_width)
        self._width = roomy_width if parent is None else dialog_width(parent, roomy_width)
        self.tallest = max(0 if parent is None else parent.height() - MARGIN, _LEAST_HEIGHT)
        self.is_narrow = self._width < min(roomy_width, px(NARROW_BELOW))
        margin = WIDE_GAP if self.is_narrow else px(MARGIN + GAP)
        self.inner_width = self._width - 2 * margin
        self.heading = plain_label(
            title, wrap=True, scale=FIGURE if self.is_narrow else TITLE, bold=True
        )
        self.column = QVBoxLayout(self)
        self.column.setSpacing(px(WIDE_GAP))
        above = min(margin, px(MARGIN))
        self.column.setContentsMargins(margin, above, margin, above)
        self.heading_row = QBoxLayout(
            QBoxLayout.Direction.TopToBottom if self.is_narrow else QBoxLayout.Direction.LeftToRight
        )
        self.heading_row.setSpacing(GAP)
        self.heading_row.addWidget(self.heading, 1)
        self.column.addLayout(self.heading_row)

    def add_buttons(self, buttons: QDialogButtonBox) -> None:
        """Side by side if they fit, and else one over the other."""
        self.column.addWidget(buttons)
        for button in buttons.buttons():
            button.setIcon(QIcon())
            button.ensurePolished()
            if isinstance(button, QPushButton) and button.isDefault():
                button.setDefault(False)  # A dialog learns of its default only once it holds it.
                button.setDefault(True)
        if buttons.sizeHint().width() > self.inner_width:
            buttons.setOrientation(Qt.Orientation.Vertical)
            buttons.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def closing(self, action: Callable[[], object]) -> Callable[[], None]:
        """A function that closes the dialog and then does `action`."""

        def close_and_act() -> None:
            self.accept()
            action()

        return close_and_act

    def sizeHint(self) -> QSize:
        self.ensurePolished()
        # Until a dialog is shown, its layouts keep the sizes that they first worked out.
        for scroller in self.findChildren(Scroller):
            scroller.updateGeometry()
        for layout in self.findChildren(QLayout):
            layout.invalidate()
        return QSize(self._width, min(self.column.totalHeightForWidth(self._width), self.tallest))


def label_for(text: str, control: QWidget) -> QLabel:
    label = plain_label(text, wrap=True)
    label.setBuddy(control)
    return label


def present(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for button in dialog.findChildren(QPushButton):
        button.setIcon(QIcon())  # Some styles add their own, which match nothing else here.
    if isinstance(dialog, Sheet):
        dialog.resize(dialog.sizeHint().boundedTo(dialog.screen().availableSize() * 0.95))
    dialog.open()


def button_box(dialog: QDialog, accept: str = "") -> QDialogButtonBox:
    """Close alone, or Cancel and a default button with this label. Only rejecting is connected."""
    box, role = QDialogButtonBox(), QDialogButtonBox.ButtonRole
    leave = box.addButton(box.StandardButton.Cancel if accept else box.StandardButton.Close)
    leave.setText(tr("Cancel") if accept else tr("Close"))
    box.rejected.connect(dialog.reject)
    if accept:
        styled(box.addButton(accept, role.AcceptRole), "primary").setDefault(True)
    return box


def game_box(current: Rules, first: str = "") -> QComboBox:
    """The games, each with its id as data, after a `first` entry that has none."""
    box = DropDown()
    if first:
        box.addItem(first)
    for rules in GAMES.values():
        box.addItem(words.game_name(rules), rules.id)
    box.setCurrentIndex(box.findData(current.id))
    return box


def dialog_width(window: QWidget, roomy: int) -> int:
    """A dialog is no wider than the window, as far as that can be."""
    room = min(window.width() - 12, round(window.screen().availableSize().width() * 0.95))
    return min(roomy, max(room, 330))


def when_read(log: ResultLog, dialog: QDialog, proceed: Callable[[], None]) -> None:
    """Proceed now, unless a long log is still unread. Then the dialog opens while it is read."""

    def read_on() -> None:
        until = time.monotonic() + _READING_SECONDS
        while log.read_ahead():
            if time.monotonic() > until:
                QTimer.singleShot(1, dialog, read_on)
                return
        proceed()

    read_on()


def number(value: int) -> str:
    return QLocale().toString(value)


def percentage(share: float) -> str:
    """Takes more decimals where fewer would round to an untrue 0% or 100%."""
    decimals = 0
    while 0 < share < 1 and round(share * 100, decimals) in (0, 100):
        decimals += 1
    digits = QLocale().toString(float(round(share * 100, decimals)), "f", decimals)
    return tr("{number}%", number=digits)
