"""What one computer's window remembers. It is no part of the record."""

from contextlib import suppress
from pathlib import Path

import msgspec

from baker.storage.files import documents

FILE = "window.json"


class WindowState(msgspec.Struct, frozen=True):
    game: str = ""  # the id of the one on the table
    geometry: str = ""
    welcomed: bool = False  # the first lesson has been offered
    study_details: bool = False  # Study opens on its graph and lists

    def encoded(self) -> bytes:
        return documents.encode(msgspec.structs.asdict(self))


def read_window_state(folder: Path) -> WindowState:
    with suppress(OSError):
        return documents.decode_as((folder / FILE).read_bytes(), WindowState) or WindowState()
    return WindowState()
