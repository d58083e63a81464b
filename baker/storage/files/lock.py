"""One copy of Baker on a computer owns a data folder."""

from pathlib import Path

import filelock


class FolderInUseError(OSError):
    """Another copy of Baker owns the data."""


def take_lock(path: Path) -> filelock.BaseFileLock:
    """A lock of the operating system's, which ends with its process, so it is never left stale.

    Raises `FolderInUseError` if another copy has it.
    """
    lock = filelock.FileLock(path, blocking=False, thread_local=False, fallback_to_soft=False)
    try:
        lock.acquire()
    except filelock.Timeout:
        raise FolderInUseError from None
    except OSError:
        pass  # Some drives have no locks. Two copies lose nothing, since their files merge.
    return lock
