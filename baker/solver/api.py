"""The solver's public functions. They load the kernel on first use, so importing is cheap."""

from collections.abc import Callable
from dataclasses import dataclass

from baker.engine import Move, Position
from baker.solver.checks import check_position
from baker.solver.defaults import MEMORY_LIMIT, SHORT_POSITIONS
from baker.solver.verdicts.verdict import Verdict


@dataclass(frozen=True)
class Result:
    """The answer of `solve`.

    `moves` is a whole win, foundation moves included. `positions` counts the work done.
    """

    verdict: Verdict
    moves: tuple[Move, ...]
    positions: int


@dataclass(frozen=True)
class Fewest:
    """The answer of `fewest`.

    `moves` is the best win found, as in `Result`, and `table_moves` of them do not go home. No win
    has fewer than `at_least`. Both numbers are None unless the game is winnable.
    """

    verdict: Verdict
    moves: tuple[Move, ...]
    table_moves: int | None
    at_least: int | None


def is_compiled() -> bool:
    """Whether the search runs as machine code. Interpreted, it is far slower."""
    from baker.solver import kernel

    return kernel.IS_COMPILED


def solve(
    position: Position,
    *,
    time_limit: float | None = None,
    max_positions: int | None = None,
    memory_limit: int = MEMORY_LIMIT,
    short: bool = False,
    cancelled: Callable[[], object] | None = None,
) -> Result:
    """Decide whether `position` can be won.

    The verdict is `UNKNOWN` if `time_limit` seconds pass, `max_positions` are looked at, the
    search would outgrow `memory_limit` bytes, or `cancelled()` turns true. Without a time limit
    or a cancellation, the result is the same on every machine.

    With `short`, the search of `fewest` then runs for a fixed number of positions. A limit reached
    during it gives the best win so far.
    """
    from baker.solver import limits, wins
    from baker.solver.lengths.fewest_search import search_fewest
    from baker.solver.verdicts import verdict_search

    check_position(position)
    budget = limits.Budget(time_limit, max_positions, cancelled)
    memory = limits.clamp_limit(memory_limit)
    verdict, win = verdict_search.find_win(position, memory, budget)
    if verdict is not Verdict.WINNABLE:
        return Result(verdict, (), budget.spent)
    if short:
        budget.limit_to(SHORT_POSITIONS)
        best = search_fewest(position, win, memory, budget).best
        win = wins.optimized_win(position, best, budget)
    return Result(verdict, wins.decode(win), budget.spent)


def fewest(
    position: Position,
    *,
    time_limit: float | None = None,
    max_positions: int | None = None,
    memory_limit: int = MEMORY_LIMIT,
    cancelled: Callable[[], object] | None = None,
) -> Fewest:
    """Decide `position`, and search until a win is proved to have the fewest table moves.

    The limits are as for `solve`. One that is reached gives the best win and bound so far.
    """
    from baker.solver import limits, wins
    from baker.solver.lengths.fewest_search import search_fewest
    from baker.solver.verdicts import verdict_search

    check_position(position)
    budget = limits.Budget(time_limit, max_positions, cancelled)
    memory = limits.clamp_limit(memory_limit)
    verdict, win = verdict_search.find_win(position, memory, budget)
    if verdict is not Verdict.WINNABLE:
        return Fewest(verdict, (), None, None)
    search = search_fewest(position, win, memory, budget)
    return Fewest(verdict, wins.decode(search.best), search.table_moves, search.at_least)
