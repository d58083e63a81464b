"""An unexpected exception is logged and shown, and the game is saved."""

import contextlib
import sys
from types import TracebackType

from PySide6.QtCore import QObject, qVersion
from PySide6.QtWidgets import QMessageBox, QWidget

from baker import __version__
from baker.play.session import Session
from baker.storage.results import timestamp
from baker.ui.dialogs import messages

_LONGEST_LOG = 1_000_000


class CrashReporter(QObject):
    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window)
        self._window, self._session = window, session
        self._last_report = ""
        self._box: QMessageBox | None = None

    def report(
        self, kind: type[BaseException], fault: BaseException, trace: TracebackType | None
    ) -> None:
        """Has the signature of `sys.excepthook`."""
        import traceback

        details = "".join(traceback.format_exception(kind, fault, trace))
        if sys.stderr is not None:
            print(details, file=sys.stderr)
        logged = self._log(details)
        saved = False
        with contextlib.suppress(Exception):
            self._session.save()
            saved = self._session.store.writer.flush(2)
        # A fault that repeats, such as one in painting, must not bury the player in dialogs.
        if self._box is None and details != self._last_report:
            self._last_report = details
            state = self.tr("Your game is saved.") if saved else self.tr("Saving failed too.")
            self._box = messages.tell(
                self._window, self.tr("Baker ran into an unexpected error."), f"{state} {logged}"
            )
            self._box.setDetailedText(details)
            self._box.finished.connect(self._forget_box)

    def _forget_box(self) -> None:
        self._box = None

    def _log(self, details: str) -> str:
        path = self._session.store.folder.path / "errors.log"
        heading = f"{timestamp()} Baker {__version__}, Qt {qVersion()}, {sys.platform}"
        try:
            if path.exists() and path.stat().st_size > _LONGEST_LOG:
                path.replace(path.with_suffix(".old.log"))
            with path.open("a", encoding="utf-8", errors="replace") as log:
                log.write(f"{heading}\n{details}\n")
        except OSError:
            return ""
        return self.tr("The details are in {path}").format(path=path)
