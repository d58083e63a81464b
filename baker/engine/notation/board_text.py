"""Board text: written in one exact form, and read generously."""

from collections.abc import Iterable
from typing import NamedTuple

from baker.engine.cards import ACE, RANK_LETTERS, SUIT_LETTERS, SUITS, Card
from baker.engine.errors import InputError
from baker.engine.notation.board_layout import count_columns, lay_out
from baker.engine.notation.board_lines import in_a_row, read_lines
from baker.engine.notation.board_readings import missing_cards, one_reading
from baker.engine.notation.board_sections import BoardLines
from baker.engine.position import Position
from baker.engine.rules import GAMES, Rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text

_TWICE = QT_TRANSLATE_NOOP("Baker", "Line {line}: {card} appears twice, also on line {first}")
_ALSO_HOME = QT_TRANSLATE_NOOP("Baker", "Line {line}: {card} appears twice, also on its foundation")
_MORE_TWICE = QT_TRANSLATE_NOOP("Baker", "Also there twice: {cards}")
_MISSING = QT_TRANSLATE_NOOP("Baker", "Missing from the board: {cards}")
_CELLS = QT_TRANSLATE_NOOP(
    "Baker", "Line {line}: too many cards in cells ({count}); {game} has %n cell(s)"
)
_COLUMNS = QT_TRANSLATE_NOOP("Baker", "{game} has {columns} columns, but this board has {count}")
_WOULD_FIT = QT_TRANSLATE_NOOP("Baker", "{fault}. It would fit {games}")
_GAME_AND_ID = QT_TRANSLATE_NOOP("Baker", "{game} ({id})")

# So many doubled cards are given with their lines, and any more in a list.
_MOST_LOCATED = 3


class PilesAsRead(NamedTuple):
    """The fields of a `Position`, which may hold a card twice, or lack one."""

    rules: Rules
    columns: tuple[tuple[Card, ...], ...]
    cells: tuple[Card | None, ...]
    foundations: tuple[int, ...]


class WrongCardsError(InputError):
    """The piles fit the game, but do not hold each card once."""

    def __init__(
        self, text: Text, piles: PilesAsRead, doubled: list[Card], missing: list[Card]
    ) -> None:
        super().__init__(text)
        self.piles, self.doubled, self.missing = piles, doubled, missing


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
    board = read_lines(text)
    try:
        return _arrange(board, rules)
    except InputError as fault:
        others = [] if _has_unclear_layout(board, rules) else _positions(board, GAMES.values())
        games = [Text(_GAME_AND_ID, game=Text(other.name), id=other.id) for other in others]
        if games:
            raise InputError(Text(_WOULD_FIT, fault=fault.text, games=games)) from None
        raise


def parse_any_board(text: str | bytes, likely: Rules) -> dict[Rules, Position]:
    """Read a board as each game that it fits. If it fits none, raises the most telling fault."""
    board = read_lines(text)
    positions = _positions(board, [*GAMES.values(), likely])
    # A row of cells is unclear to a game that has none, and may be plain to another.
    has_top_row = not board.others and any(one_reading(board, r) is not board for r in positions)
    if not positions or (_has_unclear_layout(board, likely) and not has_top_row):
        shaped = [rules for rules in (likely, *GAMES.values()) if _has_shape(board, rules)]
        rules = max(shaped, key=lambda rules: _likeness(board, rules), default=likely)
        return {rules: _arrange(board, rules)}
    return positions


def text_after_board(text: str | bytes) -> str:
    """The sentence or the solution under a board, if it has one."""
    return read_lines(text).text_after


def _has_unclear_layout(board: BoardLines, rules: Rules) -> bool:
    """Whether the lines suit this game, but can be read in two ways or are not lined up."""
    try:
        # Where cards are dealt to cells, any board in rows raises a doubt, even another game's.
        if board.others:
            lay_out(one_reading(board, rules), rules)
        elif lay_out(board, rules) and not rules.dealt_to_cells:
            one_reading(board, rules)
    except InputError:
        return True
    return False


def _has_shape(board: BoardLines, rules: Rules) -> bool:
    try:
        return lay_out(one_reading(board, rules), rules) is not None
    except InputError:
        return True


def _positions(board: BoardLines, games: Iterable[Rules]) -> dict[Rules, Position]:
    positions = {}
    for rules in games:
        try:
            position = _arrange(board, rules)
        except InputError:
            continue
        if rules.allows_home(position.foundations):
            positions[rules] = position
    if board.cells and not board.others:
        # A line of cells, where there is one, tells the games apart further.
        alike = {rules: p for rules, p in positions.items() if rules.cells == len(board.cells)}
        return alike or {rules: p for rules, p in positions.items() if rules.cells} or positions
    return positions


def _likeness(board: BoardLines, rules: Rules) -> tuple[bool, bool, int]:
    """Greatest for the game that a faulty board is most likely to be of."""
    held = sum(card is not None for card in board.cells or ())
    try:
        has_its_aces = rules.allows_home(_piles(one_reading(board, rules), rules).foundations)
    except InputError:
        has_its_aces = rules.allows_home(tuple(board.foundations.values()))
    return rules.cells >= held, has_its_aces, -len(missing_cards(board, rules))


def _doubled(board: BoardLines) -> dict[Card, Text]:
    """Each card that is there more than once, with the sentence that says where."""
    seen: dict[Card, int] = {}
    doubled: dict[Card, Text] = {}
    for number, card in board.placed():
        if card in seen:
            doubled.setdefault(card, Text(_TWICE, line=number, card=card, first=seen[card]))
        elif card.rank <= board.foundations.get(card.suit, 0):
            doubled[card] = Text(_ALSO_HOME, line=number, card=card)
        seen.setdefault(card, number)
    return doubled


def _arrange(board: BoardLines, rules: Rules) -> Position:
    """Raises `InputError`, with all that is wrong."""
    piles, shape_faults = None, []
    try:
        board = one_reading(board, rules)
        piles = _piles(board, rules)
    except InputError as fault:
        shape_faults.append(fault.text)
    doubled, missing = _doubled(board), missing_cards(board, rules)
    faults = list(doubled.values())[:_MOST_LOCATED]
    if len(doubled) > _MOST_LOCATED:
        faults.append(Text(_MORE_TWICE, cards=list(doubled)[_MOST_LOCATED:]))
    faults += shape_faults
    # The board of another game lacks the Aces that it deals home.
    is_other_game = piles is None and len(missing) > 1 and all(c.rank == ACE for c in missing)
    if missing and not is_other_game:
        faults.append(Text(_MISSING, cards=missing))
    if piles is None:
        raise InputError(in_a_row(faults))
    if faults:
        raise WrongCardsError(in_a_row(faults), piles, sorted(doubled), missing)
    return Position(*piles)


def _piles(board: BoardLines, rules: Rules) -> PilesAsRead:
    shape, game = lay_out(board, rules), Text(rules.name)
    if shape is None:
        count = count_columns(board)
        raise InputError(Text(_COLUMNS, game=game, columns=rules.columns, count=count))
    columns, cells = shape
    if len(cells) > rules.cells:
        cells = [card for card in cells if card is not None]
    if len(cells) > rules.cells:
        line = board.cells_line
        raise InputError(Text(_CELLS, line=line, count=len(cells), game=game, n=rules.cells))
    not_home = {*missing_cards(board, rules), *cells, *(card for pile in columns for card in pile)}
    tops = [board.foundations.get(s) or int(Card.of(ACE, s) not in not_home) for s in SUITS]
    free = [None] * (rules.cells - len(cells))
    return PilesAsRead(rules, tuple(columns), (*cells, *free), tuple(tops))
