"""Crowns, jewels, leaves and the trimmings of robes."""

from cmath import rect
from collections.abc import Iterator
from math import cos, radians, sin, tau

from engraving.curves import Curve, Node, band, nodes, oval, symmetric
from engraving.plate import Plate
from engraving.tints import AMBER, BRONZE, BROWN, GOLD, GREEN, INK, LINEN, PALE_GOLD

# Each stands on the origin, and is about 16 units tall.
CROSS = symmetric("0,-17! 3.8,-17! 1.4,-11.4! 6.6,-13.8! 6.6,-6! 1.4,-8.4! 4.4,0! 0,0!")
LILY = symmetric("0,-18! 3,-12.6 1.4,-7! 5,-10.6 8,-8 6.4,-4! 4.6,-6.4 2,-3.6! 5,0! 0,0!")
OAK_LEAF = symmetric("0,-19 2.4,-17 2,-14.4! 5,-14.4 3.2,-10! 6.4,-9.6 3.4,-5! 5,-3.6 1.4,0! 0,0!")
TREFOIL = symmetric("0,-17! 3.4,-13 1.8,-9.4! 6,-10.4 7.4,-6.4 2.6,-4.6! 6,0! 0,0!")
LAUREL = symmetric("0,-16! 3.2,-8 0,0!")
# These are about the origin, and 10 units tall.
HEART = symmetric("0,-2.6! 2.6,-5 5.2,-2.6 3.6,1.2 0,5!")
SPADE = symmetric("0,-5.4! 3,-2 4.6,1 2.8,3.2 0.6,2! 1.8,5.2! 0,5.2!")
LOZENGE = symmetric("0,-5! 3.6,0! 0,5!")
CLUB = symmetric("0,-5.2 2.3,-3.4 1.4,-1! 4,-1.2 4.8,1.6 2.8,3 0.6,1.6! 1.8,5.2! 0,5.2!")


def star(points: int, radius: float, hollow: float = 0.45) -> list[Node]:
    reaches = [radius, radius * hollow] * points
    return [Node(rect(r, tau * at / len(reaches)) * -1j, True) for at, r in enumerate(reaches)]


def gem(plate: Plate, x: float, y: float, size: float, tint: str, cut: Curve = "") -> None:
    """A stone in a gold setting."""
    with plate.placed(x, y, size / 5):
        outline = cut or oval(0, 0, 4, 5, 4)
        with plate.placed(0, 0, 1.42):
            plate.trinket(outline, GOLD, 0.6, 0)
        plate.fill(outline, tint, 0.4)
        plate.fill(oval(-1.3, -1.5, 1, 1.4, 4), LINEN, opacity=0.85)


def drop(plate: Plate, x: float, y: float, tint: str = LINEN) -> None:
    """A hanging pearl."""
    with plate.placed(x, y):
        plate.dot(0, 0, 1.5, GOLD, 0.45)
        plate.trinket(symmetric("0,1.4! 2.5,7 0,9.8"), tint, 0.5)


def order(plate: Plate, x: float, y: float, radius: float, tint: str, sign: Curve) -> None:
    """The star of an order of knights."""
    with plate.placed(x, y):
        with plate.placed(0, 0, turn=22.5):
            plate.trinket(star(8, radius * 0.82, 0.6), GOLD, 0.5, 0)
        plate.trinket(star(8, radius, 0.48), LINEN, 0.55, 0)
        plate.dot(0, 0, radius * 0.46, PALE_GOLD, 0.5)
        with plate.placed(0, 0, radius / 16):
            plate.fill(sign, tint)


def around(
    plate: Plate, radius: float, angles: tuple[float, ...], flare: float = 14
) -> Iterator[int]:
    """Run a loop's body at places on a crown's rim, foreshortened, and the farthest first."""
    for at, angle in sorted(enumerate(map(radians, angles)), key=lambda each: -abs(each[1])):
        x, y = radius * sin(angle), -3.4 * cos(angle)
        with plate.placed(x, y, turn=flare * sin(angle), across=0.35 + 0.65 * cos(angle)):
            yield at


def circlet(plate: Plate, radius: float, height: float, stones: tuple[str, str]) -> None:
    """A crown's band, which hangs below its rim."""
    r, h = radius, height
    outline = f"{-r - 1},0! 0,-3.4 {r + 1},0! {r},{h}! 0,{h - 3.4} {-r},{h}!"
    flow = f"{-r - 1},0 0,-3.4 {r + 1},0", f"{-r},{h} 0,{h - 3.4} {r},{h}"
    plate.form(outline, GOLD, tone=0.02, relief=3, flow=flow)
    plate.shade(oval(r, h / 2, r * 0.45, h), 0.4, 5)
    for y in (0, h):
        plate.rod(f"{-r - 0.6},{y} 0,{y - 3.4} {r + 0.6},{y}", [2, 2], PALE_GOLD, 0.55)
    for at in around(plate, r, (-62, -36, -12, 12, 36, 62), 0):
        with plate.placed(0, h / 2, h / 15):
            plate.fill(LOZENGE if at % 2 else oval(0, 0, 5, 4, 4), stones[at % 2], 0.45)


def _is_within(outline: Curve, point: complex) -> bool:
    corners = [node.point for node in nodes(outline)]
    crossings = (
        (a.imag > point.imag) != (b.imag > point.imag)
        and point.real < a.real + (point.imag - a.imag) * (b.real - a.real) / (b.imag - a.imag)
        for a, b in zip(corners, corners[1:] + corners[:1], strict=True)
    )
    return sum(crossings) % 2 == 1


def powder(plate: Plate, outline: Curve, sign: Curve, tint: str, gap: float, size: float) -> None:
    """Strew a sign in staggered rows within an outline."""
    for row in range(round(200 / gap * 1.3)):
        for column in range(round(-100 / gap), round(100 / gap)):
            point = complex((column + row % 2 / 2) * gap, row * gap / 1.3)
            reaches = (point + size * 5 * way for way in (1, -1, 1j, -1j))
            if point.imag < plate.foot - 3 and all(_is_within(outline, p) for p in reaches):
                with plate.placed(point.real, point.imag, size):
                    plate.fill(sign, tint)


def ermine(plate: Plate, outline: str) -> None:
    plate.form(outline, LINEN, 75, tone=0.02, relief=7)
    tail = symmetric("0,-5! 1,0 2.6,4.6! 0.8,3.4! 0,5.6!")
    powder(plate, outline, tail, INK, 14, 0.75)


def braid(plate: Plate, spine: str, width: float, tint: str = GOLD) -> None:
    """A band of gold lace, embroidered with leaves."""
    plate.trinket(band(spine, [width, width]), tint, 0.7, width / 6)
    for step in plate.along(spine, width * 0.62, width / 8):
        if step:
            plate.lines("-4.6,0 -2.6,-2 0.4,-2.8 | -4.6,0 -2.6,2 0.4,2.8", 1.2, "#7c5220")


def cord(plate: Plate, spine: str, width: float, tint: str = GOLD) -> None:
    """A twisted rope."""
    plate.rod(spine, [width] * 5, tint, 0.55)
    for _ in plate.along(spine, width * 1.1, width):
        plate.fill("-0.3,0.5! 0.1,0.1! 0.3,-0.5! -0.1,-0.1!", INK)


def chain(plate: Plate, spine: str, tint: str) -> None:
    """A collar of state, of gold links and stones."""
    plate.rod(spine, [3.4] * 5, BRONZE, 0.5)
    for step in plate.along(spine, 7):
        plate.trinket(star(4, 5, 0.66) if step % 2 else oval(0, 0, 3.6, count=4), GOLD, 0.5, 0)
        plate.dot(0, 0, 1.8, tint if step % 2 else LINEN, 0.35)


def epaulette(plate: Plate) -> None:
    """On the right shoulder, whose tip is the origin."""
    for x, y in ((13, 0), (9.6, 2.4), (5.6, 4), (1.4, 4.6), (-3, 4.6), (-7.4, 3.6)):
        cord(plate, f"{x},{y} {x + 1.6},{y + 9} {x + 1.6},{y + 18}", 3.9)
    plate.form("-30,-14! -8,-9 6,-8 14,-2 8,4.6 -6,4.6 -13,-1! -32,-7!", GOLD, 160, relief=2)
    plate.lines("-8,-7 4,-5.6 9,-2 4,1.6 -8,0", 0.9)
    plate.dot(-26, -9.4, 1.8, PALE_GOLD, 0.45)


def leaf(plate: Plate, outline: Curve = LAUREL, tint: str = GREEN) -> None:
    plate.trinket(outline, tint, 0.55, 0)
    plate.shade("0,0! 0,-20! 8,-10!", 0.4, 0.4)
    plate.fill("-0.4,0! 0,-13! 0.4,0!", INK)


def garland(
    plate: Plate, spine: str, size: float, outline: Curve = LAUREL, tint: str = GREEN
) -> None:
    """Pairs of leaves, which point back to the start of the spine."""
    for step in plate.along(spine, 10.5 * size, size):
        for turn in (-122, -58) if step else (-90, -130, -50):
            with plate.placed(0, 0, turn=turn):
                leaf(plate, outline, tint)


def rose(plate: Plate, x: float, y: float, radius: float, tint: str) -> None:
    with plate.placed(x, y, radius / 10):
        for size, offset in ((1, 0), (0.66, 36)):
            for petal in range(5):
                with plate.placed(0, 0, size, offset + petal * 72):
                    plate.trinket("0,0! -6,-6 -3,-10 3,-10 6,-6", tint, 0.6, 0)
        plate.trinket(oval(0, 0, 3.4), tint, 0.6, 1.5)
        plate.lines("2.6,0 0,2 -1.8,0 0,-1.4 0.8,0.2", 0.8)


def lace(plate: Plate, spine: str, gap: float) -> None:
    """A flounce, whose scallops hang to the right of the way that the spine runs."""
    for _ in plate.along(spine, gap, gap / 7):
        plate.trinket("-4,-8! -4.2,3 0,6.6 4.2,3 4,-8!", LINEN, 0.5)
        plate.fill("0,0! 1.4,2.4! 0,4.6! -1.4,2.4!", BRONZE)


def acorn(plate: Plate) -> None:
    plate.trinket(symmetric("0,-12! 3.4,-8 3.4,-3! 0,-3!"), AMBER, 0.55)
    plate.trinket(symmetric("0,-5! 4.2,-4.6! 3,-1 0,0"), BROWN, 0.55)
