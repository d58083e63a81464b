"""The page of a day's round: a deal of any game, and then the day's puzzle."""

from datetime import date
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from baker.advice.answers import Assessment
from baker.advice.client import Task
from baker.engine import GAMES, Rules, deal
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.listeners import Listeners
from baker.play.session import Session
from baker.play.wording import ROUND_IS_DONE
from baker.puzzles.bank import daily_puzzle
from baker.puzzles.puzzle import Puzzle
from baker.storage.record.days import DayMark, day_marks, first_day, mark_of, streak_of
from baker.storage.record.puzzles import RATED
from baker.storage.record.results import GameResult
from baker.storage.record.stars import Stars, best_stars

_NO_STREAK = QT_TRANSLATE_NOOP("Baker", "Win one of today's deals to start a streak.")
_UNAIDED = QT_TRANSLATE_NOOP("Baker", "A streak of %n day(s), without help.")
_HELPED = QT_TRANSLATE_NOOP("Baker", "A streak of %n day(s), with some help.")
_MIXED = QT_TRANSLATE_NOOP("Baker", "A streak of %n day(s), the last {unaided} without help.")
_DEAL_IS_NEXT = QT_TRANSLATE_NOOP(
    "Baker", "Today's round is one of these deals, and then the puzzle. Everyone gets the same."
)
_PUZZLE_IS_NEXT = QT_TRANSLATE_NOOP("Baker", "The deal is won. The puzzle ends today's round.")
_PAST = QT_TRANSLATE_NOOP("Baker", "A past day can be played, but it does not mend the streak.")
_LEAST_GAMES = 2


class DailyDealState(NamedTuple):
    """One game's deal of the day."""

    rules: Rules
    level: str  # empty until it is known
    best: GameResult | None
    stars: Stars
    is_under_way: bool


class PuzzleOutcome(Enum):
    """How the tries at a puzzle have gone."""

    SOLVED_AT_ONCE = auto()
    SOLVED_LATER = auto()
    MISSED = auto()


class DailyPuzzleState(NamedTuple):
    puzzle: Puzzle
    outcome: PuzzleOutcome | None
    is_begun: bool


class TodayState(NamedTuple):
    day: date  # the chosen one
    today: date
    deals: tuple[DailyDealState, ...]
    puzzle: DailyPuzzleState
    is_puzzle_next: bool
    note: Text
    streak: Text
    streak_days: int
    marks: dict[date, DayMark]
    first_day: date


class TodayController:
    """Holds the chosen day. Its state has no results until `read_record`."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.changed: Listeners[[]] = Listeners()
        self.day = self.today = date.today()
        played = [GAMES[session.rules.id], *filter(session.store.has_played, GAMES.values())]
        shown = max(len(set(played)), _LEAST_GAMES)
        games = list(dict.fromkeys([*played, *GAMES.values()]))
        self.games, self.other_games = games[:shown], games[shown:]
        self._results: list[GameResult] = []  # of daily deals
        self._marks: dict[date, DayMark] = {}
        self._levels: dict[Rules, str] = {}
        self._tasks: dict[Rules, Task] = {}
        self._rate_deals()

    def read_record(self) -> None:
        self._results = [result for result in self._session.store.log.results() if result.daily]
        games = self._session.starter.games_under_way()
        self._marks = day_marks(self._results, (game.daily for game in games if game.daily))
        self.changed.notify()

    def choose(self, day: date) -> None:
        if (day := min(day, self.today)) != self.day:
            self.day = day
            self._rate_deals()
            self.changed.notify()

    def follow_date(self) -> None:
        """Move "today" on to the new day, after midnight."""
        if (today := date.today()) != self.today:
            day, self.today = today if self.day == self.today else self.day, today
            self.choose(day)
            self.changed.notify()

    def play_deal(self, rules: Rules) -> None:
        self.follow_date()
        self.stop()
        self._session.starter.daily_deal(self.day, rules)

    def play_puzzle(self) -> None:
        self.follow_date()
        self.stop()
        self._session.learning.bank.open_daily(self.day)

    def stop(self) -> None:
        """Cancel the searches for the deals' levels."""
        for task in self._tasks.values():
            task.cancel()

    def view_state(self) -> TodayState:
        results = [result for result in self._results if result.daily == self.day]
        puzzle, is_won = self._puzzle_state(), any(result.stars for result in results)
        note = _DEAL_IS_NEXT if not is_won else ROUND_IS_DONE if puzzle.outcome else _PUZZLE_IS_NEXT
        days, unaided = (
            streak_of(self._marks, least, self.today) for least in (DayMark.HELPED, DayMark.UNAIDED)
        )
        streak = _UNAIDED if unaided == days else _MIXED if unaided else _HELPED
        return TodayState(
            day=self.day,
            today=self.today,
            deals=tuple(self._deal_state(rules, results) for rules in self.games),
            puzzle=puzzle,
            is_puzzle_next=is_won and puzzle.outcome is None,
            note=Text(note if self.day == self.today else _PAST),
            streak=Text(streak, n=days, unaided=unaided) if days else Text(_NO_STREAK),
            streak_days=days,
            marks=self._marks,
            first_day=first_day(self._results, self.today),
        )

    def _deal_state(self, rules: Rules, results: list[GameResult]) -> DailyDealState:
        own = [result for result in results if result.game == rules.id]
        best = max(own, key=lambda each: (each.stars, mark_of(each)), default=None)
        games = self._session.store.games(rules)
        is_under_way = any(game.daily == self.day and game.is_under_way for game in games)
        return DailyDealState(
            rules, self._levels.get(rules, ""), best, best_stars(own), is_under_way
        )

    def _puzzle_state(self) -> DailyPuzzleState:
        puzzle, record = daily_puzzle(self.day), self._session.store.puzzles
        game = puzzle.rules.id
        tries = [e.is_solved for e in record.attempts() if (e.game, e.puzzle) == (game, puzzle.id)]
        outcome = None
        if tries:
            later = PuzzleOutcome.SOLVED_LATER if any(tries) else PuzzleOutcome.MISSED
            outcome = PuzzleOutcome.SOLVED_AT_ONCE if tries[0] else later
        return DailyPuzzleState(puzzle, outcome, record.unfinished(game, puzzle.id, RATED).is_begun)

    def _rate_deals(self) -> None:
        self.stop()
        self._levels = {}
        for rules in self.games:
            rate = partial(self._rate, rules)
            self._tasks[rules] = self._session.advice.daily(rules, self.day, rate)

    def _rate(self, rules: Rules, number: int | None) -> None:
        def heard(found: Assessment) -> None:
            if found.level is not None:
                self._tasks[rules].cancel()
                self._levels[rules] = found.level
                self.changed.notify()

        if number is not None:
            self._tasks[rules] = self._session.advice.assess(deal(rules, number), heard)
