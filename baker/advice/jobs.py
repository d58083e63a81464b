"""Jobs. Each answers one request a piece of work at a time, so that they can take turns."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Generic, ParamSpec, TypeVar

from baker.advice.protocol import Priority

P = ParamSpec("P")
T = TypeVar("T")


class InterruptError(Exception):
    """Raised by a checkpoint when a new request has come, which may be more urgent."""


# Slow work calls this every millisecond or so. Once it has raised `InterruptError`, it keeps
# doing so until the job has yielded. It is also what the solver is given as `cancelled`.
Checkpoint = Callable[[], None]


def never_interrupt() -> None:
    """Does nothing. It is the checkpoint for work that is done outside the worker."""


@dataclass(frozen=True)
class LiveAnswer(Generic[T]):
    """Has the scheduler send `snapshot()` whenever it changes, until the request is cancelled."""

    snapshot: Callable[[], T]


# A job is a generator. It yields the priority of each piece of work before doing it, yields any
# early answers, and returns the last one.
Job = Generator[Priority | LiveAnswer[T] | T, None, T]
# A part of a job that has a result of its own, and sends no answer.
SubJob = Generator[Priority, None, T]


def schedule(
    priority: Priority, work: Callable[P, T], *args: P.args, **options: P.kwargs
) -> SubJob[T]:
    """Calls `work` once nothing is more urgent, and again each time that it is interrupted."""
    while True:
        yield priority
        try:
            return work(*args, **options)
        except InterruptError:
            continue
