"""A drawing, as a list of marks from the back to the front. The light is at the upper left."""

from cmath import phase, rect
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import degrees, inf, radians
from typing import NamedTuple

from engraving.curves import (
    Curve,
    Node,
    band,
    banks,
    length,
    mapped,
    nodes,
    oval,
    spaced,
    swelling,
)
from engraving.tints import INK, LINEN


class Shadow(NamedTuple):
    outline: list[Node]
    depth: float  # below zero for a light
    blur: float


@dataclass
class Form:
    """A tinted shape with an outline, which is shaded and hatched and hides what is behind it."""

    outline: list[Node]
    tint: str
    edge: float  # the outline's width
    tone: float = 0  # from 0 for bare paper to 1 for solid ink
    relief: float = 0  # how far the shade reaches in from the edge
    cast: float = 0  # how far its shadow falls
    hatch: float | None = None  # the lines' angle in degrees, or None for no lines
    flow: Sequence[list[Node]] = ()  # curves for the lines to follow, in place of an angle
    is_skin: bool = False
    shadows: list[Shadow] = field(default_factory=list)


class Detail(NamedTuple):
    """A flat shape, which lies on a form."""

    outline: list[Node]
    tint: str
    opacity: float = 1


class Glow(NamedTuple):
    """A soft round spot of colour, as on a cheek."""

    outline: list[Node]


class Plate:
    def __init__(self, foot: float = inf) -> None:
        self.marks: list[Form | Detail | Glow] = []
        self.foot = foot  # Nothing is drawn below this.
        self._moves: list[Callable[[complex], complex]] = []
        self._scale = 1.0
        self._form: Form

    @contextmanager
    def warped(self, move: Callable[[complex], complex]) -> Iterator[None]:
        self._moves.append(move)
        yield
        self._moves.pop()

    @contextmanager
    def placed(
        self, x: float, y: float, scale: float = 1, turn: float = 0, across: float = 1
    ) -> Iterator[None]:
        """Draw about another origin, turned clockwise. `across` narrows, or at -1 mirrors."""
        origin, factor, outer = complex(x, y), rect(scale, radians(turn)), self._scale
        self._scale *= scale
        with self.warped(lambda p: origin + factor * complex(p.real * across, p.imag)):
            yield
        self._scale = outer

    def along(self, curve: Curve, gap: float, scale: float = 1) -> Iterator[int]:
        """Run a loop's body at even steps along a curve, with x pointing along it."""
        for step, (point, heading) in enumerate(spaced(curve, round(length(curve) / gap) + 1)):
            with self.placed(point.real, point.imag, scale, degrees(phase(heading))):
                yield step

    def both_sides(self) -> Iterator[int]:
        """Run a loop's body as it is written, and then mirrored."""
        for side in (1, -1):
            with self.placed(0, 0, across=side):
                yield side

    def form(
        self,
        outline: Curve,
        tint: str,
        hatch: float | None = 60,
        *,
        tone: float = 0.08,
        relief: float = 4,
        cast: float = 2,
        edge: float = 0.9,
        flow: Sequence[Curve] = (),
        is_skin: bool = False,
    ) -> None:
        guides = [self._on_plate(guide) for guide in flow]
        sizes = edge * min(self._scale, 1) ** 0.5, tone, relief * self._scale, cast * self._scale
        self._form = Form(self._on_plate(outline), tint, *sizes, hatch, guides, is_skin)
        self.marks.append(self._form)

    def trinket(self, outline: Curve, tint: str, edge: float = 0.65, relief: float = 1.2) -> None:
        """A form that is too small to hatch."""
        self.form(outline, tint, None, tone=0, relief=relief, cast=1, edge=edge)

    def rod(self, spine: Curve, widths: Sequence[float], tint: str, edge: float = 0.7) -> None:
        """A narrow form with round ends."""
        self.trinket(band(spine, widths, round_ends=True), tint, edge, max(widths) / 3.5)

    def ribbon(self, spine: Curve, widths: Sequence[float], tint: str, tone: float = 0.15) -> None:
        """A band that is hatched along its length."""
        flow, relief = banks(spine, widths), max(widths) / 5
        self.form(band(spine, widths), tint, tone=tone, relief=relief, edge=0.7, flow=flow)

    def shade(self, outline: Curve, depth: float = 0.3, blur: float = 3) -> None:
        """Darken part of the latest form, or lighten it."""
        self._form.shadows.append(Shadow(self._on_plate(outline), depth, blur * self._scale))

    def fill(self, outline: Curve, tint: str, edge: float = 0, opacity: float = 1) -> None:
        """A flat shape. One with an outline also keeps the hatching off."""
        shape = self._on_plate(outline)
        self.marks.append(Form(shape, tint, edge) if edge else Detail(shape, tint, opacity))

    def lines(self, spines: str, width: float = 0.8, tint: str = INK) -> None:
        """Strokes of the burin, with "|" between one and the next."""
        for spine in spines.split("|"):
            self.fill(swelling(spine, width), tint)

    def folds(self, spines: str, breadth: float = 5, depth: float = 0.45) -> None:
        """Creases in the latest form, each with light on its left and shade on its right."""
        for spine in spines.split("|"):
            self.shade(mapped(swelling(spine, breadth), lambda p: p - breadth * 0.7), -0.6, 2)
            self.shade(mapped(swelling(spine, breadth), lambda p: p + breadth * 0.35), depth, 2)
        self.lines(spines, 0.9)

    def dot(self, x: float, y: float, radius: float, tint: str, edge: float = 0) -> None:
        self.fill(oval(x, y, radius, count=4), tint, edge)

    def beads(self, curve: Curve, radius: float, tint: str = LINEN, gap: float = 2.05) -> None:
        for point, _ in spaced(curve, round(length(curve) / (radius * gap)) + 1):
            self.dot(point.real, point.imag, radius, tint, 0.45 if radius > 1 else 0)

    def glow(self, x: float, y: float, radius: float) -> None:
        self.marks.append(Glow(self._on_plate(oval(x, y, radius, count=4))))

    def _on_plate(self, curve: Curve) -> list[Node]:
        for move in reversed(self._moves):
            curve = mapped(curve, move)
        return nodes(curve)
