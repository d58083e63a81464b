"""A puzzle's rating, from how the simulated players fare."""

from random import Random

from puzzle_generator.heuristic import MoveHeuristic
from puzzle_generator.players import SEARCHING_PLAYERS, solves

# The players are taken to miss a little and to guess a little, so that every rating is finite.
_SMOOTHING = 0.03


def rate(heuristic: MoveHeuristic, rng: Random) -> int:
    """Returns the rating at which Elo's formula expects the players to score what they did."""
    score = 0.0
    for player in SEARCHING_PLAYERS:
        solved = sum(solves(player, heuristic, rng) for _ in range(player.attempts))
        score += _SMOOTHING + (1 - 2 * _SMOOTHING) * solved / player.attempts
    return min(range(400, 2900, 10), key=lambda rating: abs(_expected_score(rating) - score))


def _expected_score(rating: int) -> float:
    return sum(1 / (1 + 10 ** ((rating - player.rating) / 400)) for player in SEARCHING_PLAYERS)
