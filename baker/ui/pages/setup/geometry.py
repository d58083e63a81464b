"""Finds one rectangle among several, for a pointer or an arrow key."""

from typing import TypeVar

from baker.ui.table.layout import Rect

K = TypeVar("K")


def nearest(rects: dict[K, Rect], x: float, y: float) -> K:
    """The key of the rectangle that is nearest to a point."""

    def distance(key: K) -> float:
        rect = rects[key]
        across = max(rect.x - x, x - rect.x - rect.width, 0)
        down = max(rect.y - y, y - rect.y - rect.height, 0)
        return across**2 + down**2

    return min(rects, key=distance)


def neighbour(rects: dict[K, Rect], start: K, across: int, down: int) -> K:
    """The key of the nearest rectangle in that direction, or `start` if there is none."""
    distances = {}
    for key, rect in rects.items():
        x, y = rect.x - rects[start].x, rect.y - rects[start].y
        if (ahead := x * across + y * down) > 0:
            distances[key] = ahead + 2 * abs(x * down + y * across)
    return min(distances, key=distances.__getitem__, default=start)
