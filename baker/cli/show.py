"""`baker show`."""

from baker.cli.arguments import Parser
from baker.cli.boards import read_board
from baker.engine import deal, format_board
from baker.engine.notation.deal_numbers import parse_deal_number
from baker.engine.rules import find_game


def run(arguments: list[str]) -> int:
    parser = Parser("baker show", "Print a board, before any automatic move.")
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
