"""Takes a deck's SVG out of its compression or its archive, in memory and within the limits."""

import gzip
import posixpath
import tarfile
import zipfile
import zlib
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import IO

from baker.ui.external_decks.deck_files import SVGS, reading
from baker.ui.external_decks.desktop_entry import INDEX, plain_name, read_entry
from baker.ui.external_decks.faults import (
    LARGEST_FILE,
    LARGEST_INDEX,
    LARGEST_UNPACKED,
    MB,
    Cause,
    DeckError,
)

_GZIP, _ZIP, _TAR = b"\x1f\x8b", b"PK", slice(257, 262)
# The others ignore a limit on how much is unpacked at once.
_ZIP_METHODS = zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED
# A zip raises RuntimeError for a password, and ValueError for a name or an offset that is wrong.
_PACKING_ERRORS = (
    *(OSError, EOFError, RuntimeError, ValueError),
    *(zlib.error, zipfile.BadZipFile, tarfile.TarError),
)


def unpack(path: Path, locale: str) -> tuple[bytes, str]:
    """The SVG, and the name that an archive gives its deck. A file's ending is not trusted."""
    with reading(), path.open("rb") as file:
        content = file.read(LARGEST_FILE)
    try:
        content = _gunzipped(content)
        if content.startswith(_ZIP):
            return _from_zip(content, locale)
        return _from_tar(content, locale) if content[_TAR] == b"ustar" else (content, "")
    except _PACKING_ERRORS:
        raise DeckError(Cause.DAMAGED_PACKING) from None


def _from_zip(content: bytes, locale: str) -> tuple[bytes, str]:
    with zipfile.ZipFile(BytesIO(content)) as archive:
        files = {_tidy(each.filename): each for each in archive.infolist()}

        def read(name: str) -> bytes:
            if files[name].compress_type not in _ZIP_METHODS:
                raise DeckError(Cause.DAMAGED_PACKING)
            return _all_of(archive.open(files[name]))

        return _deck_among({name: each.file_size for name, each in files.items()}, read, locale)


def _from_tar(content: bytes, locale: str) -> tuple[bytes, str]:
    with tarfile.open(fileobj=BytesIO(content), mode="r:") as archive:
        files = {_tidy(each.name): each for each in archive if each.isfile()}

        def read(name: str) -> bytes:
            return _all_of(archive.extractfile(files[name]) or BytesIO())

        return _deck_among({name: each.size for name, each in files.items()}, read, locale)


def _deck_among(
    sizes: dict[str, int], read: Callable[[str], bytes], locale: str
) -> tuple[bytes, str]:
    """The deck of the archive's first index.desktop, or else its largest SVG."""
    indexes = [name for name in sizes if posixpath.basename(name) == INDEX]
    if not indexes:
        if not (svgs := [name for name in sizes if name.lower().endswith(SVGS)]):
            raise DeckError(Cause.NOT_A_DECK)
        return _gunzipped(read(max(svgs, key=sizes.__getitem__))), ""
    if sizes[index := min(indexes)] > LARGEST_INDEX:
        raise DeckError(Cause.TOO_LARGE, limit=LARGEST_INDEX // MB)
    entry = read_entry(read(index), locale)
    if not entry.svg:
        raise DeckError(Cause.NOT_A_DECK)
    if (svg := _tidy(posixpath.join(posixpath.dirname(index), entry.svg))) not in sizes:
        raise DeckError(Cause.NO_PICTURE, file=plain_name(entry.svg))
    return _gunzipped(read(svg)), entry.name


def _tidy(name: str) -> str:
    return posixpath.normpath(name.replace("\\", "/"))


def _gunzipped(content: bytes) -> bytes:
    return _all_of(gzip.GzipFile(fileobj=BytesIO(content))) if content[:2] == _GZIP else content


def _all_of(file: IO[bytes] | gzip.GzipFile) -> bytes:
    with file:
        content = file.read(LARGEST_UNPACKED + 1)
    if len(content) > LARGEST_UNPACKED:
        raise DeckError(Cause.TOO_LARGE_UNPACKED, limit=LARGEST_UNPACKED // MB)
    return content
