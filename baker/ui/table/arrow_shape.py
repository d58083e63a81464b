"""The course and the outline of the arrow that shows a move."""

from collections.abc import Iterable, Iterator
from itertools import product
from math import hypot

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF, QRegion

from baker.ui.table.layout import Rect

# How far each end may bow aside: of the arrow's length, or for a long one of `_LONG` card widths.
_BOWS = (0.2, -0.2, 0.08, -0.08, 0.36, -0.36, 0.55, -0.55)
_LONG = 4.5
_PROBES_PER_CARD = 8
# What a course costs: for each probe that meets an index or leaves the table, and for its bows.
_CROSSING, _OUTSIDE, _BOWING, _LOPSIDED = 1.0, 100.0, 3.0, 5.0
# In arrowheads' lengths.
_TAIL, _NECK, _BARBS = 0.1, 0.18, 0.54
_OUTLINE_POINTS = 48


def head_length(card_width: int) -> float:
    return max(card_width * 0.33, 16)


def route(
    tail: QPointF, tip: QPointF, card_width: int, indices: Iterable[Rect], table: QRectF
) -> QPainterPath:
    """The gentlest curve from `tail` to `tip` that stays on the table and crosses few indices."""
    half = round(head_length(card_width) * _NECK) + 1
    avoided, room = QRegion(), table.adjusted(2 * half, 2 * half, -2 * half, -2 * half)
    for index in indices:
        avoided += QRect(*index.grown(half))
    line = tip - tail
    length = hypot(line.x(), line.y()) or 1
    aside = QPointF(line.y(), -line.x()) * min(_LONG * card_width / length, 1)
    aside *= 1 if line.x() > 0 else -1  # Of two equal courses, the upper one is taken.
    probes = min(round(length / card_width * _PROBES_PER_CARD) + 4, 80)

    def courses() -> Iterator[tuple[float, QPainterPath]]:
        for first, second in product(_BOWS, repeat=2):
            if first * second > 0:
                curve = QPainterPath(tail)
                curve.cubicTo(tail + line / 4 + aside * first, tip - line / 4 + aside * second, tip)
                yield (
                    _BOWING * abs(abs(first + second) - 0.4) + _LOPSIDED * abs(first - second),
                    curve,
                )

    best, least = QPainterPath(), float("inf")
    for cost, curve in sorted(courses(), key=lambda course: course[0]):
        for probe in range(probes):
            if cost >= least:
                break
            point = curve.pointAtPercent(probe / probes)
            cost += _CROSSING * avoided.contains(point.toPoint())
            cost += _OUTSIDE * (not room.contains(point))
        if cost < least:
            best, least = curve, cost
    return best


def outline(course: QPainterPath, card_width: int) -> QPainterPath:
    """One closed shape: a shaft that widens from a round tail, and a swept head."""
    head = min(head_length(card_width), course.length() / 2)
    end = course.percentAtLength(course.length() - head * 0.8)
    spine = [course.pointAtPercent(end * at / _OUTLINE_POINTS) for at in range(_OUTLINE_POINTS + 1)]
    tip = course.pointAtPercent(1)
    left, right = [], []
    for at, (point, onward) in enumerate(zip(spine, [*spine[1:], tip], strict=True)):
        across = _across(onward - point) * head * (_TAIL + (_NECK - _TAIL) * at / _OUTLINE_POINTS)
        left.append(point + across)
        right.append(point - across)
    base, barb = spine[-1] - (tip - spine[-1]) / 4, _across(tip - spine[-1]) * head * _BARBS
    shape = QPainterPath()
    shape.addPolygon(QPolygonF([*left, base + barb, tip, base - barb, *reversed(right)]))
    behind = _across(_across(spine[1] - spine[0])) * head * _TAIL * 1.4
    shape.cubicTo(right[0] + behind, left[0] + behind, left[0])
    shape.closeSubpath()
    return shape


def _across(heading: QPointF) -> QPointF:
    """The unit vector at a right angle to `heading`."""
    return QPointF(-heading.y(), heading.x()) / (hypot(heading.x(), heading.y()) or 1)
