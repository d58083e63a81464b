"""A search for a win in few of the player's moves. It proves nothing.

It goes one move deeper at a time, and keeps only the `width` positions of each depth that score
best. So it looks at no more than `width` positions for each move of the win.
"""

from baker.engine import Position
from baker.solver.kernel.codes import (
    EXHAUSTED,
    FULL,
    MOST_MOVES,
    NO_MOVE,
    PARENT,
    SEARCHING,
    STEP,
    WON,
)
from baker.solver.kernel.nodes import NodeSet, zeros
from baker.solver.kernel.player import PlayerMover
from baker.solver.kernel.relaxation import Relaxation
from baker.solver.kernel.scorer import Scorer
from baker.solver.kernel.shortlist import Shortlist
from baker.solver.kernel.state import SearchState
from baker.solver.kernel.tally import Tally
from baker.solver.weights import Weights

MEMORY = 128 * 2**20
DEEPEST = 200  # Without a known win to beat, it gives up after so many moves.


class Beam:
    """`known` is empty, or a win. Its positions are always kept, so the beam cannot die out."""

    def __init__(
        self, position: Position, weights: Weights, width: int, auto: bool, known: list[int]
    ) -> None:
        self.state = SearchState(position)
        self.mover = PlayerMover(self.state, auto)
        self.scorer = Scorer(self.state, weights)
        self.relaxation = Relaxation(self.state, 0)
        self.tally = Tally(self.state, weights)
        self.tally.grow(16 * width)
        self.per_delay = weights.delay
        self.nodes = NodeSet(MEMORY)
        self.shortlist = Shortlist(width)
        self.level = zeros("i", width + 1)  # The nodes of this depth still to expand, best last.
        self.known = known
        self.deepest = len(known) or DEEPEST
        self.on_known = self.level[0] = self.state.node_in(self.nodes)
        self.waiting = 1
        self.depth = self.positions = 0
        self.last_node, self.last_move = 0, NO_MOVE

    def run(self, budget: int) -> int:
        """Look at up to `budget` more positions, and say how the search stands."""
        while not self.last_node:
            if not self.waiting and self.depth == self.deepest:
                return EXHAUSTED
            if not budget:
                return SEARCHING
            if not self.nodes.has_room(MOST_MOVES):
                return SEARCHING if self.nodes.grow(8 * budget) else FULL
            if self.waiting:
                self.waiting -= 1
                self._expand(self.level[self.waiting])
                budget -= 1
                self.positions += 1
            else:
                self._deepen()
        return WON

    def _deepen(self) -> None:
        self.depth += 1
        if self.depth == self.deepest:
            return
        if self.known:
            self.state.load(self.nodes, self.on_known)
            move = self.known[self.depth - 1]
            self.mover.play(move)
            self._add_node(self.on_known, move)
            self.on_known = self.level[0] = self.state.node_in(self.nodes)
            self.waiting = 1
            self.state.undo()
        while self.shortlist.count:
            self.level[self.waiting] = self.shortlist.take_worst()
            self.waiting += 1
        self.tally.clear()

    def _expand(self, node: int) -> None:
        state, mover = self.state, self.mover
        state.load(self.nodes, node)
        for index in range(mover.list_moves()):
            if mover.play(mover.moves[index]):
                self.last_node, self.last_move = node, mover.moves[index]
                return
            self._visit(node, mover.moves[index])
            state.undo()

    def _visit(self, parent: int, move: int) -> None:
        """The parts of the score come cheapest first. The later ones only add to it."""
        cutoff = self.shortlist.cutoff
        score = self.scorer.score()
        if score >= cutoff or not self._add_node(parent, move):
            return
        delay = 0 if self.state.cells else self.relaxation.delay()
        if delay >= 0:
            score += self.per_delay * delay + self.tally.staleness()
            if score < cutoff:
                self.shortlist.add(self.nodes.count - 1, score)

    def _add_node(self, parent: int, move: int) -> bool:
        """Note how the position was reached, unless it was before. Says whether it is new."""
        fresh = self.nodes.count
        if self.state.node_in(self.nodes) != fresh:
            return False
        self.nodes.put(fresh, PARENT, parent)
        self.nodes.put(fresh, STEP, move)
        return True

    def win(self) -> list[int]:
        return [*self.nodes.steps_to(self.last_node), self.last_move]
