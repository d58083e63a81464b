"""The job that proves that no further card can go home."""

from baker.advice.jobs import SubJob
from baker.advice.protocol import Priority, ProveDeadEnd
from baker.advice.worker.state import WorkerState
from baker.solver.losses.dead_ends import DeadEndProof

_SLICE, _SLICES = 500, 600  # in positions


def prove_dead_end(_state: WorkerState, request: ProveDeadEnd) -> SubJob[bool]:
    proof = DeadEndProof(request.position)
    for _ in range(_SLICES):
        yield Priority.BETTER_ADVICE
        if (is_dead_end := proof.advance(_SLICE)) is not None:
            return is_dead_end
    return False
