"""Reading the player's data from the command line."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from baker.storage.files.folder import FaultKind
from baker.storage.games.archive import Archive
from baker.storage.locations import usual_folder
from baker.storage.record.log import ResultLog
from baker.storage.store import Store

_FAULTS = {
    FaultKind.RESTORED: "is damaged; its backup was read instead",
    FaultKind.PARTLY_READ: "is damaged; only its readable part was used",
    FaultKind.NEWER: "comes from a newer version of Baker, and is left out",
    FaultKind.UNREADABLE: "cannot be read, and is left out",
}


@contextmanager
def read_record() -> Iterator[tuple[ResultLog, Archive]]:
    """The log of results and the archive of games, opened only for reading.

    On exit, it names on standard error each file that could not be read whole.
    """
    store = Store(usual_folder(), only_reads=True)
    folder, log, archive = store.folder, store.log, store.archive
    store.restore_log_from_archive().join()
    yield log, archive
    if (missing := store.location.missing) is not None:
        print(f"baker: {missing} is missing, so {folder.path} was read", file=sys.stderr)
    if store.location.is_choice_unreadable:
        print(f"baker: the choice of folder is unreadable; {folder.path} was read", file=sys.stderr)
    for fault in folder.faults:
        print(f"baker: {folder.path / fault.name} {_FAULTS[fault.kind]}", file=sys.stderr)
