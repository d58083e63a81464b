"""The positions of a survey, and the search for the moves that lost the game."""

from collections.abc import Sequence

from baker.advice.jobs import SubJob, schedule
from baker.advice.protocol import Priority
from baker.advice.worker.game_solver import GameSolver, Line, step_between
from baker.engine import Move, Position
from baker.engine.steps import take_step
from baker.solver import Verdict
from baker.solver.analysis.cache import LOST, CachedEvaluation
from baker.solver.evaluation import Evaluation

# The seconds for each search, and how many may fail in a line before the next round.
Round = tuple[float, int]
QUICK_ROUNDS: tuple[Round, ...] = (0.05, 6), (0.3, 2)
LAST_ROUND: Round = 1.5, 1


class SurveyedTree:
    """A game tree whose positions are linked in the cache, so that they share results.

    What leads to a winnable position is winnable, and what follows a lost one is lost.
    """

    def __init__(
        self, solver: GameSolver, positions: Sequence[Position], parents: Sequence[int | None]
    ) -> None:
        self.solver, self.positions, self.parents = solver, positions, parents
        self._keyed = list(map(solver.with_key, positions))
        self.indexes = range(len(positions))
        leaves = set(self.indexes).difference(parents)
        self._lines = sorted(map(self._line_to, leaves), key=len, reverse=True)
        # Parents before their children, and the longest line first.
        self.order = list(dict.fromkeys(index for line in self._lines for index in line))
        self._linked = 0
        self._moves: dict[int, Move] = {}  # by the position that each leads to
        self._edges: list[tuple[int, int]] = []
        # The edges that are not one move in this cache, as when automatic moves were switched.
        self._other_edges: list[tuple[int, int, Line]] = []

    def evaluations(self, undecided: Verdict | None) -> tuple[Evaluation[Move], ...]:
        """Returns one for each position, with `undecided` where no verdict is proved."""
        evaluations = []
        for index in self.indexes:
            verdict, best, at_least, _ = self.known(index)
            shown = undecided if verdict is Verdict.UNKNOWN else verdict
            evaluations.append(Evaluation(shown, best, at_least))
        return tuple(evaluations)

    def known(self, index: int) -> CachedEvaluation:
        return self.solver.entries[self._keyed[index].layout].evaluation

    def link(self) -> None:
        """Tells the cache which move leads where. A line that was won is then a known win."""
        for child in self.order[self._linked :]:
            self.solver.checkpoint()
            if (parent := self.parents[child]) is not None:
                self._link(parent, child)
            self._linked += 1
        self.propagate()

    def inherit_bound(self, child: int) -> None:
        """Gives a position its parent's lower bound, less the move between them."""
        if (parent := self.parents[child]) is not None and child in self._moves:
            self.solver.link(self._keyed[parent], self._moves[child], self._keyed[child])

    def propagate(self) -> None:
        """Passes losses down the tree, and wins up the edges that the cache cannot follow."""
        for parent, child in self._edges:
            if self.known(parent).verdict is Verdict.UNWINNABLE:
                self.solver.entries.add(self._keyed[child].layout, LOST)
        for parent, child, moves in reversed(self._other_edges):
            old, new = self.known(parent).best, self.known(child).best
            if new is not None and (old is None or old > moves[0].is_table_move + new):
                win = self.solver.known_win(self.positions[child]) or ()
                self.solver.learn(self.positions[parent], moves + win)

    def bisect(self, rounds: Sequence[Round], priority: Priority) -> SubJob[None]:
        """Decides each line by bisection, since the verdict changes at most once along it."""
        for seconds, failures in rounds:
            for line in self._lines:
                failed: set[int] = set()
                while len(failed) < failures and (untried := self._undecided(line, failed)):
                    index = untried[len(untried) // 2]
                    yield from schedule(
                        priority, self.solver.search, self.positions[index], seconds
                    )
                    self.propagate()
                    if self.known(index).verdict is Verdict.UNKNOWN:
                        failed.add(index)

    def _undecided(self, line: list[int], failed: set[int]) -> list[int]:
        return [i for i in line if i not in failed and self.known(i).verdict is Verdict.UNKNOWN]

    def _line_to(self, leaf: int) -> list[int]:
        line = [leaf]
        while (parent := self.parents[line[-1]]) is not None:
            line.append(parent)
        return line[::-1]

    def _link(self, parent: int, child: int) -> None:
        before, auto = self.positions[parent], self.solver.auto
        self._edges.append((parent, child))
        step = step_between(before, self.positions[child], auto=auto)
        if step is None or not step.moves:
            return
        if take_step(before, step.moves[0], auto=auto).position == step.position:
            self._moves[child] = step.moves[0]
            self.inherit_bound(child)
        else:
            self._other_edges.append((parent, child, step.moves))
