"""What the solver proves about an objective. Budgets count positions, so every machine agrees."""

from functools import lru_cache
from typing import NamedTuple

from baker.engine import Card, Move, Place, Position
from baker.solver import Verdict
from baker.solver.kernel import IdaStar, TranspositionTable
from baker.solver.kernel.bits import lower_in_suit, only
from baker.solver.kernel.codes import ALL_CARDS, EXHAUSTED, WON
from baker.solver.lengths.card_goal import CardGoal
from baker.solver.limits import Budget
from baker.solver.verdicts.verdict_search import VerdictSearch
from baker.solver.wins import decode

# A few milliseconds' work. The window has 100 ms to judge a move, and may be far slower.
_POSITIONS = 2000
# A person cannot be asked to see a loss whose proof takes more positions than this.
MOST_VISIBLE_LOSS = 20
_MEMORY = 2**24
_UNUSED_LEDGER = TranspositionTable(0)

Line = tuple[Move, ...]


class UndecidedError(Exception):
    """A question is too hard for the solver's budget or for a person, so no puzzle results."""


class Objective(NamedTuple):
    """A position, a goal and a limit, as in `Puzzle`."""

    position: Position
    goal: Card | None
    limit: int | None

    def after(self, move: Move) -> "Objective":
        """Returns what is left to do after the move. Automatic moves would change no proof."""
        position = self.position.play(move)
        is_counted = self.limit is not None and move.target is not Place.HOME
        return Objective(position, self.goal, self.limit - 1 if is_counted else self.limit)


def table_moves(line: Line) -> list[Move]:
    return [move for move in line if move.target is not Place.HOME]


@lru_cache(maxsize=1024)
def loss_proof_size(position: Position, budget: int = _POSITIONS) -> int | None:
    """Returns how many positions it takes to prove the game lost, or None if it can be won."""
    decision = VerdictSearch(position, _MEMORY)
    verdict = decision.run(Budget(positions=budget))
    if verdict is Verdict.UNKNOWN:
        raise UndecidedError
    return None if verdict is Verdict.WINNABLE else decision.spent


@lru_cache(maxsize=1024)
def is_achievable(objective: Objective) -> bool:
    if objective.limit is None:
        return loss_proof_size(objective.position) is None
    return shortest_line(objective) is not None


def shortest_line(objective: Objective) -> Line | None:
    """Returns a line with the fewest table moves, if they are within the limit.

    A win may stop where moves home alone finish it.
    """
    if objective.goal is None:
        return _shortest_win(objective.position, objective.limit)
    search = CardGoal(objective.position, objective.goal, objective.limit, _MEMORY)
    verdict = search.run(Budget(positions=_POSITIONS))
    if verdict is Verdict.UNKNOWN:
        raise UndecidedError
    return search.moves if verdict is Verdict.WINNABLE else None


def lower_bound(position: Position, goal: Card | None) -> int:
    """Returns the table moves that the goal would need even with endless free space."""
    cards = ALL_CARDS if goal is None else lower_in_suit(goal) | only(goal)
    return IdaStar(position, cards, _UNUSED_LEDGER).first_bound


def _shortest_win(position: Position, limit: int) -> Line | None:
    search, budget = (
        IdaStar(position, ALL_CARDS, TranspositionTable(_MEMORY)),
        Budget(positions=_POSITIONS),
    )
    for allowed in range(search.first_bound, limit + 1):
        search.begin(allowed)
        status = budget.advance(search)
        if status == WON:
            return decode(search.line())
        if status != EXHAUSTED:
            raise UndecidedError
    return None
