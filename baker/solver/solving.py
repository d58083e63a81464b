"""The way in. The kernel loads on first use, so that importing the solver is cheap."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import chain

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
    """Decide whether `position` can be won.

    The verdict is `UNKNOWN` if `time_limit` seconds pass, `max_positions` are looked at, the
    search would outgrow `memory_limit` bytes, or `cancelled()` turns true. Without a time limit
    or a cancellation, the result is the same on every machine.

    With `short`, a fixed amount of further search goes into a shorter win. A limit reached during
    it gives the best win so far.
    """
    from baker.solver import strategy
    from baker.solver.kernel.codes import EXHAUSTED, WON

    _check_whole(position)
    budget = strategy.Budget(time_limit, max_positions, cancelled)
    status, search = strategy.decide(position, budget, memory_limit)
    if status != WON:
        verdict = Verdict.UNWINNABLE if status == EXHAUSTED else Verdict.UNKNOWN
        return Result(verdict, (), budget.spent)
    win = strategy.tidy(position, search.win(), budget)
    del search
    if short:
        win = strategy.shorten(position, win, budget, memory_limit)
    return Result(Verdict.WINNABLE, _replayed(position, win.moves), budget.spent)


def _check_whole(position: Position) -> None:
    """The compiled kernel checks no index, so it must never see a card twice, or miss one."""
    rules, home = position.rules, position.foundations
    cards = [*chain(*position.columns), *(card for card in position.cells if card is not None)]
    sizes = len(position.columns), len(position.cells), len(home)
    if sizes != (rules.columns, rules.cells, 4):
        raise ValueError(f"the position does not have the piles of {rules.name}")
    if sorted(cards) != [card for card in range(52) if card >> 2 >= home[card & 3]]:
        raise ValueError("the position does not hold each card exactly once")


def _replayed(position: Position, codes: list[int]) -> tuple[Move, ...]:
    """The kernel's moves, once the engine agrees that they win."""
    moves = tuple(map(_move, codes))
    for move in moves:
        position = position.play(move)
    if not position.is_won:
        raise RuntimeError("the solver's moves do not win")
    return moves


@cache
def _move(code: int) -> Move:
    return Move(DECK[code & 63], _TARGETS[code >> 6])
