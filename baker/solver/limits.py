"""The caller's limits on a search: time, positions and cancellation."""

import math
import time
from collections.abc import Callable
from typing import Protocol

from baker.solver.kernel import IS_COMPILED
from baker.solver.kernel.codes import SEARCHING

# A millisecond or so of work, between looks at the clock and the caller's `cancelled`.
BATCH = 250 if IS_COMPILED else 2
NO_LIMIT = 2**62


class ResumableSearch(Protocol):
    """One of the kernel's searches. `run` spends up to `budget` positions and returns a status."""

    positions: int

    def run(self, budget: int) -> int: ...


class Budget:
    """The caller's limits, and the positions spent so far."""

    def __init__(
        self,
        seconds: float | None = None,
        positions: float | None = None,
        cancelled: Callable[[], object] | None = None,
    ) -> None:
        self.spent = 0
        self._deadline = None if seconds is None else time.perf_counter() + seconds
        self._positions = NO_LIMIT if positions is None else clamp_limit(positions)
        self._cancelled = cancelled
        self._interrupted = False

    def is_interrupted(self) -> bool:
        """Whether the time is up or the caller has cancelled. Once true, it stays true."""
        self._interrupted = (
            self._interrupted
            or (self._deadline is not None and time.perf_counter() >= self._deadline)
            or (self._cancelled is not None and bool(self._cancelled()))
        )
        return self._interrupted

    def is_over(self) -> bool:
        return self.spent >= self._positions or self.is_interrupted()

    def limit_to(self, positions: int) -> None:
        """Allow at most so many more positions."""
        self._positions = min(self._positions, self.spent + positions)

    def advance(self, search: ResumableSearch, positions: int = NO_LIMIT) -> int:
        """Run `search` for up to so many positions, and return its status."""
        end = min(self.spent + positions, self._positions)
        status = search.run(0)
        while status == SEARCHING and self.spent < end and not self.is_interrupted():
            before = search.positions
            status = search.run(min(BATCH, end - self.spent))
            self.spent += search.positions - before
        return status


def clamp_limit(limit: float) -> int:
    """A limit as a whole number that the kernel can hold. Infinity will do; NaN is a ValueError."""
    return math.floor(min(max(limit, 0), NO_LIMIT))
