"""A move, and its text."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from baker.engine.cards import Card
from baker.engine.errors import InputError
from baker.engine.text import QT_TRANSLATE_NOOP, Text, excerpt


class Place(StrEnum):
    """Where a card can go, other than onto a card."""

    HOME = "home"
    CELL = "cell"
    EMPTY = "empty"


class Move(NamedTuple):
    """`card`, with the cards lying on it, goes to `target`.

    `slot` picks the cell or the empty column, counted from 0; without it the first free one is
    used. It makes no difference to the game, so the move's text leaves it out.
    """

    card: Card
    target: Card | Place
    slot: int | None = None

    @property
    def without_slot(self) -> "Move":
        """The same move to the first free cell or empty column, for comparing moves."""
        return Move(self.card, self.target)

    @property
    def is_table_move(self) -> bool:
        """Whether the move is not to a foundation. A solution's length counts only these."""
        return self.target is not Place.HOME

    @staticmethod
    def parse(text: str) -> "Move":
        """Read `7H>8S`, `AC>home`, `6H>cell` or `KD>empty`."""
        card, arrow, target = (part.strip() for part in text.partition(">"))
        if not arrow:
            raise InputError(
                Text(
                    QT_TRANSLATE_NOOP("Baker", "'{word}' is not a move such as 7H>8S"),
                    word=excerpt(text),
                )
            )
        if target.lower() in tuple(Place):
            return Move(Card.parse(card), Place(target.lower()))
        return Move(Card.parse(card), Card.parse(target))

    def __str__(self) -> str:
        return f"{self.card}>{self.target}"


def count_table_moves(moves: Iterable[Move]) -> int:
    return sum(move.is_table_move for move in moves)
