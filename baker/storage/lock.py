"""One copy of Baker owns a data folder."""

import contextlib
import errno
import os
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock


class FolderInUseError(OSError):
    """Another copy of Baker owns the data."""


class FolderLock:
    """A lock of the operating system's, which ends with its process, so it is never left stale."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "lock"
        self._lock: BaseFileLock | None = None

    @property
    def may_be_taken(self) -> bool:
        """A quick test that needs no library: the lock's file goes when its owner quits."""
        return os.path.lexists(self._path)

    def acquire(self) -> None:
        """Raises `FolderInUseError` if another copy has it, or `OSError` if the disk refuses."""
        if self._lock is not None:
            return
        import filelock  # Late, because it takes a tenth of the time of a launch.

        lock = filelock.FileLock(self._path, blocking=False, thread_local=False)
        try:
            lock.acquire()
        except filelock.Timeout:
            raise FolderInUseError from None
        except OSError as fault:
            # Some network drives have no locks. Saving matters more.
            if fault.errno not in (errno.ENOLCK, errno.EOPNOTSUPP):
                raise
        self._lock = lock

    def release(self) -> None:
        if self._lock is not None:
            with contextlib.suppress(OSError):
                self._path.unlink()
            self._lock.release()
            self._lock = None
