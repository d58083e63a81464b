"""The part of Progress that lists the games and puzzles, each of which opens."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QLineEdit,
    QPushButton,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from baker.play.pages.progress import Played, ProgressPage
from baker.play.view_state import Runnable, Runner
from baker.storage.record.results import GameResult
from baker.storage.record.stars import MOST_STARS
from baker.ui.dialogs.progress.log_model import LINES, STAR, LogModel
from baker.ui.theme.current import px
from baker.ui.theme.values import BODY, SMALL, WIDE_GAP
from baker.ui.widgets.basics import ButtonSpec, button_for, named, sized, stack, styled
from baker.ui.widgets.keys import ENTER_KEYS
from baker.ui.words import tr


class _List(QTableView):
    """A table of one column, since a `QListView` lays out every row of a long log."""

    entered_row = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.entered_row.emit()  # Qt would also press the dialog's default button.
        else:
            super().keyPressEvent(event)


class _StarsAtTheRight(QStyledItemDelegate):
    def initStyleOption(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().initStyleOption(option, index)
        option.decorationPosition = QStyleOptionViewItem.Position.Right


class LogView(QWidget):
    def __init__(self, page: ProgressPage, run: Runner, *, is_narrow: bool) -> None:
        """`run` closes the dialog, and then opens a game or a puzzle."""
        super().__init__()
        self._page, self._run = page, run
        self.search = QLineEdit(placeholderText=tr("Deal number"))
        named(self.search, tr("Search by deal number"))
        self.only_bookmarked = QPushButton(tr("Bookmarked"), autoDefault=False)
        self.only_bookmarked.setCheckable(True)
        self.model = LogModel(self)
        self.list = view = named(_List(), tr("Past games and puzzles"))
        view.setModel(self.model)
        view.setItemDelegate(_StarsAtTheRight(view))
        view.setIconSize(QSize(MOST_STARS, 1) * px(STAR))
        view.setTabKeyNavigation(False)
        view.setShowGrid(False)
        view.setAlternatingRowColors(True)
        view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        view.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.verticalHeader().hide()
        line = sized(view, SMALL if is_narrow else BODY).fontMetrics().lineSpacing()
        # In a narrow window, a line may take two.
        view.verticalHeader().setDefaultSectionSize(line * (LINES + 2 * is_narrow) + px(WIDE_GAP))
        view.horizontalHeader().hide()
        view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self._roles = ("compact", "compact-primary") if is_narrow else ("", "primary")
        role = self._roles[0]
        self.bookmark = button_for(ButtonSpec(tr("&Bookmark"), self._toggle_bookmark), role)
        self.bookmark.setCheckable(True)
        again = tr("Re&play") if is_narrow else tr("&Play Again")
        self.replay = button_for(ButtonSpec(again, lambda: self._open(page.way_to_play)), role)
        self.study = button_for(ButtonSpec(tr("&Study"), lambda: self._open(page.way_to_study)))
        actions = stack(self.bookmark, self.replay, self.study, across=True)
        actions.insertStretch(1)
        self.setLayout(stack(stack(self.search, self.only_bookmarked, across=True), view, actions))
        view.selectionModel().currentRowChanged.connect(self._enable_buttons)
        view.doubleClicked.connect(self._open_chosen)
        view.entered_row.connect(self._open_chosen)
        self.search.textChanged.connect(self.draw)
        self.only_bookmarked.toggled.connect(self.draw)
        self._enable_buttons()

    def draw(self) -> None:
        self.model.bookmarked = self._page.bookmarked()
        only = self.only_bookmarked.isChecked()
        self.model.show(self._page.log(self.search.text(), only_bookmarked=only))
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
            self._page.toggle_bookmark(result)
            self.model.bookmarked = self._page.bookmarked()
            self.list.viewport().update()
            self._enable_buttons()

    def _chosen(self) -> Played | None:
        index = self.list.currentIndex()
        return self.model.entry(index.row()) if index.isValid() else None

    def _enable_buttons(self) -> None:
        played, (plain, primary) = self._chosen(), self._roles
        self.bookmark.setEnabled(isinstance(played, GameResult))
        self.bookmark.setChecked(played is not None and played.id in self.model.bookmarked)
        can_study = played is not None and self._page.way_to_study(played) is not None
        can_play = played is not None and self._page.way_to_play(played) is not None
        styled(self.study, primary if can_study else plain).setEnabled(can_study)
        styled(self.replay, primary if can_play and not can_study else plain).setEnabled(can_play)
