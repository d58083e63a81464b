"""Proving a tour's target again with nothing but the engine's legal moves."""

from functools import cache

from baker.engine import Place
from baker.engine.steps import safe_step
from tests.solver.helpers import key


def forced_moves(position):
    """A card over a lower one of its suit must make a table move. A run may leave in one."""
    return sum(_forced_in_column(position.rules, column) for column in position.columns)


@cache
def _forced_in_column(rules, column):
    forced_runs, run = set(), 0
    for index, card in enumerate(column):
        if not (index and rules.moves_runs and rules.builds(card, column[index - 1])):
            run = index
        if any(under.suit == card.suit and under.rank < card.rank for under in column[:index]):
            forced_runs.add(run)
    return len(forced_runs)


def can_win_within(position, table_moves):
    """Tries every legal move, with the automatic ones, unless more moves are forced than remain."""
    most_left, waiting = {}, [(position, table_moves)]
    while waiting:
        position, left = waiting.pop()
        position = safe_step(position).position
        if position.is_won:
            return True
        if most_left.get(key(position), -1) >= left:
            continue
        most_left[key(position)] = left
        for move in position.legal_moves():
            after, remaining = position.play(move), left - (move.target is not Place.HOME)
            if forced_moves(after) <= remaining:
                waiting.append((after, remaining))
    return False
