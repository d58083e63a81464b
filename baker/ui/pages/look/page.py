"""Cards and Table: a drawer of pictures, with the real table in sight beside or above it."""

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QDropEvent, QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QTabWidget, QWidget

from baker.ui.pages.look.chooser import Chooser, Part
from baker.ui.pages.look.shelves import Shelf
from baker.ui.pages.page import Page
from baker.ui.theme.current import px
from baker.ui.theme.values import GAP, SMALL
from baker.ui.widgets.announcing import announce
from baker.ui.widgets.basics import named, plain_label, stack, styled
from baker.ui.widgets.scroller import Scroller
from baker.ui.words import tr

_NARROWEST, _WIDEST, _SHARE = 290, 380, 0.28  # of the drawer beside the table
_LEAST_TABLE = 280  # beside the drawer
_LOWEST, _TALLEST, _LEAST_ABOVE = 250, 440, 100  # of the drawer below, and of what it leaves
_WIDTH_STEP = 16  # The pictures are drawn anew at each step of the drawer's width.
_SCROLL_BAR = 14


class LookPage(Page):
    def __init__(self, parent: QWidget, chooser: Chooser) -> None:
        super().__init__(parent, tr("Cards and Table"))
        self._chooser, self.resumes_focus = chooser, chooser.scroll is not None
        self._is_beside, self._width = self.shape_for(self.width(), self.height())
        self.drawer = styled(QFrame(self), "side-drawer" if self._is_beside else "foot-drawer")
        self.tabs = named(QTabWidget(usesScrollButtons=False), self.accessibleName())
        self.tabs.setDocumentMode(True)
        self.tabs.tabBar().setDrawBase(False)
        self.tabs.tabBar().setExpanding(True)
        self.tabs.setElideMode(Qt.TextElideMode.ElideRight)
        self._shelves: dict[Part, Shelf] = {}
        self._columns = [stack() for _ in Part]
        self._scrollers = [Scroller(column, self._width) for column in self._columns]
        titles = tr("Deck"), tr("Back", "of a card"), tr("Table")
        for scroller, title in zip(self._scrollers, titles, strict=True):
            self.tabs.addTab(scroller, title)
        role = "bad" if chooser.is_fault else "quiet"
        self.note = plain_label(chooser.note, wrap=True, scale=SMALL, role=role)
        self.note.setMinimumWidth(1)  # A file's long name must not widen the drawer.
        self.note.setMargin(px(GAP))
        column = stack(self.tabs, self.note, gap=0, stretch=[1])
        column.setContentsMargins(GAP, px(GAP) if self._is_beside else 0, GAP, 0)
        self.drawer.setLayout(column)
        self.note.setVisible(bool(chooser.note))
        self.tabs.setCurrentIndex(chooser.part)
        self._fill()
        self.drawer.setGeometry(_drawer_in(self.size()))
        self.setAcceptDrops(True)
        chooser.is_open = True
        chooser.changed.connect(self.outdated)
        self.tabs.currentChanged.connect(self._turn)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    @property
    def shelf(self) -> Shelf:
        return self._shelves[Part(self.tabs.currentIndex())]

    @property
    def turns_cards_over(self) -> bool:
        return self.tabs.currentIndex() == Part.BACK

    def shape_for(self, width: int, height: int) -> tuple[bool, int]:
        """Whether the drawer is beside the table, and the width that its pictures share."""
        drawer = _drawer_in(QSize(width, height))
        inner = drawer.width() - 2 * GAP - px(_SCROLL_BAR)
        return drawer.x() > 0, inner - inner % _WIDTH_STEP

    def table_size(self, size: QSize) -> QSize:
        """Below a narrow table the drawer covers the foot, since the cards would be too small."""
        return QSize(_drawer_in(size).x() or size.width(), size.height())

    def take_focus(self) -> None:
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self._scroller.verticalScrollBar().setValue(self._chooser.scroll or 0)
        (self.tabs if self.resumes_focus else self.shelf.chosen).setFocus()
        self._note_scroll()
        for scroller in self._scrollers:
            scroller.verticalScrollBar().valueChanged.connect(self._note_scroll)
        if self.note.text():
            announce(self, self.note.text())

    def stop(self) -> None:
        for scroller in self._scrollers:
            scroller.verticalScrollBar().blockSignals(True)
        self._chooser.leave()
        self._chooser.changed.disconnect(self.outdated)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The table itself shows through."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.drawer.setGeometry(_drawer_in(self.size()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self.drawer.geometry().contains(event.position().toPoint()):
            self.closed.emit()

    def dragEnterEvent(self, event: QDropEvent) -> None:
        if event.mimeData().hasUrls():
            # After a move, the source would delete the file.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.dragEnterEvent(event)
        self._chooser.open_dropped(event.mimeData().urls()[0])

    @property
    def _scroller(self) -> Scroller:
        return self._scrollers[self.tabs.currentIndex()]

    def _fill(self) -> None:
        """A tab's swatches are made when it is first shown."""
        if (part := self._chooser.part) not in self._shelves:
            self._shelves[part] = Shelf(self._chooser, part, self._width, is_beside=self._is_beside)
            self._columns[part].addWidget(self.shelf)

    def _turn(self, index: int) -> None:
        self._chooser.part, self._chooser.note = Part(index), ""
        self.note.hide()
        self._fill()
        if not self.tabs.tabBar().hasFocus():  # A click left it on the last tab's controls.
            self.shelf.show()
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            self.shelf.chosen.setFocus()
        self._note_scroll()
        self.turned.emit()

    def _note_scroll(self) -> None:
        self._chooser.scroll = self._scroller.verticalScrollBar().value()

    def _follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        # Scrolling under the mouse would take a swatch from under a click.
        is_clicked = QApplication.mouseButtons() != Qt.MouseButton.NoButton
        if new is not None and self._scroller.isAncestorOf(new) and not is_clicked:
            self._scroller.ensureWidgetVisible(new, 0, px(GAP))


def _drawer_in(size: QSize) -> QRect:
    width, height = size.width(), size.height()
    side = min(max(round(width * _SHARE), px(_NARROWEST)), px(_WIDEST))
    if width - side >= max(_LEAST_TABLE, height * 0.8):
        return QRect(width - side, 0, side, height)
    foot = min(max(height // 2, px(_LOWEST)), px(_TALLEST), height - _LEAST_ABOVE)
    return QRect(0, height - foot, width, foot)
