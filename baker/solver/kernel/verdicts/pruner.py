"""Cuts lost branches from a search, by testing a sample of its positions in the relaxed game.

When one is lost, its parent is tested too, and so on up to the move that lost the game. Whatever
can be reached from a lost position is lost, so the whole branch goes.
"""

from baker.solver.kernel.bits import rank_span
from baker.solver.kernel.codes import EXHAUSTED, LOST, PARENT, SEARCHING, STEP
from baker.solver.kernel.nodes import NodeSet
from baker.solver.kernel.relaxation import Relaxation
from baker.solver.kernel.state import SearchState

# A test counts this many neighbouring ranks. Narrow ones are quick and catch most losses.
WIDTHS = [1, 3, 6, 12]
# Each width waits until the search has expanded this many positions...
WAITS = [100, 1000, 2000, 3000]
# ...and then may take one step for every so many more.
PACE = 3


class Pruner:
    """Marks `nodes` as lost. They are positions, or with `of_outlines` outlines of `state`."""

    def __init__(
        self, state: SearchState, nodes: NodeSet, relaxation: Relaxation, of_outlines: bool
    ) -> None:
        self.of_outlines = of_outlines
        self.state = state
        self.nodes = nodes
        self.relaxation = relaxation
        self.expanded = 0
        self.widths = WIDTHS
        self.due = list(WAITS)  # For each width, the value of `expanded` that its next turn needs.
        self.turns = [0] * 4
        self.has_losses = False
        # The test under way: its node (0 if there is none), its width's index, its steps left.
        self.tested_node = self.width_index = self.allowance = 0
        self.is_climbing = False

    def is_under_a_loss(self, node: int) -> bool:
        if not self.has_losses:
            return False
        while node and self.nodes.get(node, STEP) != LOST:
            node = self.nodes.get(node, PARENT)
        return node != 0

    def sample(self, node: int) -> None:
        """Begin a test of `node` if one is due."""
        self.expanded += 1
        # Spaces can make up for the hosts of a few ranks, so then only the widest is worth testing.
        for width_index in range(3 if self.state.spaces_take_any else 0, 4):
            if self.due[width_index] < self.expanded:
                self.width_index, self.is_climbing = width_index, False
                self._begin_test(node)
                return

    def step(self) -> None:
        """Take one step of the test that is under way."""
        status = self.relaxation.step()
        self.due[self.width_index] += PACE
        self.allowance -= 1
        if status == SEARCHING and self.allowance:
            return
        node, self.tested_node = self.tested_node, 0
        if status != EXHAUSTED:
            # Ranks that have just found a loss are likely to find the next one too.
            self.turns[self.width_index] += not self.is_climbing
            return
        self.has_losses = self.is_climbing = True
        self.nodes.put(node, STEP, LOST)
        parent = self.nodes.get(node, PARENT)
        if parent:
            self._begin_test(parent)

    def _begin_test(self, node: int) -> None:
        self.tested_node = node
        self.allowance = 200 + self.expanded // 2
        width = self.widths[self.width_index]
        counted = rank_span(self.turns[self.width_index] % (13 - width), width)
        nodes = self.nodes
        if self.of_outlines:
            seen, floating, at_home = nodes.word(node, 0), nodes.word(node, 1), nodes.word(node, 2)
            self.relaxation.begin_from(counted, seen, floating | at_home, at_home)
        else:
            self.state.load(nodes, node)
            self.relaxation.begin(counted)
