"""The daily deal. It owes nothing to the solver, so a better solver cannot change it."""

from datetime import date
from itertools import islice
from zlib import crc32

from baker.advice.jobs import Checkpoint, carry_on
from baker.advice.plans import replay
from baker.advice.player import Dice, attempts
from baker.engine import MAX_DEAL, Rules, deal

_ATTEMPTS = 64


def daily_deal(rules: Rules, day: date, checkpoint: Checkpoint = carry_on) -> int:
    """The first of the day's candidates that the short-sighted player wins."""
    dice = Dice(crc32(f"{rules.id} {day.isoformat()}".encode()))
    while True:
        number = 1 + dice.below(MAX_DEAL)
        start = deal(rules, number)
        for outcome in islice(attempts(start), _ATTEMPTS):
            checkpoint()
            if outcome.is_won:
                replay(start, outcome.shifts, auto=False)  # The proof: it raises unless they win.
                return number
