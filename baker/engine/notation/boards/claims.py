"""What a label owns on a line, and how two labels side by side share the lines under them."""

from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

from baker.engine.cards import SUITS
from baker.engine.notation.boards.labels import Label, Role
from baker.engine.notation.boards.lines import TAB_WIDTH, Word
from baker.engine.notation.plain_text import card_or_none
from baker.engine.rules import MOST_CELLS

_SHEET_SPANS = 4, 5, 8, 9  # a field for each place under the first label, and perhaps a spare


class Claim(NamedTuple):
    """The cards and empty places that a label owns on one line."""

    label: Label
    line: int
    words: list[Word]


def shared(claims: list[Claim], left: Label, right: Label) -> Iterator[list[Claim]]:
    """Each way to share the lines between the labels. Only the first with cards is in doubt."""
    first = next((c for c in claims if any(card_or_none(word.text) for word in c.words)), None)
    choices = [_cuts(claim.words, left, right, is_first=claim is first) for claim in claims]
    for cuts in product(*choices):
        parts = list(zip(claims, cuts, strict=True))
        yield [
            *(Claim(left, claim.line, claim.words[:cut]) for claim, cut in parts),
            *(Claim(right, claim.line, claim.words[cut:]) for claim, cut in parts),
        ] or [Claim(right, 0, [])]


def _cuts(words: list[Word], left: Label, right: Label, *, is_first: bool) -> list[int]:
    """How many of the words may be the left label's."""
    if _is_in_fields(words, left, right):
        return [sum(word.field < right.field for word in words)]
    cut = sum(word.start < right.start - 1 for word in words)
    if not is_first or _is_lined_up(words, cut, left, right):
        return [cut]
    return [cut for cut in range(len(words) + 1) if min(cut, len(words) - cut) <= MOST_CELLS]


def _is_in_fields(words: list[Word], left: Label, right: Label) -> bool:
    """Whether the line has the labels' fields, and its tabs do more than line things up."""
    span, fields = right.field - left.field, {word.field for word in words}
    has_field_each = len(fields) == len(words)
    if span != 1 and has_field_each:
        return span in _SHEET_SPANS
    is_alone_at_left = len(words) == 1 and words[0].start <= 1
    is_divided = right.field in fields or is_alone_at_left
    return span > 0 and is_divided and fields <= {0, left.field, right.field}


def _is_lined_up(words: list[Word], cut: int, left: Label, right: Label) -> bool:
    """Whether the word at the cut stands under the right label, and not by chance."""
    if cut == len(words) or abs(words[cut].start - right.start) > 1 or left.start > 1:
        return False
    homes = cut if left.role is Role.FOUNDATIONS else len(words) - cut
    marks_all = len(words) in (8, 12) and not all(card_or_none(word.text) for word in words)
    if right.field and not any(word.start % TAB_WIDTH for word in words):
        return homes == len(SUITS) or not marks_all
    spaces = [b.start - a.start - len(a.text) for a, b in pairwise(words)]
    return not cut or spaces.pop(cut - 1) > min(spaces, default=1)
