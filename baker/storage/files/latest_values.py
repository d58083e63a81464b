"""A mapping that merges: of two values for a key, the one that was set later stands."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import Struct, json

from baker.storage.files.folder import Folder
from baker.storage.files.journal import Journal, entries_codec
from baker.storage.files.stamps import stamp_after


class StampedValue(Struct, array_like=True, frozen=True):
    """One change to a key."""

    key: str
    value: Any  # None if the key was removed
    stamp: int


class LatestValues:
    """A journal of changes, read as a mapping."""

    def __init__(self, folder: Folder, subfolder: str) -> None:
        self._journal = Journal(folder, subfolder, VALUES, _standing)
        self._values: dict[str, StampedValue] = {}
        self._take(self._journal.entries())

    def as_dict(self) -> dict[str, Any]:
        """The value that was set last comes last."""
        return {key: each.value for key, each in self._values.items() if each.value is not None}

    def catch_up(self) -> None:
        """Take in what another computer has sent while this one was running."""
        if self._journal.catch_up():
            self._take(self._journal.entries())

    def update(self, changes: Mapping[str, Any], *, gives_way: bool = False) -> None:
        """A change that `gives_way` replaces the value here, but none set elsewhere since."""
        stamp, known = stamp_after(self._journal.last_stamp), self._values
        self.add(
            StampedValue(key, value, old.stamp + 1 if gives_way else stamp)
            for key, value in as_stored(changes).items()
            if (old := known.get(key, StampedValue(key, None, 0))).value != value
        )

    def add(self, values: Iterable[StampedValue]) -> None:
        if values := list(values):
            self._journal.append(values)
            self._take(values)

    def _take(self, values: Iterable[StampedValue]) -> None:
        self._values = {each.key: each for each in _standing([*self._values.values(), *values])}


VALUES = entries_codec(list[StampedValue])


def as_stored(value: object) -> Any:
    """As it would be read back from a file, so that the two can be compared."""
    return json.decode(json.encode(value))


def _standing(values: Iterable[StampedValue]) -> list[StampedValue]:
    """The latest of each key, oldest first. Every computer breaks a tie in the same way."""
    standing: dict[str, StampedValue] = {}
    for each in sorted(values, key=lambda v: (v.stamp, v.key, v.value is not None, repr(v.value))):
        standing.pop(each.key, None)
        standing[each.key] = each
    return list(standing.values())
