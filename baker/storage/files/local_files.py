"""Small files of one computer's own. They are no part of the record, so they wait for no drive."""

from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from baker.storage.files import documents

S = TypeVar("S", bound=msgspec.Struct)


def read_local(path: Path, kind: type[S]) -> S:
    """What the file holds. One that is absent or damaged gives the defaults."""
    with suppress(OSError):
        return documents.decode_as(path.read_bytes(), kind) or kind()
    return kind()


def write_local(path: Path, value: msgspec.Struct) -> None:
    """A kill or a full disk leaves the old file."""
    temporary = path.with_name(f"{path.name}.tmp")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        temporary.write_bytes(documents.encode(msgspec.structs.asdict(value)))
        temporary.replace(path)
