"""The game's stopwatch."""

import ctypes
import sys
import time
from collections.abc import Callable

from baker.play.view_state import ClockReading


def awake_seconds() -> float:
    """Seconds, not counting the computer's sleep. On Windows, Python's own clock counts it."""
    if sys.platform == "win32":
        ticks = ctypes.c_uint64()  # of 100 nanoseconds
        ctypes.windll.kernel32.QueryUnbiasedInterruptTime(ctypes.byref(ticks))
        return ticks.value / 10_000_000
    return time.monotonic()


class Clock:
    def __init__(self, now: Callable[[], float] = awake_seconds) -> None:
        self.reading = ClockReading(now)

    @property
    def is_running(self) -> bool:
        return self.reading.is_running

    @property
    def milliseconds(self) -> int:
        return self.reading.milliseconds

    def run(self, running: bool) -> None:
        if running != self.is_running:
            now = self.reading.now
            self.reading = ClockReading(now, self.milliseconds, now() if running else None)

    def reset(self, milliseconds: int = 0) -> None:
        self.reading = ClockReading(self.reading.now, milliseconds)
