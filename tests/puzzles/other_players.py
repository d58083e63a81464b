"""Players that share no code with those who rated the bank, to check it by."""

from random import Random

from baker.engine.steps import take_step
from baker.solver import Verdict, solve
from tests.puzzles.plain_search import is_done
from tests.solver.helpers import key

LONGEST_LINE = 12  # table moves, where there is no limit


def is_winnable(position):
    return solve(position).verdict is Verdict.WINNABLE


def blockers(position, goal):
    """The cards, or whole runs, above a lower card of their suit that the goal needs."""
    count = 0
    for column in position.columns:
        runs = set()
        for at, card in enumerate(column):
            if not (
                at and position.rules.moves_runs and position.rules.builds(card, column[at - 1])
            ):
                run = at
            lower = (each for each in column[:at] if each.suit == card.suit and each < card)
            if any(goal is None or (each.suit == goal.suit and each <= goal) for each in lower):
                runs.add(run)
        count += len(runs)
    return count


def likely_moves(position, goal, dice):
    """Each move with the position after it: moves home first, then by what is left in the way."""

    def cost(move, after):
        wanted = [] if goal is None else range(goal.suit, goal + 1, 4)
        covering = sum(len(after.run_from(e)) - 1 for c in after.columns for e in c if e in wanted)
        in_the_way = blockers(after, goal) + covering
        room = after.cells.count(None) + after.columns.count(())
        return move.is_table_move, in_the_way, -sum(after.foundations), -room, dice.random()

    steps = [(m, take_step(position, m, auto=True).position) for m in position.legal_moves()]
    return sorted(steps, key=lambda step: cost(*step))


def counting_blockers_solves(puzzle, most_steps_back):
    """Whether a player who counts blockers, and tries likely moves first, gets there so soon."""
    dice, seen, steps_back = Random(puzzle.id), set(), 0

    def solves(position, left):
        nonlocal steps_back
        if is_done(puzzle, position):
            return is_winnable(position)
        for move, after in likely_moves(position, puzzle.goal, dice):
            rest = left - move.is_table_move
            if blockers(after, puzzle.goal) <= rest and (key(after), rest) not in seen:
                seen.add((key(after), rest))
                if solves(after, rest):
                    return True
                steps_back += 1
            if steps_back > most_steps_back:
                break
        return False

    return solves(puzzle.position, puzzle.limit or LONGEST_LINE)


def short_sighted_play_solves(puzzle, dice):
    """Whether playing the likeliest move each time reaches the goal, and keeps the win."""
    position, seen = puzzle.position, {key(puzzle.position)}
    for _ in range(5 * LONGEST_LINE):
        if is_done(puzzle, position):
            return is_winnable(position)
        fresh = (e for _, e in likely_moves(position, puzzle.goal, dice) if key(e) not in seen)
        if (position := next(fresh, None)) is None:
            break
        seen.add(key(position))
    return False
