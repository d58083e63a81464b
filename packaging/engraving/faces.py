"""Faces. The origin is at the level of the eyes, the chin is at y = 40, and they look left."""

from math import exp
from typing import NamedTuple

from engraving.curves import Curve, Node, band, mapped, nodes, oval
from engraving.plate import Plate
from engraving.tints import CHESTNUT, FAIR, INK, LINEN, SANGUINE

_HATCH = 52
_BUSHY = 3  # a brow this heavy has hairs and an outline


class Face(NamedTuple):
    """What sets one face apart. The numbers are small steps away from the usual, in units."""

    skin: str = FAIR
    iris: str = "#6b4a2c"
    brows: str = CHESTNUT
    lips: str = "#e2a08c"
    is_woman: bool = False
    age: float = 0  # from 0 to 1
    frontal: float = 0  # how far it turns to the viewer
    breadth: float = 0  # at the cheeks
    jaw: float = 0  # wider
    chin: float = 0  # longer
    nose: float = 0  # longer
    hook: float = 0
    nostrils: float = 0  # wider
    eyes: float = 1  # how far open
    slant: float = 0  # of the eyes, in degrees, with their outer corners up
    gaze: float = 0  # to the right
    frown: float = 0
    arch: float = 0  # of the nearer brow
    brow_weight: float = 1.8
    smile: float = 0
    fullness: float = 1  # of the lips


def _pull(point: complex, centre: complex, reach: float) -> float:
    """How strongly a change at `centre` moves a point."""
    return exp(-((abs(point - centre) / reach) ** 2))


def three_quarter(plate: Plate, face: Face) -> None:
    def build(p: complex) -> complex:
        p += face.jaw * (_pull(p, 19 + 29j, 13) * (1 + 0.7j) - _pull(p, -20 + 33j, 9) * 0.8)
        p += face.chin * 1j * _pull(p, -8 + 42j, 12) + face.nose * 1j * _pull(p, -11 + 17j, 7)
        p += face.breadth * (_pull(p, 26 + 16j, 15) - _pull(p, -27 + 16j, 11))
        if face.is_woman:  # All that is below the eyes is a little shorter.
            p -= 0.055j * max(p.imag - 3, 0)
        return p + face.frontal * max(0, 1 - (p.real / 27) ** 2)

    with plate.warped(build):
        _head(plate, face)
        _nose(plate, face)
        with plate.placed(-0.7 if face.is_woman else 0.4, 0, across=0.86 if face.is_woman else 1):
            _mouth(plate, face)
        size = 1.08 if face.is_woman else 1
        with plate.placed(6.3, 0, size, -face.slant):
            _eye(plate, face, face.gaze, face.arch)
        with plate.placed(-18.6, 0.1, size, face.slant, across=-0.74):
            _eye(plate, face, -face.gaze, 0)


def _head(plate: Plate, face: Face) -> None:
    soft = "-26.6,-8 -26,-1 -26.8,7 -25,17 -21,27.5 -16.5,35.5 -10.5,39.6 -2,39 9,33.5 19,24.5"
    firm = "-27.4,-8 -26,-1 -27.2,7 -25,17 -22.4,28 -19,37 -12,41.4 0,41 11,35.5 21,27"
    outline = (
        f"-21,-32 -25.6,-19 {soft if face.is_woman else firm} 25,13 28,-2 27,-22 14,-38 -6,-40"
    )
    plate.form(outline, face.skin, _HATCH, tone=0, relief=5, cast=4.5, edge=0.8, is_skin=True)
    strength = 0.7 if face.is_woman else 1
    plate.shade("30,-34 12,-30 16,-10 17,6 9,24 0,42 30,40", 0.13 * strength, 5)
    plate.shade("-30,10 -24,14 -20,28 -14,40 -28,40", 0.16 * strength, 3)
    plate.shade("-6,-5 0,-6 13,-6 16,-2 6,-3 -1,0 -3,5 -6,2", 0.36 * strength, 2)
    plate.shade("-25,-5 -13,-5 -11.6,2 -15,-2 -24,-1", 0.3 * strength, 1.6)
    plate.shade("-7,0 -4.6,3 -3.4,11 -1,16 -6,15 -8,9", 0.27 * strength, 2)
    plate.shade("-14,18 -9,17.6 -2,17 -3,20.6 -10,21.6", 0.42, 1.2)
    plate.shade("-15,32 -10,31.4 -3,31 -6,34 -12,34.4", 0.36, 1.4)
    plate.shade("26,4 19,12 10,21 8,30 20,26", 0.2 * strength**2 + 0.1 * face.age, 5)
    if face.age:
        plate.shade("0,4 7,5.6 13,3 10,8 4,8", 0.3 * face.age, 1.5)
        plate.shade("-2,15 4,20 6,28 2,25", 0.35 * face.age, 1.6)
        wrinkles = "1,5 6,7 12,5 | -15,5 -19,6.6 -23,5 | 14,1 17,1.6 19,3.6 | 14,-1 17,-1.4 19,-1"
        wrinkles += "| -20,-16 -8,-17 2,-17.6 12,-15.6 | -7.6,-12 -7,-8 -7.6,-4"
        plate.lines(f"{wrinkles} | -2,15 3,20 5,27", 0.65 * face.age, SANGUINE)
    plate.glow(9, 14, 12)
    plate.glow(-20, 14, 6.5)


def _nose(plate: Plate, face: Face) -> None:
    wide, bridge = face.nostrils, -12.4 - face.hook
    tip = -14 if face.is_woman else -15.6
    width = 0.55 if face.is_woman else 0.8
    bridge += 0.5 * face.is_woman
    plate.lines(f"-12,-4.6 -10.8,0 {bridge},7 {tip},13.6 {tip},16.4", width, SANGUINE)
    plate.lines(f"{tip - 0.3},14.6 {tip + 1.2},17.4 -10,18.6", 0.9)
    plate.lines(f"-9.6,18 {-7 + wide / 2},16.8 {-4.4 + wide},17.6", 1.4)
    plate.lines(f"{-4.4 + wide},12.6 {-2.4 + wide},15.4 {-3.8 + wide},18", 0.75, SANGUINE)
    if wide:
        plate.lines(f"{tip},13 {tip - wide},15.6 {tip + 1},17.8", 0.7, SANGUINE)


def _mouth(plate: Plate, face: Face) -> None:
    left, right = f"-17.8,{26 - face.smile * 0.9}", f"0.4,{26 - face.smile}"
    top, foot = 26.2 - 2.5 * face.fullness, 26.6 + 3.7 * face.fullness
    parting = "-13.6,26.1 -10.4,26.7 -6,26.1"
    plate.fill(f"{left}! -15,{foot - 1.2} -10,{foot} -4,{foot - 1.1} {right}! -9,25", face.lips)
    upper = (
        f"{left}! -13,{top} -10.6,{top + 0.8}! -7.6,{top} {right}! -6,26.1 -10.4,26.7 -13.6,26.1"
    )
    plate.fill(upper, face.lips)
    plate.fill(upper, SANGUINE, opacity=0.3)
    plate.fill(oval(-10.4, (foot + 26.8) / 2, 2.8, 0.6, 4), LINEN, opacity=0.45)
    plate.lines(f"{left} {parting} {right}", 1, "#4a1c18")
    corner = 26 - face.smile
    plate.lines(f"0.2,{corner - 1.4} 1.4,{corner - 0.2} 1.5,{corner + 1.3}", 0.6, SANGUINE)
    plate.lines(f"-14,{foot + 0.5} -10,{foot + 1.2} -5,{foot + 0.5}", 0.6, SANGUINE)


def _eye(plate: Plate, face: Face, gaze: float, arch: float) -> None:
    """An eye and its brow, about the pupil, with the nose on the left."""
    lid, low = -3.1 * face.eyes, 2.6 - 0.25 * face.smile
    upper = f"-6.6,1.3 -3.4,{lid * 0.74} 1,{lid} 4.6,{lid * 0.62} 7,0.3"
    plate.fill(
        f"-6.6,1.3! -3.4,{lid * 0.74} 1,{lid} 7,0.3! 2.4,{low} -3,{low - 0.4}", "#fdf8f0", 0.2
    )

    def between_lids(outline: Curve) -> list[Node]:
        return mapped(outline, lambda p: complex(p.real, min(max(p.imag, lid + 0.3), low - 0.1)))

    plate.fill(between_lids(oval(gaze, -0.4, 3.2, count=8)), INK)
    plate.fill(between_lids(oval(gaze, -0.2, 2.6, count=8)), face.iris)
    plate.fill(between_lids(oval(gaze, -0.5, 1.5)), INK)
    lashes = " 8.6,-0.6" if face.is_woman else ""
    plate.lines(upper + lashes, 1.75 if face.is_woman else 1.5)
    plate.dot(gaze - 1.1, lid * 0.3, 0.7, LINEN)
    plate.lines(f"-5.6,1.8 -2,{low} 2.6,{low + 0.1} 6.8,0.8", 0.6, SANGUINE)
    plate.lines("-6,-1.6 -3,-4.4 2,-5.2 7,-2.6", 0.65, SANGUINE)
    start, weight = face.frown - (7.4 if face.is_woman else 6.8), face.brow_weight
    spine = f"-7.8,{start} -2,{-arch * 0.7 - 8.7} 4.2,{-arch - 8.7} 10,{-arch / 2 - 5.4}"
    brow = band(spine, [weight * 0.7, weight, weight * 0.85, 0], round_ends=True)
    if weight < _BUSHY:
        plate.fill(brow, face.brows)
        plate.lines(spine, weight * 0.3)
    else:
        plate.trinket(brow, face.brows, 0.6)
        plate.lines("-7,-6.4 -5,-8 -2,-9.4 | -2,-7.6 0.4,-8.8 3,-9.6 | 3,-7.8 5.4,-7.8 8,-7", 0.55)


def profile(plate: Plate, face: Face) -> None:
    soft = (
        "-24.6,-19 -26.2,-8 -26,-1 -28.4,6 -32.4,13.4 -32,16.4 -28,18.4! -28,21 -29,23.8 "
        "-26.8,26.2! -28.4,28.6 -26.2,31.8 -27,36.6 -23,41 -13,40.4 0,34.4 9,25"
    )
    firm = (
        "-25,-20 -27.8,-8 -26.6,-2 -30.6,6 -35,14.6 -33.6,17.6 -28.6,19.2! -29,22 -29.4,24.4 "
        "-27,26.2! -28.4,28.4 -26,31.6 -27.6,37.4 -23.6,42 -13,41.4 2,35.6 11,27"
    )

    def build(p: complex) -> complex:
        p += face.nose * (0.6j - 0.5) * _pull(p, -35 + 16j, 6) - face.hook * _pull(p, -30 + 4j, 4)
        return p - face.chin * _pull(p, -26 + 39j, 7)

    with plate.warped(build):
        outline = f"-19,-33 {soft if face.is_woman else firm} 15,12 30,-8 22,-34 0,-41"
        plate.form(outline, face.skin, _HATCH, tone=0, relief=5, cast=4.5, edge=0.9, is_skin=True)
        strength = 0.7 if face.is_woman else 1
        plate.shade("-24,-5 -12,-6 -8,-2 -16,-2 -22,3", 0.36 * strength, 2)
        plate.shade("10,4 0,11 -10,20 -10,30 6,28", 0.2 * strength**2 + 0.12 * face.age, 5)
        plate.shade("-26,31 -21,30 -21,33 -25,33.6", 0.35, 1.3)
        plate.shade("-32,17 -23,13 -21,17 -27,20", 0.3, 1.3)
        plate.shade("14,-20 -2,-16 -3,6 -8,26 -16,42 14,36", 0.13, 5)
        plate.glow(-11, 14, 12)
        corner = f"-19.6,{26.6 - face.smile}"
        lips = f"-29,23.8! -27.6,23 -24,24.2 {corner}! -23,29 -26.6,30.4 -28.4,28.6! -26.8,26.2!"
        plate.fill(lips, face.lips)
        plate.lines(f"-27.4,26.1 -23.6,26.5 {corner}", 1.1, "#4a1c18")
        plate.lines("-29.6,16.2 -27.4,15.6 -25,16.4", 1.2 * strength)
        plate.lines("-25,12.6 -23.2,14.6 -24.2,17", 0.8 * strength**2, SANGUINE)
        if face.age:
            wrinkles = "-22.6,13 -18,20 -16.4,29 | -20,5 -16,6.6 -11,5 | -9,0.6 -6,1 -3.6,3"
            wrinkles += "| -9,-1 -6,-1.6 -3.6,-1 | -25,-15 -18,-16 -11,-14.6 | -10,24 -10,31 -14,37"
            plate.lines(wrinkles, 0.75 * face.age, SANGUINE)
        with plate.placed(-1.2, 1, 0.94):
            _eye_in_profile(plate, face)


def _eye_in_profile(plate: Plate, face: Face) -> None:
    lid = -2.9 * face.eyes
    plate.fill(f"-20.4,{lid}! -15,{lid * 0.6} -11,0.9! -15.6,2.4 -20,2.6! -20.9,0", "#fdf8f0", 0.2)
    plate.fill(oval(-18.6, 0, 2.3, 2.6), INK)
    plate.fill(oval(-18.6, 0.2, 1.8, 2.1), face.iris)
    plate.fill(oval(-19.2, -0.2, 1.1, 1.5), INK)
    plate.dot(-18.2, -0.7, 0.55, LINEN)
    plate.lines(
        f"-23.4,{lid - 0.8} -19.6,{lid + 0.2} -15,{lid * 0.6} -9.4,1", 2 if face.is_woman else 1.7
    )
    plate.lines("-21,2.7 -16,2.7 -11.4,1.2 | -21,-4.8 -16,-4.6 -10.6,-1.4", 0.65, SANGUINE)
    spine, weight = f"-26,{face.frown - 7} -20,-9 -13,-8.8 -6.6,-5.6", face.brow_weight
    plate.fill(band(spine, [weight * 0.8, weight, weight * 0.8, 0], round_ends=True), face.brows)
    plate.lines(spine, weight * 0.3)


def ear(plate: Plate, face: Face, x: float) -> None:
    with plate.placed(x, 8):
        plate.trinket("-3,-5 1,-9.6 5.4,-7 5.4,0 2,6.6 -1.6,9.4 -3.8,6", face.skin, 0.7, 1.6)
        plate.shade("-2,-3 2,-4 2,2 -2,4", 0.5, 1.2)
        plate.lines("-1.4,-4 1.4,-7 3.6,-4.6 2.6,1 | -2,-2 0.4,0.6 -1.4,4", 0.8, SANGUINE)


def skin(plate: Plate, face: Face, outline: Curve, relief: float = 4, edge: float = 0.8) -> None:
    """A neck, a shoulder or a hand."""
    plate.form(nodes(outline), face.skin, _HATCH, tone=0, relief=relief, edge=edge, is_skin=True)
