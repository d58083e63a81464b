"""The Statistics dialog."""

from datetime import date
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QGridLayout,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from baker.play.session import Session
from baker.storage.export import to_csv
from baker.storage.results import ALL_GAMES, GameResult, Outcome
from baker.storage.statistics import Totals, format_duration, records, totals
from baker.storage.writer import write_atomically
from baker.ui.dialogs import boxes
from baker.ui.dialogs.form_chart import GAMES_SHOWN, FormChart
from baker.ui.dialogs.parts import button_box, dialog_width, game_box, present
from baker.ui.dialogs.results_table import GAME_COLUMN, ResultsTable
from baker.ui.widgets import Readout, named, plain_label

_ROOMY_FROM = 640


class StatisticsDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Statistics"))
        self._log, self._starter, current = session.store.log, session.starter, session.game.rules
        self._width = dialog_width(parent, 780)
        self.scope = game_box(current, self.tr("All games"))
        self.figures = {
            name: Readout(caption, scale=1.6) for name, caption in self._captions().items()
        }
        self.chart, self._chart_caption = FormChart(), plain_label(scale=0.9, wrap=True)
        self.model = ResultsTable(self)
        self.past_games = self._make_list()
        buttons = button_box(self)
        role = QDialogButtonBox.ButtonRole.ActionRole
        self.replay = buttons.addButton(self.tr("Re&play"), role)
        self.export = buttons.addButton(self.tr("&Export…"), role)
        self.reset = buttons.addButton(self.tr("&Reset…"), role)
        self.undo_reset = buttons.addButton(self.tr("&Undo Reset"), role)
        self.undo_reset.clicked.connect(self._undo_reset)
        self._arrange(buttons)
        buttons.button(QDialogButtonBox.StandardButton.Close).setDefault(True)
        self.scope.currentIndexChanged.connect(self._refresh)
        self.past_games.activated.connect(self._replay)
        self.replay.clicked.connect(self._replay)
        self.export.clicked.connect(self._ask_where_to_export)
        self.reset.clicked.connect(self._ask_to_reset)
        self._refresh()

    def sizeHint(self) -> QSize:
        return QSize(self._width, 600)

    def _captions(self) -> dict[str, str]:
        return {
            "played": self.tr("Played"),
            "won": self.tr("Won"),
            "win_rate": self.tr("Win rate"),
            "current_streak": self.tr("Streak"),
            "best_streak": self.tr("Best streak"),
            "daily_streak": self.tr("Daily streak"),
            "best_seconds": self.tr("Best time"),
            "average_seconds": self.tr("Average time"),
            "fewest_moves": self.tr("Fewest moves"),
            "helped": self.tr("Won with help"),
            "shown": self.tr("Solution shown"),
        }

    def _make_list(self) -> QTableView:
        view = named(QTableView(), self.tr("Past games"))
        view.setTabKeyNavigation(False)
        view.setModel(self.model)
        view.setShowGrid(False)
        view.setWordWrap(False)
        view.setAlternatingRowColors(True)
        view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        view.verticalHeader().hide()
        view.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        header = view.horizontalHeader()
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        header.setResizeContentsPrecision(12)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        return view

    def _arrange(self, buttons: QDialogButtonBox) -> None:
        form, grid = QFormLayout(), QGridLayout()
        form.addRow(self.tr("&Game:"), self.scope)
        grid.setContentsMargins(0, 6, 0, 6)
        across = 6 if self._width >= _ROOMY_FROM else 3
        for index, readout in enumerate(self.figures.values()):
            grid.addWidget(readout, *divmod(index, across))
        layout = QVBoxLayout(self)
        layout.addLayout(form)
        layout.addLayout(grid)
        for widget in (self.chart, self._chart_caption, self.past_games, buttons):
            layout.addWidget(widget)

    @property
    def _scope(self) -> str:
        return self.scope.currentData() or ALL_GAMES

    def _results(self) -> list[GameResult]:
        game = self.scope.currentData()
        results = self._log.results()
        return results if game is None else [result for result in results if result.game == game]

    def _refresh(self) -> None:
        results = self._results()
        best = records(results)
        figures = totals(results, date.today())._replace(
            best_seconds=best.best_seconds, fewest_moves=best.fewest_moves
        )
        self.undo_reset.setVisible(self._reset_to_undo() is not None)
        for name, text in _worded(figures).items():
            self.figures[name].value.setText(text)
        played = (result for result in reversed(results) if result.outcome is not Outcome.SHOWN)
        recent = list(islice(played, GAMES_SHOWN))[::-1]
        self.chart.plot(recent)
        self._chart_caption.setText(
            self.tr("Recent form, oldest first: a bar is a win and its time, a cross is a loss.")
            if recent
            else self.tr("Games appear here once they are won or given up.")
        )
        self.model.show(results)
        self.past_games.setColumnHidden(GAME_COLUMN, self.scope.currentData() is not None)
        self.past_games.resizeColumnsToContents()
        for column in range(self.model.columnCount()):
            self.past_games.setColumnWidth(column, self.past_games.columnWidth(column) + 14)
        self.past_games.setCurrentIndex(self.model.index(0, 0))
        for button in (self.replay, self.export, self.reset):
            button.setEnabled(bool(results))

    def _replay(self) -> None:
        result = self.model.result(max(self.past_games.currentIndex().row(), 0))
        self.accept()
        self._starter.replay(result)

    def _ask_where_to_export(self) -> None:
        dialog = QFileDialog(self, self.tr("Export Results"), "", self.tr("CSV files (*.csv)"))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("csv")
        dialog.selectFile(f"baker-{self.scope.currentData() or 'results'}.csv")
        dialog.fileSelected.connect(self._export_to)
        present(dialog)

    def _export_to(self, name: str) -> None:
        try:
            write_atomically(Path(name), to_csv(self._results()).encode(errors="replace"))
        except OSError as fault:
            heading = self.tr("{name} could not be written.").format(name=Path(name).name)
            boxes.tell(self, heading, fault.strerror or "")

    def _ask_to_reset(self) -> None:
        question = self.tr("Reset the statistics of: {scope}?").format(
            scope=self.scope.currentText()
        )
        detail = self.tr("Totals, streaks and the list of past games start again from nothing.")
        yes, no = self.tr("&Reset"), self.tr("&Keep")
        boxes.confirm(self, question, detail, yes, no, self._reset)

    def _reset(self) -> None:
        self._log.reset(self._scope)
        self._refresh()

    def _undo_reset(self) -> None:
        self._log.undo_reset(self._reset_to_undo() or ALL_GAMES)
        self._refresh()

    def _reset_to_undo(self) -> str | None:
        return next(filter(self._log.is_reset, (self._scope, ALL_GAMES)), None)


def _worded(figures: Totals) -> dict[str, str]:
    def word(name: str, value: float | None) -> str:
        if value is None:
            return "–"
        if name == "win_rate":
            return f"{value:.0%}"
        return format_duration(value) if name.endswith("_seconds") else str(value)

    return {
        name: word(name, value) for name, value in figures._asdict().items() if name != "unaided"
    }
