"""The games, one row of data each."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from types import MappingProxyType

from baker.engine.cards import KING, Card
from baker.engine.errors import InputError
from baker.engine.text import QT_TRANSLATE_NOOP, Text, excerpt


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
    kings_sunk: bool = False
    aces_home: bool = False
    dealt_to_cells: int = 0
    wings: bool = False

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


_ROWS = (
    Rules(
        id="bakers-dozen",
        name=QT_TRANSLATE_NOOP("Baker", "Baker's Dozen"),
        columns=13,
        build=Build.ANY_SUIT,
        fill=Fill.NOTHING,
        kings_sunk=True,
    ),
    Rules(
        id="bakers-game",
        name=QT_TRANSLATE_NOOP("Baker", "Baker's Game"),
        columns=8,
        build=Build.SAME_SUIT,
        fill=Fill.ANY,
        cells=4,
        moves_runs=True,
    ),
    Rules(
        id="spanish-patience",
        name=QT_TRANSLATE_NOOP("Baker", "Spanish Patience"),
        columns=13,
        build=Build.ANY_SUIT,
        fill=Fill.ANY,
        kings_sunk=True,
    ),
    Rules(
        id="portuguese",
        name=QT_TRANSLATE_NOOP("Baker", "Portuguese Solitaire"),
        columns=13,
        build=Build.ANY_SUIT,
        fill=Fill.KING,
        kings_sunk=True,
    ),
    Rules(
        id="beleaguered-castle",
        name=QT_TRANSLATE_NOOP("Baker", "Beleaguered Castle"),
        columns=8,
        build=Build.ANY_SUIT,
        fill=Fill.ANY,
        aces_home=True,
        wings=True,
    ),
    Rules(
        id="eight-off",
        name=QT_TRANSLATE_NOOP("Baker", "Eight Off"),
        columns=8,
        build=Build.SAME_SUIT,
        fill=Fill.KING,
        cells=8,
        moves_runs=True,
        dealt_to_cells=4,
    ),
    Rules(
        id="freecell",
        name=QT_TRANSLATE_NOOP("Baker", "FreeCell"),
        columns=8,
        build=Build.ALTERNATE_COLOURS,
        fill=Fill.ANY,
        cells=4,
        moves_runs=True,
    ),
)

GAMES: Mapping[str, Rules] = MappingProxyType({rules.id: rules for rules in _ROWS})
DEFAULT_GAME = _ROWS[0]


def find_game(typed: str) -> Rules:
    """The game with this id. Its name will do too, in any letter case."""

    def letters(text: str) -> str:
        return "".join(filter(str.isalnum, text.casefold()))

    for rules in GAMES.values():
        if letters(typed) in (letters(rules.id), letters(rules.name)):
            return rules
    raise InputError(
        Text(
            QT_TRANSLATE_NOOP("Baker", "There is no game called '{name}'. The games are {games}"),
            name=excerpt(typed),
            games=list(GAMES),
        )
    )
