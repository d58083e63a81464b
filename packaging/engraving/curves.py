"""Smooth curves through points. A point is a complex number, with y downward.

A curve is written as its points, such as "0,0 10,-4 20,0!". It turns a corner at each "!".
"""

from bisect import bisect_right
from cmath import rect
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise
from math import pi, sin, tau
from typing import NamedTuple

Segment = tuple[complex, complex, complex, complex]  # a cubic Bézier curve


class Node(NamedTuple):
    point: complex
    is_corner: bool = False


Curve = str | Sequence[Node]


def nodes(curve: Curve) -> list[Node]:
    if not isinstance(curve, str):
        return list(curve)
    return [
        Node(complex(*map(float, word.rstrip("!").split(","))), word.endswith("!"))
        for word in curve.split()
    ]


def mapped(curve: Curve, move: Callable[[complex], complex]) -> list[Node]:
    return [Node(move(point), is_corner) for point, is_corner in nodes(curve)]


def symmetric(half: Curve) -> list[Node]:
    """A closed outline from its right half, which begins and ends on x = 0."""
    return nodes(half) + mapped(half, lambda point: -point.conjugate())[-2:0:-1]


def oval(x: float, y: float, across: float, down: float = 0, count: int = 6) -> list[Node]:
    turns = (rect(1, tau * step / count) for step in range(count))
    return [Node(complex(x + t.real * across, y + t.imag * (down or across))) for t in turns]


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 0j


def segments(curve: Curve, *, closed: bool) -> list[Segment]:
    given = nodes(curve)
    count = len(given)

    def heading(at: int) -> complex:
        point, is_corner = given[at % count]
        if is_corner or (not closed and at in (0, count - 1)):
            return 0j
        return unit(unit(point - given[at - 1].point) + unit(given[(at + 1) % count].point - point))

    result = []
    for at in range(count if closed else count - 1):
        start, end = given[at].point, given[(at + 1) % count].point
        chord, leaving, arriving = unit(end - start), heading(at), heading(at + 1)
        # At a corner the curve goes on as the arc of a circle would.
        leaving = leaving or (chord**2 * arriving.conjugate() if arriving else chord)
        arriving = arriving or chord**2 * leaving.conjugate()
        reach = abs(end - start) * 0.35
        result.append((start, start + leaving * reach, end - arriving * reach, end))
    return result


def flattened(curve: Curve, *, closed: bool = False) -> list[complex]:
    points = [nodes(curve)[0].point]
    for a, b, c, d in segments(curve, closed=closed):
        for t in (step / 8 for step in range(1, 9)):
            s = 1 - t
            points.append(s**3 * a + 3 * s * s * t * b + 3 * s * t * t * c + t**3 * d)
    return points


def length(curve: Curve) -> float:
    return sum(abs(b - a) for a, b in pairwise(flattened(curve)))


def spaced(curve: Curve, count: int) -> list[tuple[complex, complex]]:
    """Points at even distances from one end of a curve to the other, each with its heading."""
    points = flattened(curve)
    along = [0.0, *accumulate(abs(b - a) for a, b in pairwise(points))]
    result = []
    for step in range(count):
        distance = along[-1] * step / (count - 1)
        at = min(bisect_right(along, distance), len(points) - 1)
        heading = unit(points[at] - points[at - 1])
        result.append((points[at] - heading * (along[at] - distance), heading))
    return result


def banks(spine: Curve, widths: Sequence[float]) -> tuple[list[Node], list[Node]]:
    """The two sides of a band along a curve. Its widths are spread evenly from end to end."""
    count = max(len(widths), len(nodes(spine)))
    left, right = [], []
    for step, (point, heading) in enumerate(spaced(spine, count)):
        at, part = divmod(step / (count - 1) * (len(widths) - 1), 1)
        width = widths[int(at)] * (1 - part) + widths[min(int(at) + 1, len(widths) - 1)] * part
        left.append(Node(point + heading * 0.5j * width))
        right.append(Node(point - heading * 0.5j * width))
    return left, right


def band(spine: Curve, widths: Sequence[float], *, round_ends: bool = False) -> list[Node]:
    """The outline of a band along a curve. An end of no width is a point."""
    left, right = banks(spine, widths)

    def end(one: complex, other: complex) -> Iterator[Node]:
        if abs(one - other) < 0.01:
            yield Node(one, True)
        elif round_ends:
            tip = (one + other) / 2 + (other - one) * 0.5j
            yield from (Node(one, True), Node(tip), Node(other, True))
        else:
            yield from (Node(one, True), Node(other, True))

    head, foot = end(right[0].point, left[0].point), end(left[-1].point, right[-1].point)
    return [*head, *left[1:-1], *foot, *right[-2:0:-1]]


def swelling(spine: Curve, width: float) -> list[Node]:
    """The outline of a burin's stroke, which is pointed at both ends."""
    count = max(3, len(nodes(spine)) + (len(nodes(spine)) > 3))
    inner = [width * sin(pi * step / (count - 1)) ** 0.7 for step in range(1, count - 1)]
    return band(spine, [0, *inner, 0])


def simplified(points: Sequence[complex], tolerance: float) -> list[complex]:
    """The few points of a polyline that keep its shape (Douglas and Peucker's method)."""
    if len(points) < 3:
        return list(points)
    start, heading = points[0], unit(points[-1] - points[0])
    gaps = [abs(((p - start) / heading).imag if heading else p - start) for p in points]
    worst = gaps.index(max(gaps))
    if gaps[worst] <= tolerance:
        return [start, points[-1]]
    return simplified(points[: worst + 1], tolerance)[:-1] + simplified(points[worst:], tolerance)
