"""The Statistics dialog: four headline figures, what has been won, the trends, and past games."""

from datetime import date
from pathlib import Path

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtWidgets import (
    QFileDialog,
    QGridLayout,
    QMenu,
    QTabWidget,
    QWidget,
)

from baker.engine import GAMES
from baker.engine.rules import rules_from_key, rules_key
from baker.play.session import Session
from baker.storage.files.writer import write_atomically
from baker.storage.record.export import to_csv
from baker.storage.record.results import ALL_GAMES, GameResult
from baker.storage.record.statistics import records, totals
from baker.storage.record.trends import by_game_and_level
from baker.ui import words
from baker.ui.dialogs import boxes
from baker.ui.dialogs.statistics.past_games import PastGamesPage
from baker.ui.dialogs.statistics.progress import NO_FIGURE, ProgressPage, duration
from baker.ui.dialogs.statistics.wins_page import WinsPage
from baker.ui.theme.current import px
from baker.ui.theme.values import FIGURE, HERO, SMALL
from baker.ui.widgets.basics import named, plain_label
from baker.ui.widgets.dialog import BaseDialog, ButtonRole, game_box, present, when_log_is_read
from baker.ui.widgets.figures import Readout
from baker.ui.words import number, percentage, tr

_TWO_PANELS_FROM, _PREFERRED_HEIGHT = 680, 680


class StatisticsDialog(BaseDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, tr("Statistics"), 1040)
        self._log = session.store.log
        self.scope = named(game_box(session.rules, tr("All games")), tr("Game"))
        self._add_house_rules({rules_key(session.rules)})
        self.scope.setCurrentIndex(self.scope.findData(rules_key(session.rules)))
        self.heading_row.addWidget(self.scope)
        self.headlines = self._add_headlines()
        is_wide = self.inner_width >= px(_TWO_PANELS_FROM)
        self.progress = ProgressPage(self.inner_width, is_wide=is_wide)
        self.past_games = PastGamesPage(session, self.accept, is_narrow=not is_wide)
        self.wins = WinsPage(self.inner_width)
        self.tabs = named(QTabWidget(usesScrollButtons=False), tr("Statistics"))
        self.column.addWidget(self.tabs, 1)
        self.tabs.addTab(self.wins, tr("&Wins"))
        self.tabs.addTab(self.progress, tr("Pr&ogress"))
        self.tabs.addTab(
            self.past_games, tr("&Games", "past ones") if self.is_narrow else tr("Past &games")
        )
        self._more = QMenu(self)
        self.export = self._more.addAction(tr("&Export…"), self._ask_where_to_export)
        self.reset = self._more.addAction(tr("&Reset…"), self._ask_to_reset)
        self.undo_reset = self._more.addAction(tr("&Undo Reset"), self._undo_reset)
        self.more = self.buttons.addButton(tr("&More…"), ButtonRole.ResetRole)
        self.more.clicked.connect(lambda: self._more.popup(self.more.mapToGlobal(QPoint())))
        self.add_close_button().setDefault(True)
        self.scope.setFocus()
        when_log_is_read(self._log, self, self._begin)

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), min(px(_PREFERRED_HEIGHT), self.max_height))

    def _add_headlines(self) -> dict[str, Readout]:
        captions = {
            "win_rate": tr("Win rate"),
            "current_streak": tr("Streak"),
            "best_seconds": tr("Best time"),
            "fewest_moves": tr("Fewest moves"),
        }
        grid, readouts = QGridLayout(), {}
        grid.setSpacing(0)
        for column, (name, caption) in enumerate(captions.items()):
            readout = readouts[name] = Readout(caption, scale=FIGURE if self.is_narrow else HERO)
            readout.value.setText("…")
            readout.caption.setWordWrap(True)
            grid.addWidget(readout, 0, column, Qt.AlignmentFlag.AlignTop)
            grid.setColumnStretch(column, 1)
        why = tr("Only a win without help, at the first attempt, sets a record.")
        self._why_no_record = plain_label(why, wrap=True, scale=SMALL, role="quiet")
        self._why_no_record.setAlignment(Qt.AlignmentFlag.AlignCenter)
        grid.addWidget(self._why_no_record, 1, 0, 1, -1)
        self._why_no_record.hide()
        for name in ("best_seconds", "fewest_moves"):
            readouts[name].setToolTip(why)
        self.column.addLayout(grid)
        return readouts

    def _add_house_rules(self, keys: set[str]) -> None:
        for key in sorted(keys - GAMES.keys()):
            if (rules := rules_from_key(key)) is not None and self.scope.findData(key) < 0:
                self.scope.addItem(words.game_name(rules), key)

    def _begin(self) -> None:
        # A reset one keeps its entry, so that the reset can be undone.
        self._add_house_rules(self._log.games())
        self.scope.currentIndexChanged.connect(self._refresh)
        self._refresh()

    @property
    def _scope(self) -> str:
        return self.scope.currentData() or ALL_GAMES

    def _results(self) -> list[GameResult]:
        game = self._scope
        return self._log.results() if game == ALL_GAMES else self._log.results_of(game)

    def _refresh(self) -> None:
        results = self._results()
        figures, best = totals(results, date.today()), records(results)
        headlines = {
            "win_rate": percentage(figures.won / figures.played) if figures.played else NO_FIGURE,
            "current_streak": number(figures.current_streak),
            "best_seconds": duration(best.best_seconds),
            "fewest_moves": NO_FIGURE if best.fewest_moves is None else number(best.fewest_moves),
        }
        for name, text in headlines.items():
            self.headlines[name].value.setText(text)
        self.wins.show_records(by_game_and_level(self._log.results()))
        self._why_no_record.setVisible(figures.won > 0 and best.won == 0)
        self.wins.highlight_game(self._scope)
        self.progress.show_results(results, figures)
        self.past_games.show_results(results)
        self.undo_reset.setVisible(self._reset_to_undo() is not None)
        for action in (self.export, self.reset):
            action.setEnabled(bool(results))

    def _ask_where_to_export(self) -> None:
        dialog = QFileDialog(self, tr("Export Results"), "", tr("CSV files (*.csv)"))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("csv")
        dialog.selectFile(f"baker-{self.scope.currentData() or 'results'}.csv")
        dialog.fileSelected.connect(self._export_to)
        present(dialog)

    def _export_to(self, name: str) -> None:
        try:
            write_atomically(Path(name), to_csv(self._results()).encode(errors="replace"))
        except OSError as fault:
            heading = tr("{name} could not be written.", name=Path(name).name)
            boxes.tell(self, heading, fault.strerror or "")

    def _ask_to_reset(self) -> None:
        question = tr("Reset the statistics of: {scope}?", scope=self.scope.currentText())
        detail = tr("Totals, streaks and the list of past games start again from nothing.")
        yes, no = tr("&Reset"), tr("&Keep")
        boxes.confirm(self, question, detail, yes, no, self._reset)

    def _reset(self) -> None:
        self._log.reset(self._scope)
        self._refresh()

    def _undo_reset(self) -> None:
        self._log.undo_reset(self._reset_to_undo() or ALL_GAMES)
        self._refresh()

    def _reset_to_undo(self) -> str | None:
        return next(filter(self._log.is_reset, (self._scope, ALL_GAMES)), None)
