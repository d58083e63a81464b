"""Where a tapped card goes. This is a rule of thumb and never asks the solver."""

from baker.engine.cards import KING, Card
from baker.engine.errors import IllegalMoveError
from baker.engine.moves import Move, Place
from baker.engine.position import Position, length_refusal, lift_refusal
from baker.engine.text import QT_TRANSLATE_NOOP, Text

_NOWHERE = QT_TRANSLATE_NOOP("Baker", "The {card} has nowhere to go")
_PLACE_ORDER = {Place.HOME: 0, Place.EMPTY: 2, Place.CELL: 3}


def tap_move(position: Position, card: Card) -> Move:
    """The move of a tap: home, else to the column that hides least, an empty one or a cell."""
    moves = [move for move in position.legal_moves() if move.card == card]
    if not moves:
        raise IllegalMoveError(_why_no_move(position, card))
    return min(moves, key=lambda move: _cost(position, move))


def is_plain_tap(position: Position, card: Card) -> bool:
    """Whether a tap needs no guess: the card can go home, or has no choice of moves."""
    targets = [move.target for move in position.legal_moves() if move.card == card]
    return Place.HOME in targets or len(targets) <= 1


def _cost(position: Position, move: Move) -> tuple[int, ...]:
    if isinstance(move.target, Place):
        return (_PLACE_ORDER[move.target],)
    column = next(column for column in position.columns if move.target in column)
    lowest = min(card.rank for card in column)
    needed_sooner = sum(card.rank <= move.card.rank for card in column)
    breaks = sum(not builds for builds in map(position.rules.builds, column[1:], column))
    return 1, -lowest, needed_sooner, breaks, column[0].rank != KING


def _why_no_move(position: Position, card: Card) -> Text:
    reason = lift_refusal(position, card)
    rules, run = position.rules, position.run_from(card)
    if any(column and rules.builds(card, column[-1]) for column in position.columns):
        reason = reason or length_refusal(position, len(run), to_empty_column=False)
    elif () in position.columns and rules.fills(card) and run not in position.columns:
        reason = reason or length_refusal(position, len(run), to_empty_column=True)
    return reason or Text(_NOWHERE, card=card)
