"""Which searches to run, and for how long each. It counts positions and never the time."""

import time
from collections.abc import Callable
from itertools import chain

from baker.engine import Position
from baker.solver.kernel import IS_COMPILED
from baker.solver.kernel.codes import EXHAUSTED, SEARCHING, WON
from baker.solver.kernel.search import Search
from baker.solver.kernel.tidier import Tidier
from baker.solver.weights import variations, weights_for

# A millisecond or two of work, between looks at the clock and the caller's `cancelled`.
_BATCH = 500 if IS_COMPILED else 4
_SHORTENING_POSITIONS = 30_000


class Budget:
    """The caller's limits, and the positions spent so far."""

    def __init__(
        self, seconds: float | None, positions: int | None, cancelled: Callable[[], bool] | None
    ) -> None:
        self.spent = 0
        self._deadline = None if seconds is None else time.perf_counter() + seconds
        self._positions = 2**62 if positions is None else positions
        self._cancelled = cancelled
        self._interrupted = False

    def is_interrupted(self) -> bool:
        self._interrupted = (
            self._interrupted
            or (self._deadline is not None and time.perf_counter() >= self._deadline)
            or (self._cancelled is not None and self._cancelled())
        )
        return self._interrupted

    def is_over(self) -> bool:
        return self.spent >= self._positions or self.is_interrupted()

    def advance(self, search: Search, positions: int) -> int:
        """Run `search` for up to so many positions, and say how it stands."""
        end = min(self.spent + positions, self._positions)
        status = search.run(0)
        while status == SEARCHING and self.spent < end and not self.is_interrupted():
            before = search.positions
            status = search.run(min(_BATCH, end - self.spent))
            self.spent += search.positions - before
        return status


def decide(position: Position, budget: Budget, memory: int) -> tuple[int, Search]:
    """Run one search to the end, in turns with short-lived scouts that have other weights.

    A search that goes wrong early can spend millions of positions in a lost branch, where a fresh
    one often wins at once. But only a long one can prove a hard loss. Returns the status, and the
    search that reached it.
    """
    rules = position.rules
    weights = weights_for(rules)
    main = Search(position, weights, memory - memory // 8)
    # Cells and spaces lead out of most ruts, so scouts matter less in games that have them.
    is_roomy = rules.cells > 0 or all(map(rules.fills, position.exposed()))
    status = budget.advance(main, 6000 if is_roomy else 1000)
    others = variations(weights, 6)
    turn = 1000
    while status == SEARCHING and not budget.is_over():
        scout = Search(position, next(others), memory // 8)
        outcome = budget.advance(scout, turn)
        if outcome in (WON, EXHAUSTED):
            return outcome, scout
        del scout  # Its memory is the next one's.
        status = budget.advance(main, 3 * turn if is_roomy else turn // 2)
        turn += turn // 16
    return status, main


def tidy(position: Position, moves: list[int], budget: Budget) -> Tidier:
    tidier = Tidier(position, moves)
    while not tidier.run(_BATCH) and not budget.is_interrupted():
        pass
    return tidier


def shorten(position: Position, best: Tidier, budget: Budget, memory: int) -> Tidier:
    """Search again for shorter wins. `thrift` prices a move, in eighths of its tuned weight.

    It rises after a success, to aim shorter, and falls after a failure, to finish at all.
    """
    weights = weights_for(position.rules, short=True)
    end = budget.spent + _SHORTENING_POSITIONS
    turn, thrift = 500, 8
    for varied in chain([weights], variations(weights, 1)):
        if not best.moves or budget.spent >= end or budget.is_over():
            break
        thrifty = varied._replace(move=varied.move * thrift // 8)
        search = Search(position, thrifty, memory, best.cards_moved)
        status = budget.advance(search, min(turn, end - budget.spent))
        if status == WON:
            found = tidy(position, search.win(), budget)
            best = min(best, found, key=lambda win: win.cards_moved)
            thrift += 1
        elif status == SEARCHING:
            thrift = max(thrift - 1, 4)
        else:
            break
        del search
        turn += turn // 4
    return best
