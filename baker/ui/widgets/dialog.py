"""The base class of every dialog, and the helpers that dialogs share."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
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
from baker.ui import words
from baker.ui.theme.current import px
from baker.ui.theme.values import FIGURE, GAP, MARGIN, TITLE, WIDE_GAP
from baker.ui.widgets.basics import plain_label, styled
from baker.ui.widgets.controls import DropDown
from baker.ui.widgets.scroller import Scroller
from baker.ui.words import tr

ButtonRole = QDialogButtonBox.ButtonRole
NARROW_BELOW = 560
_LEAST_HEIGHT = 520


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
        self.buttons = QDialogButtonBox()
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)

    def add_close_button(self) -> QPushButton:
        """End the dialog with Close, beside any other `buttons`."""
        close: QPushButton = self.buttons.addButton(tr("Close"), ButtonRole.RejectRole)
        self.place_buttons()
        return close

    def add_accept_button(self, label: str) -> None:
        """End the dialog with Cancel, and a default button that accepts it."""
        self.buttons.addButton(tr("Cancel"), ButtonRole.RejectRole)
        accept = styled(self.buttons.addButton(label, ButtonRole.AcceptRole), "primary")
        self.place_buttons()
        accept.setDefault(True)  # A dialog learns of its default only once it holds it.

    def place_buttons(self) -> None:
        """Add `buttons`: side by side if they fit, and otherwise one over the other."""
        self.column.addWidget(self.buttons)
        self.buttons.ensurePolished()
        if self.buttons.sizeHint().width() > self.inner_width:
            self.buttons.setOrientation(Qt.Orientation.Vertical)
            self.buttons.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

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
        height = self.column.totalSizeHint().height()
        if self.column.hasHeightForWidth():
            height = self.column.totalHeightForWidth(self._width)
        return QSize(self._width, min(height, self.max_height))


def label_for(text: str, control: QWidget) -> QLabel:
    label = plain_label(text, wrap=True)
    label.setBuddy(control)
    return label


def present(dialog: QDialog) -> None:
    """Open a dialog without blocking, and delete it when it closes."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if isinstance(dialog, BaseDialog):
        dialog.resize(dialog.sizeHint().boundedTo(dialog.screen().availableSize() * 0.95))
    else:
        for button in dialog.findChildren(QPushButton):
            button.setIcon(QIcon())  # Some styles add their own, which match nothing else here.
    dialog.open()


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
