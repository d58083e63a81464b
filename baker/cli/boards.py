"""The boards that a command line names."""

import argparse
import sys
from dataclasses import dataclass
from pathlib import Path

from baker.cli.arguments import CommandParser, chosen_rules
from baker.cli.errors import UsageError
from baker.engine import InputError, Position, deal, parse_board
from baker.engine.notation.deal_numbers import parse_deal_number
from baker.engine.notation.game_text import named_game
from baker.engine.notation.moves.lists import named_deal, play_moves
from baker.engine.notation.plain_text import MAX_TEXT_BYTES, decode
from baker.engine.text import excerpt


@dataclass(frozen=True)
class NamedBoard:
    """A position and where it came from: a deal number, or a file's name as it was typed."""

    position: Position
    source: int | str


def parse_deal_range(typed: str) -> range:
    first, dash, last = typed.partition("-")
    if not (dash and first and last):
        first = last = typed
    numbers = range(parse_deal_number(first), parse_deal_number(last) + 1)
    if not numbers:
        raise UsageError(f"The range {excerpt(typed)} runs backwards; write {last}-{first}")
    return numbers


def add_position_arguments(parser: CommandParser) -> None:
    parser.add_game()
    parser.add_argument("--deal", metavar="N", help="a deal number")
    parser.add_argument("file", nargs="?", metavar="FILE", help="a board; - is standard input")
    parser.add_argument(
        "--moves", metavar="TEXT", help="moves to play first, such as '7H>8S AC>home' or '3a 4h'"
    )


def chosen_board(parser: CommandParser, options: argparse.Namespace) -> NamedBoard:
    """The one board that `add_position_arguments` asks for, after its moves."""
    rules = chosen_rules(options)
    if (options.deal is None) == (options.file is None):
        parser.error("give either --deal N or a FILE")
    if options.file is None:
        number = parse_deal_number(options.deal)
        board = NamedBoard(deal(rules, number), number)
    else:
        board = read_board(options, options.file)
    if options.moves is None:
        return board
    if options.file is None and (named := named_deal(options.moves)) not in (None, board.source):
        raise UsageError(f"These moves are headed as deal {named}, but --deal is {board.source}")
    return NamedBoard(play_moves(board.position, options.moves).position, board.source)


def read_board(options: argparse.Namespace, name: str) -> NamedBoard:
    """Read a board file, or standard input for `-`, and never much more than a board can hold."""
    label = "standard input" if name == "-" else excerpt(name, 300)
    try:
        if name == "-":
            content = sys.stdin.buffer.read(MAX_TEXT_BYTES + 1) if sys.stdin else b""
        else:
            with Path(name).open("rb") as file:
                content = file.read(MAX_TEXT_BYTES + 1)
        text = decode(content)
        saved_as = named_game(text) if options.game is None else None
        rules = chosen_rules(options, saved_as[0]) if saved_as else chosen_rules(options)
        return NamedBoard(parse_board(text, rules), name)
    except OSError as error:
        raise UsageError(f"{label}: {error.strerror}") from None
    except InputError as error:
        raise UsageError(f"{label}: {error}") from None
