"""Jobs that take turns on one thread, the most urgent first."""

from collections.abc import Callable, Generator
from enum import IntEnum, auto
from typing import Any, TypeVar

T = TypeVar("T")


class Urgency(IntEnum):
    FIRST_ADVICE = auto()
    PLAYER_WAITS = auto()
    BETTER_ADVICE = auto()
    ASSESSMENT = auto()
    NEXT_DEAL = auto()
    LONG_SEARCH = auto()
    SPARE_TIME = auto()


class InterruptError(Exception):
    """A new request has come, and may matter more."""


# Called every millisecond or so by anything slow. Once it has raised `InterruptError`, it keeps
# doing so until the job has yielded.
Checkpoint = Callable[[], None]

# A job yields its answers, and before each piece of work it yields how urgent that piece is.
Job = Generator[Urgency | dict[str, Any], None, T]


def carry_on() -> None:
    """The checkpoint that never interrupts."""


def in_turn(urgency: Urgency, work: Callable[..., T], *args: Any, **options: Any) -> Job[T]:
    """Call `work` once nothing is more urgent, and again for as long as it is interrupted."""
    while True:
        yield urgency
        try:
            return work(*args, **options)
        except InterruptError:
            continue
