"""The daily deal. It owes nothing to the solver, so a better solver cannot change it."""

from datetime import date
from zlib import crc32

from baker.advice.jobs import Checkpoint, carry_on
from baker.advice.plans import replay
from baker.advice.player import Dice, first_win
from baker.engine import MAX_DEAL, Rules, deal


def daily_deal(rules: Rules, day: date, checkpoint: Checkpoint = carry_on) -> int:
    """The first of the day's candidates that the short-sighted player wins."""
    dice = Dice(crc32(f"{rules.id} {day.isoformat()}".encode()))
    while True:
        number = 1 + dice.below(MAX_DEAL)
        start = deal(rules, number)
        if win := first_win(start, checkpoint):
            replay(start, win, auto=False)  # The proof: it raises unless these moves win.
            return number
