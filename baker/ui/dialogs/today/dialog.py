"""Today: the day's deals and its puzzle, and one calendar for them all."""

from datetime import date
from functools import partial

from PySide6.QtCore import QLocale, QSize, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLayout, QWidget

from baker.engine import GAMES, Rules
from baker.play.pages.today import TodayPage
from baker.play.session import Session
from baker.ui import words
from baker.ui.dialogs.medals import MEDALS_OF_DAYS, medal_legend
from baker.ui.dialogs.result_words import day_text, result_text
from baker.ui.dialogs.today.month_view import MonthView, as_date
from baker.ui.dialogs.today.tiles import DealTile, PuzzleTile
from baker.ui.theme.current import px
from baker.ui.theme.values import GAP, LEAD, MARGIN, SMALL
from baker.ui.widgets.announcing import announce
from baker.ui.widgets.basics import named, plain_label, stack
from baker.ui.widgets.controls import ArrowButton, DropDown
from baker.ui.widgets.dialog import BaseDialog, ButtonRole, when_log_is_read
from baker.ui.widgets.scroller import Scroller
from baker.ui.words import tr

_DATE_CHECK_MS = 5000


class TodayDialog(BaseDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, tr("Today"), 860)
        self._page = page = TodayPage(session)
        self.streak = plain_label(wrap=True, bold=True, role="good")
        self.note = plain_label(wrap=True, scale=SMALL, role="quiet")
        self.tiles = [DealTile(rules) for rules in page.games]
        self.puzzle = PuzzleTile()
        self.puzzle.clicked.connect(self.closing(page.play_puzzle))
        self.others = named(DropDown(), tr("Another game"))
        self.others.setPlaceholderText(self.others.accessibleName())
        for rules in page.other_games:
            self.others.addItem(words.game_name(rules), rules.id)
        deals = stack(self.streak, *self.tiles, self.others, self.puzzle, self.note)
        deals.insertSpacing(1, px(GAP))
        self.others.setHidden(not self.others.count())
        deals.addStretch()
        is_across = self.inner_width >= px(660)
        content = stack(deals, self._calendar(), gap=MARGIN, across=is_across, stretch=[1, 1])
        self.column.addWidget(Scroller(content, self.inner_width), 1)
        self.copy = self.buttons.addButton(tr("Copy &Result"), ButtonRole.ResetRole)
        self.copy.clicked.connect(self._copy)
        self.add_close_button()
        for tile in self.tiles:
            tile.clicked.connect(partial(self._play, tile.rules))
        self.others.activated.connect(lambda: self._play(GAMES[self.others.currentData()]))
        self.finished.connect(lambda: page.stop())
        page.changed.add(self._draw)
        self._draw()
        self.tiles[0].setFocus()
        # One timer until midnight would be late if the computer slept meanwhile.
        self._date_timer = QTimer(self, interval=_DATE_CHECK_MS)
        self._date_timer.timeout.connect(lambda: page.follow_date())
        self._date_timer.start()
        when_log_is_read(session.store.log, self, self._begin)

    def sizeHint(self) -> QSize:
        """The usual size, with room for a result that takes more lines than the level did."""
        size = super().sizeHint()
        return QSize(size.width(), min(size.height() + px(2 * MARGIN), self.max_height))

    def _calendar(self) -> QLayout:
        self.calendar = MonthView(self._page.today)
        self.month = plain_label(wrap=True, scale=LEAD, bold=True)
        self.earlier = ArrowButton(tr("Previous month"), -1)
        self.later = ArrowButton(tr("Next month"), 1)
        self.calendar.day_chosen.connect(lambda day: self._page.choose(as_date(day)))
        self.calendar.enter_pressed.connect(self.tiles[0].click)
        self.earlier.clicked.connect(lambda: self.calendar.turn(-1))
        self.later.clicked.connect(lambda: self.calendar.turn(1))
        names = {MEDALS_OF_DAYS[mark]: name for mark, name in self.calendar.mark_names.items()}
        months = stack(self.month, self.earlier, self.later, across=True, stretch=[1])
        column = stack(months, self.calendar, medal_legend(names, 2))
        column.addStretch()
        return column

    def _begin(self) -> None:
        self._page.read_record()
        if self._page.view_state().is_puzzle_next:
            self.puzzle.setFocus()

    def _draw(self) -> None:
        state = self._page.view_state()
        self.heading.setText(tr("Today") if state.day == state.today else day_text(state.day))
        self.streak.setText(words.shown(state.streak))
        self.note.setText(words.shown(state.note))
        for tile, deal in zip(self.tiles, state.deals, strict=True):
            tile.draw(deal)
        self.puzzle.draw(state.puzzle)
        self.calendar.draw(state)
        self._draw_month(state.day, state.today)
        self.copy.setText(tr("Copy &Result"))
        self.copy.setEnabled(any(deal.best for deal in state.deals))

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

    def _copy(self) -> None:
        state = self._page.view_state()
        days = state.streak_days if state.day == state.today else 0
        texts = [result_text(deal.best, days) for deal in state.deals if deal.best is not None]
        QGuiApplication.clipboard().setText("\n\n".join(texts))
        self.copy.setText(tr("Copied"))
        announce(self, self.copy.text())

    def _play(self, rules: Rules) -> None:
        self.accept()
        self._page.play_deal(rules)
