"""The ways to make a game's columns of the tableau's lines, which may be columns or rows."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from baker.engine.cards import ACE, Card
from baker.engine.notation.boards.grid import Grid, find_grid, first_crooked_line, has_wide_space
from baker.engine.notation.boards.lines import Line, Word
from baker.engine.notation.boards.sections import NO_LABEL
from baker.engine.rules import COLUMN_COUNTS, Rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text

ROWS_OR_COLUMNS = QT_TRANSLATE_NOOP(
    "Baker",
    "These lines could be rows or columns. Start each column with a colon, "
    "or write the columns' numbers above the rows",
)
_NOT_LINED_UP = QT_TRANSLATE_NOOP(
    "Baker",
    "Line {line}: a gap makes these lines rows, but the cards do not stand under one another. "
    "Line them up, or write each column on a line that starts with a colon",
)
_WHICH_ARE_EMPTY = QT_TRANSLATE_NOOP(
    "Baker", "The blank lines do not show which columns are empty. Start each column with a colon"
)

Columns = tuple[tuple[Card, ...], ...]


class Tableau(NamedTuple):
    """Columns that some lines may stand for."""

    columns: Columns  # none if the cards cannot be placed at all
    doubt: Text | None = None  # why the columns are only a guess, which is never accepted
    is_parted: bool = False  # by a blank line or a rule that stands for no empty column

    @property
    def is_plausible(self) -> bool:
        return bool(self.columns) and not self.is_parted and can_arise(self.columns)


def tableaus(lines: list[Line], marks: list[Word], rules: Rules) -> list[Tableau]:
    """Each tableau of this game that the lines may be. `marks` head the columns, if any do."""
    rows, count = [line for line in lines if line.cards], rules.columns
    if rows and rows[0].is_under_numbers and len(marks) in COLUMN_COUNTS - {count}:
        return []
    by_column = _as_columns(lines, count)
    bare = next((row for row in rows if not row.is_column), None)
    if bare and any(line.is_column and line.place for line in lines):
        return [each._replace(doubt=Text(NO_LABEL, line=bare.number)) for each in by_column]
    has_empty_numbered = any(line.place and not line.cards for line in lines)  # No row is empty.
    if not rows or any(line.is_column for line in lines) or (by_column and has_empty_numbered):
        return by_column
    if any(row.is_under_numbers for row in rows[1:]):
        return [Tableau((), Text(NO_LABEL, line=rows[0].number))]
    width = _marked_width(rows)
    # Columns may be padded at their ends too, but only a row has a gap before a card.
    has_inner_gap = rows[0].words[-1].place >= len(rows[0].words)
    if width not in (None, count) and (has_inner_gap or _has_empty_fields(rows)):
        return []
    if len(marks) != count:
        marks = rows[0].places if width == count and has_inner_gap else []
    elif marks[0].start >= rows[0].prefix_width:
        marks = [mark._replace(start=mark.start - rows[0].prefix_width) for mark in marks]
    grid = find_grid(rows, marks)
    by_row = as_rows(rows, grid, count) if width in (None, count) else []
    may_be_rows = any(not each.columns or can_arise(each.columns) for each in by_row)
    if dashes := [line.number for line in lines if line.is_dash]:
        # A dash alone is an empty column. Among rows it would be a cell or a foundation.
        if may_be_rows and (grid.has_gaps or not may_be_columns(rows, count)):
            return [by_row[0]._replace(doubt=Text(NO_LABEL, line=dashes[0]))]
        return by_column
    if columns := fresh_deal(rows, rules):
        return [Tableau(columns, is_parted=len(paragraphs(rows)) > 1)]
    lengths = [count, *(len(row.cards) for row in rows)]
    narrows = all(upper >= lower for upper, lower in pairwise(lengths))
    is_full_width = bool(marks) or grid.width == count
    # Dashes may also be empty cells and foundations, with the columns below them.
    is_sure = marks and marks[0].text[-1].isalnum()
    is_even = len({b.start - a.start for a, b in pairwise(marks)}) == 1
    is_headed = is_sure or (is_even and may_be_rows) or (marks and not may_be_columns(rows, count))
    if (grid.has_gaps and grid.hangs) or (is_headed and narrows and not has_wide_space(rows)):
        return by_row if may_be_rows or is_full_width else []
    if grid.has_gaps or has_wide_space(rows):
        # Lines that are all long are a deal's columns, however loosely they are spaced.
        is_deal = len(rows) >= 8 and len(rows) * min(lengths[1:]) >= 48
        below = find_grid(rows[1:] or rows, [])
        may_run_down = may_be_columns(rows, count) and not (below.has_gaps and below.hangs)
        if is_deal or (not narrows and (may_run_down or not (by_column or marks))):
            return by_column
        return [Tableau((), Text(_NOT_LINED_UP, line=first_crooked_line(rows)))]
    if not narrows or (_blanks_are_columns(lines, count) and not grid.has_wide_steps):
        return by_column
    # Nothing shows which way the lines run, so exactly one way must be open to play.
    if may_be_rows != may_be_columns(rows, count):
        if may_be_rows and _is_piled_up(by_row[0].columns, rules):
            return [Tableau((), Text(ROWS_OR_COLUMNS))]
        return by_row if may_be_rows else by_column
    is_either = may_be_rows or by_column or is_full_width
    return [each._replace(doubt=Text(ROWS_OR_COLUMNS)) for each in by_row + by_column if is_either]


def _is_piled_up(columns: Columns, rules: Rules) -> bool:
    """Whether the columns are too long on the left, as when rows have lost their spaces."""
    is_uneven = bool(columns) and len(columns[0]) > len(columns[-1]) + 1
    return is_uneven and not can_arise(columns, rules.dealt_to_columns)


def _marked_width(rows: list[Line]) -> int | None:
    """How many places each line has, if they mark the empty ones at their ends and fit a game."""
    widths = {len(row.places) for row in rows}
    is_padded = any(row.places[-1] in row.gaps for row in rows) or _has_empty_fields(rows)
    return min(widths) if is_padded and len(widths) == 1 and widths <= COLUMN_COUNTS else None


def _has_empty_fields(rows: list[Line]) -> bool:
    """Whether some place is empty between bars or brackets, which `_` has come to stand for."""
    return any(gap.text == "_" for row in rows for gap in row.gaps)


def may_be_columns(rows: list[Line], count: int) -> bool:
    """Whether play could lead to these lines as columns, with any empty ones left out."""
    empty = count - len(rows)
    return empty >= 0 and can_arise([row.cards for row in rows] + [[]] * empty)


def can_arise(columns: Sequence[Sequence[Card]], dealt: int = 52) -> bool:
    """Whether every card beyond the depth of a deal lies on a card one rank higher."""
    depth = ceil(dealt / len(columns))
    pairs = (pair for column in columns for pair in pairwise(column[depth - 1 :]))
    return all(host.rank == card.rank + 1 for host, card in pairs)


def paragraphs(lines: list[Line]) -> list[list[Line]]:
    """The lines of cards, parted at blanks, rules and the first colon, unless double-spaced."""
    rows = [line for line in lines if line.cards]
    pairs = enumerate(pairwise(rows), 1)
    starts = [index for index, (a, b) in pairs if b.is_apart or a.is_column != b.is_column]
    if len(starts) == len(rows) - 1 and (len(rows) > 2 or rows[0].is_apart):
        return [rows]
    return [rows[start:end] for start, end in pairwise([0, *starts, len(rows)])]


def count_columns(lines: list[Line], marks: list[Word]) -> int:
    """How many columns the lines seem to have, whatever the game."""
    lines = [line for line in lines if not line.is_blank]
    if len(lines) < 2 or any(line.is_column or line.is_dash for line in lines):
        return len(lines)
    if lines[0].is_under_numbers:
        return len(marks)
    if _has_empty_fields(lines) and (width := _marked_width(lines)):
        return width
    grid = find_grid(lines, [])
    is_rows = grid.hangs and (grid.has_gaps or grid.width in COLUMN_COUNTS)
    return grid.width if is_rows else len(lines)


def as_rows(rows: list[Line], grid: Grid, count: int) -> list[Tableau]:
    """The tableau with a row to a line, if each card stands under another."""
    if not grid.hangs or grid.width > count:
        return []
    margin = 0 if grid.width == count else grid.margin
    if margin + grid.width > count:
        return [Tableau((), Text(ROWS_OR_COLUMNS))]
    columns: list[tuple[Card, ...]] = [()] * count
    for row, places in zip(rows, grid.places, strict=True):
        for card, place in zip(row.cards, places, strict=True):
            columns[margin + place] += (card,)
    may_hide_columns = grid.has_wide_steps and grid.width * 2 - 1 <= count
    may_hide_columns |= margin > 0 and rows[0].is_beside_label
    may_hide_columns |= grid.has_unsure_margin and grid.width < count and not rows[0].prefix_width
    doubt = Text(ROWS_OR_COLUMNS) if may_hide_columns or grid.has_rival else None
    return [Tableau(tuple(columns), doubt, len(paragraphs(rows)) > 1)]


def _as_columns(lines: list[Line], count: int) -> list[Tableau]:
    """The tableau with a column to a line, if blank lines can make up the count."""
    filled = [line for line in lines if not line.is_blank]
    if not filled:
        return [Tableau(((),) * count)]
    if all(line.place is not None for line in filled):
        # The numbers give the order, and one that is left out between them is an empty column.
        numbered = {line.place: tuple(line.cards) for line in lines if line.place is not None}
        places = range(min(numbered), max(numbered) + 1)
        if len(places) == count and len({line.place for line in filled}) == len(filled):
            return [Tableau(tuple(numbered.get(place, ()) for place in places))]
        if len(numbered) in COLUMN_COUNTS - {count}:
            return []
    first, spacing = lines.index(filled[0]), lines[0].spacing
    while len(lines) >= 2 * count - 1 and _is_double_spaced(lines, first):
        lines, first, spacing = lines[first % 2 :: 2], first // 2, spacing // 2
    end, needed = lines.index(filled[-1]) + 1, count - len(filled)
    inner, after = end - first - len(filled), len(lines) - end
    packed = tuple(tuple(line.cards) for line in filled) + ((),) * needed
    if needed == 0:
        is_bare = not all(line.is_column for line in filled)
        return [Tableau(packed, is_parted=is_bare and inner > 0 and len(paragraphs(lines)) > 1)]
    # With as many lines as another game has columns, blank lines between them are only spacing.
    if needed < 0 or len(lines) < count or (needed < inner and len(filled) in COLUMN_COUNTS):
        return []
    start = first - max(0, needed - inner - after)
    is_either_end = needed > inner and first and after and len(lines) > count
    # Blank lines at the end are often lost, and then mere space may happen to make up the count.
    is_space_above = start < first and not min(spacing, 1) <= start <= 1
    is_space_between = (
        first and inner and (spacing or not after) and _is_double_spaced(lines, first)
    )
    if needed < inner or is_either_end or is_space_above or is_space_between:
        marks_empty = any(line.is_column and not line.cards for line in filled)
        marks_all = not inner and all(line.is_column for line in filled)
        if len(filled) in COLUMN_COUNTS and (marks_empty or marks_all):
            return []  # Whoever marks the columns so does not leave others blank.
        return [Tableau(packed, Text(_WHICH_ARE_EMPTY), is_parted=needed < inner)]
    return [Tableau(tuple(tuple(line.cards) for line in lines[start : start + count]))]


def _is_double_spaced(lines: list[Line], first_filled: int) -> bool:
    return all(line.is_blank for line in lines[1 - first_filled % 2 :: 2])


def _blanks_are_columns(lines: list[Line], count: int) -> bool:
    """Whether the blank lines make up the count exactly, and lie as they would not among rows."""
    pattern = "".join(" " if line.is_blank else "x" for line in lines)
    inner = pattern.strip()
    if " " in inner and "xx" not in inner and "  " not in inner:  # They may be double-spaced.
        return False
    return len(lines) == count and ("   " in pattern or (" " in inner and "xx" in inner))


def fresh_deal(rows: list[Line], rules: Rules) -> Columns | None:
    """The columns, if the lines are exactly those of a deal: in rows, in wings or on one line."""
    count, total = rules.columns, rules.dealt_to_columns
    if rules.wings and (wings := _from_wings([row.cards for row in rows], total / count)):
        return wings
    cards = [card for row in rows for card in row.cards]
    if len(cards) != total:
        return None
    if len(rows) == 1:
        # A comma after every sixth card, say, would set columns apart.
        separators = {b.field - a.field for a, b in pairwise(rows[0].words)}
        is_deal = len(separators) == 1 and not has_wide_space(rows)
    else:
        is_deal = all(len(row.cards) == count for row in rows[:-1]) and len(rows[-1].cards) <= count
        if is_deal and total % count:  # The short row must be under the first columns.
            is_deal = not find_grid(rows, []).has_gaps and not has_wide_space(rows[-2:])
    return tuple(tuple(cards[first::count]) for first in range(count)) if is_deal else None


def _from_wings(rows: list[list[Card]], depth: float) -> Columns | None:
    """Two wings, their exposed cards outermost, with or without the Aces between them."""
    left, right = ceil(depth), int(depth)
    if len(rows) != 4 or any(len(row) < left + right for row in rows):
        return None
    if any([card.rank for card in row[left:-right]] not in ([], [ACE]) for row in rows):
        return None
    return *(tuple(reversed(row[:left])) for row in rows), *(tuple(row[-right:]) for row in rows)
