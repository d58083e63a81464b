"""The simulated players: a greedy one, one who looks a move ahead, and those who search."""

import heapq
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from baker.engine import Move
from baker.engine.layouts import HOME
from puzzle_generator.fast_position import FastMove, FastPosition, engine_move
from puzzle_generator.heuristic import MoveHeuristic
from puzzle_generator.proofs import MOST_VISIBLE_LOSS, UndecidedError, loss_proof_size

_LONGEST_LINE = 10  # of table moves, where the task has no limit
# In imagined table moves: what it takes to imagine a move home, and to see a loss, for each
# position of the solver's proof.
_HOME_EFFORT = 0.25
_LOSS_EFFORT = 1.5


class SearchingPlayer(NamedTuple):
    """A player who gives up after imagining `most_moves`. Chance adds up to `noise` to a score.

    It drops a line as soon as its `count` of the moves still needed is more than are left.
    """

    rating: int
    most_moves: int
    noise: float
    count: Callable[[MoveHeuristic, FastPosition], int] | None
    attempts: int


SEARCHING_PLAYERS = (
    SearchingPlayer(800, 4, 10.0, None, 12),
    SearchingPlayer(1100, 10, 8.0, None, 12),
    SearchingPlayer(1400, 22, 7.0, MoveHeuristic.forced_moves, 10),
    SearchingPlayer(1700, 50, 6.0, MoveHeuristic.forced_moves, 8),
    SearchingPlayer(2000, 60, 6.0, MoveHeuristic.cards_in_the_way, 6),
    SearchingPlayer(2300, 180, 6.0, MoveHeuristic.cards_in_the_way, 4),
)


def best_looking_move(heuristic: MoveHeuristic) -> Move:
    """Returns the first move that the heuristic ranks best."""
    return engine_move(heuristic.ranked(heuristic.start)[0][1])


def greedy_play_works(heuristic: MoveHeuristic) -> bool:
    """Whether it is enough to play the best-looking move every time."""
    state, left = heuristic.start, _moves_allowed(heuristic)
    while not heuristic.is_done(state):
        fast_moves = [move for _, move in heuristic.ranked(state) if left or move[1] == HOME]
        if not fast_moves:
            return False
        state, left = heuristic.after(state, fast_moves[0]), left - (fast_moves[0][1] != HOME)
    return _loss_at_goal(heuristic, state) is None


def one_move_ahead_works(heuristic: MoveHeuristic, rng: Random | None = None) -> bool:
    """Whether it is enough to send every card home, and take the move that sends most.

    The heuristic breaks a tie, or `rng` if given.
    """
    sent = heuristic.generator.with_every_card_sent

    def outcome(
        state: FastPosition, regret: float, move: FastMove
    ) -> tuple[int, int, float, FastPosition]:
        after = sent(heuristic.after(state, move))
        goal = heuristic.objective.goal
        for_goal = 0 if goal is None else min(after.next_home[goal.suit], goal + 4)
        return for_goal, sum(after.next_home), rng.random() if rng else -regret, after

    state = sent(heuristic.start)
    for _ in range(_moves_allowed(heuristic)):
        if heuristic.is_done(state) or not heuristic.ranked(state):
            break
        state = max(outcome(state, *ranked) for ranked in heuristic.ranked(state))[-1]
    return heuristic.is_done(state) and _loss_at_goal(heuristic, state) is None


def solves(player: SearchingPlayer, heuristic: MoveHeuristic, rng: Random) -> bool:
    """Whether the player reaches the goal in one attempt, which is a best-first search.

    It follows the best-looking line, and when that fails, the best-looking change to any line.
    Raises `UndecidedError` if a line reaches the goal and loses for no reason that can be seen.
    """
    allowed = _moves_allowed(heuristic)
    lines: list[tuple[float, int, FastPosition, FastMove | None]] = [
        (0.0, allowed, heuristic.start, None)
    ]
    most_left: dict[FastPosition, int] = {}
    effort = 0.0
    while lines and effort <= player.most_moves:
        regret, left, state, move = heapq.heappop(lines)
        if move is not None:
            state = heuristic.after(state, move)
        if most_left.get(state, -1) >= left:
            continue
        most_left[state] = left
        if move is not None:
            effort += _HOME_EFFORT if move[1] == HOME else 1
        if heuristic.is_done(state):
            loss = _loss_at_goal(heuristic, state)
            if loss is None:
                return True
            if loss > MOST_VISIBLE_LOSS:
                raise UndecidedError
            effort += _LOSS_EFFORT * (loss + 2)
        elif player.count is None or player.count(heuristic, state) <= left:
            noisy = [
                (worse + player.noise * rng.random(), move)
                for worse, move in heuristic.ranked(state)
                if left or move[1] == HOME
            ]
            best = min(noisy)[0] if noisy else 0
            for worse, move in noisy:
                moves_left = left - (move[1] != HOME)
                heapq.heappush(lines, (regret + worse - best, moves_left, state, move))
    return False


def _moves_allowed(heuristic: MoveHeuristic) -> int:
    return heuristic.objective.limit or _LONGEST_LINE


def _loss_at_goal(heuristic: MoveHeuristic, state: FastPosition) -> int | None:
    if heuristic.objective.goal is None:
        return None
    return loss_proof_size(heuristic.generator.position_of(state))
