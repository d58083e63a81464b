"""A game as a tree of moves. Undo, Redo and Restart only move a cursor, so no line is lost."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import pairwise

from baker.engine.moves import Move
from baker.engine.position import Position
from baker.engine.steps import Step, take_step


class Author(StrEnum):
    """Who made a move. One that the player has made stays theirs."""

    PLAYER = "player"
    SOLVER = "solver"  # Show solution
    STUDY = "study"  # tried in Study, and never played in the game


class Node:
    """A move with the automatic moves that it caused. The root has automatic moves only."""

    __slots__ = ("author", "children", "depth", "move_count", "moves", "parent", "position")

    def __init__(self, parent: "Node | None", step: Step, author: Author) -> None:
        self.parent = parent
        self.moves, self.position = step
        self.author = author
        self.children: list[Node] = []
        self.depth: int = 0 if parent is None else parent.depth + 1
        # The table moves that lead here. It is the only count that a player sees.
        self.move_count: int = 0 if parent is None else parent.move_count + self.move.is_table_move

    @property
    def move(self) -> Move:
        """The player's own move. The root has none."""
        return self.moves[0]

    def line(self) -> "list[Node]":
        """The nodes from the root to this one."""
        nodes = [self]
        while (parent := nodes[-1].parent) is not None:
            nodes.append(parent)
        return nodes[::-1]

    def played(self) -> list[Move]:
        """The player's moves from the root to this node."""
        return [node.move for node in self.line()[1:]]


class GameTree:
    """Every line played from `start`, the position as dealt. It iterates oldest node first."""

    def __init__(self, start: Position, opening: Step) -> None:
        self.start = start
        self.root = Node(None, opening, Author.PLAYER)
        self._nodes = [self.root]

    @staticmethod
    def begin(start: Position, *, auto: bool = True) -> "GameTree":
        return GameTree(start, take_step(start, None, auto=auto))

    def __iter__(self) -> Iterator[Node]:
        return iter(self._nodes)

    def __len__(self) -> int:
        return len(self._nodes)

    def add(self, parent: Node, step: Step, author: Author = Author.PLAYER) -> Node:
        """The child that `step` leads to. One that is there already is used again."""
        for child in parent.children:
            if (
                child.position == step.position
                and child.move.without_slot == step.moves[0].without_slot
            ):
                if author is Author.PLAYER or child.author is Author.STUDY:
                    child.author = author
                return child
        child = Node(parent, step, author)
        parent.children.append(child)
        self._nodes.append(child)
        return child

    def graft(self, other: "GameTree") -> dict[Node, Node]:
        """Add every line of another tree with the same start. Returns its nodes' matches."""
        matches = {other.root: self._matching_root(other.root)}
        for node in other:
            if node.parent is not None:
                step = Step(node.moves, node.position)
                matches[node] = self.add(matches[node.parent], step, node.author)
        return matches

    def _matching_root(self, other: Node) -> Node:
        """The node that matches another tree's root.

        If only one tree began with automatic moves, they become a move from the other's root.
        """
        own = self.root
        if other.children and len(other.moves) < len(own.moves):
            self.root = own.parent = Node(None, Step(other.moves, other.position), Author.PLAYER)
            self.root.children, own.moves = [own], own.moves[len(other.moves) :]
            for node in self._nodes:
                node.depth += 1
            self._nodes.insert(0, self.root)
        elif len(other.moves) > len(own.moves):
            if own.children:
                return self.add(own, Step(other.moves[len(own.moves) :], other.position))
            own.moves, own.position = other.moves, other.position
        return self.root


class TreeCursor:
    """A place in a tree, and for each node the child that was last taken from it.

    Cards that go home at one command are a node each, since any one of them may lose the game.
    The later ones are `joined` to their parents, so that Undo and Redo take them all at once.
    """

    def __init__(self, tree: GameTree) -> None:
        self.tree = tree
        self.node = tree.root
        self.last_taken: dict[Node, Node] = {}
        self.joined: set[Node] = set()

    @property
    def position(self) -> Position:
        return self.node.position

    @property
    def next(self) -> Node | None:
        """The child that was last taken from here."""
        return self.last_taken.get(self.node)

    @property
    def undo_target(self) -> Node | None:
        node = self.node
        while node in self.joined and node.parent is not None:
            node = node.parent
        return node.parent

    @property
    def redo_target(self) -> Node | None:
        node = self.next
        while node is not None and (following := self.last_taken.get(node)) in self.joined:
            node = following
        return node

    def line(self) -> list[Node]:
        """The nodes from the root through the cursor's node, and on as far as Redo goes."""
        nodes = self.node.line()
        while (following := self.last_taken.get(nodes[-1])) is not None:
            nodes.append(following)
        return nodes

    def copy(self) -> "TreeCursor":
        """A second cursor in the same tree. Moving one does not move the other.

        It has nothing joined, so Study can stop at each card that went home.
        """
        copied = TreeCursor(self.tree)
        copied.node, copied.last_taken = self.node, dict(self.last_taken)
        return copied

    def play(
        self, move: Move, *, auto: bool = True, author: Author = Author.PLAYER, joins: bool = False
    ) -> Node:
        """Play the move and go to its node. After an `IllegalMoveError`, nothing has changed."""
        self.go_to(self.tree.add(self.node, take_step(self.position, move, auto=auto), author))
        self.joined.difference_update((self.node, *self.node.children))  # The latest way stands.
        if joins:
            self.joined.add(self.node)
        return self.node

    def go_to(self, node: Node) -> None:
        """Move to the node, and make its line the one that Redo follows."""
        if node.parent is self.node:
            self.last_taken[self.node] = node
        elif node is not self.node.parent:
            self.last_taken.update(pairwise(node.line()))
        self.node = node

    def add_automatic_moves(self) -> None:
        """Make the automatic moves that were left out, unless later moves depend on that."""
        if not self.node.children:
            more = take_step(self.position, None, auto=True)
            self.node.moves += more.moves
            self.node.position = more.position
