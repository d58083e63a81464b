"""Finds the fewest moves for past wins that lack them, so that those get their stars.

A win lacks them if it is older than the target, or if the search for them was cut short.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from baker.advice.answers import Assessment
from baker.advice.client import Task
from baker.engine import deal
from baker.engine.rules import rules_from_key
from baker.play.context import PlayContext
from baker.storage.record.results import GameResult
from baker.storage.record.trends import WINS_SHOWN


class MissingTargets:
    def __init__(self, context: PlayContext, on_found: Callable[[], None]) -> None:
        self._log, self._advice, self._on_found = context.store.log, context.advice, on_found
        self._archive = context.store.archive
        self._tasks: list[Task] = []

    def find(self, results: Sequence[GameResult]) -> None:
        """Start on the latest of these results that need it, in place of any earlier search."""
        self.stop()
        unproved = (each for each in reversed(results) if not each.details.is_fewest_proved)
        lacking = (e for e in unproved if e.details.may_gain_star and e.stars and e.deal)
        self._assess_next(islice(lacking, WINS_SHOWN))

    def stop(self) -> None:
        while self._tasks:
            self._tasks.pop().cancel()

    def _assess_next(self, wins: Iterator[GameResult]) -> None:
        """One at a time, since each search takes the memory of the one before."""
        win, has_gone_on = next(wins, None), False
        rules = rules_from_key(win.game) if win else None
        if win is None or rules is None or win.deal is None:
            return

        def heard(found: Assessment) -> None:
            nonlocal has_gone_on
            if found.fewest is None:
                return
            details = win.details.with_fewest(found.fewest.best, found.fewest.is_proved)
            details = details.with_fewest(details.table_moves)
            self._log.add(replace(win, details=details))
            self._on_found()
            if not details.may_gain_star:
                task.cancel()  # The long search is only worth its time if it may earn a star.
            if not has_gone_on:
                has_gone_on = True
                self._assess_next(wins)

        game = self._archive.load(win)  # The player's win may be the shortest, and end the proof.
        moves = game.end.played() if game and game.end else ()
        self._tasks.append(task := self._advice.assess(deal(rules, win.deal), heard, win=moves))
