"""A deal's level, which comes from how far the rating player gets with it."""

from baker.advice.jobs import Checkpoint, never_interrupt
from baker.advice.rating.player import attempts
from baker.engine import Position, Rules
from baker.engine.rule_types import Level

# A win earns a point more for each move under this many, which tells easy deals apart.
_QUICK_WIN = 120


def ease(start: Position, *, seed: int = 1, checkpoint: Checkpoint = never_interrupt) -> int:
    """Returns the points from all attempts: one for each card home, and more for a quick win."""
    total = 0
    for result in attempts(start, seed):
        checkpoint()
        total += result.cards_home
        if result.is_won:
            total += max(_QUICK_WIN - result.tried, 0)
    return total


def level_of(rules: Rules, score: int) -> Level:
    return list(Level)[sum(score < least for least in rules.level_thresholds or ())]


def rate(start: Position, checkpoint: Checkpoint = never_interrupt) -> Level:
    return level_of(start.rules, ease(start, checkpoint=checkpoint))
