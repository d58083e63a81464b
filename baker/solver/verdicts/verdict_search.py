"""The search for a verdict. It counts positions and never time."""

from baker.engine import Position
from baker.solver.defaults import MEMORY_LIMIT
from baker.solver.kernel import BestFirstSearch, LostPositions, expand_runs
from baker.solver.kernel.codes import EXHAUSTED, NO_AUTO_MOVES, OUT_OF_ROOM, WON
from baker.solver.limits import BATCH, NO_LIMIT, Budget
from baker.solver.verdicts.portfolio import SearchPortfolio, WinSearch
from baker.solver.verdicts.verdict import Verdict
from baker.solver.wins import count_table_moves, optimized_win, validated


class VerdictSearch:
    """The search for one position's verdict, by a portfolio. It can be stopped, and go on later."""

    def __init__(
        self, position: Position, memory: int, losses: LostPositions | None = None
    ) -> None:
        self.position = position
        self.spent = 0
        self.is_out_of_memory = False
        self._losses = losses
        self._portfolio = SearchPortfolio(position, memory, losses)
        self._turns = self._portfolio.turns()
        self._search, self._turn_left = next(self._turns)

    def run(self, budget: Budget, positions: int = NO_LIMIT) -> Verdict:
        """Go on for up to so many positions."""
        end = budget.spent + positions
        while True:
            before = budget.spent
            status = budget.advance(self._search, min(self._turn_left, end - before))
            self.spent += budget.spent - before
            self._turn_left -= budget.spent - before
            if status == EXHAUSTED:
                return Verdict.UNWINNABLE
            if status == WON and isinstance(self._search, WinSearch):
                return Verdict.WINNABLE
            self.is_out_of_memory = status == OUT_OF_ROOM and self._search is self._portfolio.main
            if self.is_out_of_memory or budget.spent >= end or budget.is_over():
                return Verdict.UNKNOWN
            self._search, self._turn_left = next(self._turns)

    def win(self) -> list[int]:
        """After `WINNABLE`: every move of the win, validated but not optimized."""
        assert isinstance(self._search, WinSearch)
        return validated(
            self.position, expand_runs(self.position, self._search.win()), NO_AUTO_MOVES
        )

    def share_losses(self, budget: Budget) -> None:
        """After `UNWINNABLE`: add the positions that were searched to the `losses`."""
        if isinstance(self._search, BestFirstSearch) and self._losses is not None:
            while not (self._search.share_losses(self._losses, 16 * BATCH) or budget.is_over()):
                pass


def find_win(position: Position, memory: int, budget: Budget) -> tuple[Verdict, list[int]]:
    """The verdict, and every move of an optimized and validated win if there is one."""
    search = VerdictSearch(position, memory)
    verdict = search.run(budget)
    if verdict is not Verdict.WINNABLE:
        return verdict, []
    return verdict, optimized_win(position, search.win(), budget)


def first_win_length(position: Position, time_limit: float) -> tuple[Verdict, int]:
    """The verdict, and the table moves of the first win found: validated, but not optimized."""
    search = VerdictSearch(position, MEMORY_LIMIT)
    verdict = search.run(Budget(time_limit))
    return verdict, count_table_moves(search.win()) if verdict is Verdict.WINNABLE else 0
