"""How hard a deal is: how far the short-sighted player gets with it."""

from itertools import islice

from baker.advice.answers import Level
from baker.advice.jobs import Checkpoint, carry_on
from baker.advice.layouts import layout_of, position_of
from baker.advice.player import attempts
from baker.engine import Position

ATTEMPTS = 64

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
    """The cards that the player gets home, summed over all attempts."""
    total = 0
    in_standard_order = position_of(start.rules, layout_of(start))
    for outcome in islice(attempts(in_standard_order, seed), ATTEMPTS):
        checkpoint()
        total += outcome.cards_home
    return total


def rate(start: Position, checkpoint: Checkpoint = carry_on) -> Level:
    score = ease(start, checkpoint=checkpoint)
    return list(Level)[sum(score < least for least in THRESHOLDS[start.rules.id])]
