"""Decides whether a task makes a puzzle worth offering, and gives it its themes and rating."""

from dataclasses import replace
from random import Random

from baker.puzzles.puzzle import Puzzle, PuzzleKind
from puzzle_generator.graph import PuzzleGraph
from puzzle_generator.proofs import Objective, UndecidedError
from puzzle_generator.rating import Difficulty, difficulty_of
from puzzle_generator.theme_proofs import needed_themes, steps_of
from puzzle_generator.traps import is_a_fair_trap, is_plainly_won

_FEWEST_CHOICES = 4  # first moves
_MOST_SENT_BY_HAND = 8  # Sending more cards home one by one is a chore.
_MOST_UNSEEN_LOSSES = 0.35  # in a try
_FOR_BEGINNERS = 3  # So short an answer need not be hard to find.


def judged(puzzle: Puzzle, graph: PuzzleGraph | None = None) -> Puzzle:
    """Returns the puzzle with its themes and rating, and retired if it is dull."""
    graph = graph or PuzzleGraph(Objective(puzzle.position, puzzle.goal, puzzle.limit))
    puzzle = replace(puzzle, themes=needed_themes(graph, puzzle.answer))
    try:
        difficulty = difficulty_of(graph, puzzle.answer, Random(puzzle.id))
        is_dull = why_dull(puzzle, graph, difficulty) is not None
    except UndecidedError:
        return replace(puzzle, is_retired=True)
    return replace(puzzle, rating=difficulty.rating, is_retired=is_dull)


def why_dull(puzzle: Puzzle, graph: PuzzleGraph, difficulty: Difficulty) -> str | None:
    """Returns the first fault that keeps a puzzle from being offered."""
    steps = [edge for _, edge in steps_of(graph, puzzle.answer)]
    first_moves = graph.edges(graph.start)
    for edge in first_moves:
        graph.is_right(edge.node)  # The window must be able to judge each at once.
    if len(first_moves) < _FEWEST_CHOICES:
        return "too few moves to choose from"
    if sum(not edge.is_table_move for edge in steps) > min(
        2 * difficulty.length + 1, _MOST_SENT_BY_HAND
    ):
        return "too many cards to send home"
    if difficulty.unseen_losses > _MOST_UNSEEN_LOSSES:
        return "a likely move loses, and nobody could see why"
    if (
        difficulty.length > _FOR_BEGINNERS
        and not difficulty.detours
        and difficulty.easy_share >= 0.5
    ):
        return "it needs only the blockers counted"
    if puzzle.kind is not PuzzleKind.SURVIVAL:
        return None if puzzle.themes else "no theme"
    if not is_plainly_won(graph.generator.position_of(steps[-1].node.state), Random(puzzle.id)):
        return "the player could only guess that the game is still winnable"
    return None if is_a_fair_trap(graph, Random(puzzle.id)) else "no fair trap"
