"""A game's file: the first position, then every move from it. The archive uses it too."""

from datetime import date
from functools import lru_cache, partial
from typing import Annotated, Any

import msgspec

from baker.engine import InputError, Move, Position, Rules, deal, format_board, parse_board
from baker.engine.moves import count_table_moves
from baker.engine.rules import rules_key
from baker.engine.steps import replay_step
from baker.engine.tree import Author, GameTree, Node, TreeCursor
from baker.storage.files.documents import Document, convert
from baker.storage.files.folder import Codec
from baker.storage.games.saved_game import SavedGame
from baker.storage.record.help import HelpUsed
from baker.storage.record.results import Count, DealNumber, Details, GameResult

# The number of the parent, the moves, who made them, and whether Redo from the parent leads here.
_NodeRow = tuple[Count, str, Author, bool]


class _StoredFields(msgspec.Struct, kw_only=True):
    """The fields of a `SavedGame` that are stored as they are."""

    # Older files lack these. They are written first, so that a file cut short keeps them.
    stamp: Count = 0
    origins: tuple[str, ...] = ()
    details: Details = Details()
    is_tour: bool = False
    id: Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{2,32}\Z")]
    deal: DealNumber | None
    daily: date | None
    is_late: bool
    is_repeat: bool
    started: bool
    milliseconds: Count
    dropped_milliseconds: Count
    undos: Count
    help: HelpUsed
    level: str
    par: Count | None
    unwinnable: bool
    result: GameResult | None


class _GameHeader(_StoredFields):
    game: str
    cursor: Count
    end: Count | None
    joined: frozenset[Count] = frozenset()


def game_codec(rules: Rules) -> Codec[SavedGame | None]:
    """The codec of a game's file. It reads formats 2 and 3 too, which only lack some fields."""
    return Codec(partial(read_game, rules), write_game)


def write_game(game: SavedGame | None) -> Document:
    if game is None:
        return {"board": None}
    numbers = {node: number for number, node in enumerate(game.tree)}
    taken = set(game.cursor.last_taken.values())
    return {
        "game": game.key,
        "board": _write_board(game.tree.start),
        **{name: getattr(game, name) for name in _StoredFields.__struct_fields__},
        "cursor": numbers[game.cursor.node],
        "end": None if game.end is None else numbers[game.end],
        "joined": sorted(numbers[node] for node in game.cursor.joined),
        "nodes": [
            (numbers[node.parent or node], _write_moves(node.moves), node.author, node in taken)
            for node in game.tree
        ],
    }


_write_board = lru_cache(maxsize=4)(format_board)


@lru_cache(maxsize=4096)
def _write_moves(moves: tuple[Move, ...]) -> str:
    return " ".join(f"{move}" if move.slot is None else f"{move}:{move.slot}" for move in moves)


def read_game(rules: Rules, document: Document) -> tuple[SavedGame | None, bool]:
    board, rows = document.get("board", False), convert(document.get("nodes"), list[Any]) or []
    if not isinstance(board, str):
        return None, board is None and not rows
    try:
        cursor = _read_tree(
            _read_board(board, rules, convert(document.get("deal"), DealNumber)), rows
        )
    except InputError:
        return None, False
    nodes, header = list(cursor.tree), convert(document, _GameHeader)
    if header is None or header.game != rules_key(rules):
        # Its deal, time or help is not known, so it comes back as a board that does not count.
        cursor.node = cursor.line()[-1]
        return SavedGame(cursor, None, started=len(nodes) > 1), False
    game = SavedGame(
        cursor, **{name: getattr(header, name) for name in _StoredFields.__struct_fields__}
    )
    cursor.joined = {node for number, node in enumerate(nodes) if number in header.joined}
    last = cursor.line()[-1]
    cursor.node = nodes[header.cursor] if header.cursor < len(nodes) else last
    if header.end is not None and header.end < len(nodes):
        game.end = nodes[header.end]
    elif header.result is not None or header.end is not None:
        game.end = last
    return game, len(nodes) == len(rows) > max(header.cursor, header.end or 0)


def table_moves_in(document: Document) -> int | None:
    """The table moves of the line that ended the game, counted without playing them."""
    rows, number = (
        convert(document.get("nodes"), list[_NodeRow]),
        convert(document.get("end"), Count),
    )
    if rows is None or number is None or number >= len(rows):
        return None
    own: list[str] = []
    while number > 0:
        parent, text, _, _ = rows[number]
        if parent >= number:
            return None
        own += text.split()[:1]
        number = parent
    try:
        return count_table_moves(map(_read_move, own))
    except ValueError:
        return None


def _read_board(board: str, rules: Rules, number: int | None) -> Position:
    """A numbered deal is recognised, which is quicker than reading it."""
    if number is not None and format_board(dealt := deal(rules, number)) == board:
        return dealt
    return parse_board(board, rules)


def _read_tree(start: Position, rows: list[object]) -> TreeCursor:
    """The nodes up to the first that is unreadable or illegal."""
    cursor = TreeCursor(GameTree.begin(start, auto=False))
    nodes: list[Node] = []
    for row in rows:
        try:
            number, text, author, is_taken = msgspec.convert(row, _NodeRow)
            parent = nodes[number] if nodes else None
            moves = [_read_move(word) for word in text.split()]
            step = replay_step(start if parent is None else parent.position, moves)
        except (ValueError, IndexError):
            break
        if parent is None:
            cursor = TreeCursor(GameTree(start, step))
            nodes.append(cursor.node)
        elif moves:
            nodes.append(cursor.tree.add(parent, step, author))
            if is_taken:
                cursor.last_taken[parent] = nodes[-1]
        else:
            break
    return cursor


def _read_move(word: str) -> Move:
    text, _, slot = word.partition(":")
    return Move.parse(text)._replace(slot=int(slot) if slot else None)
