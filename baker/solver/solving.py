"""Running searches within the caller's limits."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from baker.engine import Card, Move, Place, Position
from baker.engine.cards import DECK
from baker.solver.verdict import Verdict

_TARGETS: tuple[Card | Place, ...] = (*DECK, Place.EMPTY, Place.CELL, Place.HOME)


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
    memory_limit: int = 256 * 2**20,
    short: bool = False,
    cancelled: Callable[[], bool] | None = None,
) -> Result:
    """Decide whether `position` can be won."""
    from baker.solver.kernel import codes, search

    deadline = None if time_limit is None else time.perf_counter() + time_limit
    batch = 2000 if is_compiled() else 10
    best: tuple[Move, ...] | None = None
    spent = 0
    for depth_weight in (0, 2, 4, 7) if short else (0,):
        running = search.Search(position, [4, 3, 2, 3, 4, 1, depth_weight, 0], memory_limit)
        limit = max_positions if max_positions is not None else 2**62
        if best is not None:
            limit = min(limit, spent + 10_000)
        status = running.run(0)
        while status == codes.SEARCHING and spent + running.positions < limit:
            if (cancelled and cancelled()) or (deadline and time.perf_counter() >= deadline):
                break
            status = running.run(min(batch, limit - spent - running.positions))
        spent += running.positions
        if status == codes.EXHAUSTED:
            return Result(Verdict.UNWINNABLE, (), spent)
        if status != codes.WON:
            break
        moves = tuple(Move(DECK[card], _TARGETS[target]) for card, target in running.win())
        if best is None or len(moves) < len(best):
            best = moves
    if best is None:
        return Result(Verdict.UNKNOWN, (), spent)
    for move in best:
        position = position.play(move)
    if not position.is_won:
        raise RuntimeError("the solver's moves do not win")
    return Result(Verdict.WINNABLE, best, spent)
