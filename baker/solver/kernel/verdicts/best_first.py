"""Best-first search. Weights decide only its order, so running out of positions proves a loss."""

from baker.engine import Position
from baker.solver.heuristics.weights import Weights
from baker.solver.kernel.bits import move_in_sort_key, wanted_next
from baker.solver.kernel.codes import (
    DEPTH,
    EARLY_POSITIONS,
    EXHAUSTED,
    LOST,
    OUT_OF_ROOM,
    PARENT,
    PRIORITIES,
    ROOT,
    SEARCHING,
    SORT_KEY,
    STEP,
    WON,
)
from baker.solver.kernel.nodes import NodeSet
from baker.solver.kernel.relaxation import Relaxation
from baker.solver.kernel.scorer import Scorer
from baker.solver.kernel.similarity import SimilarityCounter
from baker.solver.kernel.state import SearchState
from baker.solver.kernel.verdicts.frontier import Frontier, priority_for
from baker.solver.kernel.verdicts.lost_positions import LostPositions
from baker.solver.kernel.verdicts.move_ordering import MoveOrdering
from baker.solver.kernel.verdicts.pruner import Pruner
from baker.solver.kernel.verdicts.steps import StepGenerator


class BestFirstSearch:
    """A search for any win. It skips the positions in `losses`, which has admitted `position`."""

    def __init__(
        self, position: Position, weights: Weights, memory: int, losses: LostPositions | None = None
    ) -> None:
        self.losses = losses
        self.state = SearchState(position)
        self.generator = StepGenerator(self.state)
        self.ordering = MoveOrdering(self.state, self.generator, weights)
        self.scorer = Scorer(self.state, weights)
        # The rest of the memory is for the similarity counter and the relaxation.
        self.nodes = NodeSet(memory // 8 * 7)
        self.relaxation = Relaxation(self.state, memory // 32)
        self.pruner = Pruner(self.state, self.nodes, self.relaxation, False)
        self.per_delay = weights.delay
        self.per_move = weights.move
        self.per_step_tried = weights.per_step_tried
        self.deferral_margin = weights.deferral_margin
        self.frontier = Frontier(self.nodes)
        self.similarity = SimilarityCounter(self.state, weights)
        self.winner = self.positions = self.steps = self.shared = 0
        self.ready = 0  # The cards that have been home, or free to go there.
        self.generator.play_safe_moves()
        self.opening = self.state.logged_moves()
        self._visit(0, 0, self.state.cards_moved)

    def run(self, budget: int) -> int:
        """Look at up to `budget` more positions, and return the status."""
        nodes, pruner = self.nodes, self.pruner
        skipped = 0  # Eight skips take about as long as one expansion.
        while not self.winner:
            if self.frontier.is_empty() or nodes.get(ROOT, STEP) == LOST:
                return EXHAUSTED
            if budget <= skipped // 8:
                return SEARCHING
            if not nodes.has_room(1):
                return SEARCHING if self._grow(8 * budget) else OUT_OF_ROOM
            if pruner.tested_node:
                pruner.step()
            else:
                node = self.frontier.take()
                if pruner.is_under_a_loss(node):
                    skipped += 1
                    continue
                self._expand(node)
            budget -= 1
            self.positions += 1
        return WON

    def _grow(self, work: int) -> bool:
        if not self.nodes.grow(work):
            return False
        self.similarity.grow(self.nodes.capacity)
        return True

    def _expand(self, node: int) -> None:
        """Take the likeliest steps first. Once one leads far ahead, the rest can wait."""
        state, generator, nodes = self.state, self.generator, self.nodes
        state.load(nodes, node)
        if not state.cells:
            self.pruner.sample(node)
        priority, depth = self.frontier.lowest, nodes.get(node, DEPTH)
        per_step_tried = self.per_step_tried if self.positions < EARLY_POSITIONS else 0
        self.ordering.begin(nodes.get(node, STEP), nodes.get(node, SORT_KEY))
        while self.ordering.count:
            sort_key = self.ordering.take()
            step = generator.play(move_in_sort_key(sort_key))
            self._visit(node, step, depth + state.cards_moved)
            self.steps += 1
            priority = min(priority + per_step_tried, PRIORITIES - 1)
            can_wait = self.frontier.lowest < priority - self.deferral_margin // 4
            if self.ordering.count and (can_wait or not nodes.has_room(1)):
                nodes.put(node, SORT_KEY, sort_key)
                self.frontier.add(node, priority)
                return  # The step is not undone, as its position is most often the next to load.
            state.undo()

    def _visit(self, parent: int, move: int, depth: int) -> None:
        state, nodes = self.state, self.nodes
        fresh = nodes.count
        node = state.node_in(nodes)
        if node != fresh:
            return
        nodes.put(node, PARENT, parent)
        nodes.put(node, STEP, move)
        nodes.put(node, DEPTH, depth)
        self.ready |= state.at_home | wanted_next(state.at_home) & state.exposed
        if not state.in_play:
            self.winner = node
        if self.losses is not None and self.losses.holds(state):
            return
        delay = 0 if state.cells else self.relaxation.delay()
        if delay < 0:
            return
        score = (
            self.per_delay * delay
            + self.scorer.score()
            + self.per_move * (depth + state.in_play)
            + self.similarity.repetition_cost()
        )
        self.frontier.add(node, priority_for(score))

    def share_losses(self, losses: LostPositions, budget: int) -> bool:
        """Add up to `budget` more positions to `losses`, and say whether that was all.

        Call it once the search is `EXHAUSTED`: all that follows from a lost position is lost.
        """
        for _ in range(budget):
            self.shared += 1
            if self.shared >= self.nodes.count or not losses.add(self.nodes, self.shared):
                return True
        return False

    def win(self) -> list[int]:
        """The winning moves. A run moves whole, even in a game that moves a card at a time."""
        state = self.state
        moves = self.opening[:]
        state.load(self.nodes, ROOT)
        for step in self.nodes.steps_to(self.winner):
            state.logged = 0
            self.generator.play(step)
            moves += state.logged_moves()
        return moves
