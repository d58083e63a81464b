"""Running searches for a verdict, and for a short win. It counts positions and never the time."""

from itertools import chain

from baker.engine import Position
from baker.solver.kernel import Losses, Search, spell_out
from baker.solver.kernel.codes import BY_HAND, EXHAUSTED, FULL, SEARCHING, WON
from baker.solver.limits import BATCH, NO_LIMIT, Budget
from baker.solver.schedule import Finder, Schedule
from baker.solver.solving import MEMORY_LIMIT
from baker.solver.verdict import Verdict
from baker.solver.weights import Purpose, variations, weights_for
from baker.solver.wins import checked, tidy

_SHORTENING_POSITIONS = 30_000


class Decision:
    """The search for one position's verdict. It can be stopped, and go on later."""

    def __init__(self, position: Position, memory: int, losses: Losses | None = None) -> None:
        self.position = position
        self.spent = 0
        self.is_out_of_memory = False
        self._losses = losses
        self._schedule = Schedule(position, memory, losses)
        self._turns = self._schedule.turns()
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
            if status == WON and isinstance(self._search, Finder):
                return Verdict.WINNABLE
            self.is_out_of_memory = status == FULL and self._search is self._schedule.main
            if self.is_out_of_memory or budget.spent >= end or budget.is_over():
                return Verdict.UNKNOWN
            self._search, self._turn_left = next(self._turns)

    def win(self) -> list[int]:
        """After `WINNABLE`: every move of the win, checked but not tidied."""
        assert isinstance(self._search, Finder)
        return checked(self.position, spell_out(self.position, self._search.win()), BY_HAND)

    def share_losses(self, budget: Budget) -> None:
        """After `UNWINNABLE`: add the positions that were searched to the `losses`."""
        if isinstance(self._search, Search) and self._losses is not None:
            while not (self._search.share_losses(self._losses, 16 * BATCH) or budget.is_over()):
                pass


def first_win_length(dealt: Position, time_limit: float) -> tuple[Verdict, int]:
    """For a caller that shows no moves: the win is checked, but not tidied."""
    decision = Decision(dealt, MEMORY_LIMIT)
    verdict = decision.run(Budget(time_limit))
    return verdict, len(decision.win()) if verdict is Verdict.WINNABLE else 0


def shorten(position: Position, win: list[int], budget: Budget, memory: int) -> list[int]:
    """Search again for wins that move fewer cards.

    `thrift` prices a move, in eighths of its tuned weight. It rises after a success, to aim
    shorter, and falls after a failure, to finish at all.
    """
    best = tidy(position, win, BY_HAND, budget)
    weights = weights_for(position.rules, Purpose.SHORT)
    end = budget.spent + _SHORTENING_POSITIONS
    turn, thrift = 500, 8
    for varied in chain([weights], variations(weights, 1)):
        if not win or budget.spent >= end or budget.is_over():
            break
        thrifty = varied._replace(move=varied.move * thrift // 8)
        search = Search(position, thrifty, memory, best.cards_moved())
        status = budget.advance(search, min(turn, end - budget.spent))
        if status == WON:
            found = tidy(position, spell_out(position, search.win()), BY_HAND, budget)
            best = min(best, found, key=lambda tidier: tidier.cards_moved())
            thrift += 1
        elif status == SEARCHING:
            thrift = max(thrift - 1, 4)
        else:
            break
        del search
        turn += turn // 4
    return best.moves()
