"""Today: the daily deals of the games that the player plays, and one calendar for them all."""

from datetime import date
from functools import partial

from PySide6.QtCore import QDate, QLocale, QSize, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLayout, QWidget

from baker.engine import GAMES, Rules
from baker.play.session import Session
from baker.storage.record.days import DayMark, day_marks, first_day, streak_of
from baker.storage.record.results import GameResult
from baker.ui import words
from baker.ui.dialogs.medals import MEDALS_OF_DAYS, medal_legend
from baker.ui.dialogs.result_words import result_text
from baker.ui.dialogs.today.deal_tile import DealTile
from baker.ui.dialogs.today.month_view import MonthView, as_date
from baker.ui.dialogs.today.puzzle_tile import PuzzleTile
from baker.ui.theme.current import px
from baker.ui.theme.values import GAP, LEAD, MARGIN, SMALL
from baker.ui.widgets.announcing import announce
from baker.ui.widgets.basics import named, plain_label, stack
from baker.ui.widgets.controls import ArrowButton, DropDown
from baker.ui.widgets.dialog import BaseDialog, ButtonRole, when_log_is_read
from baker.ui.widgets.scroller import Scroller
from baker.ui.words import tr

_LEAST_GAMES = 2
_DATE_CHECK_MS = 5000


class TodayDialog(BaseDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, tr("Today"), 860)
        self._session = session
        self._results: list[GameResult] = []  # of daily deals
        self.streak = plain_label(wrap=True, bold=True, role="good")
        self.note = plain_label(wrap=True, scale=SMALL, role="quiet")
        self.tiles = [DealTile(session, rules) for rules in self._games()]
        self.puzzle = PuzzleTile(session)
        self.puzzle.clicked.connect(self._play_puzzle)
        self.others = named(DropDown(), tr("Another game"))
        self.others.setPlaceholderText(self.others.accessibleName())
        for rules in GAMES.values():
            if all(tile.rules != rules for tile in self.tiles):
                self.others.addItem(words.game_name(rules), rules.id)
        deals = stack(self.streak, *self.tiles, self.others, self.puzzle, self.note)
        deals.insertSpacing(1, px(GAP))
        self.others.setHidden(not self.others.count())
        deals.addStretch()
        is_across = self.inner_width >= px(660)
        page = stack(deals, self._calendar(), gap=MARGIN, across=is_across, stretch=[1, 1])
        self.column.addWidget(Scroller(page, self.inner_width), 1)
        self.copy = self.buttons.addButton(tr("Copy &Result"), ButtonRole.ResetRole)
        self.copy.clicked.connect(self._copy)
        self.add_close_button()
        for tile in self.tiles:
            tile.clicked.connect(partial(self._play, tile.rules))
            self.finished.connect(tile.stop)
        self.others.activated.connect(lambda: self._play(GAMES[self.others.currentData()]))
        self.calendar.choose(self.calendar.today)
        self.tiles[0].setFocus()
        # One timer until midnight would be late if the computer slept meanwhile.
        self._date_timer = QTimer(self, interval=_DATE_CHECK_MS)
        self._date_timer.timeout.connect(self._follow_date)
        self._date_timer.start()
        when_log_is_read(session.store.log, self, self._show_record)

    def sizeHint(self) -> QSize:
        """The usual size, with room for a result that takes more lines than the level did."""
        size = super().sizeHint()
        return QSize(size.width(), min(size.height() + px(2 * MARGIN), self.max_height))

    def _games(self) -> list[Rules]:
        """The games that get a tile, starting with the one on the table."""
        store, every = self._session.store, list(GAMES.values())
        played = dict.fromkeys([GAMES[self._session.rules.id], *filter(store.has_played, every)])
        return list(dict.fromkeys([*played, *every]))[: max(len(played), _LEAST_GAMES)]

    def _calendar(self) -> QLayout:
        self.calendar = MonthView(date.today())
        self.month = plain_label(wrap=True, scale=LEAD, bold=True)
        self.earlier = ArrowButton(tr("Previous month"), -1)
        self.later = ArrowButton(tr("Next month"), 1)
        self.calendar.day_chosen.connect(self._show_day)
        self.calendar.enter_pressed.connect(self.tiles[0].click)
        self.earlier.clicked.connect(lambda: self.calendar.turn(-1))
        self.later.clicked.connect(lambda: self.calendar.turn(1))
        names = {MEDALS_OF_DAYS[mark]: name for mark, name in self.calendar.mark_names.items()}
        months = stack(self.month, self.earlier, self.later, across=True, stretch=[1])
        column = stack(months, self.calendar, medal_legend(names, 2))
        column.addStretch()
        return column

    def _show_record(self) -> None:
        today = as_date(self.calendar.today)
        self._results = [result for result in self._session.store.log.results() if result.daily]
        games = self._session.starter.games_under_way()
        marks = day_marks(self._results, (game.daily for game in games if game.daily))
        days, unaided = (
            streak_of(marks, least, today) for least in (DayMark.HELPED, DayMark.UNAIDED)
        )
        if not days:
            streak = tr("Win one of today's deals to start a streak.")
        elif unaided == days:
            streak = tr("A streak of %n day(s), without help.", n=days)
        elif not unaided:
            streak = tr("A streak of %n day(s), with some help.", n=days)
        else:
            streak = tr(
                "A streak of %n day(s), the last {unaided} without help.", n=days, unaided=unaided
            )
        self.streak.setText(streak)
        self.calendar.show_marks(marks, first_day(self._results, today))

    def _show_day(self) -> None:
        day, today, locale = self.calendar.day, self.calendar.today, QLocale()
        month = locale.standaloneMonthName(day.month(), QLocale.FormatType.ShortFormat)
        if not month[:1].isdigit():  # Where months go by number, as 12月, calendars use that.
            month = locale.standaloneMonthName(day.month())
        heading = tr("{month} {year}", month=month, year=day.year())
        self.month.setText(heading[:1].upper() + heading[1:])
        can_turn = (day.year(), day.month()) < (today.year(), today.month())
        if self.later.hasFocus() and not can_turn:
            self.calendar.setFocus()
        self.later.setEnabled(can_turn)
        if day == today:
            self.heading.setText(tr("Today"))
            self.note.setText(tr("Everyone gets the same deals today, and each can be won."))
        else:
            self.heading.setText(locale.toString(day, QLocale.FormatType.ShortFormat))
            self.note.setText(tr("A past day can be played, but it does not mend the streak."))
        results = [result for result in self._results if result.daily == as_date(day)]
        for tile in self.tiles:
            tile.show_day(as_date(day), results)
        self.puzzle.show_day(as_date(day))
        self.copy.setText(tr("Copy &Result"))
        self.copy.setEnabled(any(tile.result for tile in self.tiles))

    def _follow_date(self) -> None:
        """Move "today" on to the new day, after midnight."""
        calendar, today = self.calendar, QDate(*date.today().timetuple()[:3])
        if today != calendar.today:
            day, calendar.today = today if calendar.day == calendar.today else calendar.day, today
            self._show_record()
            calendar.choose(day)

    def _copy(self) -> None:
        texts = [result_text(tile.result) for tile in self.tiles if tile.result is not None]
        QGuiApplication.clipboard().setText("\n\n".join(texts))
        self.copy.setText(tr("Copied"))
        announce(self, self.copy.text())

    def _play(self, rules: Rules) -> None:
        self._follow_date()
        self.accept()
        self._session.starter.daily_deal(as_date(self.calendar.day), rules)

    def _play_puzzle(self) -> None:
        self._follow_date()
        self.accept()
        self._session.learning.bank.open_daily(as_date(self.calendar.day))
