"""What one computer's window remembers."""

from pathlib import Path

import msgspec

from baker.storage.files.local_files import read_local, write_local

_FILE = "window.json"


class WindowState(msgspec.Struct, frozen=True):
    game: str = ""  # the id of the one on the table
    geometry: str = ""
    welcomed: bool = False  # the first lesson has been offered
    told_home_is_free: bool = False
    told_hint_is_help: bool = False
    has_picture: bool = False  # A copy of the player's picture was kept on this computer.

    @staticmethod
    def read(folder: Path) -> "WindowState":
        return read_local(folder / _FILE, WindowState)

    def write(self, folder: Path) -> None:
        write_local(folder / _FILE, self)
