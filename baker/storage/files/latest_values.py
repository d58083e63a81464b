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


class LatestValues(Journal[StampedValue]):
    """A journal of changes, read as a mapping."""

    def __init__(self, folder: Folder, subfolder: str) -> None:
        super().__init__(folder, subfolder, VALUES, _latest_of_each)

    def as_dict(self) -> dict[str, Any]:
        """The value that was set last comes last."""
        return {each.key: each.value for each in self.standing() if each.value is not None}

    def update(self, changes: Mapping[str, Any], *, gives_way: bool = False) -> None:
        """A change that `gives_way` replaces the value here, but none set elsewhere since."""
        known, stamp = {each.key: each for each in self.standing()}, stamp_after(self.last_stamp)
        self.append(
            [
                StampedValue(key, value, old.stamp + 1 if gives_way else stamp)
                for key, value in as_stored(changes).items()
                if (old := known.get(key, StampedValue(key, None, 0))).value != value
            ]
        )


VALUES = entries_codec(list[StampedValue])


def as_stored(value: object) -> Any:
    """As it would be read back from a file, so that the two can be compared."""
    return json.decode(json.encode(value))


def _latest_of_each(values: Iterable[StampedValue]) -> list[StampedValue]:
    """The latest of each key, oldest first. Every computer breaks a tie in the same way."""
    standing: dict[str, StampedValue] = {}
    for each in sorted(values, key=lambda v: (v.stamp, v.key, v.value is not None, repr(v.value))):
        standing.pop(each.key, None)
        standing[each.key] = each
    return list(standing.values())
