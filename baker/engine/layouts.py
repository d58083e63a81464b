"""A position as what each card lies on, which ignores the order of the columns and cells.

The solver's kernel and the rating player count with these same numbers.
"""

from baker.engine.cards import DECK, Card
from baker.engine.moves import Move, Place
from baker.engine.position import Position

# What a card can lie on, besides the cards 0 to 51.
TABLE, CELL, HOME = 52, 53, 54

# A move as numbers: a card, and what it is to lie on.
EncodedMove = tuple[int, int]

_TARGETS: tuple[Card | Place, ...] = (*DECK, Place.EMPTY, Place.CELL, Place.HOME)
_NUMBERS = {target: number for number, target in enumerate(_TARGETS)}


def layout_of(position: Position) -> bytes:
    """The position's layout: for each card, the number of what it lies on."""
    under = [HOME] * len(DECK)
    for column in position.columns:
        below = TABLE
        for card in column:
            under[card] = below
            below = card
    for held in position.cells:
        if held is not None:
            under[held] = CELL
    return bytes(under)


def encode_move(move: Move) -> EncodedMove:
    return int(move.card), _NUMBERS[move.target]


def decode_move(encoded: EncodedMove) -> Move:
    return Move(DECK[encoded[0]], _TARGETS[encoded[1]])
