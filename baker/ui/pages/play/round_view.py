"""A day's round: its deals and its puzzle. Each says what awaits, and then how it went."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from baker.engine import Card, Rules
from baker.play.learn.puzzles.remarks import goal_text
from baker.play.pages.games import cards_to_show
from baker.play.pages.today import DailyDealState, PuzzleOutcome, TodayController, TodayState
from baker.ui import words
from baker.ui.dialogs.result_words import effort_text, join_with_dots, outcome_text, result_text
from baker.ui.pages.activity_tile import ActivityTile
from baker.ui.pages.medals import Medal
from baker.ui.pages.sections import SectionsPage, link
from baker.ui.theme.values import GAP, SMALL
from baker.ui.widgets.announcing import announce
from baker.ui.widgets.basics import plain_label, stack
from baker.ui.widgets.card_pictures import court_of
from baker.ui.words import tr

_DATE_CHECK_MS = 5000


class RoundView(QWidget):
    def __init__(self, page: SectionsPage, today: TodayController, most_unplayed: int) -> None:
        """Beyond its first `most_unplayed` deals, it shows only those that were begun."""
        super().__init__()
        self._today, self._most_unplayed = today, most_unplayed
        self.streak = plain_label(wrap=True, scale=SMALL, bold=True, role="gold")
        self.note = plain_label(wrap=True, scale=SMALL, role="quiet")
        self.tiles: dict[Rules, ActivityTile] = {}
        self.puzzle = ActivityTile(page, tr("Puzzle of the day"))
        self.puzzle.clicked.connect(partial(page.leave_for, today.play_puzzle))
        self.copy = link("", self._copy)
        self._page, self._deals = page, stack(gap=GAP)
        column = stack(self.streak, self._deals, self.puzzle, self.note, gap=GAP)
        column.addWidget(self.copy, 0, Qt.AlignmentFlag.AlignLeft)
        self.setLayout(column)
        # One timer until midnight would be late if the computer slept meanwhile.
        self._date_timer = QTimer(self, interval=_DATE_CHECK_MS)
        self._date_timer.timeout.connect(lambda: today.follow_date())
        self._date_timer.start()
        self.next_tile = self.puzzle

    def draw(self, state: TodayState) -> None:
        self.streak.setText(words.shown(state.streak))
        self.note.setText(words.shown(state.note))
        self.setAccessibleDescription(f"{self.note.text()} {self.streak.text()}")
        is_won = any(deal.stars.earned for deal in state.deals)
        for index, deal in enumerate(state.deals):
            if index < self._most_unplayed or deal.best or deal.is_under_way:
                self._draw_deal(deal, is_next=index == 0 and not is_won)
        self._draw_puzzle(state)
        self.next_tile = self.puzzle if state.is_puzzle_next else self.tiles[state.deals[0].rules]
        self.copy.setText(tr("Copy result"))
        self.copy.setVisible(any(deal.best for deal in state.deals))

    def _draw_deal(self, state: DailyDealState, *, is_next: bool) -> None:
        if (tile := self.tiles.get(state.rules)) is None:
            tile = self.tiles[state.rules] = ActivityTile(self._page, words.game_name(state.rules))
            play = partial(self._today.play_deal, state.rules)
            tile.clicked.connect(partial(self._page.leave_for, play))
            tile.show_cards([None, None, court_of(state.rules)])
            self._deals.addWidget(tile)
            self._page.order_tab_stops()
        invitation = tr("Resume") if state.is_under_way else tr("Play")
        if state.best is None:
            level = words.level_names().get(state.level, "")
            tile.show_status(join_with_dots(tr("Daily deal"), level), invitation, is_next=is_next)
        else:
            note = join_with_dots(outcome_text(state.best), effort_text(state.best))
            stars = state.stars if state.stars.earned and not state.is_under_way else None
            tile.show_status(note, invitation, stars, is_next=is_next)

    def _draw_puzzle(self, state: TodayState) -> None:
        (puzzle, outcome, is_begun), tile = state.puzzle, self.puzzle
        name = words.game_name(puzzle.rules)
        cards: Sequence[Card] = cards_to_show(puzzle.position)
        if puzzle.goal is not None:
            cards = [*(card for card in cards if card != puzzle.goal), puzzle.goal][-3:]
        tile.show_cards(cards)
        if outcome is None:
            invitation = tr("Resume") if is_begun else tr("Play")
            tile.show_status(name, invitation, is_next=state.is_puzzle_next)
            tile.setToolTip(words.shown(goal_text(puzzle)))
        elif outcome is PuzzleOutcome.SOLVED_AT_ONCE:
            tile.show_status(join_with_dots(name, tr("Solved at the first try")), "", Medal.UNAIDED)
        elif outcome is PuzzleOutcome.MISSED:
            missed = join_with_dots(name, tr("Missed at the first try"))
            tile.show_status(missed, tr("Resume") if is_begun else tr("Try again"))
        else:
            tile.show_status(join_with_dots(name, tr("Solved at a later try")), "", Medal.HELPED)

    def _copy(self) -> None:
        state = self._today.view_state()
        days = state.streak_days if state.day == state.today else 0
        texts = [result_text(deal.best, days) for deal in state.deals if deal.best is not None]
        QGuiApplication.clipboard().setText("\n\n".join(texts))
        self.copy.setText(tr("Copied"))
        announce(self, self.copy.text())
