"""Reads a deck's `index.desktop` as KDE does. It is UTF-8, unless a byte-order mark says not."""

import re
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QTextStream

INDEX = "index.desktop"
_GROUP = b"[KDE Backdeck]"
_LONGEST_NAME = 60
_ESCAPE = re.compile(rb"\\(?:x([0-9A-Fa-f]{2})|([stnr\\]))")
_ESCAPED = {b"s": b" ", b"t": b"\t", b"n": b"\n", b"r": b"\r", b"\\": b"\\"}
# KDE's flags, such as `[$i]`, and a locale's encoding. `[$e]` would expand variables: none is.
_IGNORED = re.compile(rb"\[\$[a-z]{1,9}\]|\.[\w-]{1,20}(?=[@\]])")


class DesktopEntry(NamedTuple):
    name: str  # empty if there is none
    svg: str


def read_entry(content: bytes, locale: str) -> DesktopEntry:
    """`locale` is like `pt_BR`. The last of two equal keys stands, and junk lines are skipped."""
    array = QByteArray(content)  # The stream does not keep it alive.
    values: dict[str, bytes] = {}
    is_in_group = False
    for line in map(bytes.strip, QTextStream(array).readAll().encode().splitlines()):
        if line.startswith(b"["):
            is_in_group = _IGNORED.sub(b"", line).partition(b"#")[0].strip() == _GROUP
        elif is_in_group and line.startswith((b"Name", b"SVG")) and b"=" in line:
            key, _, value = line.partition(b"=")
            values[_IGNORED.sub(b"", key.strip()).decode("latin-1")] = value.strip()
    keys = f"Name[{locale}]", f"Name[{locale.partition('_')[0]}]", "Name"
    names = (plain_name(_text(values.get(key, b""))) for key in keys)
    return DesktopEntry(next(filter(None, names), ""), _text(values.get("SVG", b"")))


def plain_name(text: str) -> str:
    """One short line, with no character that is invisible or turns the text around."""
    name = " ".join("".join(char if char.isprintable() else " " for char in text).split())
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"


def _text(value: bytes) -> str:
    value = _ESCAPE.sub(lambda m: bytes([int(m[1], 16)]) if m[1] else _ESCAPED[m[2]], value)
    return value.decode(errors="replace")
