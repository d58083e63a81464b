"""Finds positions where only one or two moves keep the win.

Good play almost never meets one. They lie a few careless moves away from it.
"""

from collections.abc import Iterator
from random import Random

from baker.engine import Move, Position
from baker.engine.steps import take_step
from puzzle_generator.fast_position import FastPosition, engine_move, fast_position
from puzzle_generator.games import SampleGame
from puzzle_generator.heuristic import MoveHeuristic
from puzzle_generator.proofs import MOST_VISIBLE_LOSS, Objective, UndecidedError, loss_proof_size

_WALKS, _MOVES_IN_A_WALK = 60, 6
_NOISE = 25.0
_CHOICES = range(4, 10)  # With more legal moves, hardly ever do so few win.
_BUDGET = 120  # positions for a verdict
_TRIAL, _LOSSES_IN_TRIAL = 6, 3  # A game with fewer losses in its first walks has too much room.

# A position of the game, and the careless moves made from it.
_Route = tuple[Position, tuple[Move, ...]]


def only_way_positions(game: SampleGame, rng: Random) -> Iterator[Position]:
    """Yields positions in which the best-looking move loses, and every loss can be seen."""
    if not game.was_lost:
        return
    search = _Search(game)
    for walk in range(_WALKS):
        if walk == _TRIAL and search.losses < _LOSSES_IN_TRIAL:
            return
        yield from search.wander(rng)


class _Search:
    def __init__(self, game: SampleGame) -> None:
        self.heuristic = MoveHeuristic(Objective(game.opening[0], None, None))
        starts = game.opening[:8] + game.opening[-3:]
        self.winnable: dict[FastPosition, _Route] = {
            fast_position(start): (start, ()) for start in starts
        }
        self.losses = 0
        self._sizes: dict[FastPosition, int | None] = {}

    def wander(self, rng: Random) -> Iterator[Position]:
        """Plays carelessly from one of the more cramped positions that can still be won."""
        ranked = self.heuristic.ranked
        state = min(rng.choices(list(self.winnable), k=3), key=lambda each: len(ranked(each)))
        start, moves = self.winnable[state]
        for _ in range(_MOVES_IN_A_WALK):
            if not ranked(state):
                return
            _, move = min(ranked(state), key=lambda each: each[0] + _NOISE * rng.random())
            state, moves = self.heuristic.after(state, move), (*moves, engine_move(move))
            if state in self.winnable or len(ranked(state)) not in _CHOICES:
                continue
            if self._loss_proof_size(state) is not None:
                return
            self.winnable[state] = start, moves
            if self._is_only_way(state):
                position = start
                for move in moves:
                    position = take_step(position, move, auto=True).position
                yield position

    def _is_only_way(self, state: FastPosition) -> bool:
        ranked, keeping = self.heuristic.ranked(state), 0
        for index, (_, move) in enumerate(ranked):
            size = self._loss_proof_size(self.heuristic.after(state, move))
            if size is None:
                keeping += 1
                if index == 0 or keeping > 2 or 2 * keeping >= len(ranked):
                    return False
            elif size > MOST_VISIBLE_LOSS:
                return False
        return True

    def _loss_proof_size(self, state: FastPosition) -> int | None:
        """Counts what is not soon decided as a large loss, so that it is left alone."""
        if state not in self._sizes:
            try:
                self._sizes[state] = loss_proof_size(
                    self.heuristic.generator.position_of(state), _BUDGET
                )
                self.losses += self._sizes[state] is not None
            except UndecidedError:
                self._sizes[state] = _BUDGET
        return self._sizes[state]
