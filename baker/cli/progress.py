"""A progress bar that stays under the lines being printed."""

import shutil
import sys
import time
from typing import Self, TextIO

_WIDTH = 30
_REDRAW_SECONDS = 0.1


class Progress:
    """Prints a line for each finished item, and keeps a bar on `terminal` if there is one."""

    def __init__(self, total: int, terminal: TextIO | None) -> None:
        self._total = total
        self._terminal = terminal
        self._done = 0
        self._shown = ""
        self._started = self._drawn = time.monotonic()

    def __enter__(self) -> Self:
        self._show(self._bar())
        return self

    def __exit__(self, *_error: object) -> None:
        self._show("")

    def advance(self, text: str) -> None:
        self._done += 1
        if self._shown and sys.stdout.isatty():
            self._show("")
        print(text, flush=True)
        if self._terminal and (not self._shown or time.monotonic() - self._drawn > _REDRAW_SECONDS):
            self._show(self._bar())

    def _bar(self) -> str:
        filled = _WIDTH * self._done // self._total
        bar = f"[{'#' * filled:.<{_WIDTH}}] {self._done}/{self._total}"
        if self._done:
            pace = (time.monotonic() - self._started) / self._done
            minutes, seconds = divmod(round(pace * (self._total - self._done)), 60)
            bar += f", {minutes}:{seconds:02} left"
        # A line that wraps could not be written over.
        return bar[: shutil.get_terminal_size().columns - 1]

    def _show(self, line: str) -> None:
        if self._terminal is not None:
            # Spaces rub out the old line: not every Windows console knows the escape code.
            self._terminal.write(f"\r{line:<{len(self._shown)}}" + ("" if line else "\r"))
            self._terminal.flush()
            self._shown, self._drawn = line, time.monotonic()
