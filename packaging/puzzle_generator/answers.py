"""Turning the solver's line into the answer that a player is shown."""

from baker.engine import IllegalMoveError, Move, Place, Position
from baker.engine.steps import replay_step, take_step
from puzzle_generator.proofs import Line, Objective, table_moves


def answer_from(objective: Objective, line: Line) -> Line:
    """Returns `line` as the window plays it, with no card sent home by hand before it must be."""
    position, moves = objective.position, []
    for move in _without_idle_moves_home(objective, line):
        if not position.is_home(move.card):
            step = take_step(position, move, auto=True)
            moves += step.moves
            position = step.position
    if objective.goal is not None:
        del moves[moves.index(Move(objective.goal, Place.HOME)) + 1 :]
    return tuple(moves)


def _without_idle_moves_home(objective: Objective, line: Line) -> Line:
    """Drops each move home that no later move needs. It can still be made afterwards."""
    if objective.goal is None:
        last = table_moves(line)[-1]
        line = line[: len(line) - line[::-1].index(last)]
    before = [objective.position]
    for move in line:
        before.append(before[-1].play(move))
    for index in reversed(range(len(line))):
        move, rest = line[index], line[index + 1 :]
        if (
            move.target is Place.HOME
            and move.card != objective.goal
            and _is_legal(before[index], rest)
        ):
            line = line[:index] + rest
    return line


def _is_legal(position: Position, line: Line) -> bool:
    try:
        replay_step(position, line)
    except IllegalMoveError:
        return False
    return True
