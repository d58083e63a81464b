"""The base class of the pages."""

from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache

from PySide6.QtCore import QPoint, QRect, QSize, Signal
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from baker.ui.art.pictures import pictures
from baker.ui.art.table_styles import TableStyle
from baker.ui.art.tables import render_cloth
from baker.ui.theme.current import felt_theme, lay_on_felt
from baker.ui.theme.values import mix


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
    TAB: Tab | None = None  # the one that it lies behind
    SHADE = 0.2  # how much darker than the table's its cloth is, so that quiet text can be read

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setAccessibleName(title)
        self.resize(parent.size())
        self._was_painted = False
        lay_on_felt(self)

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
            table = t.table._replace(base=mix(t.table.base, "#000000", self.SHADE))
            painter.drawImage(self.rect(), _small_cloth(table, self.width(), self.height()))
            painter.scale(1 / ratio, 1 / ratio)
            painter.fillRect(QRect(QPoint(), self.size() * ratio), QBrush(pictures.grain()))


@lru_cache(maxsize=1)
def _small_cloth(table: TableStyle, width: int, height: int) -> QImage:
    """The cloth has no detail, so it is drawn small and then stretched."""
    return render_cloth(table, QSize(width, height) / 4)
