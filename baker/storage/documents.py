"""Versioned JSON, written one item a line so that a damaged file can be read in part."""

import json
import re
from typing import Any

FORMAT = 1

Document = dict[str, Any]
_LIST_OPENS = re.compile(r'"(\w+)": \[')


class NewerFormatError(Exception):
    """The file comes from a later version of Baker."""


def encode(document: Document) -> bytes:
    def member(key: str, value: object) -> str:
        if isinstance(value, list) and value:
            return f'"{key}": [\n' + ",\n".join(map(json.dumps, value)) + "\n]"
        return f'"{key}": {json.dumps(value)}'

    members = (member(*item) for item in {"format": FORMAT, **document}.items())
    return ("{\n" + ",\n".join(members) + "\n}\n").encode()


def decode(content: bytes) -> tuple[Document, bool]:
    """As much of the document as can be read, and whether that is all of it."""
    document = _parse(content)
    whole = isinstance(document, dict)
    if not whole:
        document = _salvage(content.decode(errors="replace"))
    version = document.get("format")
    if type(version) is int and version > FORMAT:
        raise NewerFormatError
    return document, whole and type(version) is int and version == FORMAT


def _parse(text: str | bytes) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _salvage(text: str) -> Document:
    """Read line by line. An unreadable item of a list becomes None."""
    document: Document = {}
    items: list[object] | None = None
    for line in (line.strip().rstrip(",") for line in text.splitlines()):
        if opening := _LIST_OPENS.fullmatch(line):
            items = document[opening[1]] = []
        elif line == "]":
            items = None
        elif items is not None:
            items.append(_parse(line))
        else:
            document.update(_parse("{" + line + "}") or {})
    return document


class Fields:
    """Takes values from a document, noting any that is absent or of the wrong kind."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.whole = True

    def take(self, key: str, default: Any, *kinds: type) -> Any:
        """The value, if it has the type of `default` or one of `kinds`; otherwise `default`."""
        value = self.document.get(key, ...)
        if type(value) in (type(default), *kinds) and not (
            type(value) is int and not 0 <= value < 2**53
        ):
            return value
        self.whole = False
        return default
