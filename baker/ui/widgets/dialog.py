"""The base class of every dialog, and the helpers that dialogs share."""

import time
from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, QTimer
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


class BaseDialog(QDialog):
    """A dialog sized for its window: a heading, whatever is added to `column`, then buttons."""

    def __init__(self, parent: QWidget | None, title: str, preferred_width: int) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        preferred_width = px(preferred_width)
        self._width = preferred_width if parent is None else dialog_width(parent, preferred_width)
        self.max_height = max(0 if parent is None else parent.height() - MARGIN, _LEAST_HEIGHT)
        self.is_narrow = self._width < min(preferred_width, px(NARROW_BELOW))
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
        """Add the buttons: side by side if they fit, and otherwise one over the other."""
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
        return QSize(
            self._width, min(self.column.totalHeightForWidth(self._width), self.max_height)
        )


def label_for(text: str, control: QWidget) -> QLabel:
    label = plain_label(text, wrap=True)
    label.setBuddy(control)
    return label


def present(dialog: QDialog) -> None:
    """Open a dialog without blocking, and delete it when it closes."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for button in dialog.findChildren(QPushButton):
        button.setIcon(QIcon())  # Some styles add their own, which match nothing else here.
    if isinstance(dialog, BaseDialog):
        dialog.resize(dialog.sizeHint().boundedTo(dialog.screen().availableSize() * 0.95))
    dialog.open()


def button_box(dialog: QDialog, accept: str = "") -> QDialogButtonBox:
    """A row with Close, or with Cancel and a default `accept`. Only rejecting is connected."""
    box, role = QDialogButtonBox(), QDialogButtonBox.ButtonRole
    leave = box.addButton(box.StandardButton.Cancel if accept else box.StandardButton.Close)
    leave.setText(tr("Cancel") if accept else tr("Close"))
    box.rejected.connect(dialog.reject)
    if accept:
        styled(box.addButton(accept, role.AcceptRole), "primary").setDefault(True)
    return box


def game_box(current: Rules, first: str = "") -> QComboBox:
    """A list of the games, each with its id as data, after a `first` entry that has none."""
    box = DropDown()
    if first:
        box.addItem(first)
    for rules in GAMES.values():
        box.addItem(words.game_name(rules), rules.id)
    box.setCurrentIndex(box.findData(current.id))
    return box


def dialog_width(window: QWidget, preferred: int) -> int:
    """The preferred width, narrowed to fit the window and the screen as far as it can be."""
    room = min(window.width() - 12, round(window.screen().availableSize().width() * 0.95))
    return min(preferred, max(room, 330))


def when_log_is_read(log: ResultLog, dialog: QDialog, proceed: Callable[[], None]) -> None:
    """Call `proceed` once the log is read. A long one is read in slices, while the dialog shows."""

    def read_on() -> None:
        until = time.monotonic() + _READING_SECONDS
        while log.read_ahead():
            if time.monotonic() > until:
                QTimer.singleShot(1, dialog, read_on)
                return
        proceed()

    read_on()
