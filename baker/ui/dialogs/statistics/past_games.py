"""The page of the statistics that lists the games."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QLineEdit, QPushButton, QTableView, QWidget

from baker.play.session import Session
from baker.storage.record.results import GameResult
from baker.ui import words
from baker.ui.dialogs.statistics.past_games_model import PastGamesModel
from baker.ui.theme.current import px
from baker.ui.theme.values import BODY, GAP, SMALL, WIDE_GAP
from baker.ui.widgets.basics import ButtonSpec, button_for, named, sized, stack
from baker.ui.widgets.keys import ENTER_KEYS
from baker.ui.words import tr


class _GameList(QTableView):
    entered_row = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.entered_row.emit()  # Qt would also press the dialog's default button.
        else:
            super().keyPressEvent(event)


class PastGamesPage(QWidget):
    def __init__(self, session: Session, close: Callable[[], None], *, is_narrow: bool) -> None:
        """`close` is called before a game is opened."""
        super().__init__()
        self._log, self._close = session.store.log, close
        self._results: Sequence[GameResult] = ()
        self.search = QLineEdit(placeholderText=tr("Deal number"))
        named(self.search, tr("Search by deal number"))
        only = tr("Only starred games")
        self.only_starred = QPushButton("★" if is_narrow else f"★ {only}", autoDefault=False)
        named(self.only_starred, only).setCheckable(True)
        self.only_starred.setToolTip(only)
        self.model = PastGamesModel(self, is_narrow=is_narrow)
        self.list = view = named(_GameList(), tr("Past games"))
        view.setModel(self.model)
        view.setTabKeyNavigation(False)
        view.setShowGrid(False)
        view.setAlternatingRowColors(True)
        view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        view.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.verticalHeader().hide()
        line = sized(view, SMALL if is_narrow else BODY).fontMetrics().lineSpacing()
        view.verticalHeader().setDefaultSectionSize(
            line * (5 if is_narrow else 2) + px(WIDE_GAP + 2)
        )
        view.horizontalHeader().hide()
        view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        role, primary = ("compact", "compact-primary") if is_narrow else ("", "primary")
        self.star = button_for(ButtonSpec(tr("S&tar"), self._toggle_star), role)
        again = tr("Re&play") if is_narrow else tr("&Play Again")
        replay = partial(self._open, session.starter.replay)
        self.replay = button_for(ButtonSpec(again, replay), role)
        study = partial(self._open, session.learning.study_result)
        self.study = button_for(ButtonSpec(tr("&Study"), study), primary)
        self.star.setCheckable(True)
        if is_narrow:
            named(self.star, words.bare_label(self.star.text())).setText("★")
        actions = stack(self.star, self.replay, self.study, across=True)
        actions.insertStretch(1)
        column = stack(stack(self.search, self.only_starred, across=True), view, actions)
        column.setContentsMargins(0, GAP, 0, 0)
        self.setLayout(column)
        view.selectionModel().currentRowChanged.connect(self._enable_buttons)
        view.doubleClicked.connect(self.study.click)
        view.entered_row.connect(self.study.click)
        self.search.textChanged.connect(self._filter)
        self.only_starred.toggled.connect(self._filter)
        self._enable_buttons()

    def show_results(self, results: Sequence[GameResult]) -> None:
        self._results, self.model.starred = results, self._log.starred()
        self._filter()

    def _filter(self) -> None:
        results, typed = self._results, self.search.text()
        if typed.strip():
            digits = "".join(filter(str.isdecimal, typed))  # As in "#1,234".
            results = [each for each in results if digits and digits in str(each.deal)]
        if self.only_starred.isChecked():
            results = [each for each in results if each.id in self.model.starred]
        self.model.show(results)
        self.list.setCurrentIndex(self.model.index(0, 0))
        self._enable_buttons()

    def _open(self, open_game: Callable[[GameResult], object]) -> None:
        if (result := self._chosen()) is not None:
            self._close()
            open_game(result)

    def _toggle_star(self) -> None:
        if (result := self._chosen()) is not None:
            self._log.toggle_star(result.id)
            self.model.starred = self._log.starred()
            self.list.viewport().update()
            self._enable_buttons()

    def _chosen(self) -> GameResult | None:
        index = self.list.currentIndex()
        return self.model.result(index.row()) if index.isValid() else None

    def _enable_buttons(self) -> None:
        result = self._chosen()
        self.star.setEnabled(result is not None)
        self.star.setChecked(result is not None and result.id in self.model.starred)
        self.study.setEnabled(result is not None and result.is_archived)
        self.replay.setEnabled(result is not None and bool(result.deal or result.is_archived))
