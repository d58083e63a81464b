"""Puts a win's moves in the order in which a player would think of them."""

from baker.engine import Position
from baker.solver.kernel import MoveValidator, send_home_early
from baker.solver.kernel.codes import NO_AUTO_MOVES
from baker.solver.wins import cost_of, with_early_home_moves


def with_moves_put_off(position: Position, win: list[int], mode: int) -> list[int]:
    """The player's moves in `win`, with each table move put off until it is needed.

    A search mixes up moves that have nothing to do with each other. This brings each next to the
    move that it is made for.
    """
    moves = send_home_early(position, win)
    start, trial = MoveValidator(position, NO_AUTO_MOVES), MoveValidator(position, NO_AUTO_MOVES)
    for first in reversed(range(len(moves))):
        for at in range(first, len(moves) - 1) if cost_of(moves[first]) else ():
            swapped = [*moves[:at], moves[at + 1], moves[at], *moves[at + 2 :]]
            trial.copy_from(start)
            if not trial.wins_by(swapped):
                break
            moves = swapped
    return with_early_home_moves(position, moves, mode)
