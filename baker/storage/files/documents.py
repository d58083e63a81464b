"""Versioned JSON, written one item a line so that a damaged file can be read in part."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

import msgspec

FORMAT = 4
# How every file that a release has written begins and ends.
OPENING, CLOSING = b'{\n"format": ', b"\n}\n"
# Text with more unreadable lines than this is junk, and trying them all would hold up the launch.
_MOST_BAD_LINES = 1000

T = TypeVar("T")
Document = dict[str, Any]
Hook = Callable[[type, Any], Any]  # makes a value of a class that JSON lacks
# Sets are sorted, so that the same content always gives the same bytes.
_to_json = msgspec.json.Encoder(order="deterministic").encode
_LIST_OPENS = re.compile(rb'"(\w+)": \[')


class NewerFormatError(Exception):
    """The file comes from a later version of Baker."""


def encode(document: Document) -> bytes:
    def member(key: str, value: object) -> bytes:
        if isinstance(value, list) and value:
            items = b",\n".join(map(_to_json, value))
            return b'"%s": [\n%s\n]' % (key.encode(), items)
        return b'"%s": %s' % (key.encode(), _to_json(value))

    members = (member(*item) for item in {"format": FORMAT, **document}.items())
    return b"{\n" + b",\n".join(members) + b"\n}\n"


def decode(content: bytes) -> tuple[Document, bool]:
    """As much of the document as can be read, and whether that is all of it."""
    # Notepad may put a byte-order mark before a file that someone edited.
    content = content.removeprefix(b"\xef\xbb\xbf")
    document = _parse(content)
    whole = isinstance(document, dict)
    if not whole:
        document = _salvage(content)
    version = document.get("format")
    if type(version) is int and version > FORMAT:
        raise NewerFormatError
    return document, whole and type(version) is int and version >= 1


def decode_as(content: bytes, kind: type[T], hook: Hook | None = None) -> T | None:
    """The whole document as that type, or None. This takes half the time of `decode`."""
    try:
        return msgspec.json.decode(content, type=kind, dec_hook=hook)
    except (ValueError, RecursionError):
        return None


def convert(value: object, kind: type[T]) -> T | None:
    """`value` as that type, or None if it does not fit."""
    try:
        return msgspec.convert(value, kind, dec_hook=_own_class)
    except msgspec.ValidationError:
        return None


def _own_class(kind: Any, value: object) -> object:
    return kind.from_json(value)


def _parse(content: bytes) -> Any:
    try:
        return msgspec.json.decode(content)
    except (ValueError, RecursionError):
        return None


def _salvage(content: bytes) -> Document:
    """Read line by line. An unreadable item of a list becomes None."""
    document: Document = {}
    items: list[object] | None = None
    bad_lines = 0
    # A line with no end may have been cut short, and 618 must not be read as 61.
    for line in content.split(b"\n")[:-1]:
        line = line.strip().rstrip(b",")
        if opening := _LIST_OPENS.fullmatch(line):
            items = document[opening[1].decode()] = []
        elif line == b"]":
            items = None
        elif items is not None:
            items.append(_parse(line))
            bad_lines += items[-1] is None
        elif member := _parse(b"{" + line + b"}"):
            document.update(member)
        else:
            bad_lines += 1
        if bad_lines > _MOST_BAD_LINES:
            break
    return document
