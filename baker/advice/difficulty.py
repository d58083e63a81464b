"""How hard a deal is: how far the short-sighted player gets with it."""

from baker.advice.answers import Level
from baker.advice.jobs import Checkpoint, carry_on
from baker.advice.player import attempts
from baker.engine import Position, Rules

# A win earns a point more for each move under this many, which tells easy deals apart.
_PAR = 120

# For each game, the least ease of an Easy, a Medium and a Hard deal.
THRESHOLDS = {
    "bakers-dozen": (2500, 1500, 700),
    "bakers-game": (2500, 1500, 700),
    "spanish-patience": (2500, 1500, 700),
    "portuguese": (2500, 1500, 700),
    "beleaguered-castle": (2500, 1500, 700),
    "eight-off": (2500, 1500, 700),
    "freecell": (2500, 1500, 700),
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
