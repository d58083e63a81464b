"""`baker show`: a board as text."""

from baker.cli.arguments import CommandParser
from baker.cli.boards import add_position_arguments, chosen_board
from baker.engine import format_board


def run(arguments: list[str]) -> int:
    parser = CommandParser(
        "baker show", "Print a board, before any automatic move or after some moves."
    )
    add_position_arguments(parser)
    board = chosen_board(parser, parser.parse_args(arguments))
    print(format_board(board.position), end="")
    return 0
