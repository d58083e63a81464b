"""The games, one row of data each."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import lru_cache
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
    first_deal: int = field(default=2, compare=False, repr=False)  # known to be winnable
    # The least ease of an Easy, a Medium and a Hard deal. House rules have no levels.
    level_thresholds: tuple[int, int, int] | None = field(default=None, compare=False, repr=False)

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
        level_thresholds=(4672, 2054, 942),
    ),
    Rules(
        id="bakers-game",
        name=QT_TRANSLATE_NOOP("Baker", "Baker's Game"),
        columns=8,
        build=Build.SAME_SUIT,
        fill=Fill.ANY,
        cells=4,
        moves_runs=True,
        level_thresholds=(1551, 578, 339),
    ),
    Rules(
        id="spanish-patience",
        name=QT_TRANSLATE_NOOP("Baker", "Spanish Patience"),
        columns=13,
        build=Build.ANY_SUIT,
        fill=Fill.ANY,
        kings_sunk=True,
        level_thresholds=(9783, 9140, 8371),
    ),
    Rules(
        id="portuguese",
        name=QT_TRANSLATE_NOOP("Baker", "Portuguese Solitaire"),
        columns=13,
        build=Build.ANY_SUIT,
        fill=Fill.KING,
        kings_sunk=True,
        level_thresholds=(4927, 1998, 954),
    ),
    Rules(
        id="beleaguered-castle",
        name=QT_TRANSLATE_NOOP("Baker", "Beleaguered Castle"),
        columns=8,
        build=Build.ANY_SUIT,
        fill=Fill.ANY,
        aces_home=True,
        wings=True,
        level_thresholds=(1080, 659, 488),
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
        level_thresholds=(10028, 5993, 2186),
    ),
    Rules(
        id="freecell",
        name=QT_TRANSLATE_NOOP("Baker", "FreeCell"),
        columns=8,
        build=Build.ALTERNATE_COLOURS,
        fill=Fill.ANY,
        cells=4,
        moves_runs=True,
        level_thresholds=(4944, 2255, 960),
    ),
)

GAMES: Mapping[str, Rules] = MappingProxyType({rules.id: rules for rules in _ROWS})
DEFAULT_GAME = _ROWS[0]
MOST_CELLS = 8

_CELLS_OUT_OF_RANGE = QT_TRANSLATE_NOOP("Baker", "{game} can have from {least} to {most} cells")


def with_house_rules(rules: Rules, *, cells: int | None = None, fill: Fill | None = None) -> Rules:
    """The game with another number of cells, or another rule for an empty column."""
    if cells is not None and not rules.dealt_to_cells <= cells <= MOST_CELLS:
        limits = {"least": rules.dealt_to_cells, "most": MOST_CELLS}
        raise InputError(Text(_CELLS_OUT_OF_RANGE, game=Text(rules.name), **limits))
    changed = replace(
        rules,
        cells=rules.cells if cells is None else cells,
        fill=fill or rules.fill,
        level_thresholds=None,
    )
    return changed if has_house_rules(changed) else GAMES[rules.id]


def has_house_rules(rules: Rules) -> bool:
    return rules != GAMES[rules.id]


def rules_key(rules: Rules) -> str:
    """Names the game and its house rules in files: `freecell`, or `freecell+2+king`."""
    return f"{rules.id}+{rules.cells}+{rules.fill.value}" if has_house_rules(rules) else rules.id


@lru_cache(maxsize=512)
def rules_from_key(key: str) -> Rules | None:
    """None for a game that this version does not know."""
    if key in GAMES:
        return GAMES[key]
    try:
        game, cells, fill = key.split("+")
        return with_house_rules(GAMES[game], cells=int(cells), fill=Fill(fill))
    except (KeyError, ValueError):
        return None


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
