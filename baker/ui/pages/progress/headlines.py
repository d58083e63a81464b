"""The top of the charts: one answer to "am I getting better?", over the headline figures."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout

from baker.play.pages.progress import ProgressState
from baker.storage.record.statistics import format_duration
from baker.ui import words
from baker.ui.theme.current import px
from baker.ui.theme.values import GAP, TITLE, WIDE_GAP
from baker.ui.widgets.basics import plain_label, stack, styled
from baker.ui.widgets.figures import Readout
from baker.ui.words import number, percentage, tr

_FIGURE_WIDTH = 104


class Headlines(QFrame):
    def __init__(self, width: int) -> None:
        super().__init__()
        styled(self, "plate")
        fitting = max(width // px(_FIGURE_WIDTH), 1)
        self._across = 3 if fitting == 4 else fitting  # The fifth figure would stand alone.
        self.answer = plain_label("…", wrap=True, bold=True, role="gold")
        self.answer.setAlignment(Qt.AlignmentFlag.AlignCenter)
        captions = {
            "stars": tr("Stars"),
            "win_rate": tr("Win rate"),
            "current_streak": tr("Streak"),
            "best_seconds": tr("Best time"),
            "fewest_moves": tr("Fewest moves"),
        }
        self.figures = {name: Readout(caption, TITLE) for name, caption in captions.items()}
        self._grid = QGridLayout()
        why = tr("Only a win without help, at the first attempt, sets a record.")
        for index, (name, readout) in enumerate(self.figures.items()):
            readout.caption.setWordWrap(True)
            readout.setToolTip(why if name in ("best_seconds", "fewest_moves") else "")
            self._grid.addWidget(readout, *divmod(index, self._across), Qt.AlignmentFlag.AlignTop)
        self.setLayout(column := stack(self.answer, self._grid, gap=WIDE_GAP))
        column.setContentsMargins(px(GAP), px(WIDE_GAP), px(GAP), px(WIDE_GAP))
        for readout in self.figures.values():
            readout.hide()

    def draw(self, state: ProgressState) -> None:
        self.answer.setText(words.shown(state.answer))
        figures, said = _figures(state), [self.answer.text()]
        for name, readout in self.figures.items():
            readout.value.setText(figures.get(name, ""))
            readout.setVisible(name in figures)
            said += [f"{readout.caption.text()}: {figures[name]}."] if name in figures else []
        self.setAccessibleDescription(" ".join(said))


def _figures(state: ProgressState) -> dict[str, str]:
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
