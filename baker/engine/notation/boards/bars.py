"""Tables whose columns are set apart by bars, with or without a border."""

import re

from baker.engine.notation.plain_text import BAR
from baker.engine.rules import COLUMN_COUNTS

_BAR = re.compile(BAR)
_FIRST_BAR = re.compile(rf"^\s?(\s*{BAR})")
_LAST_BAR = re.compile(rf"({BAR})\s*$")
_EMPTY_FIELD = re.compile(rf"(?<={BAR}) ?(?= *{BAR})")


def with_empty_places_marked(lines: dict[int, str]) -> dict[int, str]:
    """The lines, by number, with `_` in each empty place of such a table."""
    table = {n: line for n, line in lines.items() if ":" not in line and _BAR.search(line)}
    margin = min((_indent(line) for line in lines.values() if line.strip()), default=0)
    if table and not _has_border(list(table.values()), margin):
        table = {n: _LAST_BAR.sub(r"\1_", _FIRST_BAR.sub(r"_\1", e)) for n, e in table.items()}
    return lines | {n: _EMPTY_FIELD.sub("_", line) for n, line in table.items()}


def _has_border(table: list[str], margin: int) -> bool:
    """Whether a bar that starts a line is a left edge, and not the end of an empty first column."""
    if not all(map(_FIRST_BAR.match, table)):
        return False
    has_room_for_a_card = _indent(table[0]) - margin >= 2
    if not has_room_for_a_card and not any("||" in line for line in table):
        return True
    bars = max(len(_BAR.findall(line)) for line in table)
    is_only_between = bars + 1 in COLUMN_COUNTS and bars - 1 not in COLUMN_COUNTS
    return all(map(_LAST_BAR.search, table)) and not is_only_between


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
