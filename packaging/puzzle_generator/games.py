"""Plays a plausible game to take positions from: the rating player's, then good play to the end."""

from bisect import bisect_left
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from baker.advice.rating.player import attempts
from baker.engine import Move, Place, Position, Rules, deal
from baker.engine.layouts import decode_move
from baker.engine.steps import take_step
from baker.solver import fewest
from puzzle_generator.proofs import loss_proof_size, table_moves

_GOOD_PLAY_POSITIONS = 1000


class SampleGame(NamedTuple):
    """The positions of one game. Each can be won, and has no automatic move due.

    `opening` is the rating player's, up to any losing move. `ending` has the positions of good play
    from one of those, each with the table moves that it still took to win.
    """

    deal: int
    opening: list[Position]
    ending: list[tuple[int, Position]]


def play_game(rules: Rules, number: int, rng: Random) -> SampleGame | None:
    """Returns None if the deal cannot be won."""
    start = take_step(deal(rules, number), None, auto=True).position
    if start.is_won or loss_proof_size(start) is not None:
        return None
    outcome = next(attempts(start, rng.getrandbits(32)))
    played = positions_along(start, map(decode_move, outcome.shifts))
    opening = [each for each in played[: first_lost(played)] if not each.is_won]
    # Late in its games the rating player has sorted the cards, and left nothing to find.
    turn = opening[rng.randrange((2 * len(opening) + 2) // 3)]
    win = fewest(turn, max_positions=_GOOD_PLAY_POSITIONS).moves
    left, ending = len(table_moves(win)), []
    for position, move in _steps(turn, win):
        ending.append((left, position))
        left -= move.target is not Place.HOME
    return SampleGame(number, opening, ending)


def positions_along(start: Position, moves: Iterable[Move]) -> list[Position]:
    """Returns the start, and the position after each move that the player makes in the window."""
    positions = [start]
    for move in moves:
        if not positions[-1].is_home(move.card):
            positions.append(take_step(positions[-1], move, auto=True).position)
    return positions


def first_lost(line: list[Position]) -> int:
    """Returns the index of the first lost position, or the line's length if there is none."""
    return bisect_left(line, True, key=lambda position: loss_proof_size(position) is not None)


def _steps(position: Position, moves: Iterable[Move]) -> list[tuple[Position, Move]]:
    """Returns each move that the player makes in the window, with the position before it."""
    steps = []
    for move in moves:
        if not position.is_home(move.card):
            steps.append((position, move))
            position = take_step(position, move, auto=True).position
    return steps
