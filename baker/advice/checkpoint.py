"""How slow work lets the worker turn to something else."""

from collections.abc import Callable


class InterruptError(Exception):
    """A new request has come, and may matter more."""


# Called every millisecond or so by anything slow. Once it has raised `InterruptError`, it keeps
# doing so until the job has yielded.
Checkpoint = Callable[[], None]


def never_interrupt() -> None:
    """The checkpoint for work that is done outside the worker."""


def as_cancelled(checkpoint: Checkpoint) -> Callable[[], bool]:
    """For the solver, which asks whether to stop. Call `checkpoint` after it, to raise."""

    def cancelled() -> bool:
        try:
            checkpoint()
        except InterruptError:
            return True
        return False

    return cancelled
