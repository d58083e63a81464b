"""Atomic, durable writes on a thread of their own, so that a slow disk never stalls the table."""

import contextlib
import errno
import os
import sys
import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from enum import IntEnum, auto
from pathlib import Path

from baker.storage.files.outbox import Outbox

if sys.platform == "darwin":
    import fcntl

RETRY_SECONDS = 2.0
RESULT_WAIT_SECONDS = 0.2  # so that not even a power cut loses a result that the player has seen
BACKUP = "backup/"


class WriteOrder(IntEnum):
    """The order of writing. No file is written before those ahead of it are on the disk."""

    NEW = auto()  # content that no other file has
    COPY = auto()  # a backup, or any other second copy
    REMOVAL = auto()  # after whatever makes the file needless


class Writer:
    """Writes and removes the files under `root`, retrying for ever. Until `start`, they only wait.

    `on_trouble` is called from the thread when saving stops working, and when it works again.
    """

    def __init__(self, root: Path, outbox: Outbox, *, may_make_root: bool = True) -> None:
        self.root, self.outbox, self._may_make_root = root, outbox, may_make_root
        self.on_trouble: Callable[[], object] = lambda: None
        self.trouble: OSError | None = None
        # By name, what to write. For a removal, what the file must hold, or None for anything.
        self._queues = {order: OrderedDict[str, bytes | None]() for order in WriteOrder}
        self._changed = threading.Condition()
        self._synced: dict[str, bytes | None] = {}  # the new files that the outbox's drive has
        self._syncing = threading.Lock()
        self._failures = 0
        self._closed = False
        self._thread = threading.Thread(target=self._run, name="saving", daemon=True)

    @property
    def is_started(self) -> bool:
        return self._thread.is_alive()

    def start(self) -> None:
        self._thread.start()

    def write(self, name: str, content: bytes, order: WriteOrder) -> None:
        if order is WriteOrder.NEW and self.is_started:
            self.outbox.put(name, content)
        self._queue(name, content, order)

    def remove(self, name: str, holding: bytes | None = None) -> None:
        """With `holding`, a file that has other content by then is left.

        A name that ends in a slash is a folder's, which is removed only if it is empty.
        """
        self._queue(name, holding, WriteOrder.REMOVAL)

    def unwritten(self, name: str) -> bytes | None:
        """What is waiting to be written under this name."""
        with self._changed:
            *writes, _ = self._queues.values()
            return next((queue[name] for queue in writes if name in queue), None)

    def waiting(self) -> tuple[list[str], list[str]]:
        """The names that are waiting to be written, and those waiting to be removed."""
        with self._changed:
            *writes, removals = self._queues.values()
            return [name for queue in writes for name in queue], list(removals)

    def move_to(self, root: Path, *, may_make_root: bool) -> None:
        """Write there from now on, what is waiting included."""
        with self._changed:
            self.root, self._may_make_root = root, may_make_root
            self._changed.notify_all()

    def flush(self, timeout: float = 10, through: WriteOrder = WriteOrder.REMOVAL) -> bool:
        """Wait until the files up to this place in the order are written, or the disk refuses.

        True if they are.
        """

        def saved() -> bool:
            return not any(queue for order, queue in self._queues.items() if order <= through)

        with self._changed:
            # An attempt that is already under way may fail for a cause that has since gone.
            enough, deadline = self._failures + 2, time.monotonic() + timeout
            while not saved() and self._failures < enough and time.monotonic() < deadline:
                self._changed.notify_all()
                self._changed.wait(0.05)
            return saved()

    def save_new_files(self) -> bool:
        """True once all that is new is on a drive: in the data folder, or else in the outbox."""
        return self.flush(through=WriteOrder.NEW) or self._sync_outbox()

    def stop(self) -> None:
        """End the thread. The new files that still wait stay in the outbox."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._thread.join(1)

    def _queue(self, name: str, content: bytes | None, order: WriteOrder) -> None:
        with self._changed:
            for queue in self._queues.values():
                queue.pop(name, None)
            self._queues[order][name] = content
            self._changed.notify_all()

    def _sync_outbox(self) -> bool:
        """Put the new files on this computer's drive. True if it takes them all.

        Only then do the files that they replace leave the outbox, since it may have the only copy.
        """
        with self._syncing:
            with self._changed:
                new = dict(self._queues[WriteOrder.NEW])
                replaced = list(self._queues[WriteOrder.REMOVAL])
            self._synced = {n: each for n, each in self._synced.items() if new.get(n) is each}
            try:
                for name in [name for name in new if name not in self._synced]:
                    write_atomically(self.outbox.path_of(name), new[name] or b"")
                    self._synced[name] = new[name]
            except OSError:
                return False
            self.outbox.discard_any_of(replaced)
            return True

    def _run(self) -> None:
        queues = self._queues
        while True:
            with self._changed:
                self._changed.wait_for(lambda: any(queues.values()) or self._closed)
                if self._closed:
                    return
                order = next(order for order in queues if queues[order])
                root, (name, content) = self.root, next(iter(queues[order].items()))
            try:
                self._carry_out(root, name, content, order)
            except OSError as fault:
                self._failed(fault)
                continue
            with self._changed:
                if root == self.root and queues[order].get(name, False) is content:
                    del queues[order][name]
                    self.outbox.discard(name)
                if self.trouble is not None and not any(queues.values()):
                    self.trouble = None
                    self.on_trouble()
                self._changed.notify_all()

    def _carry_out(self, root: Path, name: str, content: bytes | None, order: WriteOrder) -> None:
        path = root / name
        if not (self._may_make_root or is_mounted(root)):
            # What was written in its place would be hidden when the drive came back.
            raise OSError(errno.ENOENT, os.strerror(errno.ENOENT))
        if order is not WriteOrder.REMOVAL:
            write_atomically(path, content or b"")
            return
        with contextlib.suppress(OSError):  # A needless file does no harm.
            if name.endswith("/"):
                path.rmdir()
            elif content is None or path.read_bytes() == content:
                path.unlink()

    def _failed(self, fault: OSError) -> None:
        if self.trouble is None:
            self.trouble = fault
            self.on_trouble()
        self._sync_outbox()
        with self._changed:
            self._failures += 1
            self._changed.notify_all()
            if not self._closed:
                self._changed.wait(RETRY_SECONDS)


def is_mounted(root: Path) -> bool:
    """Whether a data folder is there. A drive that is not may leave an empty one in its place."""
    return os.path.lexists(root / BACKUP)


def write_atomically(path: Path, content: bytes) -> None:
    """After a crash or a power cut, `path` has all of its old content or all of the new."""
    if not path.parent.is_dir():
        path.parent.mkdir(parents=True, exist_ok=True)
        _sync_folder(path.parent.parent)
    temporary = path.with_name(path.name + ".tmp")
    try:
        with temporary.open("wb") as file:
            file.write(content)
            file.flush()
            sync_to_drive(file.fileno())
        _replace(temporary, path)
    except OSError:
        with contextlib.suppress(OSError):
            temporary.unlink()
        raise
    _sync_folder(path.parent)


def sync_to_drive(descriptor: int) -> None:
    if sys.platform == "darwin":
        # There, fsync leaves the data in the drive's cache, which may write it in any order.
        with contextlib.suppress(OSError):  # Network drives have only fsync.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _replace(temporary: Path, path: Path) -> None:
    # Windows refuses while a virus scanner or `baker stats` has the file open.
    for pause in (0.01, 0.05, 0.2):
        try:
            temporary.replace(path)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    temporary.replace(path)


def _sync_folder(folder: Path) -> None:
    # Windows and some file systems cannot open or sync a folder.
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            sync_to_drive(descriptor)
        finally:
            os.close(descriptor)
