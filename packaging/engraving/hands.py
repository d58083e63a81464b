"""Hands that hold something upright at x = 0. The arm comes from the lower right."""

from collections.abc import Iterator
from contextlib import contextmanager

from engraving.curves import band
from engraving.faces import Face, skin
from engraving.plate import Plate
from engraving.tints import GOLD, LINEN, SANGUINE


def _finger(plate: Plate, face: Face, spine: str, width: float) -> None:
    outline = band(spine, [width, width * 0.98, width * 0.78], round_ends=True)
    plate.form(outline, face.skin, None, tone=0, relief=1.3, cast=0.8, edge=0.65, is_skin=True)


def _sleeve(plate: Plate, tint: str, cuff: str) -> None:
    plate.form("8,27! 29,7! 48,9 68,22 84,56! 14,60!", tint, 35, tone=0.22, relief=6)
    plate.folds("40,14 37,27 28,38 | 53,18 52,30 45,40", 4)
    plate.form("6,23! 17,18 25,8! 35,14! 27,27 13,33!", cuff, 40, relief=3)
    plate.beads("11,28 22,22.4 30,12", 1.2, LINEN if cuff == GOLD else GOLD, 3.2)


@contextmanager
def fist(plate: Plate, face: Face, y: float, sleeve: str, cuff: str = GOLD) -> Iterator[None]:
    """A man's grip, around whatever is drawn within."""
    with plate.placed(0, y):
        skin(plate, face, "-6,-10 6,-13 15,-8 19,2 26,13! 13,24! 5,17 -6,13")
        plate.shade("4,-8 11,-4 12,10 4,14", 0.35, 2)
        _sleeve(plate, sleeve, cuff)
    yield
    with plate.placed(0, y):
        fingers = "-8,11 -2,12.6 4,12", "-10,5 -2,6.6 6.6,6.4", "-11,-1.6 -2,0 8,0.4"
        for spine in (*fingers, "-10,-8.4 -3,-7.6 6,-6"):
            _finger(plate, face, spine, 6.6)
        plate.lines(
            "-5,-10 -5.8,-8 -5,-6 | -5,-2.6 -5.8,-0.6 -5,1.4 | -4,4.4 -4.8,6 -4,8", 0.5, SANGUINE
        )
        thumb = "19,3 16.4,-8 10,-15.6 1,-18.6 -2.6,-16 0,-12.6 7,-10 11,-3 13,6"
        skin(plate, face, thumb, 2, edge=0)
        plate.lines(
            "19.4,4 16.4,-8 10,-15.6 1,-18.6 -2.6,-16.6 | -2.4,-17 -1,-13 7,-10 11,-3 12,4", 0.9
        )
        plate.lines("0,-17.6 3,-16.4 2.4,-13.6", 0.5, SANGUINE)


@contextmanager
def fingertips(plate: Plate, face: Face, y: float, sleeve: str) -> Iterator[None]:
    """A woman's light hold, seen from the back of the hand, on whatever is drawn within."""
    with plate.placed(0, y):
        _finger(plate, face, "17,4 12,-8 3,-14.6", 6.2)
    yield
    with plate.placed(0, y):
        _finger(plate, face, "10,10 0,9.4 -5.6,12.6", 4.8)
        _finger(plate, face, "9,6 -2,3.4 -8.6,6.6", 5.4)
        _finger(plate, face, "10,1.6 -1.6,-2.4 -9.6,0", 5.6)
        _finger(plate, face, "12,-2.6 1.6,-8.6 -7.6,-7", 5.6)
        plate.rod("1.4,1.4 0.6,5.6", [1.8, 1.8], GOLD, 0.45)
        skin(plate, face, "7.6,-9! 14.6,-4 20,5 27,15! 17,24! 11,16.4 4,12! 4,3 5,-3", 3, edge=0)
        plate.lines("5,-10.4 14.6,-4 20,5 27,15 | 2,11.6 11,16.4 18,25", 0.9)
        plate.form("13,28! 30,11! 48,13 66,26 80,56! 18,60!", sleeve, 35, tone=0.18, relief=6)
        plate.folds("40,17 37,28 29,38 | 52,21 51,31 45,40", 4)
        for _ in plate.along("12,27 22,20.6 29,10", 4.6):
            plate.trinket("-2.8,4! -3,-2 0,-4.6 3,-2 2.8,4!", LINEN, 0.5)
        plate.rod("14,30 25,23.6 32,13", [2.6, 2.6], GOLD, 0.5)
