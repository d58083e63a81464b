"""A whole game as text: a comment that names it, its first position, and its moves."""

import re
from collections.abc import Sequence

from baker.engine.moves import Move
from baker.engine.notation.board_text import format_board
from baker.engine.notation.links import format_link, parse_link
from baker.engine.notation.moves.lists import format_moves
from baker.engine.notation.moves.standard import has_standard_notation
from baker.engine.notation.plain_text import plain_lines
from baker.engine.position import Position
from baker.engine.rules import Rules

_HEADING = re.compile(r'#\s*Baker\s+game,\s*format\s+\d+\s*:\s*(baker:[^\s"]+)')
_MOVES_IN_A_LINE = 10


def format_game(start: Position, number: int | None, moves: Sequence[Move]) -> str:
    text = f"# Baker game, format 1: {format_link(start.rules, number)}\n{format_board(start)}"
    return f"{text}\nMoves:\n{wrap_moves(_exact_words(start, moves))}" if moves else text


def format_game_link(start: Position, number: int, moves: Sequence[Move]) -> str:
    return format_link(start.rules, number, _exact_words(start, moves))


def named_game(text: str) -> tuple[Rules, int | None] | None:
    """The rules and the deal in the comment that `format_game` writes, if the text has it."""
    heading = _HEADING.search("\n".join(plain_lines(text)))
    return None if heading is None else parse_link(heading[1])


def wrap_moves(words: Sequence[str]) -> str:
    firsts = range(0, len(words), _MOVES_IN_A_LINE)
    return "".join(" ".join(words[first : first + _MOVES_IN_A_LINE]) + "\n" for first in firsts)


def _exact_words(start: Position, moves: Sequence[Move]) -> list[str]:
    """The moves in standard notation if the game has it: that keeps each card's own cell."""
    return format_moves(start, moves, standard=has_standard_notation(start.rules))
