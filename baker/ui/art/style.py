"""The proportions and options of the deck. Layout reads these, so nothing here needs Qt."""

from enum import Enum, auto
from typing import NamedTuple

CARD_ASPECT = 1.4  # height / width
CORNER_RADIUS = 0.065  # of the width

PAPER, PAPER_FOOT = "#fffefa", "#faf6ec"  # A card is a shade warmer toward its foot.
# Clubs, diamonds, hearts, spades. With four colours the red suits stay warm and the black cool.
_TWO_COLOURS = ("#1a1a24", "#c8142c", "#c8142c", "#1a1a24")
_FOUR_COLOURS = ("#087548", "#b45300", "#c40f36", "#1a1a24")
# At the top and at the sides, by large print.
_STRIPS = {False: (0.28, 0.25), True: (0.38, 0.33)}
_BOLD_STRIPS = {False: (0.33, 0.28), True: (0.42, 0.35)}


class Edge(Enum):
    """The part of a card that stays exposed in a fan."""

    TOP = auto()
    SIDES = auto()


class DeckStyle(NamedTuple):
    large_print: bool = False
    four_colour: bool = False
    deck: str = "classic"  # the id of one of Baker's own decks, or of another that is ready
    back: str = ""  # empty for the deck's own
    aspect: float = CARD_ASPECT
    edition: str = ""  # of an external deck's file


def index_strip(style: DeckStyle, edge: Edge) -> float:
    """The share of a card's width that must show at `edge` for rank and suit to be whole."""
    top, sides = (_BOLD_STRIPS if style.deck == "bold" else _STRIPS)[style.large_print]
    return top if edge is Edge.TOP else sides


def least_index_strip(style: DeckStyle, edge: Edge) -> float:
    """The tightest share that still shows rank and suit whole, on a face with a smaller index."""
    if style.large_print:
        return 0.2 if edge is Edge.TOP else 0.18
    return 0.15 if edge is Edge.TOP else 0.14


def card_height(width: int, aspect: float = CARD_ASPECT) -> int:
    return round(width * aspect)


def suit_colour(style: DeckStyle, suit: int) -> str:
    return (_FOUR_COLOURS if style.four_colour else _TWO_COLOURS)[suit]
