"""A folder on this computer that holds each new file until it is in the data folder."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote, unquote

from baker.storage.files import documents


class Outbox:
    """The files that wait to be written, where a kill cannot lose them.

    Putting one there waits for no drive: the system's cache outlives the process.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def files(self) -> dict[str, bytes]:
        """What an earlier run left, by name. A file that was cut short had not been shown yet."""
        found = {}
        for path in self._paths():
            with suppress(OSError, documents.NewerFormatError):
                content = path.read_bytes()
                _, is_whole = documents.decode(content)
                if is_whole:
                    found[unquote(path.name)] = content
        return found

    def put(self, name: str, content: bytes) -> None:
        try:
            try:
                self.path_of(name).write_bytes(content)
            except FileNotFoundError:
                self._folder.mkdir(parents=True, exist_ok=True)
                self.path_of(name).write_bytes(content)
        except OSError:  # The data folder may still take it.
            self.discard(name)

    def discard(self, name: str) -> None:
        with suppress(OSError):
            self.path_of(name).unlink()

    def discard_any_of(self, names: Iterable[str]) -> None:
        """For many names, of which few are here."""
        for name in {unquote(path.name) for path in self._paths()}.intersection(names):
            self.discard(name)

    def path_of(self, name: str) -> Path:
        return self._folder / quote(name, safe="")

    def _paths(self) -> list[Path]:
        try:
            return sorted(self._folder.glob("*.json"))
        except OSError:  # Baker runs without this computer's own files.
            return []
