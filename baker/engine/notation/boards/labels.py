"""The labels that say what a board's cards are: `Freecells:`, `Aces`, `Column 3:`."""

import re
from enum import Enum
from itertools import pairwise
from typing import NamedTuple

from baker.engine.notation.plain_text import SUIT_SYMBOLS


class Role(Enum):
    """What a label names. The value is a pattern of the names that it may have."""

    FOUNDATIONS = r"(?:foundation|found|home|goal)(?:[ _-]?(?:cell|pile|stack))?s?|aces"
    CELLS = r"(?:(?:free|open)[ _-]?)?cells?|reserves?|fc|free(?:[ _-]?(?:space|slot)s?)?"
    TABLEAU = (
        r"(?:tableau[ _-]?)?(?:cascade|col|column|pile|stack)s"
        r"|tableau[sx]?(?! ?\d)|table|board|rows"
    )
    COLUMN = r"cascade|column|col|pile|stack|tableau|[ct](?= ?\d+ ?:)"


OFF_TABLEAU = Role.CELLS, Role.FOUNDATIONS
FIELD_ENDS = "\t,;|"


class Label(NamedTuple):
    """A known label, as the text writes it."""

    role: Role
    name: str
    start: int  # in characters, with tabs expanded
    field: int = 0  # the number of tabs, commas, semicolons and bars before it
    place: int | None = None  # the 2 of `Cell 2:`


_NAME = "|".join(f"(?P<{role.name}>{role.value})" for role in Role)
# Only at the start of a line can a label do without its colon.
_LABEL = re.compile(
    rf"(?:^[\s,;|*#=_+/•-]*|(?<=[\s,;|*{SUIT_SYMBOLS}]))(?:{_NAME})"
    r"(?:[ _#]{0,2}(?P<place>\d\d?|(?<= )[a-m](?= ?:)))?"
    # A count, which was in brackets.
    r"(?:(?:/| of )\d(?: used| free)?| {1,3}\d\d? cards?| {2}\d\d?(?= :))?"
    r"(?:[\s*_]{0,4}(?P<colon>:|=+|->|→)[*_]*| {1,3}-(?= [^-]*$)|[\s*#=_-]*$|(?![^\s,;|]))",
    re.IGNORECASE,
)
_LONGEST_LABEL = 80
_SUITS_HEADING = re.compile(rf"(?:[\s|]*(?:([CDHS])\1?|[{SUIT_SYMBOLS}])(?![^\s|])){{4}}[\s|]*")


def split_at_labels(row: str) -> tuple[str, list[tuple[Label, str]]]:
    """What comes before the first label, and each label with the text that follows it.

    Spaces take the place of a label, so that its cards stay where they stood across the page.
    """
    if _SUITS_HEADING.fullmatch(row):
        return "", [(Label(Role.FOUNDATIONS, row.strip(), 0), "")]
    matches = list(_LABEL.finditer(row))
    # The name of the game is a title.
    if not matches or _is_game_name(matches[0]) or (matches[0].start() and not matches[0]["colon"]):
        return row, []
    ends = [*(following.start() for _, following in pairwise(matches)), len(row)]
    return row[: matches[0].start()], [
        (_label(match), " " * len(row[: match.end()].expandtabs()) + row[match.end() : end])
        for match, end in zip(matches, ends, strict=True)
    ]


def role_of(name: str) -> Role | None:
    """The role of a name that is a label and nothing else."""
    match = _LABEL.fullmatch(name.strip()[:_LONGEST_LABEL])
    return None if match is None or _is_game_name(match) else _label(match).role


def _is_game_name(match: re.Match[str]) -> bool:
    name = (match[Role.CELLS.name] or "").lower()
    return name in ("freecell", "free cell") and not match["colon"]


def _label(match: re.Match[str]) -> Label:
    role = next(role for role in Role if match[role.name])
    before, place = match.string[: match.start(role.name)], match["place"]
    number = None if place is None else int(place, 10 if place.isdecimal() else 36)
    fields = sum(char in FIELD_ENDS for char in before)
    return Label(role, match[role.name], len(before.expandtabs()), fields, number)
