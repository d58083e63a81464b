"""Tables whose columns are set apart by bars, with or without a border."""

import re

from baker.engine.notation.boards.labels import OFF_TABLEAU, role_of
from baker.engine.notation.plain_text import BAR
from baker.engine.rules import COLUMN_COUNTS

_BAR = re.compile(BAR)
_FIRST_BAR = re.compile(rf"^\s?(\s*{BAR})")
_LAST_BAR = re.compile(rf"({BAR})\s*$")
_EMPTY_FIELD = re.compile(rf"(?<={BAR}) ?(?= *{BAR})")


def with_empty_places_marked(lines: dict[int, str]) -> list[dict[int, str]]:
    """The lines, by number, with `_` in each empty place of such a table.

    A second version follows if the border may also be the ends of two more, empty columns.
    """
    table = {n: line for n, line in lines.items() if ":" not in line and _BAR.search(line)}
    margin = min((_indent(line) for line in lines.values() if line.strip()), default=0)
    return [
        lines | {n: _marked(line, has_border) for n, line in table.items()}
        for has_border in _border_choices(list(table.values()), margin)
    ]


def _marked(line: str, has_border: bool) -> str:
    if not has_border:
        line = _LAST_BAR.sub(r"\1_", _FIRST_BAR.sub(r"_\1", line))
    names = [field for field in _BAR.split(line) if field.strip()]
    is_heading = names and all(role_of(name) in OFF_TABLEAU for name in names)
    return line if is_heading else _EMPTY_FIELD.sub("_", line)


def _border_choices(table: list[str], margin: int) -> list[bool]:
    """True if a bar that starts a line may be a left edge, and False if it may end a column."""
    if not table or not all(map(_FIRST_BAR.match, table)):
        return [False]
    has_room_for_a_card = _indent(table[0]) - margin >= 2
    if not has_room_for_a_card and not any("||" in line for line in table):
        return [True]
    if not all(map(_LAST_BAR.search, table)):
        return [False]
    bars = {len(_BAR.findall(line)) for line in table}
    if max(bars) + 1 not in COLUMN_COUNTS:
        return [True]
    if max(bars) - 1 not in COLUMN_COUNTS:
        return [False]
    return [True, False] if len(bars) == 1 else [True]


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
