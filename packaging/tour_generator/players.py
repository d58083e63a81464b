"""Simulated players of a whole deal. They see moves as the puzzles' players do."""

import heapq
from functools import lru_cache
from random import Random
from typing import NamedTuple

from baker.engine.layouts import HOME
from puzzle_generator.fast_position import FastMove, FastPosition
from puzzle_generator.heuristic import MoveHeuristic

_PATIENCE = 20  # table moves without a card going home, before a player without Undo gives up
_BACKTRACKING_NOISE = 6.0
_MOVES_CONSIDERED = 8  # in each position, by the player who counts
_LONGEST_LINE = 70


class Ending(NamedTuple):
    """How an attempt without Undo ended."""

    cards_home: int
    table_moves: int


def cards_home(state: FastPosition) -> int:
    return sum(card >> 2 for card in state.next_home)


def play_without_undo(heuristic: MoveHeuristic, noise: float, rng: Random) -> Ending:
    """Plays the best-looking move to a new position each time. Chance adds up to `noise`."""
    state, seen = heuristic.start, {heuristic.start}
    table_moves = last_progress = 0
    while not heuristic.is_done(state) and table_moves - last_progress < _PATIENCE:
        noisy = [(worse + noise * rng.random(), move) for worse, move in heuristic.ranked(state)]
        for _, move in sorted(noisy):
            after = heuristic.after(state, move)
            if after not in seen:
                break
        else:
            break
        table_moves += move[1] != HOME
        if after.next_home != state.next_home:
            last_progress = table_moves
        seen.add(state := after)
    return Ending(cards_home(state), table_moves)


def backtracking_effort(heuristic: MoveHeuristic, most_positions: int, rng: Random) -> int:
    """Returns how many positions a player with Undo visits to win, or else `most_positions`.

    It always goes on from the position and move that look best among all that it has seen.
    """
    waiting: list[tuple[float, FastPosition, FastMove]] = []
    state, seen = heuristic.start, {heuristic.start}
    while not heuristic.is_done(state) and len(seen) < most_positions:
        remaining = 6 * heuristic.forced_moves(state) + 3 * len(state.cells) - 2 * cards_home(state)
        for worse, move in heuristic.ranked(state):
            score = remaining + worse + _BACKTRACKING_NOISE * rng.random()
            heapq.heappush(waiting, (score, state, move))
        while state in seen:
            if not waiting:
                return most_positions
            state = heuristic.after(*heapq.heappop(waiting)[1:])
        seen.add(state)
    return len(seen)


def counted_win(heuristic: MoveHeuristic, lines: int) -> int | None:
    """Returns the table moves in the win of a player who counts moves, or None if it finds none.

    After each table move it keeps the `lines` positions that seem to need the fewest more.
    """
    sent = heuristic.generator.with_every_card_sent

    def promise(state: FastPosition) -> tuple[float, FastPosition]:
        room = state.columns.count(b"") - len(state.cells)
        disorder = sum(map(_cards_over_lower_ones, state.columns))
        comfort = 0.5 * room + 0.2 * cards_home(state) - 0.2 * disorder
        return heuristic.cards_in_the_way(state) - comfort, state

    level = {heuristic.start, sent(heuristic.start)}
    seen = set(level)
    for table_moves in range(_LONGEST_LINE):
        if any(map(heuristic.is_done, level)):
            return table_moves
        following = set()
        for state in heapq.nsmallest(lines, level, key=promise):
            moves = [move for _, move in heuristic.ranked(state) if move[1] != HOME]
            for move in moves[:_MOVES_CONSIDERED]:
                after = heuristic.after(state, move)
                following |= {after, sent(after)}
        level = following - seen
        seen |= level
    return None


@lru_cache(maxsize=2**16)
def _cards_over_lower_ones(column: bytes) -> int:
    return sum(card >> 2 > min(column[:index]) >> 2 for index, card in enumerate(column) if index)
