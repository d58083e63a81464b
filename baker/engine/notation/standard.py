"""The usual FreeCell notation, which names a source pile and a target pile: `3a 32 7b 4h 83v2`."""

import re

from baker.engine.cards import Card
from baker.engine.errors import IllegalMoveError, InputError
from baker.engine.moves import Move, Place
from baker.engine.position import Position
from baker.engine.rules import Rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text

# Freecell Solver's letters: `h` is taken by home, so the eighth cell is `k`.
_COLUMNS, _CELLS, _HOME = "123456789", "abcdefgk", "h"
STANDARD_MOVE = re.compile("([1-9a-hk])([1-9a-hk])(?:v([1-9a-f]))?", re.IGNORECASE | re.ASCII)

_TOO_WIDE = QT_TRANSLATE_NOOP(
    "Baker", "Standard notation names up to nine columns, and {game} has {columns}"
)
_NO_SUCH_PILE = QT_TRANSLATE_NOOP("Baker", "This game has no column or cell '{pile}'")
_EMPTY_PILE = QT_TRANSLATE_NOOP("Baker", "There is no card in '{pile}'")
_TOO_FEW = QT_TRANSLATE_NOOP("Baker", "There are not that many cards in '{pile}'")
_FROM_HOME = QT_TRANSLATE_NOOP("Baker", "A card never leaves its foundation")


def has_standard_notation(rules: Rules) -> bool:
    return rules.columns <= len(_COLUMNS)


def require_standard_notation(rules: Rules) -> None:
    if not has_standard_notation(rules):
        raise InputError(Text(_TOO_WIDE, game=Text(rules.name), columns=rules.columns))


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


def read_standard_move(position: Position, word: str, *, longest_run: bool) -> Move:
    """The move that `word` names, legal or not. `word` must match `STANDARD_MOVE`.

    A move to an empty column without a count takes one card, or else the `longest_run`.
    """
    source, target, count = word[0].lower(), word[1].lower(), word[3:]
    if source == _HOME:
        raise IllegalMoveError(Text(_FROM_HOME))
    cards = _cards_in(position, source)
    if not cards:
        raise IllegalMoveError(Text(_EMPTY_PILE, pile=source))
    if count and int(count, 16) > len(cards):
        raise IllegalMoveError(Text(_TOO_FEW, pile=source))
    liftable = [cards[-int(count, 16)]] if count else _run_upwards(position.rules, cards)
    if target == _HOME:
        return Move(liftable[0], Place.HOME)
    hosts = _cards_in(position, target)
    if target in _CELLS:
        return Move(liftable[0], Place.CELL, _CELLS.index(target))
    if hosts:
        fitting = (card for card in liftable if position.rules.builds(card, hosts[-1]))
        return Move(next(fitting, liftable[0]), hosts[-1])
    most = position.run_limit(to_empty_column=True) if longest_run else 1
    return Move(liftable[:most][-1], Place.EMPTY, _COLUMNS.index(target))


def _name_of_pile(position: Position, card: Card) -> str:
    column = position.column_of(card)
    return _CELLS[position.cells.index(card)] if column is None else _COLUMNS[column]


def _cards_in(position: Position, pile: str) -> tuple[Card, ...]:
    if pile in _COLUMNS[: len(position.columns)]:
        return position.columns[_COLUMNS.index(pile)]
    if pile in _CELLS[: len(position.cells)]:
        card = position.cells[_CELLS.index(pile)]
        return () if card is None else (card,)
    raise IllegalMoveError(Text(_NO_SUCH_PILE, pile=pile))


def _run_upwards(rules: Rules, pile: tuple[Card, ...]) -> list[Card]:
    """The run at the end of a pile, its exposed card first."""
    run = [pile[-1]]
    while len(run) < len(pile) and rules.builds(run[-1], pile[-len(run) - 1]):
        run.append(pile[-len(run) - 1])
    return run
