"""The best few of many scored nodes, for a beam."""

from baker.solver.kernel.codes import WORST_SCORE
from baker.solver.kernel.nodes import zeros


class BoundedHeap:
    """A heap of at most `width` nodes, with the highest score, which is the worst, at index 0."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.count = 0
        self.scores = zeros("i", width)
        self.entries = zeros("i", width)
        self.cutoff = WORST_SCORE  # A node is worth adding only if it scores less.

    def add(self, node: int, score: int) -> None:
        if self.count == self.width:
            self._replace_worst(node, score)
        else:
            index = self.count
            self.count += 1
            while index and self.scores[(index - 1) // 2] < score:
                self._move((index - 1) // 2, index)
                index = (index - 1) // 2
            self.scores[index], self.entries[index] = score, node
        if self.count == self.width:
            self.cutoff = self.scores[0]

    def take_worst(self) -> int:
        worst = self.entries[0]
        self.count -= 1
        self.cutoff = WORST_SCORE
        self._replace_worst(self.entries[self.count], self.scores[self.count])
        return worst

    def _replace_worst(self, node: int, score: int) -> None:
        index, child = 0, 1
        while child < self.count:
            child += child + 1 < self.count and self.scores[child + 1] > self.scores[child]
            if self.scores[child] <= score:
                break
            self._move(child, index)
            index, child = child, 2 * child + 1
        self.scores[index], self.entries[index] = score, node

    def _move(self, source: int, target: int) -> None:
        self.scores[target], self.entries[target] = self.scores[source], self.entries[source]
