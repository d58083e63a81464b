"""Lists of moves, in Baker's move text or in standard notation."""

from collections.abc import Iterable

from baker.engine.errors import IllegalMoveError, InputError
from baker.engine.moves import Move, Place
from baker.engine.notation.deal_numbers import parse_deal_number
from baker.engine.notation.moves.conventions import ConventionSearch, RefusedMove
from baker.engine.notation.moves.standard import (
    STANDARD_MOVE,
    WrittenMove,
    candidate_moves,
    format_standard_move,
    require_readable_notation,
    require_standard_notation,
)
from baker.engine.notation.moves.words import (
    MoveWords,
    parse_move,
    plain_moves,
    possible_moves,
    read_words,
)
from baker.engine.position import Position
from baker.engine.steps import Step, automatic_moves
from baker.engine.text import QT_TRANSLATE_NOOP, Text, excerpt
from baker.engine.tree import GameTree, TreeCursor

MAX_MOVES = 5000

_TOO_LONG = QT_TRANSLATE_NOOP("Baker", "This list is too long. The limit is {limit} moves")
_NOT_A_MOVE = QT_TRANSLATE_NOOP(
    "Baker", "Move {number}: '{word}' is not a move such as 7H>8S or 3a"
)
_ILLEGAL = QT_TRANSLATE_NOOP("Baker", "Move {number} ({word}) cannot be played. {cause}")
_MOVE_IN_REMARK = QT_TRANSLATE_NOOP(
    "Baker",
    "'{word}' in '{remark}' may be a move. Put moves on a line of their own, "
    "or start the remark with #",
)


class UnplayableMoveError(InputError):
    """The list's move with this `number` is illegal."""

    def __init__(self, number: int, word: str, cause: Text) -> None:
        super().__init__(Text(_ILLEGAL, number=number, word=word, cause=cause))
        self.number = number


class MoveInRemarkError(InputError):
    """A remark holds what may be a move, which playing the list would drop in silence."""


def format_moves(start: Position, moves: Iterable[Move], *, standard: bool) -> list[str]:
    """A word for each move. `moves` includes the automatic ones."""
    if not standard:
        return [str(move) for move in moves]
    require_standard_notation(start.rules)
    words, position = [], start
    for move in moves:
        words.append(format_standard_move(position, move))
        position = position.play(move)
    return words


def named_deal(text: str) -> int | None:
    """The deal in a heading above the list, such as `Game #617`."""
    number = read_words(text).deal
    return None if number is None else parse_deal_number(number)


def play_moves(start: Position, text: str, *, is_exact: bool = False) -> Step:
    """Every move that the list makes in its best reading, and where they lead.

    Raises `InputError`. `is_exact` is for a list that Baker wrote, which leaves nothing out.
    """
    listed = read_words(text)
    words = listed.words or [word for word in text.split() if word.isalpha()]
    if len(words) > MAX_MOVES or not listed.is_whole:
        raise InputError(Text(_TOO_LONG, limit=MAX_MOVES))
    if is_exact or len(listed.bare) == len(listed.words):
        return _play(start, words, listed, is_exact=is_exact)
    # Numbers round the list are passed over if it then wins, or if they count its moves.
    as_moves, bare = (_play_or_none(start, each, listed) for each in (words, listed.bare))
    for played in (as_moves, bare):
        if played is not None and played.position.is_won:
            return played
    if bare is None or words != [str(len(listed.bare)), *listed.bare]:
        return as_moves or _play(start, words, listed)
    if as_moves is not None:
        raise MoveInRemarkError(Text(_MOVE_IN_REMARK, word=words[0], remark=words[0]))
    return bare


def _play(start: Position, words: list[str], listed: MoveWords, *, is_exact: bool = False) -> Step:
    written = [_parse(number, word) for number, word in enumerate(words, 1)]
    is_standard = any(map(STANDARD_MOVE.fullmatch, words))
    if is_standard:
        require_readable_notation(start.rules)
    played = ConventionSearch(start, written).best(is_exact=is_exact)
    if isinstance(played, RefusedMove):
        _refuse_moves_in(listed.above, None)
        number, cause = played
        raise UnplayableMoveError(number, words[number - 1], cause)
    if not played.position.is_won:  # A list that wins has lost no move to its remarks.
        _refuse_moves_in(listed.above, None)
        _refuse_moves_in(listed.below, played.position if is_standard else None)
    return played


def _play_or_none(start: Position, words: list[str], listed: MoveWords) -> Step | None:
    try:
        return _play(start, words, listed)
    except InputError:
        return None


def read_line_of_play(
    start: Position, text: str, *, auto: bool = True, is_exact: bool = False
) -> TreeCursor:
    """The list as a game, with the cursor at its end.

    A move that the table would have made by itself joins the move before it, and is not counted.
    """
    steps = [Step((), start)]
    played = play_moves(start, text, is_exact=is_exact)
    finish = automatic_moves(played.position, safe_cards=False)
    for move in (*played.moves, *finish):
        before = steps[-1].position
        is_automatic = move.target is Place.HOME and move in automatic_moves(
            before, safe_cards=auto
        )
        earlier = steps.pop().moves if is_automatic else ()
        steps.append(Step((*earlier, move), before.play(move)))
    cursor = TreeCursor(GameTree(start, steps[0]))
    for step in steps[1:]:
        cursor.go_to(cursor.tree.add(cursor.node, step))
    return cursor


def _parse(number: int, word: str) -> WrittenMove:
    move = parse_move(word)
    if move is None:
        raise InputError(Text(_NOT_A_MOVE, number=number, word=excerpt(word)))
    return move


def _refuse_moves_in(remarks: list[str], position: Position | None) -> None:
    """Raise if a remark holds a move. `52` is one only if it could be played from `position`."""
    for remark in remarks:
        moves = plain_moves(remark)
        if position is not None:
            moves += [w for w in possible_moves(remark) if _is_legal(position, w)]
        if moves:
            raise MoveInRemarkError(
                Text(_MOVE_IN_REMARK, word=moves[0], remark=excerpt(remark.strip()))
            )


def _is_legal(position: Position, word: str) -> bool:
    try:
        position.play(candidate_moves(position, _parse(0, word))[0])
    except IllegalMoveError:
        return False
    return True
