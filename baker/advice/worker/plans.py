"""The lines that hints follow: a win or, without a verdict, the quickest way to get a card home."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from baker.advice.answers import Hint
from baker.advice.jobs import Checkpoint, never_interrupt
from baker.advice.reasons import NEAR, hint_for, steps_along
from baker.engine import Move, Position
from baker.engine.layouts import layout_of
from baker.engine.steps import Step, take_step

# How far `look_ahead` goes.
_MAX_MOVES = 4
_MAX_POSITIONS = 1000


class Plan(NamedTuple):
    """A win or a puzzle's answer, replayed on the engine: a step for each move by the player."""

    start: Position
    steps: list[Step]

    @classmethod
    def along(cls, start: Position, line: Sequence[Move], *, auto: bool) -> "Plan":
        return cls(start, steps_along(start, line, auto=auto))

    def positions(self) -> list[Position]:
        """Returns the position in which each step starts."""
        return [self.start, *(step.position for step in self.steps)][:-1]

    def moves(self) -> tuple[Move, ...]:
        return tuple(step.moves[0] for step in self.steps)

    def near_moves(self) -> list[Move]:
        """Returns the first few table moves."""
        return [move for move in self.moves() if move.is_table_move][:NEAR]

    def moves_home(self) -> list[Move]:
        """Returns every move home, the automatic ones too."""
        return [move for step in self.steps for move in step.moves if not move.is_table_move]

    def hints(self) -> list[Hint]:
        positions = enumerate(self.positions())
        return [hint_for(position, self.steps[at:], proven=True) for at, position in positions]


def look_ahead(
    start: Position,
    *,
    auto: bool,
    is_lost: Callable[[Position], bool] = lambda _position: False,
    checkpoint: Checkpoint = never_interrupt,
) -> Hint | None:
    """Returns an unproven hint, or None if no card can get home within a few moves.

    Each such hint brings the nearest card one move nearer to home, and no card comes back from
    there, so they cannot circle.
    """
    seen = {layout_of(start)}
    queue: list[tuple[Position, tuple[Step, ...]]] = [(start, ())]
    for position, steps in queue:
        if len(steps) == _MAX_MOVES or len(seen) > _MAX_POSITIONS:
            break
        checkpoint()
        for move in position.legal_moves():
            step = take_step(position, move, auto=auto)
            after, layout = step.position, layout_of(step.position)
            if layout in seen or is_lost(after):
                continue
            seen.add(layout)
            if after.foundations == start.foundations:
                queue.append((after, (*steps, step)))
            elif after.is_won or after.legal_moves():
                return hint_for(start, (*steps, step), proven=False)
    return None
