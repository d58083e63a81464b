"""The daily deal. It does not use the solver, so a better solver cannot change it."""

from datetime import date
from zlib import crc32

from baker.advice.jobs import Checkpoint, never_interrupt
from baker.advice.rating.player import PortableRandom, first_win
from baker.engine import Rules, deal
from baker.engine.layouts import decode_move
from baker.engine.steps import replay_step

_MAX_DAILY_DEAL = 2**31 - 1  # Any other number would give every date another deal.


def daily_deal(rules: Rules, day: date, checkpoint: Checkpoint = never_interrupt) -> int:
    """Returns the number of the first of the day's candidates that the rating player wins.

    `rules` must be one of `GAMES`: under house rules the player might never win.
    """
    rng = PortableRandom(crc32(f"{rules.id} {day.isoformat()}".encode()))
    while True:
        number = 1 + rng.below(_MAX_DAILY_DEAL)
        start = deal(rules, number)
        if win := first_win(start, checkpoint):
            if not replay_step(start, list(map(decode_move, win))).position.is_won:
                raise RuntimeError("the player's moves do not win")
            return number
