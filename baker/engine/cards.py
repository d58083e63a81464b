"""The 52 cards."""

from baker.engine.errors import InputError
from baker.engine.text import QT_TRANSLATE_NOOP, Text, excerpt

ACE, KING = 1, 13
RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
SUITS = range(4)


class Card(int):
    """A card, numbered 0 to 51 in the order AC AD AH AS 2C ... KS."""

    __slots__ = ()

    @staticmethod
    def of(rank: int, suit: int) -> "Card":
        if not (ACE <= rank <= KING and suit in SUITS):
            raise ValueError(f"no card has rank {rank} and suit {suit}")
        return DECK[(rank - 1) * 4 + suit]

    @staticmethod
    def parse(text: str) -> "Card":
        """Read a card as `str()` writes it, such as `TH`."""
        try:
            return _BY_NAME[text.upper()]
        except KeyError:
            raise InputError(
                Text(QT_TRANSLATE_NOOP("Baker", "'{word}' is not a card"), word=excerpt(text))
            ) from None

    @property
    def rank(self) -> int:
        """1 for an Ace, up to 13 for a King."""
        return (self >> 2) + 1

    @property
    def suit(self) -> int:
        """0 to 3: clubs, diamonds, hearts, spades."""
        return self & 3

    @property
    def is_red(self) -> bool:
        return self & 3 in (1, 2)

    def __bool__(self) -> bool:
        # The Ace of Clubs is number 0, and must not pass for an empty cell.
        return True

    def __repr__(self) -> str:
        return RANK_LETTERS[self >> 2] + SUIT_LETTERS[self & 3]


DECK = tuple(Card(number) for number in range(52))
_BY_NAME = {str(card): card for card in DECK}


def with_symbol(card: Card) -> str:
    """The card as a person writes it: `10♥`."""
    return RANK_LETTERS[card.rank - 1].replace("T", "10") + SUIT_SYMBOLS[card.suit]
