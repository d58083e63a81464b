"""Study's page: the whole report, and the list of moves in the room that it leaves."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QScrollBar, QSizePolicy, QWidget

from baker.play.learn.study.mode import StudyState
from baker.ui.panels.study.move_list import MoveList
from baker.ui.panels.study.move_painter import row_height
from baker.ui.panels.study.report import ReportView
from baker.ui.theme.current import felt_theme, px
from baker.ui.theme.study_sheet import smaller_types
from baker.ui.theme.values import BODY, GAP, LEAD
from baker.ui.widgets.basics import named
from baker.ui.words import tr

_ROWS_WANTED = 4  # beside the table. The report gives way to keep them in sight.


class StudyPage(QWidget):
    """Only one thing scrolls: the list, or the whole page if the report leaves no room for a row.

    The list is never taller than the page. So as the page scrolls, it first moves up over the
    report's place, and then scrolls within itself.
    """

    def __init__(self, state: StudyState) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.report, self.moves = ReportView(), MoveList(state.moves)
        self.bar = named(QScrollBar(Qt.Orientation.Vertical), tr("Scroll the report and the moves"))
        for part in (self.report, self.bar, self.moves):
            part.setParent(self)
        self.bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.bar.setSingleStep(row_height())
        self.bar.hide()
        self.bar.valueChanged.connect(self._slide)
        self.moves.selectionModel().currentChanged.connect(self._follow_focus)
        for stop in (self.moves, *self.report.moments):
            stop.installEventFilter(self)
        self._state, self._is_below = state, False
        self._words: object = None
        self._list_top = 0  # before any scrolling of the page
        self._steady_for: object = None

    def show_state(self, state: StudyState, *, is_below: bool) -> None:
        self._state, self._is_below, report = state, is_below, state.report
        has_moved = self.moves.show_rows(state.moves)
        words = report._replace(moments=()), report.spoken, is_below
        has_new_words, self._words = words != self._words, words
        if has_new_words or self.bar.isVisibleTo(self):
            self._arrange()
        if has_moved or has_new_words:
            self._reveal(has_moved=has_moved)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        self._reveal(has_moved=True)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.bar.isVisible():
            self.bar.event(event)
        event.setAccepted(self.bar.isVisible())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and isinstance(watched, QWidget):
            if watched is self.moves:
                self._show_row(self.moves.currentIndex().row())
            else:
                _scroll_to(self.bar, watched.y(), watched.height(), self.height())
        return False

    def _arrange(self) -> None:
        self._fit_report()
        frame = 2 * self.moves.frameWidth()
        room = self.height() - self.report.height_at(self.width()) - px(GAP) - frame
        rows, policy = room // row_height(), Qt.ScrollBarPolicy
        self.bar.setVisible(rows < 1)
        self.moves.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOff if rows < 1 else policy.ScrollBarAsNeeded
        )
        if rows < 1:
            self._arrange_to_scroll()
        else:
            self._arrange_list(self.height() - rows * row_height() - frame)

    def _fit_report(self) -> None:
        """To leave the rows wanted it is made brief, then small. It is smaller only to fit."""
        view, report = self.report, self._state.report
        wanted = row_height() * (1 if self._is_below else _ROWS_WANTED) + px(2 * GAP)
        for is_brief in (True,) if self._is_below else (False, True):
            view.limit_type(BODY if is_brief else LEAD)
            view.show_report(report, is_brief=is_brief)
            if view.height_at(self.width()) + wanted <= self.height():
                return
        for scale in smaller_types(felt_theme()):
            view.limit_type(scale)
            if view.height_at(self._width_beside_bar()) <= self.height():
                return

    def _arrange_list(self, top: int) -> None:
        """The rows keep their places as far as they can, so that they stay under the pointer."""
        own_bar = self.moves.verticalScrollBar()
        steady_for = self._state.report.topic, self.size()
        if steady_for == self._steady_for and not self._is_below:
            top = max(top, self._list_top)
        scrolled = own_bar.value() and own_bar.value() + top - self._list_top
        self._list_top, self._steady_for = top, steady_for
        self.bar.setRange(0, 0)
        self.report.setGeometry(0, 0, self.width(), top - px(GAP))
        self.moves.setGeometry(0, top, self.width(), self.height() - top)
        own_bar.setValue(scrolled - scrolled % row_height())

    def _width_beside_bar(self) -> int:
        return self.width() - self.bar.sizeHint().width()

    def _arrange_to_scroll(self) -> None:
        width, height = self._width_beside_bar(), self.height()
        self.report.resize(width, self.report.height_at(width))
        # The list begins out of sight, since half a row would look like a sentence cut off.
        self._list_top, self._steady_for = max(self.report.height() + px(GAP), height), None
        self.moves.resize(width, min(self.moves.whole_height, height))
        self.bar.setGeometry(width, 0, self.width() - width, height)
        self.bar.setPageStep(height)
        self.bar.setRange(0, self._list_top + self.moves.whole_height - height)
        self._slide()

    def _slide(self) -> None:
        if self.bar.isVisibleTo(self):
            scrolled = self.bar.value()
            self.report.move(0, -min(scrolled, self._list_top))
            self.moves.move(0, max(self._list_top - scrolled, 0))
            self.moves.verticalScrollBar().setValue(scrolled - self._list_top)

    def _reveal(self, *, has_moved: bool) -> None:
        """Bring into sight what has changed. The report comes first, where only one can be."""
        if self.moves.hasFocus() or not self.bar.isVisibleTo(self):
            self._show_row(self.moves.currentIndex().row())
        elif has_moved or self.bar.value() < self._list_top:
            self.bar.setValue(0)

    def _follow_focus(self) -> None:
        if self.moves.hasFocus():
            self._show_row(self.moves.currentIndex().row())

    def _show_row(self, row: int) -> None:
        """Scroll to a row, with the next few if there is room. A far one comes to the middle."""
        top, height = row * row_height(), row_height()
        if self.bar.isVisibleTo(self):
            top += self._list_top
            _scroll_to(self.bar, top, height + 2 * self.moves.frameWidth(), self.height())
            return
        bar, room = self.moves.verticalScrollBar(), self.moves.viewport().height()
        if not bar.value() - height <= top <= bar.value() + room:
            bar.setValue(top - (room // height - 1) // 2 * height)
        rows = self.moves.rows
        wanted = 1 + (rows.ahead if row == rows.current else 1)
        _scroll_to(bar, top, min(wanted, max(room // height, 1)) * height, room)


def _scroll_to(bar: QScrollBar, top: int, height: int, room: int) -> None:
    bar.setValue(min(max(bar.value(), top + height - room), top))
