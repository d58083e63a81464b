"""One copy of Baker on a computer owns a data folder."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import filelock


class FolderInUseError(OSError):
    """Another copy of Baker owns the data."""


class FolderLock:
    """A lock of the operating system's, which ends with its process, so it is never left stale.

    Deleting a file cannot undo it: it is on the folder itself, or on Windows on a file that cannot
    be deleted while it is open.
    """

    def __init__(self, folder: Path) -> None:
        """Raises `FolderInUseError` if another copy has it."""
        self._descriptor: int | None = None
        is_in_use = False
        with suppress(OSError):  # Some drives have no locks. Two copies' files merge all the same.
            folder.mkdir(parents=True, exist_ok=True)
            if sys.platform == "win32":
                self._descriptor = os.open(folder / "lock", os.O_RDWR | os.O_CREAT)
            else:
                self._descriptor = os.open(folder, os.O_RDONLY)
            is_in_use = not filelock.lock_descriptor(self._descriptor, blocking=False)
        if is_in_use:
            self.release()
            raise FolderInUseError

    def release(self) -> None:
        if self._descriptor is not None:
            with suppress(OSError):  # Windows may take its time over a lock that is only closed.
                filelock.unlock_descriptor(self._descriptor)
            os.close(self._descriptor)
            self._descriptor = None
