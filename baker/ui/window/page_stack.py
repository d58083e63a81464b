"""The middle of the window, which shows the table or else one page."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from baker.ui.pages.page import Edit, Page
from baker.ui.theme.current import px
from baker.ui.theme.values import MARGIN
from baker.ui.widgets.announcing import announce
from baker.ui.widgets.basics import plain_label

PageMaker = Callable[[QWidget], Page]  # It is given the page's parent.


class PageStack(QWidget):
    changed = Signal()  # A page has come or gone.

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.page: Page | None = None
        self._make: PageMaker | None = None
        self._shape: object = None
        self.notice = plain_label(wrap=True, role="notice")
        self.notice.setParent(self)
        self.notice.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.notice.hide()

    def set_table(self, table: QWidget) -> None:
        """The table comes second, since it needs the commands, and they need this."""
        self._table = table
        table.setParent(self)
        self.setMinimumSize(table.minimumSize())

    def open(self, make: PageMaker) -> None:
        """Show a page in place of the table, or of the page that is open."""
        self._drop_page()
        self._make, self.page = make, make(self)
        self._shape = self.page.shape_for(self.width(), self.height())
        self.page.closed.connect(self.show_table)
        self.page.outdated.connect(self.restyle)
        self.page.turned.connect(self.changed)
        self.page.show()
        self.page.take_focus()
        self._place_table()
        self._table.setEnabled(False)  # or else a dead end or a panel could take the focus
        self.changed.emit()

    def show_table(self) -> None:
        if self.page is not None:
            self._table.setEnabled(True)
            self._table.resize(self.size())
            self._table.show()
            self._table.setFocus()
            self._drop_page()
            self.changed.emit()

    def mention(self, text: str) -> None:
        """Show a passing notice over the page, since the table's message is out of sight."""
        is_beside_page = self._table.isVisible() and self._table.width() < self.width()
        notice, is_due = self.notice, bool(text) and self.page is not None and not is_beside_page
        if is_due and (notice.isHidden() or text != notice.text()):
            notice.setText(text)
            notice.ensurePolished()
            width = min(notice.sizeHint().width(), self.width() - px(2 * MARGIN))
            height = notice.heightForWidth(width)
            foot = self.height() - px(MARGIN)
            notice.setGeometry((self.width() - width) // 2, foot - height, width, height)
            notice.raise_()
            announce(self, text)
        notice.setVisible(is_due)

    def edits(self) -> dict[Edit, Callable[[], None]]:
        """The commands of the Edit menu that the open page takes."""
        return {} if self.page is None else self.page.edits()

    def restyle(self) -> None:
        """Make the page anew. The focus goes to the same control, if the page still has it."""
        if self._make is None or self.page is None:
            return
        focused = _identity(self.page.focusWidget())
        self.open(self._make)
        controls = (e for e in self.page.findChildren(QWidget) if e.focusPolicy().value)
        same = (each for each in controls if each.isVisible() and _identity(each) == focused)
        if self.page.resumes_focus and (control := next(same, None)) is not None:
            control.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_table()
        if self.page is None:
            return
        if self.page.shape_for(self.width(), self.height()) == self._shape:
            self.page.resize(self.size())
        else:
            self.restyle()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.page is not None:
            self.show_table()
        else:
            event.ignore()

    def _place_table(self) -> None:
        size = self.size() if self.page is None else self.page.table_size(self.size())
        if self.page is not None:
            self._table.setVisible(size is not None)
        self._table.resize(size or self.size())

    def _drop_page(self) -> None:
        page, self.page, self._make = self.page, None, None
        self.notice.hide()
        if page is not None:
            page.stop()
            page.hide()
            page.deleteLater()


def _identity(control: QWidget | None) -> object:
    """What a control has in common with its twin on a page that is made anew."""
    return control and (type(control), control.accessibleName() or control.property("text"))
