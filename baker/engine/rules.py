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


class Family(Enum):
    DOZEN = "dozen"
    CELLS = "cells"
    CASTLE = "castle"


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
    aces_home: bool = False  # all four
    first_aces_home: int = 0  # only so many: the first that the shuffle turns up
    home_as_dealt: bool = False  # a card that fits its foundation is dealt there
    dealt_to_cells: int = 0
    cells_skipped: int = 0  # left free before those dealt into, if there are enough
    wings: bool = False
    # The rest describes the game, and makes no difference to its play.
    family: Family = field(default=Family.DOZEN, compare=False, repr=False)
    summary: str = field(default="", compare=False, repr=False)  # what sets it apart, in a line
    winnable_share: float | None = field(default=None, compare=False, repr=False)
    first_deal: int = field(default=1, compare=False, repr=False)  # an Easy one, to be met first
    # The least ease of an Easy, a Medium and a Hard deal. House rules have no levels.
    level_thresholds: tuple[int, int, int] | None = field(default=None, compare=False, repr=False)

    @property
    def aces_set_aside(self) -> int:
        """How many Aces go home before the deal."""
        return 4 if self.aces_home else self.first_aces_home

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
        first_deal=3,
        family=Family.DOZEN,
        winnable_share=0.9982,
        summary=QT_TRANSLATE_NOOP(
            "Baker", "Build down in any suit. An emptied column is closed for good."
        ),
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
        first_deal=3,
        family=Family.CELLS,
        winnable_share=0.7505,
        summary=QT_TRANSLATE_NOOP(
            "Baker",
            "FreeCell's stricter parent: four cells, and cards build only on their own suit.",
        ),
    ),
    Rules(
        id="spanish-patience",
        name=QT_TRANSLATE_NOOP("Baker", "Spanish Patience"),
        columns=13,
        build=Build.ANY_SUIT,
        fill=Fill.ANY,
        kings_sunk=True,
        level_thresholds=(9783, 9140, 8371),
        first_deal=3,
        family=Family.DOZEN,
        winnable_share=0.9998,
        summary=QT_TRANSLATE_NOOP(
            "Baker", "Baker's Dozen made gentle: any card fills an empty column."
        ),
    ),
    Rules(
        id="portuguese",
        name=QT_TRANSLATE_NOOP("Baker", "Portuguese Solitaire"),
        columns=13,
        build=Build.ANY_SUIT,
        fill=Fill.KING,
        kings_sunk=True,
        level_thresholds=(4927, 1998, 954),
        first_deal=3,
        family=Family.DOZEN,
        winnable_share=0.9983,
        summary=QT_TRANSLATE_NOOP(
            "Baker", "Like Baker's Dozen, but a King may move into an empty column."
        ),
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
        first_deal=2,
        family=Family.CASTLE,
        winnable_share=0.6817,
        summary=QT_TRANSLATE_NOOP(
            "Baker", "No cells, and one card at a time. Everything hangs on emptying a column."
        ),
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
        first_deal=2,
        family=Family.CELLS,
        winnable_share=0.9988,
        summary=QT_TRANSLATE_NOOP(
            "Baker", "Eight cells. Build in the same suit; only a King fills an empty column."
        ),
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
        first_deal=3,
        family=Family.CELLS,
        winnable_share=0.999989,
        summary=QT_TRANSLATE_NOOP(
            "Baker", "Four cells, and cards build down in alternating colours."
        ),
    ),
    Rules(
        id="good-measure",
        name=QT_TRANSLATE_NOOP("Baker", "Good Measure"),
        columns=10,
        build=Build.ANY_SUIT,
        fill=Fill.NOTHING,
        kings_sunk=True,
        first_aces_home=2,
        level_thresholds=(1352, 1044, 901),
        first_deal=3,
        family=Family.DOZEN,
        winnable_share=None,
        summary=QT_TRANSLATE_NOOP(
            "Baker", "Baker's Dozen made harder: ten longer columns, and two Aces already home."
        ),
    ),
    Rules(
        id="seahaven-towers",
        name=QT_TRANSLATE_NOOP("Baker", "Seahaven Towers"),
        columns=10,
        build=Build.SAME_SUIT,
        fill=Fill.KING,
        cells=4,
        moves_runs=True,
        dealt_to_cells=2,
        cells_skipped=1,
        level_thresholds=(8866, 2934, 636),
        first_deal=3,
        family=Family.CELLS,
        winnable_share=0.8933,
        summary=QT_TRANSLATE_NOOP(
            "Baker", "Ten short columns. Build in the same suit; only a King fills an empty column."
        ),
    ),
    Rules(
        id="forecell",
        name=QT_TRANSLATE_NOOP("Baker", "ForeCell"),
        columns=8,
        build=Build.ALTERNATE_COLOURS,
        fill=Fill.KING,
        cells=4,
        moves_runs=True,
        dealt_to_cells=4,
        level_thresholds=(2128, 964, 350),
        first_deal=3,
        family=Family.CELLS,
        winnable_share=0.8562,
        summary=QT_TRANSLATE_NOOP(
            "Baker",
            "Like FreeCell, but the cells start full and only a King fills an empty column.",
        ),
    ),
    Rules(
        id="streets-and-alleys",
        name=QT_TRANSLATE_NOOP("Baker", "Streets and Alleys"),
        columns=8,
        build=Build.ANY_SUIT,
        fill=Fill.ANY,
        wings=True,
        level_thresholds=(900, 500, 300),
        first_deal=8,
        family=Family.CASTLE,
        winnable_share=0.5119,
        summary=QT_TRANSLATE_NOOP(
            "Baker", "Beleaguered Castle made harder: the Aces must be dug out too."
        ),
    ),
    Rules(
        id="citadel",
        name=QT_TRANSLATE_NOOP("Baker", "Citadel"),
        columns=8,
        build=Build.ANY_SUIT,
        fill=Fill.ANY,
        aces_home=True,
        home_as_dealt=True,
        wings=True,
        level_thresholds=(7000, 3500, 1800),
        first_deal=3,
        family=Family.CASTLE,
        winnable_share=None,
        summary=QT_TRANSLATE_NOOP(
            "Baker", "Beleaguered Castle made gentle: cards that fit go home during the deal."
        ),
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
        winnable_share=None,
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
