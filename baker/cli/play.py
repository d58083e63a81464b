"""`baker` with no command: open the window."""

import argparse
import textwrap
from pathlib import Path

from baker import __version__
from baker.cli.arguments import CommandParser, chosen_rules
from baker.engine import MAX_DEAL, deal
from baker.engine.notation.deal_numbers import parse_deal_number
from baker.engine.notation.links import looks_like_link, moves_in_link, parse_link
from baker.engine.notation.moves.lists import play_moves
from baker.engine.rules import GAMES, rules_key
from baker.play.start.first_game import LaunchRequest
from baker.puzzles.bank import linked_puzzle
from baker.solver import is_compiled
from baker.ui.app.launch import launch

_OVERVIEW = f"""\
commands (each has its own --help):
  baker show     print a board
  baker solve    say whether a board can be won, and how
  baker analyse  grade every legal move, or say why a board is lost
  baker puzzles  list the puzzles
  baker games    list your finished games
  baker stats    print your statistics

{textwrap.fill("games: " + ", ".join(GAMES), 78, subsequent_indent=" " * 7, break_on_hyphens=False)}

BAKER_DATA_DIR overrides the folder for settings, games and results."""


def run(arguments: list[str]) -> int:
    request = parse_request(arguments)
    if request is None:
        return 0
    if request.address and not looks_like_link(request.address):
        # The copy that opens the file may have another current folder.
        request = request._replace(address=str(Path(request.address).absolute()))
    return launch(request)


def parse_request(arguments: list[str]) -> LaunchRequest | None:
    """What the window is to open. None if only the version was asked for."""
    parser = CommandParser("baker", "Play Baker's Dozen and other open solitaires.", _OVERVIEW)
    parser.add_argument("link", nargs="?", metavar="baker://ID?deal=N", help="open a link")
    parser.add_argument("--game", metavar="ID", help="the game to play (default: the last one)")
    parser.add_house_rules()
    parser.add_argument("--deal", metavar="N", help=f"the deal to play, 1 to {MAX_DEAL}")
    parser.add_argument("--version", action="store_true", help="print the version and exit")
    # The desktop's way in: it has no terminal, so the window reports a bad link or file.
    parser.add_argument("--open", nargs="?", help=argparse.SUPPRESS)
    options = parser.parse_args(arguments)
    if options.version:
        print(f"baker {__version__} ({'compiled' if is_compiled() else 'interpreted'} solver)")
        return None
    return _request(parser, options)


def _request(parser: CommandParser, options: argparse.Namespace) -> LaunchRequest:
    has_house_rules = options.cells is not None or options.fill is not None
    if options.link is not None:
        if not looks_like_link(options.link):
            parser.error(f"'{options.link}' is neither a baker:// link nor a leading command")
        if options.game is not None or options.deal is not None or has_house_rules:
            parser.error("give a link, or --game and --deal, but not both")
        return _link_request(options.link, options.open)
    if has_house_rules and options.game is None:
        parser.error("--cells and --fill need --game")
    key = None if options.game is None else rules_key(chosen_rules(options))
    number = None if options.deal is None else parse_deal_number(options.deal)
    return LaunchRequest(key, number, options.open)


def _link_request(link: str, address: str | None) -> LaunchRequest:
    if linked_puzzle(link) is not None:
        return LaunchRequest(address=link)
    rules, number = parse_link(link)
    moves = moves_in_link(link)
    if not moves or number is None:
        return LaunchRequest(rules_key(rules), number, address)
    play_moves(deal(rules, number), moves)  # Refuses a bad list while there is a terminal.
    return LaunchRequest(address=link)
