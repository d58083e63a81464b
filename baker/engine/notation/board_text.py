"""Reading board text, generously."""

from collections.abc import Iterable

from baker.engine.cards import ACE, SUITS, Card
from baker.engine.errors import InputError
from baker.engine.notation.board_layout import aces_dealt_home, count_columns, lay_out
from baker.engine.notation.board_lines import BoardLines, read_lines
from baker.engine.position import Position
from baker.engine.rules import GAMES, Rules, has_house_rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text

_NO_CARDS = QT_TRANSLATE_NOOP("Baker", "There are no cards here, so this is not a board")
_TWICE = QT_TRANSLATE_NOOP("Baker", "Line {line}: {card} appears twice, also on line {first}")
_ALSO_HOME = QT_TRANSLATE_NOOP("Baker", "Line {line}: {card} appears twice, also on its foundation")
_MISSING = QT_TRANSLATE_NOOP("Baker", "Missing from the board: {cards}")
_CELLS = QT_TRANSLATE_NOOP(
    "Baker", "Line {line}: too many cards in cells ({count}); {game} has %n cell(s)"
)
_COLUMNS = QT_TRANSLATE_NOOP("Baker", "{game} has {columns} columns, but this board has {count}")
_WOULD_FIT = QT_TRANSLATE_NOOP("Baker", "{fault}. It would fit {games}")
_GAME_AND_ID = QT_TRANSLATE_NOOP("Baker", "{game} ({id})")
_TWO_FAULTS = QT_TRANSLATE_NOOP("Baker", "{fault}. {other}")


def parse_board(text: str | bytes, rules: Rules) -> Position:
    """Read a board of the given game. Raises `InputError` with the line and the cause."""
    board = _read(text)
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
    board = _read(text)
    positions = _positions(board, [*GAMES.values(), likely])
    if likely in positions and has_house_rules(likely):
        positions.pop(GAMES[likely.id], None)
    if _has_unclear_layout(board, likely) or not positions:
        shaped = (rules for rules in (likely, *GAMES.values()) if lay_out(board, rules))
        rules = next(shaped, likely)
        return {rules: _arrange(board, rules)}
    return positions


def text_after_board(text: str | bytes) -> str:
    """The sentence or the solution under a board, if it has one."""
    return read_lines(text).text_after


def _read(text: str | bytes) -> BoardLines:
    """Read the lines, and refuse what is wrong in every game."""
    board = read_lines(text)
    seen: dict[Card, int] = {}
    for number, card in board.placed():
        if card in seen:
            raise InputError(Text(_TWICE, line=number, card=card, first=seen[card]))
        if card.rank <= board.foundations.get(card.suit, 0):
            raise InputError(Text(_ALSO_HOME, line=number, card=card))
        seen[card] = number
    if not seen and not board.foundations:
        raise InputError(Text(_NO_CARDS))
    return board


def _has_unclear_layout(board: BoardLines, rules: Rules) -> bool:
    """Whether the lines suit this game, but can be read in two ways or are not lined up."""
    try:
        lay_out(board, rules)
    except InputError:
        return True
    return False


def _positions(board: BoardLines, games: Iterable[Rules]) -> dict[Rules, Position]:
    positions = {}
    for rules in games:
        try:
            positions[rules] = _arrange(board, rules)
        except InputError:
            continue
    if board.cells:
        # A line of cells, where there is one, tells the games apart further.
        alike = {rules: p for rules, p in positions.items() if rules.cells == len(board.cells)}
        return alike or {rules: p for rules, p in positions.items() if rules.cells} or positions
    return positions


def _missing(board: BoardLines, rules: Rules) -> list[Card]:
    """The cards that are nowhere. As many Aces as the game deals home need no mention."""
    absent = board.absent()
    others = [card for card in absent if card.rank != ACE]
    aces_home = len(absent) - len(others) + sum(top > 0 for top in board.foundations.values())
    return others if aces_home <= aces_dealt_home(rules) else absent


def _arrange(board: BoardLines, rules: Rules) -> Position:
    missing = _missing(board, rules)
    try:
        shape = lay_out(board, rules)
    except InputError:
        if not missing:
            raise
        raise InputError(Text(_MISSING, cards=missing)) from None
    if shape is None:
        count = count_columns(board)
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
        raise InputError(Text(_CELLS, line=line, count=len(cells), game=game, n=rules.cells))
    return (*cells, *[None] * (rules.cells - len(cells)))
