"""Qt aborts when it cannot reach the display. Baker says why in one line and exits."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QtMsgType, qInstallMessageHandler

from baker.ui.app.system_libraries import library_fault


@contextmanager
def plain_exit_if_qt_fails() -> Iterator[None]:
    """Hold Qt's warnings back. If it fails, print only the first, which names the cause."""
    said: list[str] = []

    def hear(kind: QtMsgType, _context: object, message: str) -> None:
        said.append(message.strip())
        if kind == QtMsgType.QtFatalMsg:
            cause = said[0].partition("\n")[0]
            fault = library_fault() or f"No window can be opened: {cause}"
            print(f"baker: {fault}", file=sys.stderr, flush=True)
            os._exit(1)  # Qt would abort if this returned.

    qInstallMessageHandler(hear)
    try:
        yield
    finally:
        qInstallMessageHandler(None)
    for message in said:
        print(message, file=sys.stderr)
