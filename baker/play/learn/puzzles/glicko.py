"""Glicko-2, as in Mark Glickman's "Example of the Glicko-2 system"."""

from collections.abc import Sequence
from math import exp, hypot, log, pi, sqrt
from typing import NamedTuple

_SCALE, _CENTRE = 173.7178, 1500
_TAU = 0.5  # how fast the volatility may change
_TOLERANCE = 1e-6


class Rating(NamedTuple):
    value: float = _CENTRE
    deviation: float = 500
    volatility: float = 0.06


def updated_rating(player: Rating, games: Sequence[tuple[Rating, bool]]) -> Rating:
    """The rating after one period. Each game has its opponent, and whether it was won."""
    mu, phi = (player.value - _CENTRE) / _SCALE, player.deviation / _SCALE
    information = surprise = 0.0
    for opponent, is_won in games:
        weight = 1 / sqrt(1 + 3 * (opponent.deviation / _SCALE / pi) ** 2)
        expected = 1 / (1 + exp(-weight * (player.value - opponent.value) / _SCALE))
        information += weight**2 * expected * (1 - expected)
        surprise += weight * (is_won - expected)
    volatility = _volatility(player.volatility, phi, 1 / information, surprise / information)
    phi = 1 / sqrt(1 / hypot(phi, volatility) ** 2 + information)
    return Rating(_CENTRE + _SCALE * (mu + phi**2 * surprise), _SCALE * phi, volatility)


def _volatility(sigma: float, phi: float, variance: float, delta: float) -> float:
    """The root of the paper's f, by the Illinois method. The letters are the paper's."""
    start, spread = log(sigma**2), phi**2 + variance

    def f(x: float) -> float:
        pull = exp(x) * (delta**2 - spread - exp(x)) / (2 * (spread + exp(x)) ** 2)
        return pull - (x - start) / _TAU**2

    a = start
    if delta**2 > spread:
        b = log(delta**2 - spread)
    else:
        b = start - _TAU
        while f(b) < 0:
            b -= _TAU
    f_a, f_b = f(a), f(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        if f_c * f_b <= 0:
            a, f_a = b, f_b
        else:
            f_a /= 2
        b, f_b = c, f_c
    return exp(a / 2)
