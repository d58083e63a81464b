"""All that the worker keeps from one request to the next."""

from functools import lru_cache

from cachetools import LRUCache

from baker.advice.jobs import Checkpoint
from baker.advice.rating.difficulty import rate
from baker.advice.worker.game_solver import GameSolver, Line
from baker.engine import Position, Rules
from baker.engine.rule_types import Level
from baker.engine.steps import take_step
from baker.solver import Verdict, solve
from baker.solver.losses.trapped import Trapped, find_trapped

_MOST_GAMES = 4
_MOST_POSITIONS = 1000
_TRAPPED_SECONDS = 2.0


class WorkerState:
    """A solver for each recent game, and slow results for single positions."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        self.checkpoint = checkpoint
        self._solvers: LRUCache[tuple[Rules, bool], GameSolver] = LRUCache(_MOST_GAMES)
        # These are slow to work out, and so outlive the solver of their game.
        self._wins: LRUCache[Position, Line] = LRUCache(_MOST_POSITIONS)
        self.level = lru_cache(_MOST_POSITIONS)(self._rate)
        self.trapped = lru_cache(_MOST_POSITIONS)(self._find_trapped)

    def solver_for(self, position: Position, *, auto: bool) -> GameSolver:
        """Returns the solver of this game, with any win that `can_win` found for the position."""
        game = position.rules, auto
        if game not in self._solvers:
            self._solvers[game] = GameSolver(position.rules, auto=auto, checkpoint=self.checkpoint)
        opening = take_step(position, None, auto=True)
        if win := self._wins.get(opening.position):
            self._solvers[game].learn(position, opening.moves + win)
        return self._solvers[game]

    def free_searches(self) -> None:
        for solver in self._solvers.values():
            solver.forget_searches()

    def can_win(self, position: Position, seconds: float) -> bool:
        """Returns whether a win is found in time. It leaves the caches of games alone.

        It is for candidate deals and for changed rules, most of which are never played.
        """
        result = solve(position, time_limit=seconds, cancelled=self.checkpoint)
        if result.verdict is Verdict.WINNABLE:
            self._wins[position] = result.moves
        return result.verdict is Verdict.WINNABLE

    def prove(self, solver: GameSolver, position: Position, effort: int) -> None:
        """Searches for the fewest table moves, after freeing the other games' searches."""
        for other in self._solvers.values():
            if other is not solver:
                other.forget_searches()
        solver.prove(position, effort)

    def _rate(self, start: Position) -> Level | None:
        return rate(start, self.checkpoint) if start.rules.level_thresholds else None

    def _find_trapped(self, position: Position) -> tuple[Trapped, ...]:
        """Returns the trapped cards that can be proved in time, the clearest first."""
        return find_trapped(position, time_limit=_TRAPPED_SECONDS, cancelled=self.checkpoint)
