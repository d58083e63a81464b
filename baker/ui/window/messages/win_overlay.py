"""The overlay inside the wreath. It says what was good, and then quietly how it compares."""

from collections.abc import Iterator

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QWidget

from baker.engine import Card
from baker.play.game.win_report import WinReport
from baker.play.view_state import Runner
from baker.storage.record.stars import MOST_STARS
from baker.storage.record.statistics import format_duration
from baker.ui import words
from baker.ui.art.courts import render_court_figures
from baker.ui.art.external import EXTERNAL
from baker.ui.art.paint import to_pixmap
from baker.ui.table.view import TableView
from baker.ui.theme.current import px, theme
from baker.ui.theme.values import BODY, FIGURE, HERO, LEAD, MARGIN, SMALL, TITLE, WIDE_GAP
from baker.ui.widgets.basics import stack, styled
from baker.ui.widgets.card_pictures import fan_picture
from baker.ui.widgets.figures import Readout
from baker.ui.widgets.stars import StarsView, stars_text
from baker.ui.window.messages.overlays import Overlay
from baker.ui.words import tr

_COURTIERS, _KINGS = ("JC", "KH", "QS"), ("KC", "KH", "KS", "KD")
_PICTURE_HEIGHT, _STAR = 60, 48
_CARD_SHARE = 0.68  # the width of a card in the picture, beside the picture's usual height
_MOST_NEWS = 2
_ROOMY, _SNUG, _LEAST_WIDTH = 480, 420, 264
_ROOMY_FROM = 760, 640  # the least table for the roomy card
_WIDEST, _TALLEST = 0.68, 0.72  # of the table. The rest is the wreath's.


class WinOverlay(Overlay):
    def __init__(self, table: QWidget, run: Runner, report: WinReport) -> None:
        super().__init__(table, run, _ROOMY)
        self._view = table.findChild(TableView)
        self.is_narrow = table.width() < px(_ROOMY_FROM[0]) or table.height() < px(_ROOMY_FROM[1])
        if self.is_narrow:
            share = round(table.width() * _WIDEST)
            self._width = min(max(share, px(_LEAST_WIDTH)), px(_SNUG), self._width)
            self.column.setContentsMargins(WIDE_GAP, WIDE_GAP, WIDE_GAP, px(WIDE_GAP))
        styled(self, "prize")
        if report.is_shown:
            heading = tr("Solved")
        else:
            heading = tr("A perfect game!") if report.is_perfect else tr("You won!")
        picture = self._add_courtiers(_KINGS if report.is_perfect else _COURTIERS)
        extras: list[QWidget] = []  # what a low table can do without, the least needed last
        self.add_heading(heading, TITLE if self.is_narrow else HERO)
        if not report.is_shown:
            self.stars = StarsView(_STAR * 3 // 4 if self.is_narrow else _STAR, report.stars)
            self.column.addWidget(self.stars)
            extras.append(self.stars)
            self.spoken.append(f"{stars_text(report.stars)}.")
        for news in _news(report)[:_MOST_NEWS]:
            scale = BODY if self.is_narrow else LEAD
            extras.append(self.add_line(news, scale=scale, bold=True, role="good"))
        self._add_figures(report)
        if notes := " ".join(_notes(report)):
            extras.append(self.add_line(notes, scale=SMALL, role="quiet"))
        self.add_buttons(report.actions)
        self.ensurePolished()
        picture.setHidden(report.is_shown or self.place().height() > table.height() * _TALLEST)
        while extras and self.place().height() > table.height():
            extras.pop().hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._view is not None:
            hollow: QSize = event.size() * self.devicePixelRatioF()
            self._view.table_scene.open_wreath_around(hollow)

    def _add_courtiers(self, names: tuple[str, ...]) -> QLabel:
        ratio = self.devicePixelRatioF()
        height = _PICTURE_HEIGHT * 3 // 4 if self.is_narrow else px(_PICTURE_HEIGHT)
        cards, deck = tuple(map(Card.parse, names)), theme().deck
        if deck.deck.startswith(EXTERNAL):  # Its figures cannot be lifted off their cards.
            shown = fan_picture([None, *cards], round(height * _CARD_SHARE), ratio)
        else:
            shown = to_pixmap(render_court_figures(cards, round(height * ratio), deck), ratio)
        picture = QLabel(self, pixmap=shown)
        self.column.addWidget(picture, 0, Qt.AlignmentFlag.AlignHCenter)
        return picture

    def _add_figures(self, report: WinReport) -> None:
        figures = {
            tr("Time"): format_duration(report.milliseconds / 1000),
            tr("Moves"): str(report.moves),
        }
        if (fewest := report.details.fewest) is not None:
            caption = tr("Fewest") if report.details.is_fewest_proved else tr("Best known")
            figures[caption] = str(fewest)
        row = stack(gap=MARGIN if self.is_narrow else 2 * MARGIN, across=True)
        row.addStretch()
        for caption, value in figures.items():
            readout = Readout(caption, scale=FIGURE if self.is_narrow else TITLE)
            readout.value.setText(value)
            row.addWidget(readout)
            self.spoken.append(f"{caption}: {value}.")
        row.addStretch()
        self.column.addLayout(row)


def _news(report: WinReport) -> list[str]:
    """The lines of good news, the best first."""
    game, level = words.game_name(report.rules), words.level_names().get(report.level, "")
    streak, days = report.streak, report.daily_streak
    lines = [
        (days > 0, tr("A daily streak of %n day(s)", n=days)),
        (report.completes_tour, tr("You have won every deal of the tour")),
        (report.is_first_win, tr("Your first win in {game}", game=game)),
        (report.is_first_at_level, tr("Your first win at this level: {level}", level=level)),
        (report.is_best_time, tr("A new best time")),
        (report.is_fewest_moves, tr("Your fewest moves yet")),
        (report.is_best_streak, tr("%n win(s) in a row: your longest streak", n=streak)),
        (streak > 1 and not report.is_best_streak, tr("%n win(s) in a row", n=streak)),
    ]
    return [line for applies, line in lines if applies]


def _notes(report: WinReport) -> Iterator[str]:
    """The quiet sentences: why the stars are as they are, and what the next one takes."""
    if report.is_shown:
        yield tr("Baker played this one, so it does not count as your win.")
        return
    if report.stars.earned > report.stars.unaided:
        yield tr("Stars won with help are hollow.")
    details, missing = report.details, report.missing_star
    if missing is not None and missing.star == MOST_STARS:
        yield tr("A win in %n move(s) earns the third star.", n=missing.moves)
    elif missing is not None:
        yield tr("A win in at most %n move(s) earns the second star.", n=missing.moves)
    elif details.fewest == report.moves and not details.is_fewest_proved:
        yield tr(
            "No shorter win is known. The third star comes if Baker proves that there is none."
        )
    if report.result is not None and report.result.is_late:
        yield tr("A past day's deal does not mend the streak.")
