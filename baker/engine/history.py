"""A game as its first position and the steps from it. Undo is an index into that list."""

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


class History:
    """Unlimited undo and redo. `steps[0]` is the opening; `index` is the step on the table."""

    def __init__(self, start: Position, *, auto: bool = True) -> None:
        self.start = start
        self.steps = [take_step(start, None, auto=auto)]
        self.index = 0

    @property
    def position(self) -> Position:
        return self.steps[self.index].position

    @property
    def can_undo(self) -> bool:
        return self.index > 0

    @property
    def can_redo(self) -> bool:
        return self.index < len(self.steps) - 1

    def play(self, move: Move, *, auto: bool = True) -> Step:
        """Make a move, dropping whatever could have been redone."""
        step = take_step(self.position, move, auto=auto)
        self.index += 1
        self.steps[self.index :] = [step]
        return step

    def go_to(self, index: int) -> None:
        if not 0 <= index < len(self.steps):
            raise IndexError(f"there is no step {index}")
        self.index = index

    def catch_up(self) -> None:
        """Make the automatic moves that were left out, unless that would cost the redo steps."""
        if not self.can_redo:
            more = take_step(self.position, None, auto=True)
            self.steps[-1] = Step(self.steps[-1].moves + more.moves, more.position)
