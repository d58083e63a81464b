"""Chooses between the compiled kernel and its source."""

import os
import sys
import zlib
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, SourceFileLoader
from pathlib import Path

# A build in place records here which source it compiled. Git and wheels both leave it out.
STAMP = Path("__pycache__", "compiled-from")


def fingerprint(folder: Path) -> bytes:
    """A checksum of the kernel's source files."""
    sources = sorted([*folder.rglob("*.py"), *folder.rglob("*.pxd")])
    return b"%d" % zlib.crc32(b"".join(path.read_bytes() for path in sources))


def choose_modules(folder: str) -> None:
    """Hide the compiled modules in `folder` on request, or when the source has changed since."""
    path = Path(folder)
    if not (path / "state.py").exists():  # A frozen build has no source to fall back on.
        return
    is_stale = (path / STAMP).exists() and (path / STAMP).read_bytes() != fingerprint(path)
    if is_stale or os.environ.get("BAKER_INTERPRETED") == "1":
        sys.path_importer_cache[folder] = FileFinder(folder, (SourceFileLoader, SOURCE_SUFFIXES))
