"""An unexpected exception is logged and shown, and the game is saved."""

import contextlib
import logging
import sys
import traceback
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, qVersion

from baker import __version__
from baker.storage.locations import local_folder
from baker.ui.dialogs import boxes
from baker.ui.window.main_window import Window
from baker.ui.words import tr

_LONGEST_LOG = 1_000_000


def log_errors_in(folder: Path) -> None:
    """From now on the logger `baker` writes to errors.log. So do its children."""
    logging.raiseExceptions = False  # A full disk is reported once, by the window.
    logger = logging.getLogger("baker")
    while logger.handlers:
        logger.handlers.pop().close()
    logger.addHandler(_LogFile(folder / "errors.log"))


class _LogFile(logging.Handler):
    """A log handler that opens the file for each error, so that the folder can be moved."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path

    def emit(self, record: logging.LogRecord) -> None:
        file = RotatingFileHandler(
            self._path, "a", _LONGEST_LOG, 1, "utf-8", delay=True, errors="replace"
        )
        heading = f"%(asctime)s Baker {__version__}, Qt {qVersion()}, {sys.platform}"
        file.setFormatter(logging.Formatter(f"{heading}\n%(message)s\n"))
        with contextlib.suppress(OSError), contextlib.closing(file):
            file.emit(record)


class CrashReporter(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._store = window, window.session.store
        log_errors_in(local_folder())
        self._last_report = ""
        self._is_showing = False

    def report(
        self, kind: type[BaseException], fault: BaseException, trace: TracebackType | None
    ) -> None:
        """Log the exception, save, and tell the player. It serves as `sys.excepthook`."""
        details = "".join(traceback.format_exception(kind, fault, trace))
        if sys.stderr is not None:
            print(details, file=sys.stderr)
        logging.getLogger(__name__).error(details)
        saved = False
        with contextlib.suppress(Exception):
            self._window.save()
            saved = self._store.writer.flush(2)
        # A fault that repeats, such as one in painting, must not bury the player in dialogs.
        if self._is_showing or details == self._last_report:
            return
        self._last_report, self._is_showing = details, True
        lines = [tr("Your game is saved.") if saved else tr("Saving failed too.")]
        if (path := local_folder() / "errors.log").exists():
            lines.append(tr("The details are in {path}", path=path))
        heading = tr("Baker ran into an unexpected error.")
        box = boxes.tell(self._window, heading, "\n".join(lines), details=details)
        box.finished.connect(self._on_box_closed)

    def _on_box_closed(self) -> None:
        self._is_showing = False
