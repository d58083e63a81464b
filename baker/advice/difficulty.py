"""How hard a deal is: how far the short-sighted player gets with it."""

from baker.advice.answers import Level
from baker.advice.jobs import Checkpoint, carry_on
from baker.advice.player import attempts
from baker.engine import Position, Rules

# A win earns a point more for each move under this many, which tells easy deals apart.
_PAR = 120

# For each game, the least ease of an Easy, a Medium and a Hard deal: the quartiles of its
# winnable deals, from `python -m tests.benchmarks difficulty --calibrate --deals 400`.
THRESHOLDS = {
    "bakers-dozen": (4672, 2054, 942),
    "bakers-game": (1551, 578, 339),
    "spanish-patience": (9783, 9140, 8371),
    "portuguese": (4927, 1998, 954),
    "beleaguered-castle": (1080, 659, 488),
    "eight-off": (10028, 5993, 2186),
    "freecell": (4944, 2255, 960),
}


def ease(start: Position, *, seed: int = 1, checkpoint: Checkpoint = carry_on) -> int:
    """The player's points from all attempts: one for each card home, and more for a quick win."""
    total = 0
    for outcome in attempts(start, seed):
        checkpoint()
        total += outcome.cards_home
        if outcome.is_won:
            total += max(_PAR - outcome.tried, 0)
    return total


def level_of(rules: Rules, score: int) -> Level:
    return list(Level)[sum(score < least for least in THRESHOLDS[rules.id])]


def rate(start: Position, checkpoint: Checkpoint = carry_on) -> Level:
    return level_of(start.rules, ease(start, checkpoint=checkpoint))
