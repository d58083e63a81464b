"""The moves by which a puzzle finishes itself, once the player has nothing left to decide.

A puzzle whose goal is a win needs none: any game that foundation moves would win finishes itself.
"""

from collections.abc import Sequence
from itertools import takewhile

from baker.engine import Card, Move, Position
from baker.engine.steps import Step, take_step, way_home
from baker.engine.tree import Node
from baker.puzzles.puzzle import Puzzle
from baker.puzzles.themes import PuzzleTheme


def last_step(puzzle: Puzzle, node: Node, line: Sequence[Move], *, auto: bool) -> Step | None:
    """The moves home that get the goal card there from `node`, if they may be made for the player.

    `line` is proved to reach the goal with the game still winnable. If it does so by moves home
    alone, it includes all of these, and its others can follow them. So these keep the win too.
    """
    goal, position = puzzle.goal, node.position
    if goal is None or position.is_home(goal) or _is_left_to_decide(puzzle, goal, node):
        return None
    moves_home = list(takewhile(lambda move: not move.is_table_move, line))
    settled = take_step(position, None, auto=True).position  # A line may leave those moves out.
    if not _play(settled, moves_home, auto=True).position.is_home(goal):
        return None
    return _play(position, way_home(position, goal) or (), auto=auto)


def _is_left_to_decide(puzzle: Puzzle, goal: Card, node: Node) -> bool:
    """Whether it may be the puzzle's point to see that the card can go home now."""
    if node.parent is None:
        return True
    if node.move_count == puzzle.limit or not node.move.is_table_move:
        return False
    # If the way was open before this move, the question is when to take it.
    was_open = way_home(node.parent.position, goal) is not None
    return was_open or PuzzleTheme.ONE_SUIT in puzzle.themes


def _play(position: Position, moves_home: Sequence[Move], *, auto: bool) -> Step:
    """Play these with their automatic moves, which may send some of them first."""
    played: tuple[Move, ...] = ()
    for move in moves_home:
        if not position.is_home(move.card):
            more, position = take_step(position, move, auto=auto)
            played += more
    return Step(played, position)
