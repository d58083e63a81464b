"""Every position that a puzzle's player can come to, worked out as it is asked for."""

from typing import NamedTuple

from baker.engine.layouts import HOME
from puzzle_generator.fast_position import FastMove, FastPosition
from puzzle_generator.heuristic import MoveHeuristic
from puzzle_generator.proofs import Objective, is_achievable, loss_proof_size


class Node(NamedTuple):
    """A position after its automatic moves, and the table moves left if there is a limit."""

    state: FastPosition
    left: int | None


class Edge(NamedTuple):
    """A legal move, where it leads, and how much worse it looks than the best-looking one."""

    move: FastMove
    node: Node
    regret: float

    @property
    def is_table_move(self) -> bool:
        return self.move[1] != HOME


class PuzzleGraph:
    """The positions of one objective, which the proofs of its themes and its rating share.

    A question that the solver cannot answer within its budget raises `UndecidedError`.
    """

    def __init__(self, objective: Objective) -> None:
        self.objective = objective
        self.heuristic = MoveHeuristic(objective)
        self.generator = self.heuristic.generator
        self.start = Node(self.heuristic.start, objective.limit)
        self._edges: dict[Node, list[Edge]] = {}
        self._is_right: dict[Node, bool] = {}
        self._losses: dict[FastPosition, int | None] = {}

    def edges(self, node: Node) -> list[Edge]:
        """Returns the moves that the limit allows, the best-looking first."""
        if node not in self._edges:
            state, left = node
            self._edges[node] = [
                Edge(
                    move,
                    Node(self.heuristic.after(state, move), left and left - (move[1] != HOME)),
                    regret,
                )
                for regret, move in self.heuristic.ranked(state)
                if left != 0 or move[1] == HOME
            ]
        return self._edges[node]

    def is_at_goal(self, node: Node) -> bool:
        """Whether the goal's cards are home. The game may still be lost."""
        return self.heuristic.is_done(node.state)

    def blockers(self, node: Node) -> int:
        """Returns the cards, or runs, that lie above a lower one of their suit that is needed.

        Each must make a table move, so anyone who counts them has a bound.
        """
        return self.heuristic.forced_moves(node.state)

    def cards_in_the_way(self, node: Node) -> int:
        """Returns the solver's bound, which also sees where suits block each other."""
        return self.heuristic.cards_in_the_way(node.state)

    def has_too_many_blockers(self, node: Node) -> bool:
        return node.left is not None and self.blockers(node) > node.left

    def is_right(self, node: Node) -> bool:
        """Whether the puzzle can still be solved from there."""
        if node.left is None or self.is_at_goal(node):
            return self.loss_proof_size(node) is None
        if node not in self._is_right:
            self._is_right[node] = not self.has_too_many_blockers(node) and is_achievable(
                Objective(self.generator.position_of(node.state), self.objective.goal, node.left)
            )
        return self._is_right[node]

    def loss_proof_size(self, node: Node) -> int | None:
        """Returns how many positions it takes to prove the game lost, or None if it can be won."""
        if node.state not in self._losses:
            position = self.generator.position_of(node.state)
            self._losses[node.state] = None if position.is_won else loss_proof_size(position)
        return self._losses[node.state]
