"""Finds few Bézier curves that follow a row of points, since Qt is slow to read many."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from math import comb

Bezier = tuple[complex, ...]  # two points for a line, three for a quadratic, four for a cubic


def fitted(points: Sequence[complex], tolerance: float) -> Iterator[Bezier]:
    """Curves from the first point to the last, each as long as it can be."""
    start = 0
    while start < len(points) - 1:
        end, curve = start + 1, (points[start], points[start + 1])
        while end < len(points) - 1:
            further = min(end + 2, len(points) - 1)
            if not (longer := _one_curve(points[start : further + 1], tolerance)):
                break
            end, curve = further, longer
        yield curve
        start = end


def _one_curve(points: Sequence[complex], tolerance: float) -> Bezier | None:
    along = [0, *accumulate(abs(b - a) for a, b in pairwise(points))]
    for degree in range(1, min(4, len(points))):
        times = [distance / (along[-1] or 1) for distance in along]
        for _ in range(degree * 2 - 1):
            curve = _least_squares(points, times, degree)
            misses = [point - point_at(curve, t) for point, t in zip(points, times, strict=True)]
            if max(map(abs, misses)) <= tolerance:
                return curve
            speed = tuple(degree * (b - a) for a, b in pairwise(curve))
            times = [
                min(max(t + (miss / (point_at(speed, t) or 1)).real, 0), 1)
                for t, miss in zip(times, misses, strict=True)
            ]
    return None


def _least_squares(points: Sequence[complex], times: list[float], degree: int) -> Bezier:
    first, last = points[0], points[-1]
    if degree == 1:
        return first, last
    weights = [_weights(degree, t) for t in times]
    rests = [p - w[0] * first - w[-1] * last for p, w in zip(points, weights, strict=True)]
    one, other = (sum(w[i] * r for w, r in zip(weights, rests, strict=True)) for i in (1, 2))
    a, b, c = (sum(w[i] * w[j] for w in weights) for i, j in ((1, 1), (1, 2), (2, 2)))
    if degree == 2:
        return first, one / (a or 1), last
    determinant = a * c - b * b or 1
    return first, (c * one - b * other) / determinant, (a * other - b * one) / determinant, last


def _weights(degree: int, t: float) -> list[float]:
    return [comb(degree, i) * t**i * (1 - t) ** (degree - i) for i in range(degree + 1)]


def point_at(curve: Bezier, t: float) -> complex:
    return sum(w * point for w, point in zip(_weights(len(curve) - 1, t), curve, strict=True))
