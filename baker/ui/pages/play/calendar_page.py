"""The calendar of the daily rounds, with the chosen day's round beside it."""

from datetime import date
from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QFrame, QWidget

from baker.engine import GAMES
from baker.play.pages.today import TodayController
from baker.play.session import Session
from baker.ui import words
from baker.ui.dialogs.result_words import day_text
from baker.ui.pages.medals import MEDALS_OF_DAYS, medal_legend
from baker.ui.pages.page import Tab
from baker.ui.pages.play.month_view import MonthView, as_date
from baker.ui.pages.play.round_view import RoundView
from baker.ui.pages.sections import SectionsPage
from baker.ui.theme.current import px
from baker.ui.theme.values import FIGURE, GAP, MARGIN, WIDE_GAP
from baker.ui.widgets.basics import named, plain_label, stack, styled
from baker.ui.widgets.controls import ArrowButton, DropDown
from baker.ui.words import tr

_ROUND_IT, _LEAST_HEIGHT = 170, 230  # what the page has above and below the month, and the month's


class CalendarPage(SectionsPage):
    TAB = Tab.PLAY

    def __init__(self, parent: QWidget, session: Session, today: TodayController) -> None:
        super().__init__(parent, tr("Calendar"), session)
        self._today = today
        self.round = RoundView(self, today, len(GAMES))
        self.day = plain_label(wrap=True, scale=FIGURE, bold=True)
        self.others = named(DropDown(), tr("Another game"))
        self.others.setPlaceholderText(self.others.accessibleName())
        for rules in today.other_games:
            self.others.addItem(words.game_name(rules), rules.id)
        self.others.activated.connect(self._play_another_game)
        deals = stack(self.day, self.round, self.others, gap=GAP + 2)
        deals.addStretch()
        is_across = not self.is_narrow
        shares = [3, 2] if is_across else []
        both = stack(self._calendar(), deals, gap=MARGIN, across=is_across, stretch=shares)
        self.column.addLayout(both)
        self.column.addStretch()
        self.others.setHidden(not self.others.count())
        today.changed.add(self._draw)
        self._draw()
        self.when_log_is_read(today.read_record)

    def take_focus(self) -> None:
        self.order_tab_stops()
        self.calendar.setFocus()

    def stop(self) -> None:
        super().stop()
        self._today.changed.remove(self._draw)
        self._today.stop()

    def _calendar(self) -> QFrame:
        height = min(
            self.inner_width * 7 // 8, max(self.height() - px(_ROUND_IT), px(_LEAST_HEIGHT))
        )
        self.calendar = MonthView(self._today.today, height)
        self.month = plain_label(wrap=True, scale=FIGURE, bold=True)
        self.earlier = ArrowButton(tr("Previous month"), -1)
        self.later = ArrowButton(tr("Next month"), 1)
        self.calendar.day_chosen.connect(lambda day: self._today.choose(as_date(day)))
        self.calendar.enter_pressed.connect(lambda: self.round.tiles[self._today.games[0]].click())
        self.earlier.clicked.connect(lambda: self.calendar.turn(-1))
        self.later.clicked.connect(lambda: self.calendar.turn(1))
        names = {MEDALS_OF_DAYS[mark]: name for mark, name in self.calendar.mark_names.items()}
        months = stack(self.month, self.earlier, self.later, across=True, stretch=[1])
        legend = medal_legend(names, 2 if self.is_narrow else 3)
        plate = styled(QFrame(), "plate")
        plate.setLayout(column := stack(months, self.calendar, legend, stretch=[0, 1]))
        column.setContentsMargins(*[GAP + 2 if self.is_narrow else px(WIDE_GAP)] * 4)
        return plate

    def _draw(self) -> None:
        state = self._today.view_state()
        self.day.setText(tr("Today's round") if state.day == state.today else day_text(state.day))
        self.round.draw(state)
        self.calendar.draw(state)
        self._draw_month(state.day, state.today)

    def _draw_month(self, day: date, today: date) -> None:
        month = QLocale().standaloneMonthName(day.month, QLocale.FormatType.ShortFormat)
        if not month[:1].isdigit():  # Where months go by number, as 12月, calendars use that.
            month = QLocale().standaloneMonthName(day.month)
        heading = tr("{month} {year}", month=month, year=day.year)
        self.month.setText(heading[:1].upper() + heading[1:])
        can_turn = (day.year, day.month) < (today.year, today.month)
        if self.later.hasFocus() and not can_turn:
            self.calendar.setFocus()
        self.later.setEnabled(can_turn)

    def _play_another_game(self) -> None:
        self.leave_for(partial(self._today.play_deal, GAMES[self.others.currentData()]))
