"""The way in. The kernel loads on first use, so that importing the solver is cheap."""

from collections.abc import Callable
from dataclasses import dataclass

from baker.engine import Move, Position
from baker.solver.checks import check_position
from baker.solver.verdict import Verdict

MEMORY_LIMIT = 256 * 2**20


@dataclass(frozen=True)
class Result:
    """`moves` is a whole win, foundation moves included. `positions` counts the work done."""

    verdict: Verdict
    moves: tuple[Move, ...]
    positions: int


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
    cancelled: Callable[[], bool] | None = None,
) -> Result:
    """Decide whether `position` can be won.

    The verdict is `UNKNOWN` if `time_limit` seconds pass, `max_positions` are looked at, the
    search would outgrow `memory_limit` bytes, or `cancelled()` turns true. Without a time limit
    or a cancellation, the result is the same on every machine.

    With `short`, a fixed amount of further search goes into a shorter win. A limit reached during
    it gives the best win so far.
    """
    from baker.solver import limits, strategy, wins
    from baker.solver.kernel.codes import BY_HAND

    check_position(position)
    budget = limits.Budget(time_limit, max_positions, cancelled)
    memory = limits.whole(memory_limit)
    decision = strategy.Decision(position, memory)
    verdict = decision.run(budget)
    if verdict is not Verdict.WINNABLE:
        return Result(verdict, (), budget.spent)
    win = decision.win()
    del decision  # Its memory is the next search's.
    if short:
        win = strategy.shorten(position, win, budget, memory)
    else:
        win = wins.tidy(position, win, BY_HAND, budget).moves()
    return Result(verdict, wins.decode(wins.checked(position, win, BY_HAND)), budget.spent)
