"""A move for when there is no verdict: the quickest way to get one more card home."""

from collections.abc import Callable

from baker.advice.answers import Hint
from baker.advice.checkpoint import Checkpoint, never_interrupt
from baker.advice.layouts import Shift, move_of
from baker.advice.worker.board import Board
from baker.advice.worker.reasons import explain
from baker.engine import Position
from baker.engine.steps import take_step

_MAX_MOVES = 4
_MAX_POSITIONS = 2000


def look_ahead(
    position: Position,
    *,
    auto: bool,
    is_lost: Callable[[str], bool] = lambda _layout: False,
    checkpoint: Checkpoint = never_interrupt,
) -> Hint | None:
    """An unproven hint, or None if no card can get home within a few moves.

    Each such hint brings the nearest card one move nearer to home, and no card comes back from
    there, so they cannot circle.
    """
    line = _quickest_progress(Board(position), auto, is_lost, checkpoint)
    if line is None:
        return None
    steps, reached = [], position
    for shift in line:
        steps.append(take_step(reached, move_of(shift), auto=auto))
        reached = steps[-1].position
        if reached.is_won:
            break
    return Hint(steps[0].moves[0], explain(position, steps), proven=False)


def _quickest_progress(
    start: Board, auto: bool, is_lost: Callable[[str], bool], checkpoint: Checkpoint
) -> tuple[Shift, ...] | None:
    seen = {start.layout}
    queue: list[tuple[Board, tuple[Shift, ...]]] = [(start, ())]
    for board, line in queue:
        if len(line) == _MAX_MOVES or len(seen) > _MAX_POSITIONS:
            break
        checkpoint()
        for shift in board.shifts():
            after = board.copy()
            after.step(*shift, auto)
            layout = after.layout
            if layout in seen or is_lost(layout):
                continue
            seen.add(layout)
            if after.wanted == start.wanted:
                queue.append((after, (*line, shift)))
            elif any(after.shifts()) or after.finish():
                return (*line, shift)
    return None
