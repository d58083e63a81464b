"""The usual FreeCell notation, which names a source pile and a target pile: `3a 32 7b 4h 83v2`.

Freecell Solver's sentences say the same in words.
"""

import re
from functools import cache
from typing import NamedTuple

from baker.engine.cards import Card
from baker.engine.errors import IllegalMoveError, InputError
from baker.engine.moves import Move, Place
from baker.engine.piles import Pile, PileKind, cards_in
from baker.engine.position import Position
from baker.engine.rules import Rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text

# Freecell Solver's letters: `h` is taken by home, so the eighth cell is `k`.
_COLUMNS, _CELLS, _HOME = "123456789", "abcdefgk", "h"
# It also names a tenth column, which Baker reads and does not write.
_MOST_COLUMNS_READ = 10
STANDARD_MOVE = re.compile(
    "(?![a-k]{2}ve)(10|[1-9a-hk])(10|[1-9a-hk])(?:v([1-9a-f]))?",  # "have" is a word.
    re.IGNORECASE | re.ASCII,
)
_PILE = r"(?:stack|freecell) \d\d?"
SOLVER_SENTENCE = re.compile(
    rf"Move (a|[1-9]\d?) cards? from ({_PILE}) to ({_PILE}|the foundations)\b\.?",
    re.IGNORECASE | re.ASCII,
)

_TOO_WIDE = QT_TRANSLATE_NOOP(
    "Baker", "Standard notation names up to nine columns, and {game} has {columns}"
)
_NO_SUCH_PILE = QT_TRANSLATE_NOOP("Baker", "This game has no column or cell '{pile}'")
_EMPTY_PILE = QT_TRANSLATE_NOOP("Baker", "There is no card in '{pile}'")
_TOO_FEW = QT_TRANSLATE_NOOP("Baker", "There are not that many cards in '{pile}'")
_FROM_HOME = QT_TRANSLATE_NOOP("Baker", "A card that is home stays there")


class PileMove(NamedTuple):
    """A move that names piles. Which cards it takes depends on the position."""

    source: str  # as the list writes it
    target: str
    card_count: int | None


WrittenMove = Move | PileMove


def has_standard_notation(rules: Rules) -> bool:
    return rules.columns <= len(_COLUMNS)


def require_standard_notation(rules: Rules) -> None:
    if not has_standard_notation(rules):
        raise InputError(Text(_TOO_WIDE, game=Text(rules.name), columns=rules.columns))


def require_readable_notation(rules: Rules) -> None:
    """Raise for a game of over ten columns, where `112` could be two different moves."""
    if rules.columns > _MOST_COLUMNS_READ:
        require_standard_notation(rules)


def is_solver_solution(lines: list[str]) -> bool:
    """Whether Freecell Solver wrote these lines, perhaps with a board after each move."""
    text = "\n" + "\n".join(lines)
    return "\nMove: " in text or SOLVER_SENTENCE.search(text) is not None


def format_standard_move(position: Position, move: Move) -> str:
    card, target, slot = move
    source = _name_of_pile(position, card)
    if target is Place.HOME:
        return source + _HOME
    if target is Place.CELL:
        return source + _CELLS[position.cells.index(None) if slot is None else slot]
    if isinstance(target, Card):
        return source + _name_of_pile(position, target)
    column = _COLUMNS[position.columns.index(()) if slot is None else slot]
    count = len(position.run_from(card))
    return source + column + (f"v{count:x}" if count > 1 else "")


def parse_pile_move(text: str) -> PileMove | None:
    """Read `83v2`, or `Move 2 cards from stack 7 to stack 2`."""
    if word := STANDARD_MOVE.fullmatch(text.lower()):
        count = int(word[3], 16) if word[3] else None
        return PileMove(word[1], word[2], count)
    if sentence := SOLVER_SENTENCE.fullmatch(text.lower()):
        count = 1 if sentence[1] == "a" else int(sentence[1])
        return PileMove(sentence[2], sentence[3], count)
    return None


def candidate_moves(position: Position, written: WrittenMove) -> list[Move]:
    """The move, legal or not. To an empty column with no count, one for each length of run."""
    if isinstance(written, Move):
        return [written]
    source, target, count = written
    kind, slot = _named_pile(target)
    if _named_pile(source).kind is PileKind.FOUNDATION:
        raise IllegalMoveError(Text(_FROM_HOME))
    cards = _cards_in(position, source)
    if not cards:
        raise IllegalMoveError(Text(_EMPTY_PILE, pile=source))
    if count and count > len(cards):
        raise IllegalMoveError(Text(_TOO_FEW, pile=source))
    if kind is PileKind.FOUNDATION:
        return [Move(cards[-(count or 1)], Place.HOME)]
    hosts = _cards_in(position, target)
    if kind is PileKind.CELL:
        return [Move(cards[-(count or 1)], Place.CELL, slot)]
    liftable = [cards[-count]] if count else _run_upwards(position.rules, cards)
    if not hosts:
        return [Move(card, Place.EMPTY, slot) for card in liftable]
    fitting = (card for card in liftable if position.rules.builds(card, hosts[-1]))
    return [Move(next(fitting, liftable[0]), hosts[-1])]


@cache
def _named_pile(name: str) -> Pile:
    """The pile in `3` or `a`, or in Freecell Solver's `stack 0`, which counts from 0."""
    match name.split():
        case ["stack", number]:
            return Pile(PileKind.COLUMN, int(number))
        case ["freecell", number]:
            return Pile(PileKind.CELL, int(number))
    if name.isdecimal():
        return Pile(PileKind.COLUMN, int(name) - 1)
    if name in _CELLS:
        return Pile(PileKind.CELL, _CELLS.index(name))
    return Pile(PileKind.FOUNDATION, 0)


def _name_of_pile(position: Position, card: Card) -> str:
    column = position.column_of(card)
    return _CELLS[position.cells.index(card)] if column is None else _COLUMNS[column]


def _cards_in(position: Position, name: str) -> tuple[Card, ...]:
    try:
        return cards_in(position, _named_pile(name))
    except IndexError:
        raise IllegalMoveError(Text(_NO_SUCH_PILE, pile=name)) from None


def _run_upwards(rules: Rules, pile: tuple[Card, ...]) -> list[Card]:
    """The run at the end of a pile, its exposed card first."""
    run = [pile[-1]]
    while len(run) < len(pile) and rules.builds(run[-1], pile[-len(run) - 1]):
        run.append(pile[-len(run) - 1])
    return run
