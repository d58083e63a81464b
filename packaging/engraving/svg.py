"""Writes plates as SVG. Coordinates are whole numbers on a fine grid, which keeps files small."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import TypeVar

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPolygonF

from engraving.burin import Polygon, Shading
from engraving.curves import Node, flattened
from engraving.fitting import Bezier, fitted
from engraving.plate import Detail, Form, Glow, Plate
from engraving.tints import INK, SANGUINE

_GRID, _WASH_GRID = 8, 1.5  # steps to a unit
_WASH, _WASH_TONES, _WASH_OPACITY = "#42160e", (0.22, 0.42), 0.17
_TOLERANCE = 0.17  # how far a written curve may stray, in units
_LINES_IN_A_PATH = 16  # Qt fills many small paths faster than one large one.
# An outline is this many pixels wide at any size, so that small cards keep their drawing.
_HAIRLINE, _OUTLINE = 0.46, 0.66
_BLUSH = (
    '<defs><radialGradient id="blush"><stop offset="0" stop-color="#e0504a" stop-opacity=".28"/>'
    '<stop offset=".6" stop-color="#e0504a" stop-opacity=".09"/>'
    '<stop offset="1" stop-color="#e0504a" stop-opacity="0"/></radialGradient></defs>'
)
_Line = TypeVar("_Line")


@dataclass
class _Path:
    """Shapes of one style, and the room that each takes."""

    style: str
    data: str
    rooms: list[QPolygonF]


def tinted(plate: Plate) -> str:
    """A plate's colours and outlines."""
    paths: list[_Path] = []
    for path in _paths(plate):
        _merge(paths, path)
    marks = "".join(f'<path {path.style} d="{path.data}"/>' for path in paths)
    return f'<g transform="scale({1 / _GRID})" stroke-width="{_HAIRLINE}">{marks}</g>'


def washed(shading: Shading) -> str:
    """The shade that goes over a tinted plate, which is all that a small card needs."""
    washes = "".join(_polygons(shading.wash(tone), _WASH_GRID) for tone in _WASH_TONES)
    return (
        f'<g transform="scale({1 / _WASH_GRID:.5})" fill="{_WASH}" fill-opacity="{_WASH_OPACITY}"'
        f' fill-rule="evenodd">{washes}</g>'
    )


def hatched(shading: Shading, pitch: float, *, on_skin: bool = False) -> str:
    """The lines that go over a tinted plate."""
    lines = list(shading.hatching(pitch, on_skin=on_skin))
    paths = "".join(_polygons(batch, _GRID) for batch in _batches(lines))
    ink = SANGUINE if on_skin else INK
    return f'<g transform="scale({1 / _GRID})" fill="{ink}" fill-opacity=".8">{paths}</g>'


def contoured(shading: Shading) -> str:
    """Heavier outlines on the shaded side of each form, for large cards."""
    strokes = []
    for outer, inner in shading.contours():
        curves = [*fitted(outer, _TOLERANCE), *fitted(inner, _TOLERANCE)]
        strokes.append(_curves(curves))
    paths = "".join(f'<path d="{"".join(batch)}"/>' for batch in _batches(strokes))
    return f'<g transform="scale({1 / _GRID})" fill="{INK}">{paths}</g>'


def document(elements: dict[str, str]) -> str:
    """A file with these elements by their ids, set out in rows for viewing."""
    groups = "".join(
        f'<g transform="translate({at % 6 * 220 + 110} {at // 6 * 220 + 110})">'
        f'<g id="{name}">{content}</g></g>\n'
        for at, (name, content) in enumerate(elements.items())
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1320 1200">\n'
        f"<!-- Written by packaging/make_engraved_deck.py. -->\n{_BLUSH}\n{groups}</svg>\n"
    )


def _batches(lines: list[_Line]) -> list[list[_Line]]:
    return [lines[at : at + _LINES_IN_A_PATH] for at in range(0, len(lines), _LINES_IN_A_PATH)]


def _paths(plate: Plate) -> Iterator[_Path]:
    for mark in plate.marks:
        style = 'fill="url(#blush)"' if isinstance(mark, Glow) else f'fill="{mark.tint}"'
        if isinstance(mark, Form) and mark.edge:
            style += f' stroke="{INK}" vector-effect="non-scaling-stroke"'
            style += f' stroke-width="{_OUTLINE}"' if mark.edge > 0.72 else ""
        if isinstance(mark, Detail) and mark.opacity < 1:
            style += f' fill-opacity="{mark.opacity}"'
        points = [
            complex(p.real, min(p.imag, plate.foot)) for p in flattened(mark.outline, closed=True)
        ]
        room = QPolygonF([QPointF(point.real, point.imag) for point in points])
        if not room.boundingRect().isEmpty():
            yield _Path(style, _curves(list(_outline(mark.outline, points))), [room])


def _merge(paths: list[_Path], new: _Path) -> None:
    """Add a shape to an earlier path of its style if it overlaps nothing since, or else anew."""
    room = new.rooms[0]
    box = room.boundingRect()
    for path in reversed(paths if "url(" not in new.style else []):
        if any(box.intersects(r.boundingRect()) and room.intersects(r) for r in path.rooms):
            break
        if path.style == new.style:
            path.data += new.data
            path.rooms += new.rooms
            return
    paths.append(new)


def _outline(outline: list[Node], points: Polygon) -> Iterator[Bezier]:
    steps = (len(points) - 1) // len(outline)
    corners = [at * steps for at, node in enumerate(outline) if node.is_corner and at]
    size = max(abs(point - points[0]) for point in points)
    for start, end in pairwise([0, *corners, len(points) - 1]):
        yield from fitted(points[start : end + 1], min(_TOLERANCE, 0.07 + size / 250))


def _curves(curves: list[Bezier]) -> str:
    on_grid = [[_on_grid(point, _GRID) for point in curve] for curve in curves]
    if len(on_grid[-1]) == 2:  # Closing the path draws a last straight line.
        on_grid.pop()
    data = f"M{_numbers([_on_grid(curves[0][0], _GRID)])}"
    for count, alike in groupby(on_grid, len):
        data += "lqc"[count - 2] + _numbers([p - curve[0] for curve in alike for p in curve[1:]])
    return data + "z"


def _polygons(polygons: Iterable[Polygon], grid: float) -> str:
    data, pen = "", 0j
    for polygon in polygons:
        points = [_on_grid(point, grid) for point in polygon]
        data += f"m{_numbers([b - a for a, b in pairwise([pen, *points])])}z"
        pen = points[0]
    return f'<path d="{data}"/>' if data else ""


def _on_grid(point: complex, grid: float) -> complex:
    return complex(round(point.real * grid), round(point.imag * grid))


def _numbers(points: Sequence[complex]) -> str:
    return " ".join(f"{int(point.real)} {int(point.imag)}" for point in points).replace(" -", "-")
