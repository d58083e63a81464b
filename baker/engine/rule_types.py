"""`Rules`, and the enums that its fields use."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum

from baker.engine.cards import KING, Card


class Build(Enum):
    """Which card, one rank lower, may lie on a card in a column."""

    ANY_SUIT = "any-suit"
    SAME_SUIT = "same-suit"
    ALTERNATE_COLOURS = "alternate-colours"


class Fill(Enum):
    """What an empty column takes."""

    NOTHING = "nothing"
    KING = "king"
    ANY = "any"


class Family(Enum):
    """The group of similar games under which a game is listed."""

    DOZEN = "dozen"
    CELLS = "cells"
    CASTLE = "castle"


class Level(StrEnum):
    """How hard a deal is, beside the other winnable deals of its game."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


@dataclass(frozen=True, kw_only=True)
class Rules:
    """Everything that tells one game from another."""

    id: str
    name: str
    columns: int
    build: Build
    fill: Fill
    cells: int = 0
    moves_runs: bool = False
    kings_sunk: bool = False  # the deal moves each King to the bottom of its column
    aces_home: bool = False  # all four
    first_aces_home: int = 0  # only so many: the first that the shuffle turns up
    home_as_dealt: bool = False  # a card that fits its foundation is dealt there
    dealt_to_cells: int = 0
    cells_skipped: int = 0  # left free before those dealt into, if there are enough
    wings: bool = False  # the columns lie sideways, on both sides of the foundations
    # The rest describes the game, and makes no difference to its play.
    family: Family = field(default=Family.DOZEN, compare=False, repr=False)
    summary: str = field(default="", compare=False, repr=False)  # what sets it apart, in a line
    winnable_share: float | None = field(default=None, compare=False, repr=False)
    first_deal: int = field(default=1, compare=False, repr=False)  # an Easy one, to be met first
    # The least ease of an Easy, a Medium and a Hard deal. House rules have no levels.
    level_thresholds: tuple[int, int, int] | None = field(default=None, compare=False, repr=False)

    def __hash__(self) -> int:
        # Caches look rules up for every deal, and hashing all the fields takes ten times as long.
        return hash((self.id, self.cells))

    @property
    def aces_set_aside(self) -> int:
        """How many Aces go home before the deal."""
        return 4 if self.aces_home else self.first_aces_home

    @property
    def dealt_to_columns(self) -> int:
        """How many cards the deal leaves for the columns, before any of them goes home."""
        return 52 - self.aces_set_aside - self.dealt_to_cells

    def allows_home(self, foundations: tuple[int, ...]) -> bool:
        """Whether the Aces that the deal sets aside are there: no card ever leaves home."""
        return sum(top > 0 for top in foundations) >= self.aces_set_aside

    def builds(self, card: Card, host: Card) -> bool:
        """Whether `card` may lie on `host`."""
        if host.rank != card.rank + 1:
            return False
        if self.build is Build.SAME_SUIT:
            return card.suit == host.suit
        return self.build is Build.ANY_SUIT or card.is_red != host.is_red

    def fills(self, card: Card) -> bool:
        """Whether `card` may go into an empty column."""
        return self.fill is Fill.ANY or (self.fill is Fill.KING and card.rank == KING)
