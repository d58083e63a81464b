"""A move together with the automatic moves that follow it."""

from collections.abc import Sequence
from typing import NamedTuple

from baker.engine.autoplay import automatic_moves
from baker.engine.moves import Move
from baker.engine.position import Position


class Step(NamedTuple):
    """The player's move, then the automatic moves that it caused, and where they led.

    The opening step has automatic moves only.
    """

    moves: tuple[Move, ...]
    position: Position


def take_step(position: Position, move: Move | None, *, auto: bool) -> Step:
    """Play `move`, if there is one, and whatever follows by itself."""
    own = () if move is None else (move,)
    after = replay_step(position, own).position
    following = replay_step(after, automatic_moves(after, safe_cards=auto))
    return Step(own + following.moves, following.position)


def replay_step(position: Position, moves: Sequence[Move]) -> Step:
    for move in moves:
        position = position.play(move)
    return Step(tuple(moves), position)
