"""The base class of the pages."""

from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtCore import QPoint, QRect, QSize, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from baker.ui.art.pictures import pictures
from baker.ui.art.table_styles import Material
from baker.ui.theme.current import felt_theme, lay_on_felt

# How much darker than the table a page is, so that quiet text can be read on it.
_SHADES = {
    Material.FELT: 0.2,
    Material.LINEN: 0.3,
    Material.WOOD: 0.3,
    Material.STONE: 0.25,
    Material.PICTURE: 0.5,
}


class Tab(Enum):
    """One of the toolbar's three buttons for the pages."""

    PLAY = auto()
    LEARN = auto()
    PROGRESS = auto()


class Edit(Enum):
    """A command of the Edit menu that a page may carry out in the table's stead."""

    UNDO = auto()
    REDO = auto()
    PASTE = auto()


class Page(QWidget):
    """A page lies on the table's own cloth. It is made for one theme and one `shape_for` a size.

    `PageStack` makes it anew when either changes, so its state belongs in `play`.
    """

    closed = Signal()  # The player is done with it, and goes back to the table.
    painted = Signal()  # for the first time
    outdated = Signal()  # It is to be made anew.
    turned = Signal()  # `turns_cards_over` may have changed.
    TAB: Tab | None = None  # the one that it lies behind
    SHADE = 1.0  # the share that it has of a page's usual shade

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setAccessibleName(title)
        self.resize(parent.size())
        self.resumes_focus = True  # Made anew, it gives the focus to the control that had it.
        self._was_painted = False
        lay_on_felt(self)

    @property
    def turns_cards_over(self) -> bool:
        """Whether the cards on the table are to show their backs."""
        return False

    def table_size(self, size: QSize) -> QSize | None:
        """The size of the table, if a page of this size leaves it in sight. It takes no input."""
        return None

    def shape_for(self, width: int, height: int) -> object:
        """A value that differs between two sizes if the page needs other widgets for them."""
        return None

    def edits(self) -> dict[Edit, Callable[[], None]]:
        return {}

    def take_focus(self) -> None:
        """Put the focus on the one next step. This is called when the page has come into sight."""
        self.setFocus()

    def stop(self) -> None:
        """Stop listening and searching, since the page is about to go."""

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._was_painted:
            self._was_painted = True
            self.painted.emit()
        t, ratio = felt_theme(), self.devicePixelRatioF()
        with QPainter(self) as painter:
            if t.table.plain:
                painter.fillRect(event.rect(), QColor(t.paper))
                return
            size = self.size() * ratio
            painter.scale(1 / ratio, 1 / ratio)
            whole = QRect(QPoint(), size + QSize(1, 1))
            pictures.surface(t.table, size).paint(painter, whole)
            painter.fillRect(
                whole, QColor.fromRgbF(0, 0, 0, self.SHADE * _SHADES[t.table.material])
            )
