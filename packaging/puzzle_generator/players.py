"""The simulated players. Each puts moves in an order, as they look before any thinking ahead."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from puzzle_generator.graph import Edge, Node, PuzzleGraph


class Player(NamedTuple):
    """A player who tries the move of least `cost` first. Chance adds up to `noise` to a cost."""

    cost: Callable[[PuzzleGraph, Edge], float]
    noise: float

    def in_order(self, graph: PuzzleGraph, node: Node, rng: Random) -> list[Edge]:
        """Returns the moves, but for those that leave more blockers than moves."""
        edges = (each for each in graph.edges(node) if not graph.has_too_many_blockers(each.node))
        return sorted(edges, key=lambda edge: self.cost(graph, edge) + self.noise * rng.random())


def _by_looks(graph: PuzzleGraph, edge: Edge) -> float:
    return edge.regret


def _by_blockers(graph: PuzzleGraph, edge: Edge) -> float:
    """Leaves the fewest blockers, then the most cards home, and then the most room."""
    state = edge.node.state
    room = state.columns.count(b"") * graph.generator.has_useful_spaces - len(state.cells)
    return 8 * graph.blockers(edge.node) + 6 * edge.is_table_move - sum(state.next_home) / 4 - room


def _by_digging(graph: PuzzleGraph, edge: Edge) -> float:
    """Leaves the fewest cards above the next ones that the goal needs."""
    state, needed = edge.node.state, graph.heuristic.needed
    wanted = needed.intersection(state.next_home) if graph.objective.goal is None else needed
    above = sum(
        next((len(column) - 1 - at for at, card in enumerate(column) if card in wanted), 0)
        for column in state.columns
    )
    return 3 * above + len(state.cells) + 3 * edge.is_table_move - 2 * sum(state.next_home)


PLAYERS = (Player(_by_looks, 6.0), Player(_by_blockers, 2.0), Player(_by_digging, 2.0))
