"""What `baker solve` prints for a person. It is all ASCII, which every console can show."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from baker.cli.arguments import rules_as_text
from baker.cli.boards import NamedBoard
from baker.engine import Move, Place, Position
from baker.engine.moves import count_table_moves
from baker.engine.text import excerpt
from baker.solver import Fewest, Result, Verdict

_Z_95 = 1.959964


def board_label(board: NamedBoard) -> str:
    name = rules_as_text(board.position.rules)
    if isinstance(board.source, int):
        return f"{name} #{board.source}"
    file = "standard input" if board.source == "-" else excerpt(board.source, 300)
    return f"{name}, {file.encode('ascii', 'backslashreplace').decode()}"


def count_of_table_moves(count: int) -> str:
    return "1 table move" if count == 1 else f"{count} table moves"


def winnable_in(table_moves: int) -> str:
    return f"winnable in {count_of_table_moves(table_moves)}"


def describe_win(found: Result | Fewest) -> str:
    win = winnable_in(count_table_moves(found.moves))
    if isinstance(found, Result):
        return win
    if found.table_moves == found.at_least:
        return f"{win}, the fewest possible"
    return f"{win}, the best known; no win has fewer than {found.at_least}"


def headline(board: NamedBoard, verdict: Verdict, win: str, seconds: float) -> str:
    """The line that gives a board's verdict. `win` is what it says if the board is winnable."""
    if verdict is Verdict.WINNABLE:
        outcome = win
    elif verdict is Verdict.UNKNOWN:
        outcome = "unknown, as the search reached its limit of time or memory"
    else:
        outcome = "unwinnable"
    return f"{board_label(board)}: {outcome} ({seconds:.3f} s)"


def describe_moves(position: Position, moves: Sequence[Move]) -> Iterator[str]:
    """A numbered line for each move. Columns count from 1, in the order that `show` prints."""
    for number, move in enumerate(moves, 1):
        after = position.play(move)
        column = position.column_of(move.card)
        source = "a cell" if column is None else f"column {column + 1}"
        cards = " ".join(map(str, position.run_from(move.card)))
        yield f"{number:4}. {cards} from {source} {_destination(after, move)}"
        position = after


def _destination(after: Position, move: Move) -> str:
    column = after.column_of(move.card)
    if column is None:
        return "to its foundation" if move.target is Place.HOME else "to a free cell"
    if move.target is Place.EMPTY:
        return f"to empty column {column + 1}"
    return f"onto {move.target} in column {column + 1}"


def summary(verdicts: Counter[Verdict], *, with_share: bool) -> str:
    total, won, unknown = verdicts.total(), verdicts[Verdict.WINNABLE], verdicts[Verdict.UNKNOWN]
    counts = ", ".join(f"{verdicts[verdict]} {verdict}" for verdict in Verdict)
    if not with_share:
        return f"{total} boards: {counts}"
    low, high = share_interval(won, unknown, total)
    share = f"{won / total:.2%}" + (f" to {(won + unknown) / total:.2%}" if unknown else "")
    return (
        f"{total} deals: {counts}\nWinnable share: {share} (95% interval {low:.2%} to {high:.2%})"
    )


def share_interval(won: int, unknown: int, total: int) -> tuple[float, float]:
    """Wilson's 95% interval, widened so that it holds whichever way the unknown deals go."""

    def limit(wins: int, z: float) -> float:
        spread = z * math.sqrt(wins * (total - wins) / total + z * z / 4)
        return min(max((wins + z * z / 2 + spread) / (total + z * z), 0.0), 1.0)

    return limit(won, -_Z_95), limit(won + unknown, _Z_95)
