"""Positions of one deal that are proved lost, for later searches to pass over."""

from baker.engine import Position
from baker.solver.kernel.codes import MOST_MOVES, ROOT
from baker.solver.kernel.nodes import NodeSet
from baker.solver.kernel.state import MisfitOrigins, SearchState


class LostPositions:
    def __init__(self, memory: int) -> None:
        self.nodes = NodeSet(memory)
        self.origins = MisfitOrigins()
        self.is_full = False

    def admit(self, position: Position) -> bool:
        """Make ready for a search of `position`. False if it is of another deal."""
        return self.origins.admit(SearchState(position))

    def holds(self, state: SearchState) -> bool:
        if self.nodes.count == ROOT:
            return False
        return self.nodes.contains(state.key[0], state.key[1], state.key[2])

    def add(self, nodes: NodeSet, node: int) -> bool:
        """Add a node of a search. False if there is no room."""
        while not (self.is_full or self.nodes.has_room(1)):
            self.is_full = not self.nodes.grow(MOST_MOVES)
        if not self.is_full:
            self.nodes.find(nodes.word(node, 0), nodes.word(node, 1), nodes.word(node, 2))
        return not self.is_full
