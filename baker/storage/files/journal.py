"""A set of entries that only grows, kept in pages so that adding one rewrites little."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import chain
from typing import Generic, TypeVar

from baker.storage.files import documents
from baker.storage.files.folder import Codec, Folder

E = TypeVar("E", bound=Hashable)
ENTRIES_PER_PAGE = 250


def each_once(entries: Iterable[E]) -> list[E]:
    return list(dict.fromkeys(entries))


class Journal(Generic[E]):
    """A set of entries in a subfolder's pages, each of which is read when first needed.

    An entry may be on any page, or on several, so neither its place nor its number may matter.
    One whose order does has a `stamp`. A page is named after its latest stamp and its length.
    `compact` drops the entries that others make needless.
    """

    def __init__(
        self,
        folder: Folder,
        subfolder: str,
        codec: Codec[list[E]],
        compact: Callable[[Iterable[E]], list[E]] = each_once,
    ) -> None:
        self._folder, self._subfolder = folder, subfolder
        self._codec, self._compact = codec, compact
        self._unread = set(folder.names_in(subfolder))
        self._pages: dict[str, list[E]] = {}
        self._standing: list[E] | None = None

    @property
    def unread_pages(self) -> int:
        return len(self._unread)

    @property
    def last_stamp(self) -> int:
        """It is known without reading any page."""
        return _figures(max([*self._pages, *self._unread], default=""))[0]

    def read_ahead(self) -> bool:
        """Read one more page, so that nobody waits for all of them. False once all are read."""
        if not self._unread:
            return False
        self._read([min(self._unread)])
        return True

    def catch_up(self) -> bool:
        """Read the pages that have come, or become readable, since the last look. True if any."""
        count = len(self._pages)
        for name in set(self._folder.names_in(self._subfolder)) - self._unread - self._pages.keys():
            if (page := self._folder.load(name, self._codec, may_be_arriving=True)) is not None:
                self._keep(name, page)
        return len(self._pages) > count

    def entries(self) -> list[E]:
        """All of them, some perhaps twice."""
        if self._unread:
            self._read(sorted(self._unread))
            self.catch_up()  # A page that was listed may have given way to a newer one.
        return self._entries_of(self._pages)

    def standing(self) -> list[E]:
        """The entries that `compact` leaves of them all."""
        if self._standing is None:
            self._standing = self._compact(self.entries())
        return self._standing

    def latest(self) -> list[E]:
        """The entries of the two newest pages. This is quick in any journal."""
        return self._entries_of(self._read(sorted([*self._pages, *self._unread])[-2:]))

    def append(self, entries: Sequence[E]) -> None:
        """They join those of every page that has room, in one new page."""
        if not entries:
            return
        names = [*self._pages, *self._unread]
        replaced = self._read([name for name in names if _figures(name)[1] < ENTRIES_PER_PAGE])
        self._write(self._compact([*self._entries_of(replaced), *entries]), replaced)

    def add_pages(self, entries: Sequence[E]) -> None:
        """For many entries at once. The same entries always give the same files."""
        entries = self._compact(entries)
        for first in range(0, len(entries), ENTRIES_PER_PAGE):
            self._write(entries[first : first + ENTRIES_PER_PAGE], [])

    def _entries_of(self, names: Iterable[str]) -> list[E]:
        return list(chain.from_iterable(self._pages[name] for name in sorted(names)))

    def _read(self, names: list[str]) -> list[str]:
        """Returns those that could be read."""
        for name in filter(self._unread.__contains__, names):
            self._unread.remove(name)
            if (page := self._folder.load(name, self._codec)) is not None:
                self._keep(name, page)
        return [name for name in names if name in self._pages]

    def _write(self, page: list[E], replaced: list[str]) -> None:
        last = max(getattr(entry, "stamp", 0) for entry in page)
        stem = f"{self._subfolder}/{last:016}-{len(page)}"
        for name in replaced:
            del self._pages[name]
        self._keep(self._folder.save(stem, self._codec, page, replaced), page)

    def _keep(self, name: str, page: list[E]) -> None:
        self._pages[name], self._standing = page, None


def entries_codec(kind: type[list[E]]) -> Codec[list[E]]:
    """For a file that is one list. A damaged entry costs only itself."""

    def read(document: documents.Document) -> tuple[list[E], bool]:
        rows = document.get("entries")
        if not isinstance(rows, list):
            return [], False
        entries = documents.convert(rows, kind)
        if entries is None:
            entries = [entry for row in rows for entry in documents.convert([row], kind) or ()]
        return entries, len(entries) == len(rows)

    return Codec(read, lambda entries: {"entries": entries})


def _figures(name: str) -> tuple[int, int]:
    """The latest stamp and the length of a page."""
    stamp, _, length = name.rpartition("/")[2].partition(".")[0].partition("-")
    return (int(stamp), int(length)) if stamp.isdecimal() and length.isdecimal() else (0, 0)
