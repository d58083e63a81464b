"""A position seen as piles, which is how a player points at it."""

from enum import Enum, auto
from typing import NamedTuple

from baker.engine.cards import SUITS, Card
from baker.engine.moves import Move, Place
from baker.engine.position import Position, refusal
from baker.engine.rules import Rules


class PileKind(Enum):
    CELL = auto()
    FOUNDATION = auto()
    COLUMN = auto()


class Pile(NamedTuple):
    kind: PileKind
    number: int  # from 0; a foundation's is its suit


def piles_of(rules: Rules) -> list[Pile]:
    counts = {
        PileKind.CELL: rules.cells,
        PileKind.FOUNDATION: len(SUITS),
        PileKind.COLUMN: rules.columns,
    }
    return [Pile(kind, number) for kind, count in counts.items() for number in range(count)]


def cards_in(position: Position, pile: Pile) -> tuple[Card, ...]:
    """The pile's cards, its exposed card last."""
    if pile.kind is PileKind.COLUMN:
        return position.columns[pile.number]
    if pile.kind is PileKind.CELL:
        card = position.cells[pile.number]
        return () if card is None else (card,)
    top = position.foundations[pile.number]
    return tuple(Card.of(rank, pile.number) for rank in range(1, top + 1))


def pile_of(position: Position, card: Card) -> Pile:
    column = position.column_of(card)
    if column is not None:
        return Pile(PileKind.COLUMN, column)
    if card in position.cells:
        return Pile(PileKind.CELL, position.cells.index(card))
    return Pile(PileKind.FOUNDATION, card.suit)


def move_onto(position: Position, card: Card, pile: Pile) -> Move:
    """The move, legal or not, that dropping `card` on `pile` asks for. Any foundation will do."""
    if pile.kind is PileKind.FOUNDATION:
        return Move(card, Place.HOME)
    if pile.kind is PileKind.CELL:
        return Move(card, Place.CELL, pile.number)
    column = position.columns[pile.number]
    return Move(card, column[-1]) if column else Move(card, Place.EMPTY, pile.number)


def legal_targets(position: Position, card: Card) -> list[Pile]:
    return [
        pile
        for pile in piles_of(position.rules)
        if (pile.kind is not PileKind.FOUNDATION or pile.number == card.suit)
        and refusal(position, move_onto(position, card, pile)) is None
    ]


def destination(position: Position, move: Move) -> Pile:
    """The pile in which a legal move leaves its card."""
    return pile_of(position.play(move), move.card)
