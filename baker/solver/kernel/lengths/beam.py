"""A search for a win with few table moves. It proves nothing.

It goes one move deeper at a time, and keeps only the `width` positions of each depth that score
best. So it looks at no more than `width` positions for each move of the win.
"""

from baker.engine import Position
from baker.solver.kernel.bits import card_in, only, sending, target_in
from baker.solver.kernel.codes import (
    ALL_CARDS,
    DEEPEST,
    DEPTH,
    DETOUR,
    EXHAUSTED,
    FULL,
    HOME,
    MOST_MOVES,
    NO_MOVE,
    PARENT,
    PER_TABLE_MOVE,
    PLAIN,
    ROOT,
    SEARCHING,
    STEP,
    WON,
)
from baker.solver.kernel.lengths.bound import Bound
from baker.solver.kernel.lengths.shortlist import Shortlist
from baker.solver.kernel.lengths.stepper import Stepper
from baker.solver.kernel.nodes import NodeSet, zeros
from baker.solver.kernel.relaxation import Relaxation
from baker.solver.kernel.scorer import Scorer
from baker.solver.kernel.state import SearchState
from baker.solver.kernel.tally import Tally
from baker.solver.weights import Weights


def plain_steps(win: list[int]) -> list[int]:
    """Each table move, with the moves home before it."""
    steps = []
    sent = 0
    for move in win:
        if target_in(move) == HOME:
            sent |= only(card_in(move))
        else:
            steps.append(move | sending(sent) | PLAIN)
            sent = 0
    return steps


class Beam:
    """`known` is empty, or a win. Its positions are always kept, so the beam cannot die out."""

    def __init__(
        self, position: Position, weights: Weights, width: int, known: list[int], memory: int
    ) -> None:
        self.state = SearchState(position)
        self.stepper = Stepper(self.state, ALL_CARDS)
        self.bound = Bound(self.state, ALL_CARDS)
        self.scorer = Scorer(self.state, weights)
        self.relaxation = Relaxation(self.state, 0)
        self.tally = Tally(self.state, weights)
        self.tally.grow(16 * width)
        self.per_delay = weights.delay
        self.nodes = NodeSet(memory)
        # One for each further depth. A step that parks cards goes several moves deeper.
        self.shortlists = [Shortlist(width) for _ in range(self.state.cells + 1)]
        self.level = zeros("i", width + 1)  # The nodes of this depth still to expand, best last.
        self.known = plain_steps(known)
        # The longest win that is still of use.
        self.longest = len(self.known) - 1 if known else DEEPEST
        self.on_known = self.level[0] = self.state.node_in(self.nodes)
        self.waiting = 1
        self.depth = self.positions = 0
        self.last_node, self.last_step = 0, NO_MOVE

    def run(self, budget: int) -> int:
        """Look at up to `budget` more positions, and say how the search stands."""
        end = self.positions + budget
        while self.depth < self.longest:
            if self.positions >= end:
                return SEARCHING
            if not self.nodes.has_room(MOST_MOVES):
                if self.nodes.grow(8 * budget):
                    return SEARCHING
                return WON if self.last_node else FULL
            if self.waiting:
                self.waiting -= 1
                self._expand(self.level[self.waiting])
                self.positions += 1
            else:
                self._deepen()
        return WON if self.last_node else EXHAUSTED

    def _deepen(self) -> None:
        self.depth += 1
        if self.depth == self.longest:
            return
        if self.known:
            self.state.load(self.nodes, self.on_known)
            step = self.known[self.depth - 1]
            self.stepper.play(step, ALL_CARDS)
            self._add_node(self.on_known, step, self.depth)
            self.on_known = self.level[0] = self.state.node_in(self.nodes)
            self.waiting = 1
            self.state.undo()
        shortlist = self.shortlists.pop(0)
        while shortlist.count:
            self.level[self.waiting] = shortlist.take_worst()
            # Otherwise it has since been reached in fewer moves.
            self.waiting += self.nodes.get(self.level[self.waiting], DEPTH) == self.depth
        self.shortlists.append(shortlist)
        self.tally.clear()

    def _expand(self, node: int) -> None:
        state, stepper = self.state, self.stepper
        state.load(self.nodes, node)
        left = self.longest - self.depth
        least = self.bound.least(left)
        if least > left:
            return
        paid = self.bound.paid
        stepper.count = 0
        stepper.list_steps(left - least, paid)
        state.undo()
        for index in range(min(stepper.count, MOST_MOVES - 1)):  # There is room for no more nodes.
            step = stepper.steps[index]
            payable = ALL_CARDS if step & DETOUR else paid & ~only(card_in(step))
            cost = stepper.play(step, ALL_CARDS)
            if self.depth + cost <= self.longest:
                self._visit(node, step, cost, least - cost + stepper.wastes[index], payable)
                self.positions += 1
            state.undo()

    def _visit(self, parent: int, step: int, cost: int, at_least: int, payable: int) -> None:
        """The position is scored as it would be with every card home that can go."""
        state, depth = self.state, self.depth + cost
        logged = state.logged
        self.stepper.send_home(0)
        if state.left == 0:
            self._note_win(parent, step, depth)
            return
        shortlist = self.shortlists[cost - 1]
        score = self.scorer.score()
        if score + PER_TABLE_MOVE * at_least >= shortlist.cutoff:
            return
        state.undo_to(logged)
        if self._add_node(parent, step, depth):
            limit = min(self.longest - depth, (shortlist.cutoff - score) // PER_TABLE_MOVE)
            least = self.bound.least_from(at_least, limit, payable)
            if least <= limit:
                self._offer(shortlist, score + PER_TABLE_MOVE * least)

    def _offer(self, shortlist: Shortlist, score: int) -> None:
        """Add the dearest parts of the score, and shortlist the position if it is still good."""
        delay = 0 if self.state.cells else self.relaxation.delay()
        if delay >= 0:
            score += self.per_delay * delay + self.tally.staleness()
            if score < shortlist.cutoff:
                shortlist.add(self.newest, score)

    def _add_node(self, parent: int, step: int, depth: int) -> bool:
        """Note how the position was reached, unless it was as soon before. Says whether it did."""
        nodes = self.nodes
        fresh = nodes.count
        node = self.newest = self.state.node_in(nodes)
        if node != fresh and nodes.get(node, DEPTH) <= depth:
            return False
        nodes.put(node, PARENT, parent)
        nodes.put(node, STEP, step)
        nodes.put(node, DEPTH, depth)
        return True

    def _note_win(self, node: int, step: int, length: int) -> None:
        self.last_node, self.last_step, self.longest = node, step, length - 1

    def win(self) -> list[int]:
        steps = [*self.nodes.steps_to(self.last_node), self.last_step]
        self.state.load(self.nodes, ROOT)
        moves = []
        for step in steps:
            self.stepper.play(step, ALL_CARDS)
            moves += self.state.shifts()
            self.state.logged = 0  # A win that beats a very long one would not fit into the log.
        self.stepper.send_home(0)
        return moves + self.state.shifts()
