"""Hair, beards, fur and feathers."""

from cmath import rect
from itertools import pairwise
from math import tau

from engraving.curves import Curve, Node, band, banks, length, nodes, oval, spaced
from engraving.plate import Plate
from engraving.tints import LINEN


def tress(plate: Plate, guides: str, tint: str, tone: float = 0.34, *, loose: bool = False) -> None:
    """A sweep of hair that follows some curves, with "|" between them. Loose hair has points."""
    flow = [nodes(guide) for guide in guides.split("|")]
    tips = [guide[-1] for guide in flow[1:-1]]
    if loose:
        tips = []
        for one, other in pairwise(flow):
            near, far = ((spaced(one, 9)[at][0] + spaced(other, 9)[at][0]) / 2 for at in (7, 8))
            tips += [Node(near, True), Node(far + (far - near) * 0.3, True)]
            tips += [Node((near + spaced(other, 9)[7][0]) / 2, True), Node(other[-1].point, True)]
        tips.pop()
    first, last = (
        [Node(g[0].point, True), *g[1:-1], Node(g[-1].point, True)] for g in (flow[0], flow[-1])
    )
    roots = [guide[0] for guide in flow[-2:0:-1]]
    plate.form([*first, *tips, *last[::-1], *roots], tint, tone=tone, relief=3, edge=0.7, flow=flow)
    sheen = [Node(spaced(guide, 6)[2][0]) for guide in flow]
    plate.shade(band(sheen, [8, 8]), -0.8, 3)
    for inner in guides.split("|")[1:-1]:
        plate.lines(inner, 0.7)


def locks(plate: Plate, spines: str, width: float, tint: str, tone: float = 0.26) -> None:
    """Locks that end in points, from the back to the front, with "|" between them."""
    widths = [width * share for share in (0.3, 0.85, 1, 0.8, 0.42, 0)]
    for spine in spines.split("|"):
        outline, flow = band(spine, widths, round_ends=True), banks(spine, widths)
        plate.form(outline, tint, tone=tone, relief=width / 6, cast=1.5, edge=0.55, flow=flow)
        middle = spaced(spine, 6)[2][0]
        plate.shade(oval(middle.real, middle.imag, width * 0.5), -0.8, 2)


def curls(plate: Plate, centres: str, radius: float, tint: str, tone: float = 0.26) -> None:
    """Round curls, each wound another way."""
    for at, (centre, _) in enumerate(nodes(centres)):
        size = radius * (1, 0.86, 1.1)[at % 3]
        with plate.placed(
            centre.real, centre.imag, turn=at * 67 % 130 - 40, across=(1, -1)[at % 2]
        ):
            outer, inner = (
                [Node(rect(size * (start - shrink * step), tau * step / 5)) for step in range(7)]
                for start, shrink in ((1.02, 0.005), (0.3, 0.04))
            )
            outline = oval(0, 0, size, size * 0.92)
            plate.form(outline, tint, tone=tone, relief=size / 3, edge=0.55, flow=(outer, inner))
            spiral = (rect(size * (0.9 - 0.12 * step), tau * step / 5) for step in range(7))
            plate.lines(" ".join(f"{p.real},{p.imag}" for p in spiral), 0.8)


def ringlet(plate: Plate, spine: Curve, width: float, tint: str) -> None:
    """A corkscrew curl, whose spine runs from its tip up to its root."""
    count = length(spine) / (width * 0.56)
    for step in plate.along(spine, width * 0.56):
        with plate.placed(0, 0, width / 10 * (0.7 + 0.3 * step / count), 90):
            coil = "-4.8,-2! 0,-3.4 4.4,-7! 5.2,-3 4.4,0.6! 0,4.2 -4.4,5.4! -5.4,2"
            flow = "-6,-2 0,-3.4 6,-8", "-6,5.6 0,4.2 6,-0.6"
            plate.form(coil, tint, tone=0.3, relief=2, cast=1.2, edge=0.55, flow=flow)
            plate.shade(oval(-1.2, 0, 1.8, 6), -0.9, 1.3)


def shaggy(spine: Curve, widths: list[float], tuft: float) -> list[Node]:
    """The outline of a band whose edges are tufts."""
    sides = []
    for sign, bank in zip((1, -1), banks(spine, widths), strict=True):
        sides.append([])
        for point, heading in spaced(bank, round(length(bank) / tuft)):
            out = heading * sign * 1j
            sides[-1] += [Node(point, True), Node(point + (heading * 1.1 + out * 0.4) * tuft, True)]
    return sides[0] + sides[1][::-1]


def fur(plate: Plate, spine: Curve, widths: list[float], tint: str, tone: float = 0.2) -> None:
    outline, flow = shaggy(spine, widths, 4.5), banks(spine, widths)
    plate.form(outline, tint, tone=tone, relief=max(widths) / 4, edge=0.6, flow=flow)
    for step in plate.along(spine, 3.2):
        y = (step * 0.382 % 1 - 0.5) * min(widths) * 0.9
        plate.lines(f"-3,{y * 0.8} 0,{y} 3,{y * 1.4}", 0.7)


def plume(plate: Plate, spine: str, width: float, tint: str = LINEN) -> None:
    widths = [width * share for share in (0.1, 0.5, 0.7, 0.6, 0)]
    for step in plate.along(spine, width * 0.3, width / 16):
        size = min(1, 0.45 + step * 0.14)
        for _ in range(2):
            with plate.placed(0, 0, size, 90, across=1 - 2 * _):
                plate.trinket("0,3! 6,-2 9.4,-9 7,-14! 4,-9 0,-6!", tint, 0.5, 1)
    plate.form(band(spine, widths), tint, None, tone=0, relief=0, cast=0, edge=0)
    plate.lines(spine, 1.1)
