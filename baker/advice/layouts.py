"""A position as what each card lies on, which ignores the order of the columns and cells."""

from string import ascii_letters

from baker.engine import Card, Move, Place, Position
from baker.engine.cards import DECK

# What a card can lie on, besides the cards 0 to 51.
TABLE, CELL, HOME = 52, 53, 54

# A card, and what it is to lie on.
Shift = tuple[int, int]

_TARGETS: tuple[Card | Place, ...] = (*DECK, Place.EMPTY, Place.CELL, Place.HOME)
_LETTERS = (ascii_letters + "_=^").encode()
_TO_LETTERS = bytes.maketrans(bytes(range(HOME + 1)), _LETTERS)


def supports(position: Position) -> list[int]:
    """What each card lies on."""
    under = [HOME] * len(DECK)
    for column in position.columns:
        below = TABLE
        for card in column:
            under[card] = below
            below = card
    for held in position.cells:
        if held is not None:
            under[held] = CELL
    return under


def spell(under: list[int]) -> str:
    return bytes(under).translate(_TO_LETTERS).decode()


def layout_of(position: Position) -> str:
    """52 letters, the same for positions that differ only in the order of columns or cells."""
    return spell(supports(position))


def shift_of(move: Move) -> Shift:
    target = move.target
    return int(move.card), int(target) if isinstance(target, Card) else _TARGETS.index(target)


def move_of(shift: Shift) -> Move:
    return Move(DECK[shift[0]], _TARGETS[shift[1]])
