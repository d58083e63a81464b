"""Where a rising level stands, always derived from the results."""

from collections.abc import Iterable
from heapq import merge
from operator import attrgetter
from typing import NamedTuple

from baker.engine.rule_types import Level
from baker.storage.record.results import GameResult, LevelReached, Outcome

RISING = "rising"
LEVELS = [level.value for level in Level]
_WINS_TO_RISE, _LOSSES_TO_FALL = 3, 2


class RisingLevel(NamedTuple):
    """The rising level of one game."""

    level: str = LEVELS[0]
    wins: int = 0  # at this level
    losses: int = 0  # in a row

    def after_win(self) -> "RisingLevel":
        if self.wins + 1 < _WINS_TO_RISE or self.level == LEVELS[-1]:
            return RisingLevel(self.level, self.wins + 1)
        return RisingLevel(LEVELS[LEVELS.index(self.level) + 1])

    def after_loss(self) -> "RisingLevel":
        if self.losses + 1 < _LOSSES_TO_FALL or self.level == LEVELS[0]:
            return RisingLevel(self.level, self.wins, self.losses + 1)
        return RisingLevel(LEVELS[LEVELS.index(self.level) - 1])

    def after(self, result: GameResult) -> "RisingLevel":
        if not result.is_rising or result.is_won_before:
            return self
        if result.outcome is Outcome.WON:
            return self.after_win()
        return self.after_loss() if result.outcome is Outcome.LOST else self


def rising_level_after(
    results: Iterable[GameResult], reached: Iterable[LevelReached] = ()
) -> RisingLevel:
    """Where the results of one game lead. A level that was `reached` lifts it, if it is higher."""
    rising, lifts = RisingLevel(), sorted(reached, key=attrgetter("stamp"))
    for step in merge(results, lifts, key=attrgetter("stamp")) if lifts else results:
        if isinstance(step, GameResult):
            rising = rising.after(step)
        elif isinstance(step, LevelReached) and step.level in LEVELS:
            lifted = RisingLevel(step.level, step.wins, step.losses)
            rising = max(rising, lifted, key=lambda each: (LEVELS.index(each.level), *each[1:]))
    return rising
