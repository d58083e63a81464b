"""The player's own picture for the table. Baker keeps a copy among this computer's own files."""

from contextlib import suppress
from pathlib import Path
from threading import Thread

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.session import Session
from baker.storage.files.writer import write_atomically
from baker.ui.art.surfaces.photographs import lay_own_picture, own_table
from baker.ui.art.surfaces.picture_file import PictureError, encode_copy, read_picture

_COPY = "table.jpg"
_LOST = QT_TRANSLATE_NOOP(
    "Baker",
    "Baker's copy of your picture is missing or damaged. "
    "You can choose the picture again under View, Cards and Table.",
)
_NOT_KEPT = QT_TRANSLATE_NOOP("Baker", "Baker cannot keep a copy of your picture: {cause}")
_NOT_REMOVED = QT_TRANSLATE_NOOP("Baker", "Baker cannot remove its copy of your picture: {cause}")


class OwnPicture(QObject):
    """The setting `own_picture` may come from another computer, but the picture never does.

    So one that has no picture shows the setting `table`, and has nothing to report.
    """

    changed = Signal()
    failed = Signal(object)  # with a `Text`, when a choice or a removal did
    _was_read = Signal(int, object)  # the request's number, and the copy's bytes or a `Text`

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._copy = session, session.store.location.local / _COPY
        self._request = 0
        self._was_read.connect(self._keep)
        self.destroyed.connect(_forget_picture)

    def load(self) -> None:
        """Have `own_table` give the picture, if this computer has one."""
        if own_table() is None and self._session.store.window_state.has_picture:
            try:
                lay_own_picture(read_picture(self._copy))
            except PictureError:
                self._note(has_picture=False)
                self._session.context.say(Text(_LOST))

    def choose(self, path: Path) -> None:
        """Read the file in the background, and then make it the table."""
        self._request += 1
        Thread(target=self._read, args=(self._request, path)).start()

    def cancel(self) -> None:
        self._request += 1

    def remove(self) -> None:
        self.cancel()
        try:
            self._copy.unlink(missing_ok=True)
        except OSError as fault:
            self.failed.emit(Text(_NOT_REMOVED, cause=fault.strerror))
            return
        self._note(has_picture=False)
        lay_own_picture(None)
        self.changed.emit()

    def _read(self, request: int, path: Path) -> None:
        outcome: bytes | Text
        try:
            outcome = encode_copy(read_picture(path))
        except PictureError as fault:
            outcome = fault.text
        with suppress(RuntimeError):  # The window has closed meanwhile.
            self._was_read.emit(request, outcome)

    def _keep(self, request: int, outcome: bytes | Text) -> None:
        if request != self._request:
            return
        if isinstance(outcome, Text):
            self.failed.emit(outcome)
            return
        try:
            write_atomically(self._copy, outcome)
        except OSError as fault:
            self.failed.emit(Text(_NOT_KEPT, cause=fault.strerror))
            return
        self._note(has_picture=True)
        lay_own_picture(None)
        self.load()
        self._session.change_settings(own_picture=True)
        self.changed.emit()

    def _note(self, *, has_picture: bool) -> None:
        store = self._session.store
        store.save_window_state(replace(store.window_state, has_picture=has_picture))


def _forget_picture() -> None:
    lay_own_picture(None)
