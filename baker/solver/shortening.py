"""The search for a win in fewer of the player's moves."""

from baker.engine import Build, Position
from baker.solver.kernel import Beam
from baker.solver.kernel.codes import SEARCHING, WON
from baker.solver.limits import Budget
from baker.solver.weights import Purpose, weights_for
from baker.solver.wins import checked, table_mode, tidy

_WIDEST = 2**18


class Shortening:
    """`best` starts as `known`: the player's moves in a win, or an empty list."""

    def __init__(self, position: Position, known: list[int], *, auto: bool, width: int) -> None:
        if not 1 <= width <= _WIDEST:
            raise ValueError(f"the width must be from 1 to {_WIDEST}")
        if position.rules.build is Build.SAME_SUIT:
            width *= 2  # A card has one host, so there are fewer moves to try in the same time.
        self.position = position
        self.best = known
        self._mode = table_mode(auto)
        self._beam = Beam(position, weights_for(position.rules, Purpose.PAR), width, auto, known)

    def run(self, budget: Budget) -> bool:
        """Go on until the budget is over. Says whether the search has ended."""
        status = budget.advance(self._beam)
        if status == WON:
            win = checked(self.position, self._beam.win(), self._mode)
            self.best = tidy(self.position, win, self._mode).moves()
        return status != SEARCHING
