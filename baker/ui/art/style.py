"""The proportions and options of the deck. Layout reads these, so nothing here needs Qt."""

from enum import Enum, auto
from typing import NamedTuple

CARD_ASPECT = 1.4  # height / width
CORNER_RADIUS = 0.065  # of the width

PAPER, PAPER_FOOT = "#fffefa", "#faf6ec"  # A card is a shade warmer toward its foot.
PAPER_EDGE = "#8f897c"


class _Index(NamedTuple):
    """A deck's inks, and the shares of a card's width that its index takes."""

    # Clubs, diamonds, hearts, spades. With four colours the red suits stay warm and the black cool.
    two_colours: tuple[str, ...] = ("#1a1a24", "#c8142c", "#c8142c", "#1a1a24")
    four_colours: tuple[str, ...] = ("#087548", "#ad4f00", "#c40f36", "#1a1a24")
    strips: tuple[float, float] = (0.28, 0.25)  # at the top, and at the sides
    large_strips: tuple[float, float] = (0.38, 0.33)


_USUAL_INDEX = _Index()
_INDICES = {
    "bold": _Index(
        two_colours=("#12163a", "#c8142c", "#c8142c", "#12163a"),
        four_colours=("#066c42", "#ac4e00", "#c8142c", "#12163a"),
        strips=(0.33, 0.28),
        large_strips=(0.42, 0.35),
    ),
    "engraved": _Index(  # Its ivory paper needs darker inks.
        two_colours=("#1a1a24", "#bd1228", "#bd1228", "#1a1a24"),
        four_colours=("#066c42", "#a34900", "#ba0e33", "#1a1a24"),
    ),
}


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
    index = _INDICES.get(style.deck, _USUAL_INDEX)
    top, sides = index.large_strips if style.large_print else index.strips
    return top if edge is Edge.TOP else sides


def least_index_strip(style: DeckStyle, edge: Edge) -> float:
    """The tightest share that still shows rank and suit whole, on a face with a smaller index."""
    if style.large_print:
        return 0.2 if edge is Edge.TOP else 0.18
    return 0.15 if edge is Edge.TOP else 0.14


def card_height(width: int, aspect: float = CARD_ASPECT) -> int:
    return round(width * aspect)


def suit_colour(style: DeckStyle, suit: int) -> str:
    index = _INDICES.get(style.deck, _USUAL_INDEX)
    return (index.four_colours if style.four_colour else index.two_colours)[suit]
