"""Turns a puzzle's tree into the lines that are stored, and back."""

from collections.abc import Iterable
from contextlib import suppress

from baker.engine import IllegalMoveError, InputError, Move
from baker.engine.position import refusal
from baker.engine.tree import Author, Node, TreeCursor
from baker.storage.record.puzzles import Line


def line_to(node: Node) -> Line:
    return tuple(map(str, node.played()))


def own_nodes(nodes: Iterable[Node]) -> list[Node]:
    """Without those that were only tried in Study, which shares the tree."""
    return [node for node in nodes if node.author is Author.PLAYER]


def lines_in(cursor: TreeCursor) -> tuple[Line, ...]:
    """Each of the player's lines, to its end. The one that Redo follows comes last."""
    ends = (node for node in own_nodes(cursor.tree) if node.parent and not own_nodes(node.children))
    redo_end = cursor.line()[-1]
    return tuple(map(line_to, sorted(ends, key=lambda node: node is redo_end)))


def replay(cursor: TreeCursor, line: Line, *, auto: bool) -> None:
    """Play a line from the root. It may have been stored with automatic moves set the other way."""
    cursor.node = cursor.tree.root
    with suppress(IllegalMoveError, InputError):  # A file may have been edited.
        for move in map(Move.parse, line):
            if same := [each for each in own_nodes(cursor.node.children) if each.move == move]:
                cursor.go_to(same[0])
                continue
            if refusal(cursor.position, move) is not None:
                cursor.add_automatic_moves()
            if not cursor.position.is_home(move.card):
                cursor.play(move, auto=auto)
