"""Board text: written in one exact form, read generously."""

from baker.engine.cards import ACE, DECK, RANK_LETTERS, SUIT_LETTERS, SUITS, Card
from baker.engine.errors import InputError
from baker.engine.notation.board_lines import BoardLines, Line, read_lines
from baker.engine.position import Position
from baker.engine.rules import GAMES, Rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text

_NO_CARDS = QT_TRANSLATE_NOOP("Baker", "There are no cards here, so this is not a board")
_TWICE = QT_TRANSLATE_NOOP("Baker", "Line {line}: {card} appears twice, also on line {first}")
_ALSO_HOME = QT_TRANSLATE_NOOP("Baker", "Line {line}: {card} appears twice, also on its foundation")
_MISSING = QT_TRANSLATE_NOOP("Baker", "Missing from the board: {cards}")
_CELLS = QT_TRANSLATE_NOOP(
    "Baker", "Line {line}: too many cards in cells ({count}); {game} has {cells} cells"
)
_COLUMNS = QT_TRANSLATE_NOOP("Baker", "{game} has {columns} columns, but this board has {count}")
_WOULD_FIT = QT_TRANSLATE_NOOP("Baker", "{fault}. It would fit {games}")
_GAME_AND_ID = QT_TRANSLATE_NOOP("Baker", "{game} ({id})")
_TWO_FAULTS = QT_TRANSLATE_NOOP("Baker", "{fault}. {other}")

_Columns = list[tuple[Card, ...]]


def format_board(position: Position) -> str:
    """The position as board text, which Freecell Solver reads too."""
    tops = "0" + RANK_LETTERS
    homes = (f"{suit}-{tops[position.foundations[SUIT_LETTERS.index(suit)]]}" for suit in "HCDS")
    lines = [["Foundations:", *homes]]
    if position.cells:
        lines.append(["Freecells:", *(str(card or "-") for card in position.cells)])
    lines += [[":", *map(str, column)] for column in position.columns]
    return "".join(" ".join(line) + "\n" for line in lines)


def parse_board(text: str | bytes, rules: Rules) -> Position:
    """Read a board of the given game. Raises `InputError` with the line and the cause."""
    board = _read(text)
    try:
        return _arrange(board, rules)
    except InputError as fault:
        games = [
            Text(_GAME_AND_ID, game=Text(other.name), id=other.id) for other in _positions(board)
        ]
        if games:
            raise InputError(Text(_WOULD_FIT, fault=fault.text, games=games)) from None
        raise


def parse_any_board(text: str | bytes, likely: Rules) -> dict[Rules, Position]:
    """Read a board as each game that it fits. If it fits none, raises the most telling fault."""
    board = _read(text)
    positions = _positions(board)
    if positions:
        return positions
    shaped = (rules for rules in (likely, *GAMES.values()) if _shape(board, rules) is not None)
    rules = next(shaped, likely)
    return {rules: _arrange(board, rules)}


def _read(text: str | bytes) -> BoardLines:
    """Read the lines, and refuse what is wrong in every game."""
    board = read_lines(text)
    placed = [(line.number, card) for line in board.lines for card in line.cards]
    placed += [(board.cells_line, card) for card in board.cells or () if card is not None]
    seen: dict[Card, int] = {}
    for number, card in sorted(placed, key=lambda item: item[0]):
        if card in seen:
            raise InputError(Text(_TWICE, line=number, card=card, first=seen[card]))
        if card.rank <= board.foundations.get(card.suit, 0):
            raise InputError(Text(_ALSO_HOME, line=number, card=card))
        seen[card] = number
    absent = {card for card in _absent(board) if card.rank != ACE}
    for cards, fault in board.doubtful_titles:
        if absent and (not cards or cards & set(_absent(board))):
            raise fault
    if not placed and not board.foundations:
        raise InputError(Text(_NO_CARDS))
    return board


def _absent(board: BoardLines) -> list[Card]:
    present = {card for line in board.lines for card in line.cards} | set(board.cells or ())
    return [c for c in DECK if c not in present and c.rank > board.foundations.get(c.suit, 0)]


def _positions(board: BoardLines) -> dict[Rules, Position]:
    positions = {}
    for rules in GAMES.values():
        try:
            positions[rules] = _arrange(board, rules)
        except InputError:
            continue
    if board.cells:
        # A line of cells, where there is one, tells the games apart further.
        alike = {rules: p for rules, p in positions.items() if rules.cells == len(board.cells)}
        return alike or {rules: p for rules, p in positions.items() if rules.cells} or positions
    return positions


def _arrange(board: BoardLines, rules: Rules) -> Position:
    missing = [card for card in _absent(board) if not (rules.aces_home and card.rank == ACE)]
    shape = _shape(board, rules)
    if shape is None:
        count = sum(not line.is_blank for line in board.lines)
        fault = Text(_COLUMNS, game=Text(rules.name), columns=rules.columns, count=count)
        if any(card.rank != ACE for card in missing):
            fault = Text(_TWO_FAULTS, fault=fault, other=Text(_MISSING, cards=missing))
        raise InputError(fault)
    if missing:
        raise InputError(Text(_MISSING, cards=missing))
    columns, cells = shape[0], _fit_cells(shape[1], board.cells_line, rules)
    on_table = [card for pile in (*columns, cells) for card in pile if card is not None]
    foundations = tuple(13 - sum(card.suit == suit for card in on_table) for suit in SUITS)
    return Position(rules, tuple(columns), cells, foundations)


def _fit_cells(cells: list[Card | None], line: int, rules: Rules) -> tuple[Card | None, ...]:
    if len(cells) > rules.cells:
        cells = [card for card in cells if card is not None]
    if len(cells) > rules.cells:
        game = Text(rules.name)
        raise InputError(Text(_CELLS, line=line, count=len(cells), game=game, cells=rules.cells))
    return (*cells, *[None] * (rules.cells - len(cells)))


def _shape(board: BoardLines, rules: Rules) -> tuple[_Columns, list[Card | None]] | None:
    """The columns and cells, if the lines can be laid out for this game."""
    cells = board.cells or []
    if not any(line.has_colon for line in board.lines):
        rows = [line for line in board.lines if line.cards]
        dealt_to_cells: list[Card | None] = []
        if rules.dealt_to_cells and not any(cells) and rows:
            dealt_to_cells += rows.pop(
                0 if len(rows[0].cards) == rules.dealt_to_cells else -1
            ).cards
        columns = _from_rows(rows, rules) or _from_wings([row.cards for row in rows], rules)
        if columns:
            return columns, dealt_to_cells or cells
    columns = _from_columns(board.lines, rules.columns)
    return None if columns is None else (columns, cells)


def _from_rows(rows: list[Line], rules: Rules) -> _Columns | None:
    """A fresh deal typed a row at a time."""
    full_rows, rest = divmod(52 - 4 * rules.aces_home - rules.dealt_to_cells, rules.columns)
    if [len(row.cards) for row in rows] != [rules.columns] * full_rows + [rest] * bool(rest):
        return None
    columns = list(zip(*(row.cards for row in rows[:full_rows]), strict=True))
    if rest:
        for index, card in zip(_longer_columns(rows[0], rows[-1]), rows[-1].cards, strict=True):
            columns[index] += (card,)
    return columns


def _longer_columns(first: Line, last: Line) -> list[int]:
    """The columns under a short last row: the leftmost, unless a spreadsheet's gaps say others."""
    filled = [under for over, under in zip(first.fields, last.fields, strict=False) if over]
    if sum(first.fields) == len(first.cards) and sum(filled) == len(last.cards):
        return [index for index, has_card in enumerate(filled) if has_card]
    return list(range(len(last.cards)))


def _from_wings(rows: list[list[Card]], rules: Rules) -> _Columns | None:
    """A fresh deal typed as two wings, their exposed cards outermost, with or without the Aces."""
    if not rules.wings or len(rows) != rules.columns // 2:
        return None
    half = (52 - 4 * rules.aces_home) // rules.columns
    middles = [row[half:-half] for row in rows]
    if any(len(row) < 2 * half for row in rows) or any(
        [card.rank for card in middle] not in ([], [ACE]) for middle in middles
    ):
        return None
    return [tuple(reversed(row[:half])) for row in rows] + [tuple(row[-half:]) for row in rows]


def _from_columns(lines: list[Line], count: int) -> _Columns | None:
    """One line a column. Blank lines stand for empty columns only as far as the count needs."""
    filled = [line for line in lines if not line.is_blank]
    first, last = (filled[0].number, filled[-1].number) if filled else (0, 0)
    blanks = [line for line in lines if line.is_blank]
    inner = [line for line in blanks if first < line.number < last]
    needed = count - len(filled)
    if not 0 <= needed <= len(blanks):
        return None
    if 0 < needed < len(inner) and len(filled) in (rules.columns for rules in GAMES.values()):
        return None  # Another game's board, double-spaced.
    blanks.sort(key=lambda line: (line not in inner, line.number < first))
    chosen = sorted(filled + blanks[:needed], key=lambda line: line.number)
    return [tuple(line.cards) for line in chosen]
