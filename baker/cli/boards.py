"""The boards that a command line names."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from baker.cli.arguments import UsageError
from baker.engine import InputError, Position, Rules, deal, parse_board
from baker.engine.notation.board_lines import MAX_BOARD_BYTES
from baker.engine.notation.deal_numbers import parse_deal_number
from baker.engine.text import excerpt


@dataclass(frozen=True)
class Board:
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


def dealt_boards(rules: Rules, numbers: range) -> Iterator[Board]:
    return (Board(deal(rules, number), number) for number in numbers)


def read_board(rules: Rules, name: str) -> Board:
    """Read a board file, or standard input for `-`, and never much more than a board can hold."""
    label = "standard input" if name == "-" else excerpt(name, 300)
    try:
        if name == "-":
            content = sys.stdin.buffer.read(MAX_BOARD_BYTES + 1) if sys.stdin else b""
        else:
            with Path(name).open("rb") as file:
                content = file.read(MAX_BOARD_BYTES + 1)
        return Board(parse_board(content, rules), name)
    except OSError as fault:
        raise UsageError(f"{label}: {fault.strerror}") from None
    except InputError as fault:
        raise UsageError(f"{label}: {fault}") from None
