"""Proving a puzzle and its themes again with nothing but the engine's legal moves.

Automatic moves are on, and a position that foundation moves alone would win is won. The solver may
offer a win, which the engine replays. That a goal is out of reach is always searched to the end.
"""

import math
from functools import cache
from heapq import heappop, heappush

from baker.engine import Card, Place
from baker.engine.steps import take_step
from baker.puzzles.puzzle import PuzzleKind
from baker.puzzles.themes import PuzzleTheme
from baker.solver import solve
from tests.solver.helpers import key, play_all


class _TooManyPositionsError(Exception):
    pass


def is_done(puzzle, position):
    return _is_at_goal(position, puzzle.goal)


def is_sound(puzzle, most_positions):
    """Whether no line is shorter than the limit. None if that takes more than so many positions.

    With no limit: whether the game can be won, and some move off the stored answer loses it.
    """
    search = _Search(puzzle, most_positions)
    try:
        if puzzle.kind is PuzzleKind.SURVIVAL:
            return search.can_win(puzzle.position) and _has_losing_move(puzzle, most_positions)
        return not search.reaches(puzzle.position, puzzle.goal, puzzle.limit - 1)
    except _TooManyPositionsError:
        return None


def needs_theme(puzzle, theme, most_positions):
    """Whether no line that obeys the theme's ban solves the puzzle. None past so many positions."""
    limit = math.inf if puzzle.limit is None else puzzle.limit
    try:
        search = _Search(puzzle, most_positions)
        return not search.reaches(puzzle.position, puzzle.goal, limit, PuzzleTheme(theme))
    except _TooManyPositionsError:
        return None


def _has_losing_move(puzzle, most_positions):
    position, answer = puzzle.position, False
    for move in puzzle.answer:
        if position.is_home(move.card):
            continue
        for other in position.legal_moves():
            try:
                if not _Search(puzzle, most_positions).can_win(_after(position, other)):
                    return True
            except _TooManyPositionsError:
                answer = None
        position = _after(position, move)
    return answer


class _Search:
    """The searches for one question about a puzzle, which share a number of positions."""

    def __init__(self, puzzle, most_positions):
        self._goal, self._positions_left = puzzle.goal, most_positions
        self._empty_at_start = puzzle.position.columns.count(())
        self._winnable, self._in_reach = {}, {}

    def can_win(self, position):
        if (name := key(position)) not in self._winnable:
            is_offered = play_all(position, solve(position).moves).is_won
            self._winnable[name] = is_offered or self.reaches(position, None, math.inf)
        return self._winnable[name]

    def reaches(self, start, goal, limit, banned=None):
        """Tries every legal move, the likeliest position first, unless too many are forced."""
        most_left, count = {}, 0
        waiting = [(0, count, _after(start, None), limit, 0)]
        while waiting:
            _, _, position, left, filled = heappop(waiting)
            if _is_at_goal(position, goal):
                if position.is_won or self.can_win(position):
                    return True
                continue
            self._positions_left -= 1
            if self._positions_left < 0:
                raise _TooManyPositionsError
            for move in position.legal_moves():
                rest = left - move.is_table_move
                fills = filled + (banned is PuzzleTheme.EMPTY_COLUMN and move.target is Place.EMPTY)
                if rest < 0 or fills > self._empty_at_start:
                    continue
                # An automatic move is never one of the forced moves, so they can be counted first.
                if (forced := _forced_moves(position.play(move), goal)) > rest:
                    continue
                after = _after(position, move)
                state = key(after), fills
                if most_left.get(state, -1) >= rest or self._is_banned(
                    banned, position, move, rest
                ):
                    continue
                most_left[state], count = rest, count + 1
                heappush(waiting, (2 * forced - sum(after.foundations), count, after, rest, fills))
        return False

    def _is_banned(self, theme, position, move, left_after):
        card, target, _ = move
        goal, tops, source = self._goal, position.foundations, position.column_of(card)
        is_build, run = isinstance(target, Card), position.run_from(card)
        match theme:
            case PuzzleTheme.CHOOSE_HOST if is_build:
                builds = (each for each in position.legal_moves() if isinstance(each.target, Card))
                others = (each for each in builds if each.card == card and each.target != target)
                return not all(self._is_in_reach(_after(position, e), left_after) for e in others)
            case PuzzleTheme.HOLD_BACK if is_build:
                return tops[target.suit] == target.rank - 1
            case PuzzleTheme.KEEP_CELL if is_build:
                return source is not None and len(run) == 1 and None in position.cells
            case PuzzleTheme.LEAVE_CELL:
                return source is None and move.is_table_move
            case PuzzleTheme.MOVE_RUN:
                return len(run) > 1
            case PuzzleTheme.ONE_SUIT if target is Place.HOME and not _leads_to(card, goal):
                return all(card.rank >= top + 3 for at, top in enumerate(tops) if at != card.suit)
            case PuzzleTheme.PREPARE if move.is_table_move and source is not None:
                beneath = position.columns[source][: -len(run)]
                if goal is None:
                    return not any(each.rank < card.rank for each in beneath)
                return not any(_leads_to(each, goal) for each in beneath)
        return False

    def _is_in_reach(self, position, left):
        if left == math.inf:  # Every win gets the card home.
            return self.can_win(position)
        if (state := (key(position), left)) not in self._in_reach:
            self._in_reach[state] = self.reaches(position, self._goal, left)
        return self._in_reach[state]


def _after(position, move):
    return take_step(position, move, auto=True).position


def _is_at_goal(position, goal):
    return position.is_won if goal is None else position.is_home(goal)


def _leads_to(card, goal):
    """Whether it is the goal card, or a lower one of its suit."""
    return goal is not None and card.suit == goal.suit and card.rank <= goal.rank


def _forced_moves(position, goal):
    """A card over a lower one of its suit can leave only by a table move. A run may leave in one.

    For a win every card must leave, and otherwise those over a card that leads to the goal.
    """
    return sum(_forced_in_column(position.rules, column, goal) for column in position.columns)


@cache
def _forced_in_column(rules, column, goal):
    forced_runs, run = set(), 0
    for index, card in enumerate(column):
        if not (index and rules.moves_runs and rules.builds(card, column[index - 1])):
            run = index
        beneath = column[:index]
        must_leave = goal is None or any(_leads_to(each, goal) for each in beneath)
        if must_leave and any(_leads_to(each, card) for each in beneath):
            forced_runs.add(run)
    return len(forced_runs)
