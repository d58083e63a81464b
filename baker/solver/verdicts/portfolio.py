"""Which searches to run for a verdict, and for how many positions each."""

from collections.abc import Iterator
from itertools import islice

from baker.engine import Build, Fill, Position, Rules
from baker.solver.heuristics.weights import OUTLINE_WEIGHTS, Weights, variations, weights_for
from baker.solver.kernel import (
    BestFirstSearch,
    LostPositions,
    OutlineSearch,
    ReachabilitySearch,
    Relaxation,
    SearchState,
)
from baker.solver.kernel.codes import RANKS_WITH_HOSTS
from baker.solver.limits import ResumableSearch

WinSearch = BestFirstSearch | OutlineSearch  # The searches that can find a win.
Turns = Iterator[tuple[ResumableSearch, int]]


class SearchPortfolio:
    """A `main` search that runs to the end, in turns with short restarts that have other weights.

    A search that goes wrong early can spend millions of positions in a lost branch, where a fresh
    one often wins at once. But only a long one can prove a hard loss.
    """

    def __init__(self, position: Position, memory: int, losses: LostPositions | None) -> None:
        self.position = position
        self.main: WinSearch | None = None
        self._eighth = memory // 8
        self._losses = losses
        self._weights = weights_for(position.rules)

    def turns(self) -> Turns:
        """Each search in its turn, and the positions that it gets."""
        if self.position.rules.cells:
            return self._with_cells()
        return self._with_outlines() if has_outlines(self.position.rules) else self._without_cells()

    def _with_cells(self) -> Turns:
        main = self.main = self._new_search(self._weights, 7)
        if self.position.rules.build is not Build.SAME_SUIT:
            # Most such games are won in 50 positions, so a search that takes 150 has gone wrong.
            yield main, 150
            yield from ((restart, 200) for restart in islice(self._restarts(3), 6))
        yield main, 4000
        for restart, turn in zip(self._restarts(6), _growing(1000), strict=False):
            yield restart, turn
            yield main, 3 * turn

    def _with_outlines(self) -> Turns:
        """Turns that begin with a search of positions, which wins easy games sooner and shorter."""
        yield self._new_search(self._weights, 1), 300
        main = self.main = OutlineSearch(self.position, OUTLINE_WEIGHTS, 13 * self._eighth // 2)
        relaxation = self._relaxation()
        for weights, turn in zip(variations(OUTLINE_WEIGHTS, 4), _growing(500), strict=False):
            yield main, 2 * turn
            yield OutlineSearch(self.position, weights, self._eighth), turn
            yield relaxation, 3 * turn

    def _without_cells(self) -> Turns:
        """Turns that include two searches that find no win, but prove many a loss far sooner."""
        main = self.main = self._new_search(self._weights, 4)
        yield main, 1000
        relaxation = self._relaxation()
        reachability = ReachabilitySearch(self.position, self._eighth * 5 // 2, True)
        for restart, turn in zip(self._restarts(6), _growing(1000), strict=False):
            yield relaxation, turn
            reachability.distinguish(main.ready)
            yield reachability, 3 * turn
            yield restart, turn
            reachability.distinguish(restart.ready)
            yield main, turn

    def _relaxation(self) -> Relaxation:
        relaxation = Relaxation(SearchState(self.position), self._eighth // 2)
        relaxation.begin(RANKS_WITH_HOSTS)
        return relaxation

    def _restarts(self, strides: int) -> Iterator[BestFirstSearch]:
        for weights in variations(self._weights, strides):
            yield self._new_search(weights, 1)

    def _new_search(self, weights: Weights, eighths: int) -> BestFirstSearch:
        return BestFirstSearch(self.position, weights, eighths * self._eighth, self._losses)


def has_outlines(rules: Rules) -> bool:
    return not rules.cells and rules.build is Build.ANY_SUIT and rules.fill is not Fill.ANY


def _growing(turn: int) -> Iterator[int]:
    while True:
        yield turn
        turn += turn // 16
