"""The page that answers "am I getting better?", and lists the past games and puzzles."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from baker.engine import GAMES, Rules
from baker.engine.rule_types import Level
from baker.engine.rules import rules_from_key, rules_key
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.listeners import Listeners
from baker.play.pages.missing_targets import MissingTargets
from baker.play.pages.tour import TourState, begun_tours, tour_state
from baker.play.session import Session
from baker.play.view_state import Runnable
from baker.puzzles.bank import find_puzzle
from baker.storage.record import trends
from baker.storage.record.puzzles import Attempt
from baker.storage.record.results import ALL_GAMES, GameResult, Outcome
from baker.storage.record.stars import deals_by_stars
from baker.storage.record.statistics import (
    Records,
    Totals,
    played_and_won_by_level,
    records,
    totals,
)

_NO_WIN = QT_TRANSLATE_NOOP("Baker", "Win a deal, and its stars and moves will show here.")
_NOT_MEASURED = QT_TRANSLATE_NOOP(
    "Baker", "A chart begins with your next win of a deal at the first attempt."
)
_LAST_WAS_FEWEST = QT_TRANSLATE_NOOP(
    "Baker", "Your latest win at a first attempt took the fewest moves known."
)
_LAST_WAS_OVER = QT_TRANSLATE_NOOP(
    "Baker", "Your latest win at a first attempt was %n move(s) over the fewest known."
)
_BETTER = QT_TRANSLATE_NOOP("Baker", "You are getting closer to the fewest moves.")
_STEADY = QT_TRANSLATE_NOOP("Baker", "You are holding steady.")
_WORSE = QT_TRANSLATE_NOOP(
    "Baker", "Lately you are further from the fewest moves. Harder deals can do that."
)

Played = GameResult | Attempt


class LevelRecord(NamedTuple):
    level: str
    played: int
    won: int


class ProgressState(NamedTuple):
    answer: Text
    deals_by_stars: Counter[tuple[int, bool]]
    totals: Totals
    records: Records
    extra_moves: trends.Trend
    seconds: trends.Trend
    levels: tuple[LevelRecord, ...]  # those that have been played
    tours: tuple[TourState, ...]  # the chosen game's, or else those that are begun
    has_results: bool
    can_undo_reset: bool

    @property
    def stars(self) -> int:
        return sum(stars * deals for (stars, _), deals in self.deals_by_stars.items())


class ProgressController:
    """Holds the chosen `scope`, which is the key of some rules or `ALL_GAMES`."""

    def __init__(self, session: Session) -> None:
        self._session, self._log = session, session.store.log
        self.changed: Listeners[[]] = Listeners()
        self.scope = rules_key(session.rules)
        self._has_scope = False
        # How the player has left the page. The window makes it anew when its size changes.
        self.search, self.only_bookmarked, self.shows_charts = "", False, False
        self._targets = MissingTargets(session.context, self.changed.notify)

    def house_rules(self) -> list[Rules]:
        """Those that have a result. A reset one stays, so that the reset can be undone."""
        return list(filter(None, map(rules_from_key, sorted(self._log.games() - GAMES.keys()))))

    @property
    def has_other_scopes(self) -> bool:
        """Whether there is anything to see in any game."""
        return bool(self._log.games() or self._session.store.puzzles.attempts())

    def choose_first_scope(self) -> None:
        """Take the game on the table, or all games if only others have results."""
        played = self._log.games()
        if not self._has_scope and played and self.scope not in played:
            self.scope = ALL_GAMES
        self._has_scope = True

    def choose(self, scope: str) -> None:
        self.scope = scope
        self.changed.notify()
        self._targets.find(self.results())

    def stop(self) -> None:
        self._targets.stop()

    def results(self) -> list[GameResult]:
        return self._log.results() if self.scope == ALL_GAMES else self._log.results_of(self.scope)

    def view_state(self) -> ProgressState:
        results = self.results()
        won = Outcome.WON
        wins = [result for result in results if result.outcome is won]
        figures, levels = totals(results, date.today()), played_and_won_by_level(results)
        extra = trends.trend(wins, trends.extra_moves)
        return ProgressState(
            answer=_answer(extra) if figures.won else Text(_NO_WIN),
            deals_by_stars=deals_by_stars(wins),
            totals=figures,
            records=records(wins),
            extra_moves=extra,
            seconds=trends.trend(wins, trends.seconds),
            levels=tuple(LevelRecord(each, *levels[each]) for each in Level if each in levels),
            tours=self._tours(),
            has_results=bool(results),
            can_undo_reset=self._reset_to_undo() is not None,
        )

    def log(self, search: str = "", *, only_bookmarked: bool = False) -> Sequence[Played]:
        """The games and the tries at puzzles, oldest first. `search` is part of a deal's number."""
        results = self.results()
        if search.strip():
            digits = "".join(filter(str.isdecimal, search))  # As in "#1,234".
            results = [each for each in results if digits and digits in str(each.deal)]
        if only_bookmarked:
            bookmarked = self.bookmarked()
            results = [each for each in results if each.id in bookmarked]
        if search.strip() or only_bookmarked:
            return results
        self._session.store.puzzles.catch_up()
        games = GAMES.keys() if self.scope == ALL_GAMES else {self.scope}
        return _merged(
            results, [e for e in self._session.store.puzzles.attempts() if e.game in games]
        )

    def bookmarked(self) -> set[str]:
        return self._log.bookmarked()

    def toggle_bookmark(self, result: GameResult) -> None:
        self._log.toggle_bookmark(result.id)

    def way_to_study(self, played: Played) -> Runnable | None:
        """A function that opens the game in Study, if its moves were kept."""
        if isinstance(played, GameResult) and played.is_archived:
            return partial(self._session.learning.study_result, played)
        return None

    def way_to_play(self, played: Played) -> Runnable | None:
        """A function that puts the deal or the puzzle on the table again, if it can be."""
        if isinstance(played, GameResult):
            is_known = played.deal is not None or played.is_archived
            return partial(self._session.starter.replay, played) if is_known else None
        puzzle = find_puzzle(GAMES[played.game], played.puzzle)
        return partial(self._session.learning.bank.open, puzzle) if puzzle else None

    def reset(self) -> None:
        self._log.reset(self.scope)
        self.changed.notify()

    def undo_reset(self) -> None:
        self._log.undo_reset(self._reset_to_undo() or ALL_GAMES)
        self.changed.notify()

    def _reset_to_undo(self) -> str | None:
        return next(filter(self._log.is_reset, (self.scope, ALL_GAMES)), None)

    def _tours(self) -> tuple[TourState, ...]:
        if self.scope != ALL_GAMES:
            return (tour_state(self._session, GAMES[self.scope]),) if self.scope in GAMES else ()
        return begun_tours(self._session)


def _answer(extra: trends.Trend) -> Text:
    if (change := extra.change) is not None:
        is_steady = abs(change.now - change.before) < 1
        return Text(_STEADY if is_steady else _BETTER if change.now < change.before else _WORSE)
    if not extra.points:
        return Text(_NOT_MEASURED)
    over = round(extra.points[-1].value)
    return Text(_LAST_WAS_OVER, n=over) if over else Text(_LAST_WAS_FEWEST)


def _merged(results: list[GameResult], tries: list[Attempt]) -> list[Played]:
    """Both in the order of their stamps. It takes slices, since the results may be very many."""
    merged: list[Played] = []
    start = 0
    for attempt in tries:
        end = bisect(results, attempt.stamp, start, key=attrgetter("stamp"))
        merged += (*results[start:end], attempt)
        start = end
    return merged + results[start:]
