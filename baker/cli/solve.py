"""`baker solve`."""

from collections.abc import Iterable

from baker.cli.boards import Board


def solve_boards(
    boards: Iterable[Board], count: int, *, as_json: bool, time_limit: float, jobs: int, short: bool
) -> None:
    """Print a verdict for each of `count` boards. `main` handles Ctrl+C and a closed pipe."""
    raise NotImplementedError
