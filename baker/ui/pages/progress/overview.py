"""The part of Progress that shows whether the player is improving: charts, stars and totals."""

from collections import Counter
from collections.abc import Callable

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from baker.play.pages.progress import ProgressState
from baker.storage.record.stars import MOST_STARS, Stars
from baker.storage.record.statistics import format_duration
from baker.storage.record.trends import Trend
from baker.ui import words
from baker.ui.pages.play.tour_page import tour_total
from baker.ui.pages.progress.charts import TrendChart
from baker.ui.pages.progress.headlines import Headlines
from baker.ui.theme.current import felt_theme, px
from baker.ui.theme.values import GAP, SMALL, WIDE_GAP
from baker.ui.widgets.basics import named, plain_label, stack, styled
from baker.ui.widgets.scroller import Scroller
from baker.ui.widgets.stars import StarsView
from baker.ui.words import number, tr


class _TitledFrame(QFrame):
    def __init__(self, title: str) -> None:
        super().__init__()
        named(styled(self, "plate"), title)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(px(WIDE_GAP), px(GAP + 2), px(WIDE_GAP), px(GAP + 2))
        self.column.setSpacing(GAP // 2)
        self.column.addWidget(plain_label(title, wrap=True, bold=True))


class TrendPanel(_TitledFrame):
    def __init__(self, title: str, to_text: Callable[[float], str]) -> None:
        super().__init__(title)
        self._to_text = to_text
        self.chart = named(TrendChart(to_text), title)
        self.sentence = plain_label(wrap=True, scale=SMALL, role="quiet")
        self.column.addWidget(self.chart, 1)
        self.column.addWidget(self.sentence)

    def draw(self, trend: Trend) -> None:
        self.chart.plot(trend.points)
        if (change := trend.change) is None:
            sentence = tr("Each dot is a deal won at the first attempt. A hollow one had help.")
        else:
            sentence = tr(
                "Typically {now} in your last %n win(s) without help, and {before} before that.",
                n=change.wins,
                now=self._to_text(change.now),
                before=self._to_text(change.before),
            )
        self.sentence.setText(sentence)


class FigurePanel(_TitledFrame):
    """Lines of a caption and a figure. It is hidden while it has none."""

    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.figures: dict[str, str] = {}
        self._lines = QWidget()
        self.column.addWidget(self._lines)

    def draw(self, figures: dict[str, str]) -> None:
        self.figures, lines = figures, QWidget()
        grid = QGridLayout(lines)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(px(2))
        grid.setColumnStretch(0, 1)
        for row, (caption, figure) in enumerate(figures.items()):
            grid.addWidget(plain_label(caption, wrap=True, scale=SMALL), row, 0)
            value = plain_label(figure, scale=SMALL, bold=True)
            grid.addWidget(value, row, 1, Qt.AlignmentFlag.AlignRight)
        self.column.replaceWidget(self._lines, lines)
        self._lines.hide()
        self._lines.deleteLater()
        self._lines = lines
        self.setHidden(not figures)


class StarsPanel(_TitledFrame):
    def __init__(self) -> None:
        super().__init__(tr("Deals by their stars"))
        self._counts: dict[tuple[int, bool], QLabel] = {}
        self._rows = {is_unaided: QWidget() for is_unaided in (True, False)}
        for is_unaided, holder in self._rows.items():
            holder.setLayout(row := stack(across=True))
            self.column.addWidget(holder)
            for stars in range(MOST_STARS, 0, -1):
                label = self._counts[stars, is_unaided] = plain_label(bold=True)
                label.setAlignment(Qt.AlignmentFlag.AlignCenter)
                row.addLayout(
                    stack(
                        StarsView(22, Stars(stars, stars * is_unaided), felt_theme), label, gap=0
                    ),
                    1,
                )

    def draw(self, deals: Counter[tuple[int, bool]]) -> None:
        for kind, label in self._counts.items():
            label.setText(number(deals[kind]))
        for is_unaided, holder in self._rows.items():
            holder.setVisible(any(kind[1] is is_unaided for kind in deals))
        self.setHidden(not deals)


class Overview(Scroller):
    def __init__(self, width: int) -> None:
        self.extra = TrendPanel(tr("Moves over the fewest"), _signed)
        self.time = TrendPanel(tr("Time to win"), format_duration)
        self.stars, self.tours = StarsPanel(), FigurePanel(tr("Tour"))
        self.levels, self.totals = FigurePanel(tr("By level")), FigurePanel(tr("In all"))
        self.open_tour = styled(QPushButton(tr("See the whole tour"), autoDefault=True), "link")
        self.tours.column.addWidget(self.open_tour, 0, Qt.AlignmentFlag.AlignRight)
        self.headlines = Headlines(width)
        panels = self.extra, self.stars, self.tours, self.time, self.levels, self.totals
        page = stack(self.headlines, *panels, gap=GAP + 2)
        page.addStretch(1)
        super().__init__(page, width)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that the keys can scroll it
        named(self, tr("Summary"))
        for panel in panels:
            panel.hide()

    def draw(self, state: ProgressState) -> None:
        self.headlines.draw(state)
        self.extra.draw(state.extra_moves)
        self.extra.setHidden(not state.extra_moves.points)
        self.time.draw(state.seconds)
        self.time.setHidden(state.seconds.change is None)
        self.stars.draw(state.deals_by_stars)
        self.tours.draw({words.game_name(tour.rules): tour_total(tour) for tour in state.tours})
        names = words.level_names()
        self.levels.draw(
            {
                names[level]: tr("Won {won} of {played}", won=number(won), played=number(played))
                for level, played, won in state.levels
            }
        )
        self.totals.draw(_totals(state))
        self.setAccessibleDescription(self._in_words())

    def _in_words(self) -> str:
        """Labels take no focus, so a screen reader gets them all with the page."""
        charts = (each for each in (self.extra, self.time) if not each.isHidden())
        lines = [self.headlines.accessibleDescription()]
        lines += [
            f"{each.accessibleName()}: {each.chart.accessibleDescription()}" for each in charts
        ]
        for panel in (self.tours, self.levels, self.totals):
            lines += (f"{panel.accessibleName()}, {a}: {b}" for a, b in panel.figures.items())
        return "\n".join(lines)


def _totals(state: ProgressState) -> dict[str, str]:
    """The totals that are not nothing."""
    totals = state.totals
    counts = {
        tr("Played"): totals.played,
        tr("Won without help", "a count of games"): totals.unaided.won,
        tr("Won with help", "a count of games"): totals.won - totals.unaided.won,
        tr("Solution shown", "a count of games"): totals.shown,
        tr("Best streak"): totals.best_streak,
        tr("Daily streak"): totals.daily_streak,
    }
    figures = {caption: number(count) for caption, count in counts.items() if count}
    if totals.average_seconds is not None:
        figures[tr("Average time")] = format_duration(totals.average_seconds)
    return figures


def _signed(moves: float) -> str:
    digits = QLocale().toString(float(moves), "f", 0 if moves == int(moves) else 1)
    return QLocale().positiveSign() + digits if moves > 0 else digits
