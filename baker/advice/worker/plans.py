"""The lines that hints follow: a win or, without a verdict, the quickest way to get a card home."""

from collections.abc import Callable
from typing import NamedTuple

from baker.advice.answers import Hint
from baker.advice.jobs import Checkpoint, never_interrupt
from baker.advice.worker.reasons import hint_for
from baker.engine import Move, Position
from baker.engine.layouts import layout_of
from baker.engine.steps import Step, take_step

# How far `look_ahead` goes.
_MAX_MOVES = 4
_MAX_POSITIONS = 1000


class Plan(NamedTuple):
    """A win from `start`, replayed on the engine: one step for each of the player's moves."""

    start: Position
    steps: list[Step]

    def positions(self) -> list[Position]:
        """Returns the position in which each step starts."""
        return [self.start, *(step.position for step in self.steps)][:-1]

    def moves(self) -> tuple[Move, ...]:
        return tuple(step.moves[0] for step in self.steps)

    def hints(self) -> list[Hint]:
        """Returns a hint for each step. One that only sends cards home takes the next one's aim."""
        hints: list[Hint] = []
        for index, position in reversed(list(enumerate(self.positions()))):
            hint = hint_for(position, self.steps[index:], proven=True)
            if hint.aim is None and hints:
                hint = hint._replace(aim=hints[-1].aim)
            hints.append(hint)
        return hints[::-1]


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
