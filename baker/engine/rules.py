"""The games by id, and house rules for them."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from types import MappingProxyType

from baker.engine.errors import InputError
from baker.engine.game_definitions import GAME_DEFINITIONS
from baker.engine.rule_types import Build as Build
from baker.engine.rule_types import Family as Family
from baker.engine.rule_types import Fill as Fill
from baker.engine.rule_types import Rules as Rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text, excerpt

GAMES: Mapping[str, Rules] = MappingProxyType({rules.id: rules for rules in GAME_DEFINITIONS})
DEFAULT_GAME = GAME_DEFINITIONS[0]
COLUMN_COUNTS = frozenset(rules.columns for rules in GAME_DEFINITIONS)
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
    """The name of the game and its house rules in files: `freecell`, or `freecell+2+king`."""
    return f"{rules.id}+{rules.cells}+{rules.fill.value}" if has_house_rules(rules) else rules.id


@lru_cache(maxsize=512)
def rules_from_key(key: str) -> Rules | None:
    """The rules that `rules_key` named, or None for a game that this version does not know."""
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
