"""Turns a plate's light and shade into washes, and into lines that swell where it is dark."""

import re
from cmath import rect
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise
from math import ceil, radians

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPolygonF

from engraving.curves import Node, flattened, length, simplified, spaced, unit
from engraving.plate import Form, Plate

_RESOLUTION = 3  # pixels to a unit
_STEP = 0.5  # along a line, in units
_BARE, _CROSSED = 0.1, 0.44  # the tones at which lines begin, and a second set across them
_SHADE = unit(1 + 0.7j)  # the way that the light falls
_Mode = QPainter.CompositionMode
Polygon = list[complex]


class Shading:
    """How dark each point of a plate is, and which form shows there."""

    def __init__(self, plate: Plate) -> None:
        self._forms = [mark for mark in plate.marks if isinstance(mark, Form)]
        box = QRectF()
        for form in self._forms:
            box |= _path(form.outline).boundingRect()
        box.setBottom(min(box.bottom(), plate.foot * _RESOLUTION))
        self._box = box.toAlignedRect()
        tones, owners = _layer(self._box), _layer(self._box)
        with _painter(tones, self._box) as shader, _painter(owners, self._box) as numberer:
            numberer.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            for number, form in enumerate(self._forms, 1):
                _shade(shader, form)
                numberer.fillPath(_path(form.outline), QColor(number))
        self._tones = bytes(tones.constBits())[2::4]
        self._owners = memoryview(bytes(owners.constBits())).cast("I")

    def hatching(self, pitch: float, *, on_skin: bool) -> Iterator[Polygon]:
        """The outline of each line, either on the skin or on everything else."""
        for number, form in enumerate(self._forms, 1):
            if form.hatch is None or form.is_skin != on_skin:
                continue
            lines = _flowing(form, pitch) if form.flow else _ruled(form, form.hatch, pitch)
            for line in lines:
                yield from self._cut(line, number, pitch, _BARE)
            if not form.flow and not on_skin:
                for line in _ruled(form, form.hatch + 62, pitch):
                    yield from self._cut(line, number, pitch * 0.8, _CROSSED)

    def contours(self) -> Iterator[tuple[Polygon, Polygon]]:
        """The two sides of each stroke that thickens a form's outline, where that shows."""
        for number, form in enumerate(self._forms, 1):
            points = flattened(form.outline, closed=True)
            area = sum((a.conjugate() * b).imag for a, b in pairwise(points))
            around = [Node(point, True) for point in points]
            rim = []
            for point, heading in spaced(around, ceil(length(around) * 1.3) + 1):
                out = heading * (-1j if area > 0 else 1j)
                weight = form.edge * (0.32 + (0.08 if form.is_skin else 0.2) * (out / _SHADE).real)
                shows = weight > 0.13 and self._owner(point - out * 0.5) == number
                rim.append((point, out * weight) if shows else None)
            for shows, group in groupby(rim, bool):
                run = list(group)
                if shows and len(run) > 5:
                    (first, _), *middle, (last, _) = run
                    outer, inner = ([p + step * way for p, step in middle] for way in (1, -1))
                    yield [first, *outer, last], [last, *inner[::-1], first]

    def wash(self, tone: float) -> Iterator[Polygon]:
        """The outlines of all that is darker than a tone, and of the holes in it."""
        width = self._box.width()
        is_dark = self._tones.translate(bytes(level > tone * 255 for level in range(256)))
        dark = {match.start() for match in re.finditer(b"\1", is_dark)}
        onward = defaultdict(list)
        for at in sorted(dark):
            y, x = divmod(at, width)
            corners = [complex(x, y) + step for step in (0, 1, 1 + 1j, 1j, 0)]
            beyond = at - width, at + 1 if x + 1 < width else -1, at + width, at - 1 if x else -1
            for (start, end), neighbour in zip(pairwise(corners), beyond, strict=True):
                if neighbour not in dark:
                    onward[start].append(end)
        origin = complex(self._box.x(), self._box.y())
        for start in list(onward):
            loop = [start]
            while onward[loop[-1]]:
                loop.append(onward[loop[-1]].pop())
            if len(loop) > 16 * _RESOLUTION:
                outline = simplified([(point + origin) / _RESOLUTION for point in loop], 0.7)
                if len(outline) > 3:
                    yield outline[:-1]

    def _pixel(self, point: complex) -> int | None:
        x = int(point.real * _RESOLUTION - self._box.x())
        y = int(point.imag * _RESOLUTION - self._box.y())
        is_inside = 0 <= x < self._box.width() and 0 <= y < self._box.height()
        return y * self._box.width() + x if is_inside else None

    def _owner(self, point: complex) -> int:
        at = self._pixel(point)
        return 0 if at is None else self._owners[at] & 0xFFFF

    def _tone(self, point: complex, number: int) -> float:
        at = self._pixel(point)
        return self._tones[at] / 255 if at and self._owners[at] & 0xFFFF == number else 0

    def _cut(self, line: Polygon, number: int, pitch: float, bare: float) -> Iterator[Polygon]:
        depths = ((point, self._tone(point, number) - bare) for point in line)
        for is_cut, group in groupby(depths, lambda each: each[1] > 0):
            run = list(group)
            if not is_cut or abs(run[0][0] - run[-1][0]) < pitch * 1.3:
                continue
            one, other = [run[0][0]], [run[-1][0]]
            for (before, _), (point, depth), (after, _) in zip(run, run[1:], run[2:], strict=False):
                side = unit(after - before) * 0.5j * pitch * min(0.06 + depth * 0.62, 0.46)
                one.append(point + side)
                other.insert(1, point - side)
            sides = [*one, other[0]], [*other, one[0]]
            outline = [point for side in sides for point in simplified(side, pitch * 0.07)[:-1]]
            if len(outline) > 2:
                yield outline


def _ruled(form: Form, angle: float, pitch: float) -> Iterator[Polygon]:
    """Parallel lines over a form, bowed a little so that it looks round."""
    heading = rect(1, radians(-angle))
    turned = [point / heading for point in flattened(form.outline, closed=True)]
    left, right = min(p.real for p in turned), max(p.real for p in turned)
    top, foot = min(p.imag for p in turned), max(p.imag for p in turned)
    middle, half = (left + right) / 2, (right - left) / 2
    bow = half * 0.2
    steps = [left + step * _STEP for step in range(ceil(2 * half / _STEP))]
    for row in range(ceil((foot - top + bow) / pitch)):
        y = top + row * pitch
        yield [complex(x, y - bow * ((x - middle) / half) ** 2) * heading for x in steps]


def _flowing(form: Form, pitch: float) -> Iterator[Polygon]:
    """Lines that blend from each of a form's guides to the next."""
    count = ceil(max(map(length, form.flow)) / _STEP)
    for one, other in pairwise([point for point, _ in spaced(g, count)] for g in form.flow):
        gaps = sorted(abs(a - b) for a, b in zip(one, other, strict=True))
        lines = max(1, round(gaps[count * 3 // 4] / pitch * 1.1))
        for line in range(lines):
            yield [a + (b - a) * (line + 0.5) / lines for a, b in zip(one, other, strict=True)]


def _shade(painter: QPainter, form: Form) -> None:
    """Paint a form's tones in grey, in which white is the darkest, and the shadow that it casts."""
    path = _path(form.outline)
    margin = round(_RESOLUTION * (3 * max(form.cast, form.relief) + 4))
    box = path.boundingRect().toAlignedRect().adjusted(-margin, -margin, margin, margin)

    def soften(onto: QPainter, shape: QPainterPath, depth: float, blur: float) -> None:
        onto.setCompositionMode(_Mode.CompositionMode_SourceAtop)
        onto.setOpacity(abs(depth))
        onto.drawImage(box.topLeft(), _blurred(shape, box, "white" if depth > 0 else "black", blur))
        onto.setOpacity(1)

    if form.cast:
        fall = form.cast * _RESOLUTION
        soften(painter, path.translated(fall * 0.7, fall), 0.4, form.cast * 0.7)
    tones = _layer(box)
    with _painter(tones, box) as inside:
        inside.fillPath(path, QColor.fromRgbF(form.tone, form.tone, form.tone))
        if form.relief:
            reach = form.relief * _RESOLUTION
            around = path.translated(-reach * 0.9, -reach * 0.35)
            around.addRect(QRectF(box))
            soften(inside, around, 0.3 if form.is_skin else 0.48, form.relief * 0.9)
        for shadow in form.shadows:
            soften(inside, _path(shadow.outline), shadow.depth, shadow.blur)
    painter.setCompositionMode(_Mode.CompositionMode_SourceOver)
    painter.drawImage(box.topLeft(), tones)


def _blurred(path: QPainterPath, box: QRect, colour: str, blur: float) -> QImage:
    image = _layer(box)
    with _painter(image, box) as painter:
        painter.fillPath(path, QColor(colour))
    smoothly = Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
    for share in (0.9, 0.7, 0.5):  # Each loss of detail is on another grid, so that none shows.
        small = box.size() / max(1, blur * _RESOLUTION * share)
        image = image.scaled(small, *smoothly).scaled(box.size(), *smoothly)
    return image


def _path(outline: list[Node]) -> QPainterPath:
    points = (point * _RESOLUTION for point in flattened(outline, closed=True))
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(point.real, point.imag) for point in points]))
    return path


def _layer(box: QRect) -> QImage:
    image = QImage(box.size(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    return image


def _painter(image: QImage, box: QRect) -> QPainter:
    painter = QPainter(image)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(-box.topLeft())
    return painter
