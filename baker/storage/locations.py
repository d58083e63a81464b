"""Where the record is kept, and where a computer keeps what is only its own."""

import os
import sys
from contextlib import suppress
from itertools import islice
from pathlib import Path

import msgspec
import platformdirs

from baker.engine.text import excerpt
from baker.storage.files import documents
from baker.storage.files.folder import FaultKind, Folder, digest, is_data_file
from baker.storage.files.writer import BACKUP, WriteOrder, is_mounted, write_atomically

# The subfolders whose files a launch may read, and those that only formats 1 to 3 have.
PARTS = "open", "log", "puzzles", "exercises", "settings", "unfinished"
OLD_PARTS = "games", "results", "daily", "boards"
_PATTERNS = [
    f"{root}{part}/*.json*" for root in ("", BACKUP) for part in (*PARTS, *OLD_PARTS, "archive/*")
]
# On Windows and macOS, the system's places for a program called "baker" lie in the data folder.
_LOCAL_NAME = "baker-local"
_MAC_SUPPORT = "~/Library/Application Support"


def usual_folder() -> Path:
    """The data folder, unless the player has chosen another in Settings."""
    override = os.environ.get("BAKER_DATA_DIR")
    if not override:
        return _same_from_the_finder(platformdirs.user_data_path("baker", appauthor=False))
    try:
        return Path(override).expanduser().absolute()
    except RuntimeError:
        home = excerpt(Path(override).parts[0])
        raise OSError(f"BAKER_DATA_DIR starts with {home}, which is no user's home") from None


def local_folder() -> Path:
    """The folder for what belongs to this computer, which no copy of the record carries along."""
    if override := os.environ.get("BAKER_LOCAL_DIR"):
        return Path(override).absolute()
    return _same_from_the_finder(platformdirs.user_state_path(_LOCAL_NAME, appauthor=False))


def _same_from_the_finder(folder: Path) -> Path:
    """On macOS, platformdirs obeys variables that a terminal may have and the Finder has not."""
    return Path(_MAC_SUPPORT, folder.name).expanduser() if sys.platform == "darwin" else folder


class _FolderChoice(msgspec.Struct):
    """The content of `folder.json`."""

    chosen: str  # empty for the usual one
    left: list[str]  # Folders that were chosen before, until they are merged.
    merged: dict[str, int]  # When each other folder had last changed, as of its merge.


_NO_CHOICE = _FolderChoice("", [], {})


class DataLocation:
    """The data folder that stands for the `usual` one, and the others that are merged into it.

    The usual one is used if the chosen one is `missing`, or if the choice cannot be read.
    """

    def __init__(self, usual: Path) -> None:
        self.usual = usual
        self.local = local_folder() / digest(bytes(usual.resolve()))
        self.is_fixed = bool(os.environ.get("BAKER_DATA_DIR"))
        self._file = self.local / "folder.json"
        choice = _NO_CHOICE if self.is_fixed else self._read()
        self._choice, self.is_choice_unreadable = choice or _NO_CHOICE, choice is None
        self._copied: dict[str, int] = {}  # As `merged`, but perhaps not yet on the disk.
        chosen = Path(self._choice.chosen or usual)
        self.missing = None if chosen == usual or is_mounted(chosen) else chosen
        self.path = usual if self.missing else chosen

    @property
    def is_usual(self) -> bool:
        return self.path == self.usual

    def choose(self, folder: Path) -> None:
        """Use this folder, or one inside it if it holds other things. Raises `OSError`."""
        if any(folder.glob("[!.]*")) and not (folder == self.usual or _holds_a_record(folder)):
            folder /= "Baker"
        (folder / BACKUP).mkdir(parents=True, exist_ok=True)
        write_atomically(probe := folder / BACKUP / ".writable", b"")
        probe.unlink()
        left = {*self._choice.left, self._choice.chosen} - {"", str(folder)}
        self._save(_FolderChoice(str(folder), sorted(left), {}))
        self.path, self._copied = folder, {}
        self.missing, self.is_choice_unreadable = None, False

    def merge_others(self, folder: Folder) -> None:
        """Copy in each other folder that has changed since its last merge. It stays as it is."""
        others = [self.usual, *map(Path, self._choice.left)]
        if sys.platform == "darwin" and not self.is_fixed:
            # Baker 1.1 used this one, if a terminal had set XDG_DATA_HOME.
            others.append(platformdirs.user_data_path("baker", appauthor=False))
        for other in set(others) - {self.path}:
            with suppress(OSError):  # The next launch tries again.
                changed = max((each.stat().st_mtime_ns for each in other.iterdir()), default=0)
                if changed != self._choice.merged.get(str(other), 0) and _copy_in(folder, other):
                    self._copied[str(other)] = changed

    def note_merged(self) -> None:
        """All that `merge_others` copied is on the disk."""
        if self._copied and self.missing is None and not self.is_choice_unreadable:
            left = [each for each in self._choice.left if each not in self._copied]
            with suppress(OSError):
                self._save(
                    _FolderChoice(self._choice.chosen, left, self._choice.merged | self._copied)
                )

    def _read(self) -> _FolderChoice | None:
        try:
            return documents.decode_as(self._file.read_bytes(), _FolderChoice)
        except (FileNotFoundError, NotADirectoryError):
            return _NO_CHOICE
        except OSError:
            return None

    def _save(self, choice: _FolderChoice) -> None:
        write_atomically(self._file, documents.encode(msgspec.structs.asdict(choice)))
        self._choice = choice


def _copy_in(folder: Folder, source: Path) -> bool:
    """True if every file could be read. One whose name is taken by other content gets another."""
    writer, is_whole = folder.writer, True
    patterns = [*_PATTERNS, "*.json*", f"{BACKUP}*.json*", "damaged/*", "earlier/*"]
    for path in (each for pattern in patterns for each in source.glob(pattern)):
        name = path.relative_to(source).as_posix()
        try:
            if is_data_file(path.name):
                content, there = path.read_bytes(), folder.content_of(name)
                if there != content:
                    free_name = name if there is None else f"{name}-{digest(content)}"
                    writer.write(free_name, content, WriteOrder.COPY)
        except OSError:
            folder.report(name.removeprefix(BACKUP), FaultKind.UNREADABLE)
            is_whole = False
    return is_whole


def _holds_a_record(folder: Path) -> bool:
    """Any part of one will do, since the rest may still be on its way."""
    for path in (each for pattern in _PATTERNS for each in islice(folder.glob(pattern), 3)):
        with suppress(OSError), path.open("rb") as file:
            if file.read(len(documents.OPENING)) == documents.OPENING:
                return True
    return False
