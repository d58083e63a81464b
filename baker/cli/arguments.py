"""What the commands' argument parsers share."""

import argparse
from functools import cache
from typing import NoReturn

from baker.cli.errors import UsageError
from baker.engine.notation.links import parse_rules
from baker.engine.rules import DEFAULT_GAME, GAMES, MOST_CELLS, Fill, Rules, has_house_rules
from baker.engine.text import excerpt

_FILLS = {
    Fill.ANY: "any card fills an empty column",
    Fill.KING: "only a King fills an empty column",
    Fill.NOTHING: "an empty column stays empty",
}


class CommandParser(argparse.ArgumentParser):
    """An argument parser that raises `UsageError`, and knows the flags that choose a game."""

    def __init__(self, prog: str, description: str, epilog: str | None = None) -> None:
        # Abbreviated flags would stop working whenever a flag is added.
        super().__init__(
            prog=prog,
            description=description,
            epilog=epilog,
            allow_abbrev=False,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{excerpt(message, 300)} (see {self.prog} --help)")

    def add_game(self) -> None:
        ids = ", ".join(GAMES)
        self.add_argument("--game", metavar="ID", help=f"one of {ids}")
        self.add_house_rules()

    def add_house_rules(self) -> None:
        self.add_argument("--cells", metavar="N", help=f"house rule: 0 to {MOST_CELLS} cells")
        self.add_argument(
            "--fill", metavar="any|king|nothing", help="house rule: what an empty column takes"
        )


def chosen_rules(options: argparse.Namespace, usual: Rules = DEFAULT_GAME) -> Rules:
    """The rules of `--game`, or else the `usual` ones, with any house rule that is given."""
    if options.game is not None:
        return parse_rules(options.game, options.cells, options.fill)
    cells = str(usual.cells) if options.cells is None else options.cells
    return parse_rules(usual.id, cells, usual.fill.value if options.fill is None else options.fill)


def rules_as_json(rules: Rules) -> dict[str, object]:
    """The game's id, and under house rules both `cells` and `fill`."""
    house_rules = {"cells": rules.cells, "fill": rules.fill.value}
    return {"game": rules.id, **(house_rules if has_house_rules(rules) else {})}


@cache
def rules_as_text(rules: Rules) -> str:
    """The game's name, with any house rules: "FreeCell (2 cells)"."""
    own, changes = GAMES[rules.id], []
    if rules.cells != own.cells:
        changes.append("1 cell" if rules.cells == 1 else f"{rules.cells} cells")
    if rules.fill is not own.fill:
        changes.append(_FILLS[rules.fill])
    return f"{rules.name} ({', '.join(changes)})" if changes else rules.name
