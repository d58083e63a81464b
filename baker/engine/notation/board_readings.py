"""Which cards are in cells or at home, where the labels leave that open and the game must tell."""

from dataclasses import replace
from itertools import pairwise

from baker.engine.cards import ACE, SUITS, Card
from baker.engine.errors import InputError
from baker.engine.notation.board_grid import Grid, find_grid, has_wide_space
from baker.engine.notation.board_layout import (
    COLUMN_COUNTS,
    ROWS_OR_COLUMNS,
    Cells,
    Columns,
    aces_dealt_home,
    can_arise,
    count_columns,
    fresh_deal,
    from_rows,
    lay_out,
)
from baker.engine.notation.board_sections import BoardLines, without_label
from baker.engine.notation.board_words import Line
from baker.engine.rules import GAMES, Rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text

_WHOSE_CARDS = QT_TRANSLATE_NOOP(
    "Baker",
    "Line {line}: it is not clear which of these cards belong to the label above. "
    "Write them beside the label, as in 'Freecells: 6C TD', or a dash if it has none",
)


def one_reading(board: BoardLines, rules: Rules) -> BoardLines:
    """The only reading that suits the game. Raises `InputError` if there are two."""
    chosen = _chosen(board, rules) if board.others else board
    labelled = _with_top_row_read(chosen, rules)
    _refuse_cards_apart(chosen, rules, is_top_known=labelled is not chosen)
    return labelled


def missing_cards(board: BoardLines, rules: Rules) -> list[Card]:
    """The cards that are nowhere. As many Aces as the game deals home need no mention."""
    absent = board.absent()
    others = [card for card in absent if card.rank != ACE]
    aces_home = len(absent) - len(others) + sum(top > 0 for top in board.foundations.values())
    return others if aces_home <= aces_dealt_home(rules) else absent


def _chosen(board: BoardLines, rules: Rules) -> BoardLines:
    """Of the readings in which a label owns more lines or fewer, the one that makes a table."""
    # A paragraph under the label is its own, even if this game has too few cells for it.
    is_parted = _has_stray_gap(board.lines, rules.columns)
    readings = [board] + [
        each
        for each in board.others
        if len(each.cells or ()) <= _most_cells(rules)
        or (is_parted and any(line.is_blank for line in each.lines[:1]))
    ]
    readings = [each for each in readings if not missing_cards(each, rules)] or readings
    likely: list[BoardLines] = []
    possible: list[BoardLines] = []
    for reading in reversed(readings):
        try:
            shape = lay_out(reading, rules)
            is_sound = shape is not None and can_arise(shape[0], rules.columns)
            possible += [reading] * (shape is not None)
        except InputError as fault:
            # Lines may be crooked only because the label's cards were taken for one of them.
            is_sound = not likely or fault.text.template == ROWS_OR_COLUMNS
        if is_sound and not _has_stray_gap(reading.lines, rules.columns):
            likely.append(reading)
    fitting = likely or possible or readings[-1:]
    if len(fitting) > 1:
        taken = (line for line in fitting[-1].lines if line.places and line not in fitting[0].lines)
        number = next((line.number for line in taken), fitting[0].cells_line)
        raise InputError(Text(_WHOSE_CARDS, line=number))
    return fitting[0]


def _has_stray_gap(lines: list[Line], count: int) -> bool:
    """Whether the first paragraph is set apart by a blank line that is no empty column."""
    paragraphs = _paragraphs(lines)
    if len(paragraphs) < 2:
        return False
    rows = [line for line in lines if line.cards]
    span = lines.index(rows[-1]) + 1 - lines.index(rows[0])
    may_be_columns = span <= count and can_arise([row.cards for row in rows], count)
    return not may_be_columns or find_grid(rows, []).has_gaps


def _paragraphs(lines: list[Line]) -> list[list[Line]]:
    """The lines of cards, parted at blanks, rules and the first colon, unless every line is."""
    rows = [line for line in lines if line.cards]
    pairs = enumerate(pairwise(rows), 1)
    starts = [index for index, (a, b) in pairs if b.is_apart or a.is_column != b.is_column]
    if len(starts) == len(rows) - 1 and (len(rows) > 2 or rows[0].is_apart):
        return [rows]
    return [rows[start:end] for start, end in pairwise([0, *starts, len(rows)])]


def _refuse_cards_apart(board: BoardLines, rules: Rules, *, is_top_known: bool) -> None:
    """Cards at an edge of the table may be in cells or at home, if the rest is a table too."""
    paragraphs, lines = _paragraphs(board.lines), board.lines
    edges: list[tuple[list[Line], tuple[int, str] | None]] = []
    if board.heading and paragraphs[0]:
        edges.append((paragraphs[0][:1], board.heading))
    is_parted = len(paragraphs) > 1
    if is_parted and (rules.cells or board.heading or _has_stray_gap(lines, rules.columns)):
        edges += [(paragraphs[0], board.heading), (paragraphs[-1], None)]
    # A label with no cards may be a caption under them.
    whole = lay_out(board, rules) if board.cells == [] else None
    if whole is not None and not can_arise(whole[0], rules.columns):
        edges.append((paragraphs[-1][-1:], None))
    for edge, heading in edges:
        is_top = edge[0] is paragraphs[0][0]
        if (is_top and is_top_known) or not _may_be_off_the_table(edge, board, rules):
            continue
        rows = [line for line in lines if line.cards]
        if rules.dealt_to_cells and board.cells is None and fresh_deal(rows, None, rules):
            return  # The deal has a row of cells.
        if heading is None and lay_out(board, rules) is None:
            return  # It is another game's board.
        rest = lines[lines.index(edge[-1]) + 1 :] if is_top else lines[: lines.index(edge[0])]
        try:
            is_table = lay_out(replace(board, lines=rest, cells=[]), rules) is not None
        except InputError:
            is_table = True
        if heading and not is_table:  # It may be another game's table.
            is_table = count_columns(replace(board, lines=rest)) in COLUMN_COUNTS
            is_table = is_table or not can_arise([line.cards for line in edge], rules.columns)
        if is_table and any(line.cards for line in rest):
            raise InputError(without_label(edge[0], heading))


def _may_be_off_the_table(lines: list[Line], board: BoardLines, rules: Rules) -> bool:
    """Whether the cells and foundations that are not given could hold these lines' cards."""
    if any(line.is_column or line.is_under_numbers or line.place for line in lines):
        return False
    cards = [card for line in lines for card in line.cards]
    if not board.foundations:
        home = {*cards, *board.absent()}
        cards = [
            c for c in cards if any(Card.of(r, c.suit) not in home for r in range(ACE, c.rank))
        ]
    return len(cards) <= (0 if board.cells else _most_cells(rules))


def _most_cells(rules: Rules) -> int:
    """A game with few cells or none may have been given a board of FreeCell."""
    return max(rules.cells, GAMES["freecell"].cells)


def _with_top_row_read(board: BoardLines, rules: Rules) -> BoardLines:
    """The board as if a top row of cells and foundations had labels. Raises if that is in doubt."""
    rows, count = [line for line in board.lines if line.cards], rules.columns
    if len(rows) < 2 or board.cells is not None or any(line.is_column for line in board.lines):
        return board
    top, rest = rows[0], rows[1:]
    if top.is_under_numbers:
        return board
    grid_below = find_grid(rest, [])
    below = from_rows(rest, grid_below, count)
    if below is None or not can_arise(below, count) or fresh_deal(rows, None, rules):
        return board
    grid = find_grid(rows, [])
    if grid.places[0][-1] >= max(count, rules.cells + len(SUITS)):
        return board  # It is the first row of a wider game.
    labelled = _labelled(board, rows, below, rules)
    has_homes = labelled is not None and labelled.foundations != board.foundations
    as_rows = from_rows(rows, grid, count)
    if as_rows is not None and can_arise(as_rows, count) and board.is_complete:
        # They are plain rows, unless the game is one whose cells are seldom all free.
        is_in_doubt = has_homes or (labelled is not None and rules.dealt_to_cells > 0)
    elif (
        not grid_below.has_gaps and len(rows) <= count and can_arise([r.cards for r in rows], count)
    ):
        # They may be columns, and are so if a blank line stands for an empty one.
        has_blank = len(rest) <= board.lines.index(rest[-1]) - board.lines.index(rest[0])
        is_in_doubt = not has_blank and (has_homes or (labelled is not None and as_rows is None))
    elif labelled is not None:
        return labelled
    else:
        is_in_doubt = as_rows is None or _tops_the_absent(board, top)
    if is_in_doubt:
        raise InputError(without_label(top, board.heading))
    return board


def _labelled(
    board: BoardLines, rows: list[Line], below: Columns, rules: Rules
) -> BoardLines | None:
    """None unless the row has the cells on the left, then the foundations, and all adds up."""
    top, grid = rows[0], find_grid(rows, [])
    grid_below = Grid(grid.places[1:], grid.margin, grid.has_wide_steps)
    if from_rows(rows[1:], grid_below, rules.columns) != below:
        return None
    if has_wide_space(rows) and not grid.has_gaps:
        return None
    margin = 0 if grid_below.width == rules.columns else grid.margin
    at = {margin + place: card for place, card in zip(grid.places[0], top.cards, strict=True)}
    cells: Cells = [at.pop(place, None) for place in range(rules.cells)]
    homes = {card.suit: card.rank for card in at.values()}
    if len(homes) < len(at) or (homes and board.foundations):
        return None
    lines = [Line(rows[1].number, [], list(column), is_column=True) for column in below]
    foundations = board.foundations or homes
    labelled = replace(
        board, lines=lines, foundations=foundations, cells=cells, cells_line=top.number
    )
    placed = [card for _, card in labelled.placed()]
    if labelled.absent() or any(card.rank <= homes.get(card.suit, 0) for card in placed):
        return None
    if rules.cells and not board.foundations and not _shows_its_sides(cells, homes):
        return None
    return labelled


def _shows_its_sides(cells: Cells, homes: dict[int, int]) -> bool:
    """Whether the row cannot have its foundations on the left. An Ace may be in either."""
    if any(card is not None and card.rank == ACE for card in cells):
        return False
    return any(cells[: len(SUITS)]) or any(rank > ACE for rank in homes.values())


def _tops_the_absent(board: BoardLines, top: Line) -> bool:
    """Whether the cards that are nowhere could all lie under cards of the row, on foundations."""
    absent = board.absent()
    lowest = {card.suit: card.rank for card in sorted(top.cards, reverse=True)}
    under = [
        Card.of(rank, suit)
        for suit in {card.suit for card in absent}
        for rank in range(ACE, lowest.get(suit, ACE))
    ]
    return bool(absent) and sorted(under) == absent
