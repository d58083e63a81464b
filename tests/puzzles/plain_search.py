"""Proving a puzzle again with nothing but the engine's legal moves."""

from baker.engine import Place
from baker.puzzles.puzzle import PuzzleKind
from baker.solver import solve
from tests.solver.helpers import can_win, key, play_all


def is_done(puzzle, position):
    return position.is_won if puzzle.goal is None else position.is_home(puzzle.goal)


def is_sound(puzzle, most_positions):
    """None if a search would pass so many positions."""
    if puzzle.kind is PuzzleKind.SURVIVAL:
        return _few_moves_keep_the_win(puzzle.position, most_positions)
    return _no_line_is_shorter(puzzle, most_positions)


def _no_line_is_shorter(puzzle, most_positions):
    seen, level = set(), [puzzle.position]
    for left in reversed(range(puzzle.limit)):
        following = []
        for position in level:  # The moves home add to it.
            if key(position) in seen:
                continue
            seen.add(key(position))
            if len(seen) > most_positions:
                return None
            if is_done(puzzle, position):
                winnable = can_win(position, most_positions)
                if winnable is not False:
                    return None if winnable is None else False
                continue
            for move in position.legal_moves():
                if move.target is Place.HOME:
                    level.append(position.play(move))
                elif left:
                    following.append(position.play(move))
        level = following
    return True


def _few_moves_keep_the_win(position, most_positions):
    """The solver may offer a win, which the engine replays. A loss is searched to its end."""
    moves, keeping = position.legal_moves(), 0
    for after in map(position.play, moves):
        winnable = play_all(after, solve(after).moves).is_won or can_win(after, most_positions)
        if winnable is None:
            return None
        keeping += winnable
    return keeping in (1, 2) and 2 * keeping < len(moves)
