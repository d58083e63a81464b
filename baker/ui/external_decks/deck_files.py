"""Finds the installed decks, and the one file that holds a deck's pictures."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLocale, QStandardPaths

from baker import __version__
from baker.storage.files.folder import digest
from baker.ui.external_decks.desktop_entry import INDEX, DesktopEntry, plain_name, read_entry
from baker.ui.external_decks.faults import LARGEST_FILE, LARGEST_INDEX, MB, Cause, DeckError

SVGS, ARCHIVES = (".svg", ".svgz"), (".zip", ".tar", ".tar.gz", ".tgz")


class DeckFile(NamedTuple):
    path: Path  # an SVG file, perhaps compressed, or an archive
    edition: str  # differs whenever the file does


def installed_folders() -> dict[str, Path]:
    """Each deck's folder, by its name. As in KPatience, the player's own hides the system's."""
    folders: dict[str, Path] = {}
    for root in QStandardPaths.standardLocations(
        QStandardPaths.StandardLocation.GenericDataLocation
    ):
        with suppress(OSError):
            for folder in sorted(Path(root, "carddecks").iterdir()):
                if os.path.lexists(folder / INDEX):
                    folders.setdefault(bare_name(folder), folder)
    return folders


def source_of(path: Path) -> Path:
    """The folder of the deck that this file belongs to, or else the path itself."""
    if path.name == INDEX:
        return path.parent
    with suppress(DeckError):
        if path.name.lower().endswith(SVGS) and file_of(path.parent).path == path.resolve():
            return path.parent
    return path


def bare_name(source: Path) -> str:
    """The name of a deck's folder or file, without the ending."""
    ending = next((each for each in SVGS + ARCHIVES if source.name.lower().endswith(each)), "")
    return plain_name(source.name[: len(source.name) - len(ending)]) or "?"


def stated_name(source: Path) -> str:
    """The name in a folder's index.desktop, or "" if there is none."""
    with suppress(DeckError):
        return _entry_in(source).name
    return ""


def file_of(source: Path) -> DeckFile:
    """Raises `DeckError` for any fault that shows without reading that file."""
    with reading():
        if not source.exists():
            raise DeckError(Cause.GONE, folder=plain_name(source.parent.name or source.anchor))
        path = _inside(source, _entry_in(source).svg) if source.is_dir() else source.resolve()
        about = path.stat()
    if not stat.S_ISREG(about.st_mode):  # Reading a pipe or a device may never end.
        raise DeckError(Cause.NOT_A_DECK)
    if about.st_size > LARGEST_FILE:
        raise DeckError(Cause.TOO_LARGE, limit=LARGEST_FILE // MB)
    state = __version__, path, about.st_size, about.st_mtime_ns, about.st_ctime_ns
    return DeckFile(path, digest(ascii(state).encode()))


@contextmanager
def reading() -> Iterator[None]:
    """Turn the system's errors into `DeckError`."""
    try:
        yield
    except OSError as error:
        raise DeckError(Cause.UNREADABLE, reason=error.strerror or type(error).__name__) from None


def _entry_in(folder: Path) -> DesktopEntry:
    with reading():
        if not (folder / INDEX).is_file():
            raise DeckError(Cause.NOT_A_DECK)
        with _inside(folder, INDEX).open("rb") as file:
            content = file.read(LARGEST_INDEX + 1)
    if len(content) > LARGEST_INDEX:
        raise DeckError(Cause.TOO_LARGE, limit=LARGEST_INDEX // MB)
    return read_entry(content, QLocale().name())


def _inside(folder: Path, name: str) -> Path:
    """The file of this name, which neither `..` nor a link may take out of the folder."""
    if not name or "\0" in name:
        raise DeckError(Cause.NOT_A_DECK)
    folder = folder.resolve()
    # First by its text alone: on Windows, merely to look at `\\host\share` uses the network.
    path = Path(os.path.normpath(folder / name))
    if path.is_relative_to(folder):
        path = Path(os.path.realpath(path))
    if not path.is_relative_to(folder):
        raise DeckError(Cause.NEEDS_OTHER_FILES)
    if not path.exists():
        raise DeckError(Cause.NO_PICTURE, file=plain_name(name))
    return path
