"""The second half of reading a board: whether its lines are columns or rows."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import ceil

from baker.engine.cards import ACE, Card
from baker.engine.deals import deal
from baker.engine.errors import InputError
from baker.engine.notation.board_grid import Grid, find_grid, first_crooked_line, has_wide_space
from baker.engine.notation.board_sections import BoardLines, without_label
from baker.engine.notation.board_words import Line
from baker.engine.rules import GAMES, Rules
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

Columns = list[tuple[Card, ...]]
Cells = list[Card | None]

COLUMN_COUNTS = {rules.columns for rules in GAMES.values()}


def lay_out(board: BoardLines, rules: Rules) -> tuple[Columns, Cells] | None:
    """The columns and the cells. None if this game has another number of columns."""
    cells = board.cells or []
    rows, count = [line for line in board.lines if line.cards], rules.columns
    if rows and rows[0].is_under_numbers and len(board.column_marks) in COLUMN_COUNTS - {count}:
        return None
    by_column, are_blanks_clear = _from_columns(board.lines, count)
    if not rows or any(line.is_column for line in board.lines):
        columns = by_column
    elif any(line.is_dash for line in board.lines):
        columns = by_column
        _refuse_dash_among_rows(board, rows, count)
    elif (fresh := fresh_deal(rows, board.cells, rules)) is not None:
        return fresh
    else:
        columns = _from_unmarked_lines(board, rows, by_column, count)
    if columns is not None and columns is by_column and not are_blanks_clear:
        raise InputError(Text(_WHICH_ARE_EMPTY))
    return None if columns is None else (columns, cells)


def _refuse_dash_among_rows(board: BoardLines, rows: list[Line], count: int) -> None:
    """A dash alone on a line is an empty column, unless the other lines are rows."""
    grid = find_grid(rows, [])
    by_row = from_rows(rows, grid, count)
    may_be_columns = not grid.has_gaps and can_arise([row.cards for row in rows], count)
    if by_row is not None and can_arise(by_row, count) and not may_be_columns:
        raise InputError(without_label(next(line for line in board.lines if line.is_dash), None))


def count_columns(board: BoardLines) -> int:
    """How many columns the board seems to have, whatever the game."""
    lines = [line for line in board.lines if not line.is_blank]
    if len(lines) < 2 or any(line.is_column or line.is_dash for line in lines):
        return len(lines)
    if lines[0].is_under_numbers:
        return len(board.column_marks)
    grid = find_grid(lines, [])
    is_rows = grid.hangs and (grid.has_gaps or grid.width in COLUMN_COUNTS)
    return grid.width if is_rows else len(lines)


@cache
def aces_dealt_home(rules: Rules) -> int:
    return sum(top > 0 for top in deal(rules, 1).foundations)


def fresh_deal(rows: list[Line], named: Cells | None, rules: Rules) -> tuple[Columns, Cells] | None:
    """A whole deal in rows, in wings or on one line. Its cells may be a row, if not `named`."""
    count, in_columns = rules.columns, 52 - aces_dealt_home(rules) - rules.dealt_to_cells
    cards, cells = [row.cards for row in rows], named or []
    if wings := rules.wings and _from_wings(cards, in_columns / count):
        return wings, cells
    # A comma after every sixth card, say, would set columns apart.
    separators = {b.field - a.field for a, b in pairwise(rows[0].words)}
    if len(rows) == 1 and len(separators) == 1 and not has_wide_space(rows):
        cards = [cards[0][first : first + count] for first in range(0, len(cards[0]), count)]
    if rules.dealt_to_cells and named is None:
        is_above = len(cards[0]) == rules.dealt_to_cells
        dealt = cards.pop(0 if is_above else -1)[::-1]
        if len(dealt) != rules.dealt_to_cells or (not is_above and find_grid(rows, []).has_gaps):
            return None
        row = rows[0 if is_above else -1]
        places = find_grid(rows, []).places[0 if is_above else -1]
        # An Ace that stands to the right of the cells is at home.
        ends = [word.start + 1 for each in rows[1:2] for word in each.words[: rules.cells]]
        is_beyond = places[-1] >= rules.cells or row.words[-1].start > max(ends, default=0)
        if is_beyond and any(card.rank == ACE for card in dealt):
            return None
        if is_beyond or not (row.gaps or places[-1] - places[0] >= len(places)):
            places = [place for place, card in enumerate(deal(rules, 1).cells) if card]
        cells = [dealt.pop() if place in places else None for place in range(rules.cells)]
    lengths = [min(count, in_columns - first) for first in range(0, in_columns, count)]
    if [len(row) for row in cards] != lengths:
        return None
    if lengths[-1] < count and (find_grid(rows, []).has_gaps or has_wide_space(rows[-2:])):
        return None  # The short row is not under the first columns.
    in_order = [card for row in cards for card in row]
    return [tuple(in_order[first::count]) for first in range(count)], cells


def _from_wings(rows: list[list[Card]], depth: float) -> Columns | None:
    """Two wings, their exposed cards outermost, with or without the Aces between them."""
    left, right = ceil(depth), int(depth)
    if len(rows) != 4 or any(len(row) < left + right for row in rows):
        return None
    if any([card.rank for card in row[left:-right]] not in ([], [ACE]) for row in rows):
        return None
    return [tuple(reversed(row[:left])) for row in rows] + [tuple(row[-right:]) for row in rows]


def _from_unmarked_lines(
    board: BoardLines, rows: list[Line], by_column: Columns | None, count: int
) -> Columns | None:
    """Gaps mean rows. Without gaps, a reading counts only if play could lead to it."""
    marks = board.column_marks if len(board.column_marks) == count else []
    grid = find_grid(rows, marks)
    by_row = from_rows(rows, grid, count)
    may_be_columns = len(rows) <= count and can_arise([row.cards for row in rows], count)
    may_be_rows = by_row is not None and can_arise(by_row, count)
    is_full_width = bool(marks) or grid.width == count
    has_shape_of_rows = len(rows[0].cards) <= count and all(
        len(upper.cards) >= len(lower.cards) for upper, lower in pairwise(rows)
    )
    if grid.has_gaps and by_row is not None:
        return by_row if is_full_width or may_be_rows else None
    if grid.has_gaps and grid.hangs and grid.width > count:
        return None
    if grid.has_gaps or has_wide_space(rows):
        # Lines that are all long are a deal's columns, however loosely they are spaced.
        is_deal = len(rows) >= 8 and len(rows) * min(len(row.cards) for row in rows) >= 48
        if is_deal or (not has_shape_of_rows and (may_be_columns or by_column is None)):
            return by_column
        if not (grid.has_gaps and grid.hangs):
            raise InputError(Text(_NOT_LINED_UP, line=first_crooked_line(rows)))
        raise InputError(Text(ROWS_OR_COLUMNS))
    if not has_shape_of_rows or (not marks and _blanks_are_columns(board.lines, count)):
        return by_column
    if (may_be_rows and (marks or not may_be_columns)) or (marks and not may_be_columns):
        return by_row
    # Such rows may still have no reading, if their empty columns cannot be placed.
    is_like_rows = can_arise(from_rows(rows, Grid(grid.places), count) or (), count)
    if not is_like_rows and (may_be_columns or not (by_column or is_full_width)):
        return by_column
    raise InputError(Text(ROWS_OR_COLUMNS))


def can_arise(columns: Sequence[Sequence[Card]], count: int) -> bool:
    """Whether every card beyond the depth of a deal lies on a card one rank higher."""
    depth = ceil(52 / count)
    pairs = (pair for column in columns for pair in pairwise(column[depth - 1 :]))
    return all(host.rank == card.rank + 1 for host, card in pairs)


def _blanks_are_columns(lines: list[Line], count: int) -> bool:
    """Whether the blank lines make up the count exactly, and lie as they would not among rows."""
    pattern = "".join(" " if line.is_blank else "x" for line in lines)
    inner = pattern.strip()
    return len(lines) == count and ("   " in pattern or (" " in inner and "xx" in inner))


def from_rows(rows: list[Line], grid: Grid, count: int) -> Columns | None:
    """None unless each card stands under another, and the empty columns can be placed."""
    margin = 0 if grid.width == count else grid.margin
    may_hide_columns = grid.has_wide_steps and grid.width * 2 - 1 <= count
    if not grid.hangs or margin + grid.width > count or may_hide_columns:
        return None
    columns: Columns = [()] * count
    for row, places in zip(rows, grid.places, strict=True):
        for card, place in zip(row.cards, places, strict=True):
            columns[margin + place] += (card,)
    return columns


def _from_columns(lines: list[Line], count: int) -> tuple[Columns | None, bool]:
    """One line a column, and whether it is clear which blank lines stand for empty ones."""
    filled = [line for line in lines if not line.is_blank]
    numbered = {line.place: tuple(line.cards) for line in lines if line.place is not None}
    if filled and all(line.place is not None for line in filled):
        # The numbers give the order, and one that is left out between them is an empty column.
        places = range(min(numbered), max(numbered) + 1)
        if len(places) == count and len({line.place for line in filled}) == len(filled):
            return [numbered.get(place, ()) for place in places], True
        if all(line.is_column for line in filled) and len(filled) in COLUMN_COUNTS - {count}:
            return None, True
    needed = count - len(filled)
    first = next((index for index, line in enumerate(lines) if not line.is_blank), 0)
    if len(lines) >= 2 * count - 1 and all(line.is_blank for line in lines[1 - first % 2 :: 2]):
        lines, first = lines[first % 2 :: 2], first // 2  # They are double-spaced.
    last = max((index for index, line in enumerate(lines) if not line.is_blank), default=0)
    inner, after = last + 1 - first - len(filled), len(lines) - last - 1
    if needed == 0 or not filled:
        return [tuple(line.cards) for line in filled] or None if filled else [()] * count, True
    if not 0 < needed <= len(lines) - len(filled):
        return None, True
    if needed < inner:
        # With as many lines as another game has columns, it is that game's board.
        is_other_game = len(filled) in COLUMN_COUNTS
        return None if is_other_game else [tuple(x.cards) for x in filled] + [()] * needed, False
    start = first - max(0, needed - inner - after)
    is_clear = needed == inner or not (first and after) or len(lines) == count
    return [tuple(line.cards) for line in lines[start : start + count]], is_clear
