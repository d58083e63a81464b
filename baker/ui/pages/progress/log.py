"""The part of Progress that lists the games and puzzles, each of which opens."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QLineEdit,
    QPushButton,
    QTableView,
    QWidget,
)

from baker.play.pages.progress import Played, ProgressController
from baker.play.view_state import Runnable, Runner
from baker.storage.record.results import GameResult
from baker.ui.pages.progress.log_model import LogModel
from baker.ui.pages.progress.row_painter import RowPainter
from baker.ui.widgets.basics import ButtonSpec, button_for, named, stack, styled
from baker.ui.widgets.keys import ENTER_KEYS
from baker.ui.words import tr

_FEW = 6  # games, which need no search


class _List(QTableView):
    """A table of one column, since a `QListView` lays out every row of a long log."""

    entered_row = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.entered_row.emit()
        else:
            super().keyPressEvent(event)


class LogView(QWidget):
    def __init__(self, progress: ProgressController, run: Runner, *, is_narrow: bool) -> None:
        """`run` leaves the page, and then opens a game or a puzzle."""
        super().__init__()
        self._progress, self._run = progress, run
        self.search = QLineEdit(progress.search, placeholderText=tr("Deal number"))
        named(self.search, tr("Search by deal number"))
        self.only_bookmarked = QPushButton(tr("Bookmarked"), autoDefault=False)
        self.only_bookmarked.setCheckable(True)
        self.only_bookmarked.setChecked(progress.only_bookmarked)
        self.model = LogModel(self)
        self.list = view = styled(named(_List(), tr("Past games and puzzles")), "bare")
        view.setModel(self.model)
        view.setItemDelegate(painter := RowPainter(view, self.model, is_narrow=is_narrow))
        view.setTabKeyNavigation(False)
        view.setShowGrid(False)
        view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        view.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.verticalHeader().hide()
        view.verticalHeader().setDefaultSectionSize(painter.row_height)
        view.horizontalHeader().hide()
        view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self._roles = ("compact", "compact-primary") if is_narrow else ("", "primary")
        role = self._roles[0]
        self.bookmark = button_for(ButtonSpec(tr("Bookmark"), self._toggle_bookmark), role)
        self.bookmark.setCheckable(True)
        again = tr("Replay") if is_narrow else tr("Play again")
        self.replay = button_for(ButtonSpec(again, lambda: self._open(progress.way_to_play)), role)
        self.study = button_for(ButtonSpec(tr("Study"), lambda: self._open(progress.way_to_study)))
        actions = stack(self.bookmark, self.replay, self.study, across=True)
        actions.insertStretch(1)
        self._filters = QWidget()
        self._filters.setLayout(stack(self.search, self.only_bookmarked, across=True))
        self.setLayout(stack(self._filters, view, actions))
        view.selectionModel().currentRowChanged.connect(self._enable_buttons)
        view.doubleClicked.connect(self._open_chosen)
        view.entered_row.connect(self._open_chosen)
        self.search.textChanged.connect(self.draw)
        self.only_bookmarked.toggled.connect(self.draw)
        self._enable_buttons()

    def draw(self) -> None:
        self.model.bookmarked = self._progress.bookmarked()
        only = self.only_bookmarked.isChecked()
        self._progress.search, self._progress.only_bookmarked = self.search.text(), only
        self.model.show(self._progress.log(self.search.text(), only_bookmarked=only))
        is_filtered = only or bool(self.search.text()) or self.search.hasFocus()
        self._filters.setVisible(is_filtered or self.model.rowCount() > _FEW)
        if not self.list.currentIndex().isValid():
            self.list.setCurrentIndex(self.model.index(0))
        self._enable_buttons()

    def _open_chosen(self) -> None:
        (self.study if self.study.isEnabled() else self.replay).click()

    def _open(self, way: Callable[[Played], Runnable | None]) -> None:
        if (played := self._chosen()) is not None and (run := way(played)) is not None:
            self._run(run)

    def _toggle_bookmark(self) -> None:
        if isinstance(result := self._chosen(), GameResult):
            self._progress.toggle_bookmark(result)
            self.model.bookmarked = self._progress.bookmarked()
            self.list.viewport().update()
            self._enable_buttons()

    def _chosen(self) -> Played | None:
        index = self.list.currentIndex()
        return self.model.entry(index.row()) if index.isValid() else None

    def _enable_buttons(self) -> None:
        played, (plain, primary) = self._chosen(), self._roles
        self.bookmark.setEnabled(isinstance(played, GameResult))
        self.bookmark.setChecked(played is not None and played.id in self.model.bookmarked)
        can_study = played is not None and self._progress.way_to_study(played) is not None
        can_play = played is not None and self._progress.way_to_play(played) is not None
        styled(self.study, primary if can_study else plain).setEnabled(can_study)
        styled(self.replay, primary if can_play and not can_study else plain).setEnabled(can_play)
