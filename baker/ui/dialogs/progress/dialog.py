"""The Progress dialog: one answer, the headline figures, the charts, and the log."""

from pathlib import Path

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtWidgets import QFileDialog, QMenu, QTabWidget, QWidget

from baker.engine import GAMES, Rules
from baker.engine.rules import rules_key
from baker.play.pages.progress import ProgressPage, ProgressState
from baker.play.session import Session
from baker.play.view_state import Runnable
from baker.storage.files.writer import write_atomically
from baker.storage.record.export import to_csv
from baker.storage.record.results import ALL_GAMES
from baker.storage.record.statistics import format_duration
from baker.ui import words
from baker.ui.dialogs import boxes
from baker.ui.dialogs.progress.log import LogView
from baker.ui.dialogs.progress.overview import Overview
from baker.ui.dialogs.tour import TourDialog
from baker.ui.theme.current import px
from baker.ui.theme.values import BODY, FIGURE, GAP, HERO, LEAD, MARGIN
from baker.ui.widgets.basics import named, plain_label, stack
from baker.ui.widgets.dialog import BaseDialog, ButtonRole, game_box, present, when_log_is_read
from baker.ui.widgets.figures import Readout
from baker.ui.words import number, percentage, tr

_SIDE_BY_SIDE_FROM, _PREFERRED_HEIGHT = 860, 720


class ProgressDialog(BaseDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, tr("Progress"), 1040)
        self._session, self._page = session, ProgressPage(session)
        self.scope = named(game_box(session.rules, tr("All games")), tr("Game"))
        self._add_scopes([session.rules])
        self.scope.setCurrentIndex(self.scope.findData(self._page.scope))
        self.heading_row.addWidget(self.scope)
        scale = BODY if self.is_narrow else LEAD
        self.answer = plain_label(wrap=True, scale=scale, bold=True, role="good")
        self.column.addWidget(self.answer)
        self.headlines = self._add_headlines()
        self._add_parts()
        self._more = QMenu(self)
        self.export = self._more.addAction(tr("&Export…"), self._ask_where_to_export)
        self.reset = self._more.addAction(tr("&Reset…"), self._ask_to_reset)
        self.undo_reset = self._more.addAction(tr("&Undo Reset"), lambda: self._page.undo_reset())
        self.more = self.buttons.addButton(tr("&More…"), ButtonRole.ResetRole)
        self.more.clicked.connect(lambda: self._more.popup(self.more.mapToGlobal(QPoint())))
        self.add_close_button().setDefault(True)
        self.scope.setFocus()
        self._page.changed.add(self._draw)
        self.finished.connect(lambda: self._page.stop())
        when_log_is_read(session.store.log, self, self._begin)

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), min(px(_PREFERRED_HEIGHT), self.max_height))

    def _add_headlines(self) -> dict[str, Readout]:
        captions = {
            "stars": tr("Stars"),
            "win_rate": tr("Win rate"),
            "current_streak": tr("Streak"),
            "best_seconds": tr("Best time"),
            "fewest_moves": tr("Fewest moves"),
        }
        row, readouts = stack(gap=0, across=True), {}
        why = tr("Only a win without help, at the first attempt, sets a record.")
        for name, caption in captions.items():
            readout = readouts[name] = Readout(caption, scale=FIGURE if self.is_narrow else HERO)
            readout.value.setText("…")
            readout.caption.setWordWrap(True)
            readout.setToolTip(why if name in ("best_seconds", "fewest_moves") else "")
            row.addWidget(readout, 1, Qt.AlignmentFlag.AlignTop)
        self.column.addLayout(row)
        return readouts

    def _add_parts(self) -> None:
        is_wide = self.inner_width >= px(_SIDE_BY_SIDE_FROM)
        self.log = LogView(self._page, self._open, is_narrow=self.is_narrow)
        self.overview = Overview(self.inner_width * 2 // 5 if is_wide else self.inner_width)
        self.overview.open_tour.clicked.connect(self._show_tour)
        if is_wide:
            both = stack(self.log, self.overview, gap=MARGIN, across=True, stretch=[5, 4])
            self.column.addLayout(both, 1)
            return
        self.tabs = named(QTabWidget(usesScrollButtons=False), tr("Progress"))
        self.tabs.addTab(self.overview, tr("&Charts"))
        self.tabs.addTab(self.log, tr("&History"))
        self.column.addWidget(self.tabs, 1)
        self.overview.setViewportMargins(0, px(GAP), 0, 0)
        self.log.setContentsMargins(0, px(GAP), 0, 0)

    def _add_scopes(self, every_rules: list[Rules]) -> None:
        for rules in every_rules:
            if self.scope.findData(rules_key(rules)) < 0:
                self.scope.addItem(words.game_name(rules), rules_key(rules))

    def _begin(self) -> None:
        self._add_scopes(self._page.house_rules())
        self._page.begin()
        self.scope.setCurrentIndex(max(self.scope.findData(self._page.scope), 0))
        self.scope.currentIndexChanged.connect(self._choose_scope)

    def _choose_scope(self) -> None:
        self._page.choose(self.scope.currentData() or ALL_GAMES)

    def _draw(self) -> None:
        state = self._page.view_state()
        self.answer.setText(words.shown(state.answer))
        figures, said = _headlines(state), [self.answer.text()]
        for name, readout in self.headlines.items():
            readout.value.setText(figures.get(name, ""))
            readout.setVisible(name in figures)
            said += [f"{readout.caption.text()}: {figures[name]}."] if name in figures else []
        self.setAccessibleDescription(" ".join(said))
        self.overview.draw(state)
        self.log.draw()
        self.undo_reset.setVisible(state.can_undo_reset)
        for action in (self.export, self.reset):
            action.setEnabled(state.has_results)

    def _open(self, run: Runnable) -> None:
        self.accept()
        self._session.run(run)

    def _show_tour(self) -> None:
        rules = GAMES.get(self._page.scope, self._session.rules)
        dialog = TourDialog(self._session, rules, self)
        dialog.accepted.connect(self.accept)
        present(dialog)

    def _ask_where_to_export(self) -> None:
        dialog = QFileDialog(self, tr("Export Results"), "", tr("CSV files (*.csv)"))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("csv")
        dialog.selectFile(f"baker-{self.scope.currentData() or 'results'}.csv")
        dialog.fileSelected.connect(self._export_to)
        present(dialog)

    def _export_to(self, name: str) -> None:
        try:
            write_atomically(Path(name), to_csv(self._page.results()).encode(errors="replace"))
        except OSError as fault:
            heading = tr("{name} could not be written.", name=Path(name).name)
            boxes.tell(self, heading, fault.strerror or "")

    def _ask_to_reset(self) -> None:
        question = tr("Reset the statistics of: {scope}?", scope=self.scope.currentText())
        detail = tr(
            "Totals, streaks and the list of past games start again from nothing."
            " The tours keep their stars."
        )
        boxes.confirm(self, question, detail, tr("&Reset"), tr("&Keep"), lambda: self._page.reset())


def _headlines(state: ProgressState) -> dict[str, str]:
    """The figures that there are so far, by name."""
    totals, (seconds, moves) = state.totals, state.records
    figures = {}
    if totals.played:
        figures["stars"] = number(state.stars)
        figures["win_rate"] = percentage(totals.won / totals.played)
        figures["current_streak"] = number(totals.current_streak)
    if seconds is not None:
        figures["best_seconds"] = format_duration(seconds)
    if moves is not None:
        figures["fewest_moves"] = number(moves)
    return figures
