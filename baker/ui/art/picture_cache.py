"""Keeps the latest version of each picture, and on the disk too, so that a launch draws none."""

import contextlib
import os
import zlib
from collections.abc import Callable
from pathlib import Path

import msgspec
from PySide6.QtGui import QImage, QPixmap

from baker import __version__
from baker.resource_files import resource_path

_FORMAT = 1
_PIXELS = QImage.Format.Format_ARGB32_Premultiplied
_LARGEST_PICTURE = 128 * 2**20


class _CacheHeader(msgspec.Struct, forbid_unknown_fields=True):
    """The file's first line. With a type to check, no nesting is ever followed deeply."""

    format: int
    art: str
    pictures: list[tuple[str, str, int, int, int]]  # name, source, width, height and checksum


class PictureCache:
    def __init__(self) -> None:
        # By name: what the picture was drawn from, and the picture.
        self._pictures: dict[str, tuple[str, QPixmap]] = {}
        self._used: set[str] = set()
        self._is_saved = False

    def get(
        self, name: str, draw: Callable[..., QImage], *arguments: object, version: str = ""
    ) -> QPixmap:
        """The picture of this name. `draw(*arguments)` runs only if they or `version` changed."""
        source = repr(arguments) + version
        if name not in self._pictures or self._pictures[name][0] != source:
            self._pictures[name] = source, QPixmap.fromImage(draw(*arguments))
            self._is_saved = False
        self._used.add(name)
        return self._pictures[name][1]

    def load(self, path: Path) -> None:
        """Read the stored pictures. A file that is absent, damaged or of other art is ignored."""
        with contextlib.suppress(OSError, ValueError), path.open("rb") as file:
            header = msgspec.json.decode(file.readline(2**20), type=_CacheHeader)
            if (header.format, header.art) != (_FORMAT, _art_version()):
                return
            loaded = {}
            for name, source, width, height, checksum in header.pictures:
                if not 0 < 4 * width * height <= _LARGEST_PICTURE or width < 0:
                    return
                image = QImage(width, height, _PIXELS)
                pixels = memoryview(image.bits())  # Read in place, which spares a copy.
                if (file.readinto(pixels), zlib.crc32(pixels)) != (len(pixels), checksum):
                    return
                loaded[name] = source, QPixmap.fromImage(image)
            self._pictures, self._used, self._is_saved = loaded, set(), True

    def save(self, path: Path) -> None:
        """Store the pictures used since the launch. Losing this file costs only time."""
        if self._is_saved:
            return
        listed, blocks = [], []
        for name in sorted(self._used):
            source, picture = self._pictures[name]
            image = picture.toImage().convertToFormat(_PIXELS)
            blocks.append(bytes(image.constBits()))
            listed.append((name, source, image.width(), image.height(), zlib.crc32(blocks[-1])))
        header = _CacheHeader(_FORMAT, _art_version(), listed)
        with contextlib.suppress(OSError), path.open("wb") as file:
            file.writelines([msgspec.json.encode(header) + b"\n", *blocks])
            self._is_saved = True


def _art_version() -> str:
    """A string that changes with each release, and with each edit of the art in a checkout."""
    folders = (*map(resource_path, ("deck", "icons", "tables")), Path(__file__).parent)
    return f"{__version__} {max(_last_change(each) for each in folders if each.is_dir())}"


def _last_change(folder: Path | os.DirEntry[str]) -> int:
    """When a file in the folder, or at any depth below it, was last written."""
    with os.scandir(folder) as entries:
        art = (each for each in entries if each.name != "__pycache__")
        times = (_last_change(each) if each.is_dir() else each.stat().st_mtime_ns for each in art)
        return max(times, default=0)


cache = PictureCache()
