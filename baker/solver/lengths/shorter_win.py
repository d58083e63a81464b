"""One beam search for a shorter win."""

from baker.engine import Build, Position
from baker.solver.heuristics.weights import Purpose, weights_for
from baker.solver.kernel import BeamSearch
from baker.solver.kernel.codes import NO_AUTO_MOVES, OUT_OF_ROOM, SEARCHING, WON
from baker.solver.limits import Budget
from baker.solver.wins import optimize, validated

_WIDEST = 2**18
_MEMORY = 128 * 2**20


class ShorterWinSearch:
    """A beam search that optimizes and validates its win.

    `best` starts as `known`: a win, or an empty list.
    """

    def __init__(
        self, position: Position, known: list[int], width: int, memory: int = _MEMORY
    ) -> None:
        if not 1 <= width <= _WIDEST:
            raise ValueError(f"the width must be from 1 to {_WIDEST}")
        self.position = position
        self.best = known
        self._width = width
        self._is_full = False
        if position.rules.build is Build.SAME_SUIT:
            width *= 2  # A card has one host, so there are fewer moves to try in the same time.
        weights = weights_for(position.rules, Purpose.FEWEST)
        self._beam = BeamSearch(position, weights, width, known, memory)

    def run(self, budget: Budget) -> bool:
        """Go on until the budget is over. Says whether the search has ended."""
        status = budget.advance(self._beam)
        if status == WON:
            win = validated(self.position, self._beam.win(), NO_AUTO_MOVES)
            self.best = optimize(self.position, win, NO_AUTO_MOVES).moves()
        self._is_full = status == OUT_OF_ROOM
        return status != SEARCHING

    def can_widen(self, factor: int) -> bool:
        """After it has ended: whether a search so many times as wide is worth starting."""
        return not self._is_full and factor * self._width <= _WIDEST
