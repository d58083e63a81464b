"""Read the arguments and run a command. Each command imports only what it needs."""

import argparse
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import NoReturn

from baker import __version__
from baker.cli.boards import Board, UsageError, dealt_boards, parse_deal_range, read_board
from baker.engine import GAMES, InputError, deal, format_board
from baker.engine.deals import parse_deal_number
from baker.engine.links import looks_like_link, parse_link
from baker.engine.rules import DEFAULT_GAME, find_game
from baker.engine.text import excerpt

_EXIT_USAGE, _EXIT_INTERRUPTED, _EXIT_CLOSED_PIPE = 2, 130, 141
_OVERVIEW = f"""\
commands (each has its own --help):
  baker show   print a board
  baker solve  say whether a board can be won, and how
  baker stats  print your statistics

games: {", ".join(list(GAMES)[:4])},
       {", ".join(list(GAMES)[4:])}

BAKER_DATA_DIR overrides the folder for settings, games and results."""


class _Parser(argparse.ArgumentParser):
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


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    command = _COMMANDS.get(arguments[0]) if arguments else None
    try:
        status = command(arguments[1:]) if command else _play(arguments)
        if sys.stdout is not None:
            sys.stdout.flush()
    except (UsageError, InputError) as fault:
        print(f"baker: {fault}", file=sys.stderr)
        return _EXIT_USAGE
    except KeyboardInterrupt:
        return _EXIT_INTERRUPTED
    except BrokenPipeError:
        # Python flushes standard output once more as it exits; let that succeed.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _EXIT_CLOSED_PIPE
    return status


def _play(arguments: list[str]) -> int:
    parser = _Parser("baker", "Play Baker's Dozen and six more open solitaires.", _OVERVIEW)
    parser.add_argument("link", nargs="?", metavar="baker://ID?deal=N", help="open a link")
    parser.add_argument("--game", metavar="ID", help="the game to play (default: the last one)")
    parser.add_argument("--deal", metavar="N", help="the deal to play, 1 to 2147483647")
    parser.add_argument("--version", action="store_true", help="print the version and exit")
    # The desktop's way in: it has no terminal, so the window reports a bad link or file.
    parser.add_argument("--open", nargs="?", help=argparse.SUPPRESS)
    options = parser.parse_args(arguments)
    if options.version:
        from baker.solver import is_compiled

        print(f"baker {__version__} ({'compiled' if is_compiled() else 'interpreted'} solver)")
        return 0
    rules = None if options.game is None else find_game(options.game)
    number = None if options.deal is None else parse_deal_number(options.deal)
    if options.link is not None:
        if not looks_like_link(options.link):
            parser.error(f"'{options.link}' is neither a baker:// link nor a leading command")
        if rules or number:
            parser.error("give a link, or --game and --deal, but not both")
        rules, number = parse_link(options.link)

    from baker.ui.launch import launch
    from baker.ui.request import Request

    return launch(Request(rules.id if rules else None, number, options.open))


def _show(arguments: list[str]) -> int:
    parser = _Parser("baker show", "Print a board, before any automatic move.")
    parser.add_game()
    parser.add_argument("--deal", metavar="N", help="a deal number")
    parser.add_argument("file", nargs="?", metavar="FILE", help="a board; - is standard input")
    options = parser.parse_args(arguments)
    rules = find_game(options.game)
    if (options.deal is None) == (options.file is None):
        parser.error("give either --deal N or a FILE")
    if options.file is None:
        position = deal(rules, parse_deal_number(options.deal))
    else:
        position = read_board(rules, options.file).position
    print(format_board(position), end="")
    return 0


def _solve(arguments: list[str]) -> int:
    parser = _Parser("baker solve", "Say whether each board can be won, and how.")
    parser.add_game()
    parser.add_argument("--deal", metavar="N", help="a deal number, or a range A-B")
    parser.add_argument("files", nargs="*", metavar="FILE", help="boards; - is standard input")
    parser.add_argument("--json", action="store_true", help="print one line of JSON a board")
    parser.add_argument(
        "--time-limit", type=float, default=10, metavar="SECONDS", help="for each board (10)"
    )
    parser.add_argument("--jobs", type=int, default=1, metavar="N", help="cores to use (1)")
    parser.add_argument("--short", action="store_true", help="take longer for a shorter win")
    options = parser.parse_intermixed_args(arguments)
    rules = find_game(options.game)
    if (options.deal is None) == (not options.files):
        parser.error("give either --deal or FILE")
    if not options.time_limit > 0:
        parser.error("--time-limit must be more than 0 seconds")
    if options.jobs < 1:
        parser.error("--jobs must be 1 or more")
    boards: Iterable[Board]
    if options.files:
        boards, count = [read_board(rules, name) for name in options.files], len(options.files)
    else:
        numbers = parse_deal_range(options.deal)
        boards, count = dealt_boards(rules, numbers), len(numbers)

    from baker.cli.solve import solve_boards

    solve_boards(
        boards,
        count,
        as_json=options.json,
        time_limit=options.time_limit,
        jobs=options.jobs,
        short=options.short,
    )
    return 0


def _stats(arguments: list[str]) -> int:
    parser = _Parser("baker stats", "Print your statistics for each game.")
    parser.add_argument("--json", action="store_true", help="print an object keyed by game id")
    options = parser.parse_args(arguments)

    from baker.cli.stats import print_statistics

    print_statistics(as_json=options.json)
    return 0


def _work(_arguments: list[str]) -> int:
    """How a frozen build, which has no `python -m`, starts the solver's process."""
    from baker.advice.worker import main as serve

    serve()
    return 0


_COMMANDS: dict[str, Callable[[list[str]], int]] = {
    "show": _show,
    "solve": _solve,
    "stats": _stats,
    "--worker": _work,
}
