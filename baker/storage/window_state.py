"""What one computer's window remembers. It is no part of the record, so it waits for no drive."""

from contextlib import suppress
from pathlib import Path

import msgspec

from baker.storage.files import documents

_FILE = "window.json"


class WindowState(msgspec.Struct, frozen=True):
    game: str = ""  # the id of the one on the table
    geometry: str = ""
    welcomed: bool = False  # the first lesson has been offered
    told_home_is_free: bool = False
    told_hint_is_help: bool = False

    @staticmethod
    def read(folder: Path) -> "WindowState":
        with suppress(OSError):
            return documents.decode_as((folder / _FILE).read_bytes(), WindowState) or WindowState()
        return WindowState()

    def write(self, folder: Path) -> None:
        temporary = folder / f"{_FILE}.tmp"  # so that a kill or a full disk leaves the old file
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            temporary.write_bytes(documents.encode(msgspec.structs.asdict(self)))
            temporary.replace(folder / _FILE)
