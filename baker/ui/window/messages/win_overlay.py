"""The overlay inside the wreath. It says what was good, and then quietly how it compares."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from baker.engine import Card
from baker.play.game.win_report import WinReport
from baker.play.view_state import Runner
from baker.storage.record.statistics import format_duration
from baker.ui import words
from baker.ui.art.courts import render_court_figures
from baker.ui.theme.current import px
from baker.ui.theme.values import BODY, FIGURE, HERO, LEAD, MARGIN, SMALL, TITLE
from baker.ui.widgets.basics import stack, styled
from baker.ui.widgets.figures import Readout
from baker.ui.window.messages.overlays import Overlay
from baker.ui.words import tr

_COURTIERS, _KINGS = ("JC", "KH", "QS"), ("KC", "KH", "KS", "KD")
_PICTURE_HEIGHT = 78
_MOST_NEWS = 2


class WinOverlay(Overlay):
    def __init__(self, table: QWidget, run: Runner, report: WinReport) -> None:
        super().__init__(table, run, 480)
        styled(self, "prize")
        if report.is_shown:
            heading = tr("Solved")
        else:
            heading = tr("A perfect game!") if report.is_perfect else tr("You won!")
        picture = self._add_courtiers(_KINGS if report.is_perfect else _COURTIERS)
        self.add_heading(heading, TITLE if self.is_narrow else HERO)
        for news in _news(report)[:_MOST_NEWS]:
            self.add_line(news, scale=BODY if self.is_narrow else LEAD, bold=True, role="good")
        self._add_figures(report)
        if comparison := _comparison(report):
            self.add_line(comparison, scale=SMALL, role="quiet")
        self.add_buttons(report.actions)
        self.ensurePolished()
        picture.setHidden(report.is_shown or self.place().height() > table.height())

    def _add_courtiers(self, names: tuple[str, ...]) -> QLabel:
        ratio = self.devicePixelRatioF()
        height = _PICTURE_HEIGHT * 3 // 4 if self.is_narrow else px(_PICTURE_HEIGHT)
        image = render_court_figures(tuple(map(Card.parse, names)), round(height * ratio))
        image.setDevicePixelRatio(ratio)
        picture = QLabel(self, pixmap=QPixmap.fromImage(image))
        self.column.addWidget(picture, 0, Qt.AlignmentFlag.AlignHCenter)
        return picture

    def _add_figures(self, report: WinReport) -> None:
        figures = {
            tr("Time"): format_duration(report.milliseconds / 1000),
            tr("Moves"): str(report.moves),
        }
        row = stack(gap=2 * MARGIN, across=True)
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
        (report.is_first_win, tr("Your first win in {game}", game=game)),
        (report.is_first_at_level, tr("Your first win at this level: {level}", level=level)),
        (report.is_best_time, tr("A new best time")),
        (report.is_fewest_moves, tr("Your fewest moves yet")),
        (days > 1, tr("A daily deal won on %n day(s) in a row", n=days)),
        (report.is_best_streak, tr("%n win(s) in a row: your longest streak", n=streak)),
        (streak > 1 and not report.is_best_streak, tr("%n win(s) in a row", n=streak)),
        (report.is_unaided, tr("Won without help")),
    ]
    return [line for applies, line in lines if applies]


def _comparison(report: WinReport) -> str:
    if report.is_shown:
        return tr("Baker played this one, so it does not count as your win.")
    own_moves, fewest = report.details.table_moves, report.details.fewest
    is_proved = report.details.is_fewest_proved
    # A first win is not measured against the best there is.
    if own_moves is None or fewest is None or (report.is_first_win and report.can_be_bettered):
        return ""
    own = tr("You made %n move(s) that did not send a card home.", n=own_moves)
    if report.can_be_bettered and is_proved:
        best = tr("The fewest possible is {number}.", number=fewest)
    elif report.can_be_bettered:
        best = tr("The best known is {number}.", number=fewest)
    else:
        best = tr("No win has fewer.") if is_proved else tr("No shorter win is known.")
    return f"{own}\n{best}"
