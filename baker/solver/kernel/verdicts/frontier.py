"""The positions that a best-first search has yet to expand."""

from baker.solver.kernel.codes import NEXT, PRIORITIES
from baker.solver.kernel.nodes import NodeSet, zeros


def priority_for(score: int) -> int:
    return min(max(score + 4096, 0) // 4, PRIORITIES - 1)


class Frontier:
    """A bucket queue of nodes. The lowest priority comes first, and of equal ones the newest."""

    def __init__(self, nodes: NodeSet) -> None:
        self.nodes = nodes
        self.heads = zeros("i", PRIORITIES)  # For each priority, a stack of nodes.
        self.lowest = PRIORITIES

    def is_empty(self) -> bool:
        """Whether no node waits. It also brings `lowest` up to date, for `take`."""
        while self.lowest < PRIORITIES and not self.heads[self.lowest]:
            self.lowest += 1
        return self.lowest == PRIORITIES

    def take(self) -> int:
        node = self.heads[self.lowest]
        self.heads[self.lowest] = self.nodes.get(node, NEXT)
        return node

    def add(self, node: int, priority: int) -> None:
        self.nodes.put(node, NEXT, self.heads[priority])
        self.heads[priority] = node
        self.lowest = min(self.lowest, priority)
