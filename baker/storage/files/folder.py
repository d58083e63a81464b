"""The data folder: files that are written once, with a backup, and read with repair.

No name is ever given two contents. To change something is to write a new file, and then to remove
the files whose content that one holds. So copying one folder into another can only add to it.
"""

import hashlib
import os
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from baker.storage.files import documents
from baker.storage.files.documents import Document, NewerFormatError
from baker.storage.files.writer import BACKUP, WriteOrder, Writer

T = TypeVar("T")
# A larger file is read only if it begins and ends as Baker's do, so junk cannot fill the memory.
LARGE_FILE = 16 * 2**20
_TOO_LARGE = b"Stands for the content of a file that is too large to read."
# Sync programs add to the name of a conflicted copy, some of them after its ending. Temporary
# files, Baker's or theirs, are hidden or end in .tmp.
is_data_file = re.compile(r"[^.~].*\.json.*(?<!\.tmp)").fullmatch
_is_own_name = re.compile(r"[\w+-]+(\.\w+)?\.[0-9a-f]{16}\.json", re.ASCII).fullmatch


class FaultKind(Enum):
    """What was wrong with a file, from the least grave to the most."""

    RESTORED = auto()  # damaged; the backup took its place
    PARTLY_READ = auto()  # damaged, with no good backup
    NEWER = auto()
    UNREADABLE = auto()


class FileFault(NamedTuple):
    """Something to tell the player about a file, named relative to the data folder."""

    name: str
    kind: FaultKind


class Codec(NamedTuple, Generic[T]):
    """The functions that turn a document into a value, and back.

    `read` gives the readable part of any document, and whether it was whole. `read_quickly` is
    tried first, and gives None for anything but an undamaged file.
    """

    read: Callable[[Document], tuple[T, bool]]
    write: Callable[[T], Document]
    read_quickly: Callable[[bytes], T | None] = lambda _content: None


class FileCopy(NamedTuple, Generic[T]):
    """A file or its backup, as it was read."""

    name: str
    content: bytes
    value: T
    is_whole: bool


class Folder:
    """The files of a data folder, with those that its writer has yet to write.

    With a writer that is not started, nothing on the disk changes.
    """

    def __init__(self, writer: Writer) -> None:
        self.writer = writer
        self.on_fault: Callable[[], object] = lambda: None
        self.faults: list[FileFault] = []
        self._checksums: dict[str, int] = {}  # of each file that was read or saved

    @property
    def path(self) -> Path:
        return self.writer.root

    def names_in(self, subfolder: str) -> list[str]:
        """The files there that `save` has named, and those that only their backups remember."""
        return sorted(f"{subfolder}/{name}" for name in filter(_is_own_name, self._list(subfolder)))

    def names_with(self, subfolder: str, text: str) -> list[str]:
        """Every data file there with `text` in its name, whoever named it."""
        names = (name for name in self._list(subfolder) if text in name and is_data_file(name))
        return sorted(f"{subfolder}/{name}" for name in names)

    def older_files_in(self, subfolder: str) -> list[str]:
        """The data files there that `save` has not named: older ones, and renamed copies."""
        names = (n for n in self._list(subfolder) if not _is_own_name(n) and is_data_file(n))
        return sorted(f"{subfolder}/{name}".lstrip("/") for name in names)

    def save(
        self, stem: str, codec: Codec[T] | Codec[T | None], value: T, replaces: Collection[str] = ()
    ) -> str:
        """Write `value`, which must hold all that the replaced files do. Returns the file's name.

        The name depends on those files too. So no name comes round again, and two computers can
        never each remove a file for the sake of the other's.
        """
        content, replaced = documents.encode(codec.write(value)), sorted(replaces)
        if len(replaced) == 1 and self._checksums.get(replaced[0]) == hash(content):
            return replaced[0]
        name = f"{stem}.{digest(' '.join(replaced).encode() + content)}.json"
        self._checksums[name] = hash(content)
        self.write(name, content)
        self.remove(replaced)
        return name

    def write(self, name: str, content: bytes) -> None:
        self.writer.write(name, content, WriteOrder.NEW)
        self.writer.write(BACKUP + name, content, WriteOrder.COPY)

    def remove(self, names: Collection[str]) -> None:
        for name in names:
            self._checksums.pop(name, None)
            self.writer.remove(BACKUP + name)  # It goes first, or a reader would restore the file.
            self.writer.remove(name)

    def remove_subfolder(self, subfolder: str) -> None:
        """Remove it if it has no data files left. Any other, such as `.DS_Store`, is set aside."""
        strays = [f"{subfolder}/{name}" for name in self._list(subfolder) if not is_data_file(name)]
        for name in (each for stray in strays for each in (stray, BACKUP + stray)):
            with suppress(OSError):
                if (content := self.content_of(name)) is not None:
                    self.set_aside("earlier", name, content)
                    self.writer.remove(name, holding=content)
        self.remove([f"{subfolder}/"])

    def load(self, name: str, codec: Codec[T], *, may_be_arriving: bool = False) -> T | None:
        """What the file holds, or None if it cannot be used just now. Damage is repaired."""
        copies = self.read(name, codec, may_be_arriving=may_be_arriving)
        if not copies:
            return None
        best, whole = copies[0], {copy.name for copy in copies if copy.is_whole}
        if whole:
            self._checksums[name] = hash(best.content)
            for missing in () if may_be_arriving else {name, BACKUP + name} - whole:
                self.writer.write(missing, best.content, WriteOrder.COPY)
        else:
            if best.value is not None:
                self.save(re.sub(r"\.\w+\.json.*", "", name), codec, best.value, [name])
            self.remove([name])
        return best.value

    def read(self, name: str, codec: Codec[T], *, may_be_arriving: bool) -> list[FileCopy[T]]:
        """A file and its backup, the best first. A damaged one is kept in `damaged/`, and reported.

        But if the file `may_be_arriving`, one that is not whole is passed over until it is.
        """
        copies: list[FileCopy[T]] = []
        is_unreadable = False
        for each in (name, BACKUP + name):
            try:
                content = self.content_of(each)
                if copies and content == copies[0].content:
                    copies.append(copies[0]._replace(name=each))
                elif content is not None:
                    copies.append(FileCopy(each, content, *_interpret(content, codec)))
            except OSError:
                is_unreadable = True
            except NewerFormatError:
                self.report(name, FaultKind.NEWER)
                return []
        whole = [copy for copy in copies if copy.is_whole]
        if is_unreadable and not whole:
            self.report(name, FaultKind.UNREADABLE)
            return []
        if may_be_arriving:
            return whole
        damaged = [copy for copy in copies if not copy.is_whole]
        for copy in damaged:
            self.set_aside("damaged", copy.name, copy.content)
            if copy.name == name or not whole:
                self.report(name, FaultKind.RESTORED if whole else FaultKind.PARTLY_READ)
        return whole + sorted(damaged, key=lambda copy: -len(str(codec.write(copy.value))))

    def set_aside(self, subfolder: str, name: str, content: bytes) -> None:
        """Keep a file as it was found, in a folder that Baker does not read."""
        stem = name.removeprefix(BACKUP).removesuffix(".json").replace("/", "-")
        if content is not _TOO_LARGE:
            self.writer.write(
                f"{subfolder}/{stem}-{digest(content)}.json", content, WriteOrder.COPY
            )
        elif self.writer.is_started:
            with suppress(OSError):
                (self.path / subfolder).mkdir(exist_ok=True)
                (self.path / name).replace(self.path / subfolder / f"{stem}-{os.urandom(8).hex()}")

    def _list(self, subfolder: str) -> set[str]:
        # What waits is asked for first, so that a file is found even if it is written meanwhile.
        (unwritten, unremoved), names = self.writer.waiting(), set[str]()
        for place in (subfolder, (BACKUP + subfolder).rstrip("/")):
            found = set(_within(place, unwritten))
            try:
                found.update(os.listdir(self.path / place))  # noqa: PTH208 - many times faster
            except (FileNotFoundError, NotADirectoryError):
                pass
            except OSError:
                self.report(subfolder, FaultKind.UNREADABLE)
            names |= found.difference(_within(place, unremoved))
        return names

    def content_of(self, name: str) -> bytes | None:
        if (content := self.writer.unwritten(name)) is not None:
            return content
        try:
            with (self.path / name).open("rb") as file:
                if os.fstat(file.fileno()).st_size > LARGE_FILE:
                    opening = file.read(len(documents.OPENING))
                    file.seek(-len(documents.CLOSING), os.SEEK_END)
                    if (opening, file.read()) != (documents.OPENING, documents.CLOSING):
                        return _TOO_LARGE
                    file.seek(0)
                return file.read()
        except (FileNotFoundError, NotADirectoryError):
            return None

    def report(self, name: str, kind: FaultKind) -> None:
        if FileFault(name, kind) not in self.faults:
            self.faults.append(FileFault(name, kind))
            self.on_fault()


def digest(content: bytes) -> str:
    return hashlib.blake2b(content, digest_size=8).hexdigest()


def _within(subfolder: str, names: list[str]) -> list[str]:
    parts = (name.rpartition("/") for name in names)
    return [name for parent, _, name in parts if parent == subfolder]


def _interpret(content: bytes, codec: Codec[T]) -> tuple[T, bool]:
    if (value := codec.read_quickly(content)) is not None:
        return value, True
    document, readable = documents.decode(content)
    value, whole = codec.read(document)
    return value, readable and whole
