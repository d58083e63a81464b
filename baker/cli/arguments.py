"""What the commands' argument parsers share."""

import argparse
from typing import NoReturn

from baker.engine.rules import DEFAULT_GAME, GAMES
from baker.engine.text import excerpt


class UsageError(Exception):
    """Bad arguments or a bad board: one line on standard error, and exit status 2."""


class Parser(argparse.ArgumentParser):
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
        self.add_argument("--game", metavar="ID", default=DEFAULT_GAME.id, help=f"one of {ids}")
