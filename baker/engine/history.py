"""A game as its first position and the steps from it. Undo is an index into that list."""

from baker.engine.moves import Move
from baker.engine.position import Position
from baker.engine.steps import Step, take_step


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
