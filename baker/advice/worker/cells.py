"""The job that finds how many cells would win a game that cannot be won."""

from baker.advice.jobs import SubJob, schedule
from baker.advice.more_cells import with_cells
from baker.advice.protocol import CountCells, Priority
from baker.advice.worker.state import WorkerState
from baker.engine.rules import MOST_CELLS

_SECONDS = 3.0  # for each number of cells


def count_cells(state: WorkerState, request: CountCells) -> SubJob[int | None]:
    for cells in range(request.position.rules.cells + 1, MOST_CELLS + 1):
        wider = with_cells(request.position, cells)
        if (yield from schedule(Priority.STUDY, state.can_win, wider, _SECONDS)):
            return cells
    return None
