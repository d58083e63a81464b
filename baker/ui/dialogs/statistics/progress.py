"""The page of the statistics that shows whether the player is improving."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QVBoxLayout

from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.storage.record import trends
from baker.storage.record.results import GameResult
from baker.storage.record.statistics import Totals, format_duration
from baker.ui import words
from baker.ui.dialogs.statistics.charts import TrendChart
from baker.ui.theme.current import px
from baker.ui.theme.values import GAP, MARGIN, SMALL, WIDE_GAP
from baker.ui.widgets.basics import named, plain_label, stack, styled
from baker.ui.widgets.scroller import Scroller
from baker.ui.words import number, tr

NO_FIGURE = "–"
_CHANGE = QT_TRANSLATE_NOOP(
    "Baker", "Typically {now} in your last %n win(s) without help, and {before} before that."
)


class _TitledFrame(QFrame):
    def __init__(self, title: str) -> None:
        super().__init__()
        named(styled(self, "well"), title)
        self.title_row = stack(plain_label(title, wrap=True, bold=True), across=True, stretch=[1])
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(px(WIDE_GAP), px(GAP + 2), px(WIDE_GAP), px(GAP + 2))
        self.column.setSpacing(GAP // 2)
        self.column.addLayout(self.title_row)


class TrendPanel(_TitledFrame):
    def __init__(
        self, title: str, measure: trends.Measure, to_text: Callable[[float], str]
    ) -> None:
        super().__init__(title)
        self._measure, self._to_text = measure, to_text
        self.improvement = plain_label(wrap=True, scale=SMALL, bold=True)
        self.improvement.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.chart = named(TrendChart(to_text), title)
        self.sentence = plain_label(wrap=True, scale=SMALL, role="quiet")
        self.title_row.addWidget(self.improvement, 1)
        self.column.addWidget(self.chart, 1)
        self.column.addWidget(self.sentence)

    def show_results(self, results: Sequence[GameResult]) -> None:
        points, change = trends.trend(results, self._measure)
        self.chart.plot(points)
        self.setVisible(change is not None)
        if change is None:
            return
        now, before = self._to_text(change.now), self._to_text(change.before)
        self.sentence.setText(words.shown(Text(_CHANGE, n=change.wins, now=now, before=before)))
        is_better = now != before and change.now < change.before
        styled(self.improvement, "good").setText(tr("Better than before") if is_better else "")


class TotalsPanel(_TitledFrame):
    def __init__(self, across: int) -> None:
        super().__init__(tr("In all"))
        captions = {
            "played": tr("Played"),
            "unaided": tr("Won without help", "a count of games"),
            "helped": tr("Won with help", "a count of games"),
            "shown": tr("Solution shown", "a count of games"),
            "best_streak": tr("Best streak"),
            "daily_streak": tr("Daily streak"),
            "average_seconds": tr("Average time"),
        }
        self.values = {name: plain_label(scale=SMALL, bold=True) for name in captions}
        grid = QGridLayout()
        grid.setVerticalSpacing(px(2))
        grid.setHorizontalSpacing(px(MARGIN))
        for index, (name, caption) in enumerate(captions.items()):
            value, label = self.values[name], plain_label(caption, wrap=True, scale=SMALL)
            value.setMinimumWidth(px(44))
            value.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            row = stack(value, label, across=True, stretch=[0, 1])
            grid.addLayout(row, *divmod(index, across))
            grid.setColumnStretch(index % across, 1)
        self.column.addLayout(grid, 1)

    def show_totals(self, totals: Totals) -> None:
        counts = {
            "played": totals.played,
            "unaided": totals.unaided.won,
            "helped": totals.won - totals.unaided.won,
            "shown": totals.shown,
            "best_streak": totals.best_streak,
            "daily_streak": totals.daily_streak,
        }
        for name, count in counts.items():
            self.values[name].setText(number(count))
        self.values["average_seconds"].setText(duration(totals.average_seconds))


class ProgressPage(Scroller):
    def __init__(self, width: int, *, is_wide: bool) -> None:
        page = stack(gap=GAP + 2)
        super().__init__(page, width)
        self.extra = TrendPanel(tr("Moves beyond the fewest"), trends.extra_moves, _signed)
        self.time = TrendPanel(tr("Time to win"), trends.seconds, format_duration)
        self.totals = TotalsPanel(3 if is_wide else 1)
        self.note = plain_label(wrap=True, scale=SMALL, role="quiet")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that the keys can scroll it
        named(self, tr("Progress"))
        page.setContentsMargins(0, px(GAP), 0, 0)
        page.addLayout(stack(self.extra, self.time, gap=GAP + 2, across=is_wide), 9)
        page.addWidget(self.note)
        page.addWidget(self.totals)
        page.addStretch(1)

    def show_results(self, results: Sequence[GameResult], totals: Totals) -> None:
        self.extra.show_results(results)
        self.time.show_results(results)
        self.totals.show_totals(totals)
        if self.time.isHidden():
            self.note.setText(tr("After six wins without help, charts here show your progress."))
        else:
            self.note.setText(
                tr("Each dot is a win, and a hollow one had help. The line falls as you improve.")
            )


def duration(seconds: float | None) -> str:
    return NO_FIGURE if seconds is None else format_duration(seconds)


def _signed(moves: float) -> str:
    digits = QLocale().toString(float(moves), "f", 0 if moves == int(moves) else 1)
    return QLocale().positiveSign() + digits if moves > 0 else digits
