"""Proves a theme by forbidding it: it holds if no line that obeys the ban solves the puzzle."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from baker.engine.layouts import CELL, HOME, TABLE
from baker.puzzles.themes import PuzzleTheme, themes_of
from puzzle_generator.fast_position import engine_move
from puzzle_generator.graph import Edge, Node, PuzzleGraph
from puzzle_generator.proofs import Line, UndecidedError

# A proof may look at so many positions. With no limit, idle moves make most proofs endless.
_POSITIONS, _POSITIONS_WITHOUT_LIMIT = 600, 400
_FAR_AHEAD = 3  # ranks


def needed_themes(graph: PuzzleGraph, answer: Line) -> tuple[PuzzleTheme, ...]:
    """Returns the themes that every answer is proved to need. `answer` rules most out at once."""
    steps, needed = list(steps_of(graph, answer)), []
    for theme in themes_of(graph.generator.rules):
        with suppress(UndecidedError):
            if _needs(graph, theme, steps):
                needed.append(theme)
    return tuple(needed)


def steps_of(graph: PuzzleGraph, answer: Line) -> Iterator[tuple[Node, Edge]]:
    """Yields each move of the answer that the player makes, after the node that it leaves."""
    node = graph.start
    for move in answer:
        if not node.state.is_home(move.card):
            edge = next(each for each in graph.edges(node) if engine_move(each.move) == move)
            yield node, edge
            node = edge.node


def _needs(graph: PuzzleGraph, theme: PuzzleTheme, steps: list[tuple[Node, Edge]]) -> bool:
    if theme is PuzzleTheme.ONE_SUIT and _lead(graph.start.state.next_home) > 1:
        return False  # The suit has been taken far already.
    is_use = _USES[theme]
    # Filling a column that was empty at the start is no need to empty one.
    allowed = graph.start.state.columns.count(b"") if theme is PuzzleTheme.EMPTY_COLUMN else 0
    if sum(is_use(graph, *step) for step in steps) <= allowed:
        return False
    most = _POSITIONS_WITHOUT_LIMIT if graph.start.left is None else _POSITIONS
    seen, waiting, tried = set(), [(graph.start, allowed)], 0
    while waiting:
        node, uses_left = entry = waiting.pop()
        if entry in seen or not graph.is_right(node):
            continue
        if graph.is_at_goal(node):
            return False
        seen.add(entry)
        if (tried := tried + 1) > most:
            raise UndecidedError
        for edge in reversed(graph.edges(node)):
            if not graph.has_too_many_blockers(edge.node):
                after = uses_left - is_use(graph, node, edge)
                waiting += [(edge.node, after)] if after >= 0 else []
    return True


def _is_build(edge: Edge) -> bool:
    return edge.move[1] not in (HOME, CELL, TABLE)


def _chooses_a_host(graph: PuzzleGraph, node: Node, edge: Edge) -> bool:
    """A card is built on one host, where another would miss."""
    return _is_build(edge) and any(
        _is_build(other) and other.move[0] == edge.move[0] and not graph.is_right(other.node)
        for other in graph.edges(node)
        if other is not edge
    )


def _holds_a_card_back(graph: PuzzleGraph, node: Node, edge: Edge) -> bool:
    """A card is built on one that could go home."""
    return _is_build(edge) and edge.move[1] in node.state.next_home


def _keeps_a_cell_free(graph: PuzzleGraph, node: Node, edge: Edge) -> bool:
    """A card that could be parked is built."""
    run, _, source, _ = edge.move
    has_free_cell = len(node.state.cells) < graph.generator.rules.cells
    return _is_build(edge) and has_free_cell and len(run) == 1 and bool(source)


def _leaves_a_cell(graph: PuzzleGraph, node: Node, edge: Edge) -> bool:
    return edge.is_table_move and not edge.move[2]


def _fills_a_column(graph: PuzzleGraph, node: Node, edge: Edge) -> bool:
    return edge.move[1] == TABLE


def _moves_a_run(graph: PuzzleGraph, node: Node, edge: Edge) -> bool:
    return len(edge.move[0]) > 1


def _takes_one_suit_far(graph: PuzzleGraph, node: Node, edge: Edge) -> bool:
    """A card that the task does not name goes home, far ahead of every other suit."""
    card, goal = edge.move[0][0], graph.objective.goal
    if edge.is_table_move or (goal is not None and card in graph.heuristic.needed):
        return False
    others = (each >> 2 for each in node.state.next_home if each != card)
    return (card >> 2) + 1 - max(others) >= _FAR_AHEAD


def _lead(next_home: tuple[int, ...]) -> int:
    second, first = sorted(card >> 2 for card in next_home)[-2:]
    return first - second


def _only_prepares(graph: PuzzleGraph, node: Node, edge: Edge) -> bool:
    """A card leaves a column in which it covers no card that is wanted before it."""
    run, _, source, _ = edge.move
    if not (edge.is_table_move and source):
        return False
    beneath = source[: -len(run)]
    if graph.objective.goal is None:
        return all(card >> 2 >= run[0] >> 2 for card in beneath)
    return graph.heuristic.needed.isdisjoint(beneath)


_USES: dict[PuzzleTheme, Callable[[PuzzleGraph, Node, Edge], bool]] = {
    PuzzleTheme.CHOOSE_HOST: _chooses_a_host,
    PuzzleTheme.HOLD_BACK: _holds_a_card_back,
    PuzzleTheme.KEEP_CELL: _keeps_a_cell_free,
    PuzzleTheme.LEAVE_CELL: _leaves_a_cell,
    PuzzleTheme.EMPTY_COLUMN: _fills_a_column,
    PuzzleTheme.MOVE_RUN: _moves_a_run,
    PuzzleTheme.ONE_SUIT: _takes_one_suit_far,
    PuzzleTheme.PREPARE: _only_prepares,
}
