"""`baker` with no command: open the window."""

import argparse

from baker import __version__
from baker.cli.arguments import Parser
from baker.engine.notation.deal_numbers import parse_deal_number
from baker.engine.notation.links import looks_like_link, parse_link
from baker.engine.rules import GAMES, find_game

_OVERVIEW = f"""\
commands (each has its own --help):
  baker show     print a board
  baker solve    say whether a board can be won, and how
  baker analyse  grade every legal move, or say why a board is lost
  baker games    list your finished games
  baker stats    print your statistics

games: {", ".join(list(GAMES)[:4])},
       {", ".join(list(GAMES)[4:])}

BAKER_DATA_DIR overrides the folder for settings, games and results."""


def run(arguments: list[str]) -> int:
    parser = Parser("baker", "Play Baker's Dozen and six more open solitaires.", _OVERVIEW)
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

    from baker.play.request import Request
    from baker.ui.app.launch import launch

    return launch(Request(rules.id if rules else None, number, options.open))
