"""What Play, Learn and Progress share: a column of sections that scrolls, and their headings."""

import time
from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import QApplication, QBoxLayout, QGridLayout, QLayout, QPushButton, QWidget

from baker.play.session import Session
from baker.play.view_state import Runnable
from baker.ui.pages.page import Page
from baker.ui.theme.current import px
from baker.ui.theme.values import FIGURE, GAP, LEAD, MARGIN, WIDE_GAP
from baker.ui.widgets.basics import ButtonSpec, button_for, plain_label, stack
from baker.ui.widgets.scroller import Scroller

TILE_GAP = GAP + 4
_WIDEST = 1400
_WIDTH_STEP = 40  # Pictures and grids are chosen anew at each step of the window's width.
_SCROLL_BAR = 14
_READING_SECONDS = 0.03


class Breadth(Enum):
    """How much a page can set side by side. Each has the least width that it needs."""

    NARROW = 0
    MEDIUM = 620
    WIDE = 1000


class SectionsPage(Page):
    """A page whose content is whatever is added to `column`."""

    def __init__(self, parent: QWidget, title: str, session: Session) -> None:
        super().__init__(parent, title)
        self._session = session
        self.breadth = _breadth(self.width())
        self.is_narrow = self.breadth is Breadth.NARROW
        self.column = stack(gap=WIDE_GAP)
        self.scroller = Scroller(self.column, self.width())
        self.setLayout(stack(self.scroller))
        self.is_stopped = False
        self._centre_column()
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    @property
    def inner_width(self) -> int:
        """The width of the content, with room kept for a scroll bar."""
        return min(self.width() - 2 * self._margin - px(_SCROLL_BAR), px(_WIDEST))

    def shape_for(self, width: int, height: int) -> object:
        return _breadth(width), width // px(_WIDTH_STEP)

    def stop(self) -> None:
        self.is_stopped = True

    def resizeEvent(self, event: QEvent) -> None:
        self._centre_column()

    def leave_for(self, run: Runnable) -> None:
        """Go back to the table, and do this there."""
        self.closed.emit()
        self._session.run(run)

    def when_log_is_read(self, proceed: Callable[[], None]) -> None:
        """Call `proceed` once the log is read. A long one waits until the page is in sight."""
        log = self._session.store.log

        def read_on() -> None:
            until = time.monotonic() + _READING_SECONDS
            while not self.is_stopped and log.read_ahead():
                if time.monotonic() > until:
                    QTimer.singleShot(1, self, read_on)
                    return
            if not self.is_stopped:
                proceed()

        if log.is_short:
            read_on()
        else:
            self.painted.connect(partial(QTimer.singleShot, 1, self, read_on))

    def heading(self, title: str, *beside: QWidget) -> QBoxLayout:
        """A section's title, with any controls at its right, or under it if they do not fit."""
        label = plain_label(title, wrap=True, scale=LEAD if self.is_narrow else FIGURE, bold=True)
        row = stack(label, across=True, stretch=[1])
        needed = label.fontMetrics().horizontalAdvance(title)
        for control in beside:
            control.setParent(self.scroller.widget())
            control.ensurePolished()
            needed += control.sizeHint().width() + px(GAP)
            row.addWidget(control)
        if needed > self.inner_width:
            row.setDirection(QBoxLayout.Direction.TopToBottom)
        label.setMinimumHeight(px(32))  # so that headings with and without a control are level
        return row

    def section(self, title: str, *parts: QWidget | QBoxLayout | QGridLayout) -> QBoxLayout:
        return stack(self.heading(title), *parts, gap=GAP + 2)

    def order_tab_stops(self) -> None:
        order_tab_stops(self.column)

    def scroll_to(self, first: QWidget) -> None:
        """Bring a section to the top, by its first tile."""
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self.scroller.verticalScrollBar().setValue(first.y() - px(3 * MARGIN))

    def _follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        # Scrolling under the mouse would take a button from under a click.
        is_clicked = QApplication.mouseButtons() != Qt.MouseButton.NoButton
        if new is not None and self.scroller.isAncestorOf(new) and not is_clicked:
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            self.scroller.ensureWidgetVisible(new, 0, px(3 * MARGIN))

    @property
    def _margin(self) -> int:
        return GAP if self.is_narrow else px(MARGIN - GAP)

    def _centre_column(self) -> None:
        side = max((self.width() - px(_WIDEST)) // 2, self._margin + px(GAP))
        self.column.setContentsMargins(side, px(WIDE_GAP), side, px(WIDE_GAP))


def order_tab_stops(layout: QLayout) -> None:
    """Have Tab follow the layout, and not the order in which the controls were made."""
    stops = [each for each in _widgets_in(layout) if each.focusPolicy().value]
    for first, second in pairwise(stops):
        QWidget.setTabOrder(first, second)


def tile_grid(tiles: Sequence[QWidget | QBoxLayout], across: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(px(TILE_GAP))
    for index, tile in enumerate(tiles):
        if isinstance(tile, QWidget):
            grid.addWidget(tile, *divmod(index, across))
        else:
            grid.addLayout(tile, *divmod(index, across))
    for column in range(across):
        grid.setColumnStretch(column, 1)
    return grid


def link(label: str, action: Callable[[], object]) -> QPushButton:
    return button_for(ButtonSpec(label, action), "link")


def _widgets_in(layout: QLayout) -> Iterator[QWidget]:
    for item in filter(None, map(layout.itemAt, range(layout.count()))):
        widget = item.widget()
        if widget is not None:
            yield widget
        if (inner := item.layout() if widget is None else widget.layout()) is not None:
            yield from _widgets_in(inner)


def _breadth(width: int) -> Breadth:
    return [each for each in Breadth if width >= px(each.value)][-1]
