"""A search for a win with few table moves. It proves nothing.

It goes one move deeper at a time, and keeps only the `width` positions of each depth that score
best. So it looks at no more than `width` positions for each move of the win.
"""

from baker.engine import Position
from baker.solver.heuristics.weights import Weights
from baker.solver.kernel.bits import card_in, only, pack_sent, target_in
from baker.solver.kernel.codes import (
    ALL_CARDS,
    DEPTH,
    DETOUR,
    EXHAUSTED,
    HOME,
    MAX_DEPTH,
    MOST_MOVES,
    NO_MOVE,
    OUT_OF_ROOM,
    PARENT,
    PER_TABLE_MOVE,
    PLAIN,
    ROOT,
    SEARCHING,
    STEP,
    WON,
)
from baker.solver.kernel.lengths.bound import LowerBound
from baker.solver.kernel.lengths.heap import BoundedHeap
from baker.solver.kernel.lengths.optimal_steps import OptimalStepGenerator
from baker.solver.kernel.nodes import NodeSet, zeros
from baker.solver.kernel.relaxation import Relaxation
from baker.solver.kernel.scorer import Scorer
from baker.solver.kernel.similarity import SimilarityCounter
from baker.solver.kernel.state import SearchState


def plain_steps(win: list[int]) -> list[int]:
    """A win as steps: each table move, with the moves home before it."""
    steps = []
    sent = 0
    for move in win:
        if target_in(move) == HOME:
            sent |= only(card_in(move))
        else:
            steps.append(move | pack_sent(sent) | PLAIN)
            sent = 0
    return steps


class BeamSearch:
    """A beam search for a win that is shorter than `known`, which is a win or an empty list.

    The positions of `known` are always kept, so the beam cannot die out. A win has every move, and
    only its table moves count.
    """

    def __init__(
        self, position: Position, weights: Weights, width: int, known: list[int], memory: int
    ) -> None:
        self.state = SearchState(position)
        self.generator = OptimalStepGenerator(self.state, ALL_CARDS)
        self.bound = LowerBound(self.state, ALL_CARDS)
        self.scorer = Scorer(self.state, weights)
        self.relaxation = Relaxation(self.state, 0)
        self.similarity = SimilarityCounter(self.state, weights)
        self.similarity.grow(16 * width)
        self.per_delay = weights.delay
        self.nodes = NodeSet(memory)
        # One for each further depth. A step that parks cards goes several moves deeper.
        self.heaps = [BoundedHeap(width) for _ in range(self.state.cells + 1)]
        self.level = zeros("i", width + 1)  # The nodes of this depth still to expand, best last.
        self.known = plain_steps(known)
        # The longest win that is still of use.
        self.longest = len(self.known) - 1 if known else MAX_DEPTH
        self.on_known = self.level[0] = self.state.node_in(self.nodes)
        self.waiting = 1
        self.depth = self.positions = 0
        self.last_node, self.last_step = 0, NO_MOVE

    def run(self, budget: int) -> int:
        """Look at up to `budget` more positions, and return the status."""
        end = self.positions + budget
        while self.depth < self.longest:
            if self.positions >= end:
                return SEARCHING
            if not self.nodes.has_room(MOST_MOVES):
                if self.nodes.grow(8 * budget):
                    return SEARCHING
                return WON if self.last_node else OUT_OF_ROOM
            if self.waiting:
                self.waiting -= 1
                self._expand(self.level[self.waiting])
                self.positions += 1
            else:
                self._deepen()
        return WON if self.last_node else EXHAUSTED

    def _deepen(self) -> None:
        """Go one move deeper, to the known win's next position and those in the first heap."""
        self.depth += 1
        if self.depth == self.longest:
            return
        if self.known:
            self.state.load(self.nodes, self.on_known)
            step = self.known[self.depth - 1]
            self.generator.play(step, ALL_CARDS)
            self._add_node(self.on_known, step, self.depth)
            self.on_known = self.level[0] = self.state.node_in(self.nodes)
            self.waiting = 1
            self.state.undo()
        heap = self.heaps.pop(0)
        while heap.count:
            self.level[self.waiting] = heap.take_worst()
            # Otherwise it has since been reached in fewer moves.
            self.waiting += self.nodes.get(self.level[self.waiting], DEPTH) == self.depth
        self.heaps.append(heap)
        self.similarity.clear()

    def _expand(self, node: int) -> None:
        state, generator = self.state, self.generator
        state.load(self.nodes, node)
        left = self.longest - self.depth
        least = self.bound.least(left)
        if least > left:
            return
        paid = self.bound.paid
        generator.count = 0
        generator.list_steps(left - least, paid)
        state.undo()
        # There is room for no more nodes than this.
        for index in range(min(generator.count, MOST_MOVES - 1)):
            step = generator.steps[index]
            payable = ALL_CARDS if step & DETOUR else paid & ~only(card_in(step))
            cost = generator.play(step, ALL_CARDS)
            if self.depth + cost <= self.longest:
                self._visit(node, step, cost, least - cost + generator.wastes[index], payable)
                self.positions += 1
            state.undo()

    def _visit(self, parent: int, step: int, cost: int, at_least: int, payable: int) -> None:
        """Score the position as if every card that can go home had gone, and keep it if good."""
        state, depth = self.state, self.depth + cost
        logged = state.logged
        self.generator.send_home(0)
        if state.in_play == 0:
            self._record_win(parent, step, depth)
            return
        heap = self.heaps[cost - 1]
        score = self.scorer.score()
        if score + PER_TABLE_MOVE * at_least >= heap.cutoff:
            return
        state.undo_to(logged)
        if self._add_node(parent, step, depth):
            limit = min(self.longest - depth, (heap.cutoff - score) // PER_TABLE_MOVE)
            least = self.bound.least_from(at_least, limit, payable)
            if least <= limit:
                self._offer(heap, score + PER_TABLE_MOVE * least)

    def _offer(self, heap: BoundedHeap, score: int) -> None:
        """Add the slowest parts of the score, and put the node in the heap if it is still good."""
        delay = 0 if self.state.cells else self.relaxation.delay()
        if delay >= 0:
            score += self.per_delay * delay + self.similarity.repetition_cost()
            if score < heap.cutoff:
                heap.add(self.newest, score)

    def _add_node(self, parent: int, step: int, depth: int) -> bool:
        """Record the way to the position, unless one as short is known. Says whether it did."""
        nodes = self.nodes
        fresh = nodes.count
        node = self.newest = self.state.node_in(nodes)
        if node != fresh and nodes.get(node, DEPTH) <= depth:
            return False
        nodes.put(node, PARENT, parent)
        nodes.put(node, STEP, step)
        nodes.put(node, DEPTH, depth)
        return True

    def _record_win(self, node: int, step: int, length: int) -> None:
        self.last_node, self.last_step, self.longest = node, step, length - 1

    def win(self) -> list[int]:
        steps = [*self.nodes.steps_to(self.last_node), self.last_step]
        self.state.load(self.nodes, ROOT)
        moves = []
        for step in steps:
            self.generator.play(step, ALL_CARDS)
            moves += self.state.logged_moves()
            self.state.logged = 0  # A win that beats a very long one would not fit into the log.
        self.generator.send_home(0)
        return moves + self.state.logged_moves()
