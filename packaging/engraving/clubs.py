"""Clubs, in green: an old King of the forest, a Queen with a lyre, and a huntsman."""

from engraving import regalia
from engraving.court import NECK, TORSO, Court
from engraving.curves import band, oval, symmetric
from engraving.faces import Face, ear, profile, skin, three_quarter
from engraving.hair import curls, fur, locks, ringlet, tress
from engraving.hands import fingertips, fist
from engraving.plate import Plate
from engraving.regalia import CLUB, OAK_LEAF, gem
from engraving.tints import (
    AMBER,
    AUBURN,
    BLACK,
    BLOND,
    BRONZE,
    BROWN,
    CRIMSON,
    FOREST,
    GOLD,
    GREEN,
    LINEN,
    PALE_GOLD,
    RUDDY,
    RUST,
    SAGE,
    TAN,
    WHITE_HAIR,
)

_KING = Face(
    RUDDY,
    "#6a8a5a",
    WHITE_HAIR,
    age=1,
    frontal=4.5,
    nose=1,
    nostrils=0.6,
    eyes=0.74,
    slant=-4,
    gaze=0.4,
    frown=0.2,
    brow_weight=3.6,
    smile=0.6,
)
_QUEEN = Face(
    iris="#5f8a8a",
    lips="#d8646a",
    is_woman=True,
    nose=-1,
    chin=-0.8,
    eyes=0.9,
    brow_weight=1.3,
    smile=1.2,
)
_JACK = Face(
    RUDDY,
    "#5f8a5a",
    AUBURN,
    frontal=2.4,
    breadth=1,
    jaw=-1.8,
    chin=-2.4,
    nose=-2,
    hook=-0.8,
    eyes=0.92,
    gaze=-1.2,
    frown=-0.4,
    arch=0.8,
    smile=2.4,
    fullness=0.85,
)


def _king(plate: Plate) -> None:
    plate.form(TORSO, FOREST, tone=0.16, relief=8)
    regalia.powder(plate, TORSO, CLUB, GOLD, 13, 0.7)
    plate.form("-24,130! 30,130! 28,190! -26,190!", GOLD)
    fur(plate, "-24,120 -42,140 -38,166 -32,194", [16, 30, 24, 18], TAN)
    fur(plate, "28,114 48,136 43,164 36,194", [16, 32, 26, 18], TAN)
    regalia.chain(plate, "-52,142 -36,166 -2,178 36,165 58,140", GREEN)
    with plate.placed(0, 75):
        for _ in plate.both_sides():
            tress(
                plate,
                "18,-26 20,10 20,50 | 25,-26 31,0 30,26 35,52 | 29,-26 36,-4 36,20 44,42",
                WHITE_HAIR,
                0.3,
                loose=True,
            )
        three_quarter(plate, _KING)
        tress(
            plate,
            "18,-26 24,-10 24,12 | 23,-26 29,-8 28,10 32,30 | 29,-26 34,-8 33,8 39,24",
            WHITE_HAIR,
            0.2,
            loose=True,
        )
        tress(
            plate,
            "-21,-26 -26,-10 -26,12 | -25,-26 -30,-8 -29,10 -33,30 | -28,-26 -33,-8 -33,8 -38,22",
            WHITE_HAIR,
            0.16,
            loose=True,
        )
        under = "-18,40 -21,58 -15,72 -17,84 | 14,40 18,58 11,72 13,84 | -8,50 -10,68 -7,80 -10,92"
        locks(
            plate,
            f"{under} | 4,50 6,68 2,82 3,97 | -23,28 -26,44 -24,56 -29,68 | "
            "21,26 24,42 22,56 28,68",
            12,
            WHITE_HAIR,
            0.2,
        )
        beard = (
            "-26,8 -27,26 -24,42 -22,58 | -20,22 -20,38 -15,52 -15,68 | -12,31 -12,44 -8,58 -8,74"
        )
        beard += "| -5,33 -4,46 -3,60 -1,78 | 3,30 5,44 4,58 7,72 | 13,21 15,36 12,52 15,66"
        tress(plate, f"{beard} | 25,6 25,24 21,42 22,57", WHITE_HAIR, 0.17, loose=True)
        locks(
            plate,
            "-7,21.4 -15,24 -20,32 -26,38 | -6,21.4 4,23.6 10,32 18,38",
            7.5,
            WHITE_HAIR,
            0.15,
        )
        with plate.placed(0.5, -30):
            plate.form("-27,2! -24,-16 0,-25 24,-16 27,2!", GREEN, 80, tone=0.3, relief=8)
            for at in regalia.around(plate, 28, (-82, -62, -42, -22, -2, 18, 38, 58, 80), 20):
                if at % 2:
                    plate.rod("0,0 0,-9", [2.4, 1.6], GOLD, 0.5)
                    with plate.placed(0, -8, 0.9):
                        regalia.acorn(plate)
                else:
                    with plate.placed(0, 0, 1.75 - abs(at - 4) * 0.06, across=0.8):
                        regalia.leaf(plate, OAK_LEAF, GOLD)
            regalia.circlet(plate, 29, 9, (CRIMSON, FOREST))
            gem(plate, -2, -4, 5.4, FOREST, CLUB)


def _staff(plate: Plate) -> None:
    with fist(plate, _KING, 158, FOREST, TAN):
        plate.rod("1,190 -1,150 1,124 0,100", [6, 5.4, 5], TAN)
        for y, turn, size in (
            (128, -62, 1.3),
            (124, 58, 1.3),
            (112, -48, 1.5),
            (110, 44, 1.5),
            (100, 0, 1.45),
        ):
            with plate.placed(0, y, size, turn):
                regalia.leaf(plate, OAK_LEAF, SAGE)
        for turn in (-110, 110):
            with plate.placed(0, 106, 1.3, turn):
                regalia.acorn(plate)
        gem(plate, 0, 104, 6, FOREST, CLUB)
        for y in (131, 135):
            plate.rod(f"-3,{y} 3.6,{y}", [3, 3], GOLD)


def _queen(plate: Plate) -> None:
    skin(
        plate,
        _QUEEN,
        "-7,108! -2,122 -7,134 -34,142 -52,152 -60,180! 70,180! 64,150 46,139 28,128 22,110 26,84!",
    )
    gown = "-72,190! -68,162 -54,148 -38,141! -26,158 -6,166 22,158 42,136! 64,146 77,164 80,190!"
    plate.form(gown, LINEN, 85, tone=0.1, relief=6)
    plate.folds(
        "-44,148 -36,170 -24,190 | -24,164 -20,176 -15,190 | -4,170 -4,180 -4,190 | "
        "16,166 12,178 8,190"
    )
    regalia.braid(plate, "-38,142 -26,158 -6,166 22,158 42,137", 6.5)
    for side in plate.both_sides():
        with plate.placed(4 * side, 0):
            plate.form(
                "42,139! 62,144 77,162 81,190! 30,190! 42,166", GREEN, 75, tone=0.16, relief=7
            )
            plate.folds("50,146 56,166 52,190 | 58,148 69,168 69,190")
            regalia.braid(plate, "43,142 42,166 31,192", 6)
            gem(plate, 43, 143, 5, FOREST, CLUB)
    plate.beads("-5,130 -3,138 8,140 20,134 26,125", 1.9, GREEN)
    regalia.drop(plate, 0, 141)
    with plate.placed(-1, 78, turn=-2):
        ringlet(plate, "50,44 49,20 46,-6", 11, BLOND)
        ringlet(plate, "38,50 39,24 40,-4", 10, BLOND)
        curls(plate, "50,-26 54,-12 44,-5 42,-20", 10, BLOND)
        profile(plate, _QUEEN)
        plate.form("-22,-32! 0,-43 26,-37 38,-16 32,6! 4,-6", BLOND, 170, tone=0.4)
        tress(
            plate,
            "-22,-27 -4,-27 18,-22 36,-16 | -18,-35 0,-37 22,-31 38,-20 | "
            "-14,-39 4,-44 26,-38 38,-24",
            BLOND,
        )
        tress(
            plate,
            "18,16 28,14 35,4 38,-8 | 10,4 22,0 32,-6 38,-14 | 0,-12 14,-18 28,-20 38,-20",
            BLOND,
        )
        ear(plate, _QUEEN, 13)
        tress(
            plate,
            "-25,-22 -14,-17 -7,-4 5,4 22,3 36,-8 | "
            "-25,-28 -10,-23 -2,-12 9,-7 23,-5 36,-12 | "
            "-20,-33 -5,-30 4,-21 13,-15 25,-12 36,-16",
            BLOND,
        )
        regalia.drop(plate, 12, 17, GREEN)
        plate.ribbon("33,-33 37,-18 37,-2", [4, 4], GREEN)
        with plate.placed(5, -36, turn=10):
            for at in regalia.around(plate, 25, (-80, -52, -24, 4, 32, 60), 18):
                height = 19 - at * 1.8
                plate.trinket(symmetric(f"0,{-height}! 1.6,-6 6.4,0! 0,0!"), GOLD)
                with plate.placed(0, -height - 2, 1.35):
                    plate.trinket(CLUB, GOLD)
                    with plate.placed(0, -0.3, 0.55):
                        plate.fill(CLUB, FOREST)
            regalia.circlet(plate, 25, 6.5, (LINEN, FOREST))


def _lyre(plate: Plate) -> None:
    with fingertips(plate, _QUEEN, 158, GREEN), plate.placed(-2, 116, turn=-6):
        for x in (-6, -3, 0, 3, 6):
            plate.fill(band(f"{x},-27 {x * 0.8},22", [0.9, 0.9]), PALE_GOLD)
        for _ in plate.both_sides():
            plate.rod("6,26 19,12 18,-6 12,-22 16,-35 22,-34", [9, 8, 6, 4, 3.4, 3], GOLD)
            plate.trinket(oval(22, -32, 3.2), PALE_GOLD)
            plate.lines("11,21 19,8 17,-6 12.6,-18", 0.8)
        plate.rod("-17,-26 17,-26", [3.4, 3.4], BROWN)
        plate.form(symmetric("0,14 15,16! 12,29 0,35"), TAN, 20, relief=4)
        gem(plate, 0, 21, 4, FOREST, CLUB)


def _jack(plate: Plate) -> None:
    skin(plate, _JACK, NECK)
    plate.form(TORSO, GREEN, tone=0.16, relief=8)
    plate.folds("-60,156 -56,172 -57,190 | 64,154 59,170 60,190 | 75,160 76,174 72,186")
    plate.form("-20,132! 22,130! 14,190! -22,190!", TAN, 80, tone=0.14)
    plate.beads("-5,158 -5,184", 2, GOLD, 4.4)
    plate.form("-19,124! -38,138! -30,145! -36,153! -20,182! -19,150", FOREST, 100, tone=0.2)
    plate.form("24,118! 46,136! 36,143! 42,152! 12,184! 19,150", FOREST, 40, tone=0.2)
    for x, turn in ((-23, -18), (23, 24)):
        with plate.placed(x, 163, 0.95, turn):
            regalia.leaf(plate, OAK_LEAF, GOLD)
    plate.ribbon("56,139 22,170 -10,194", [10, 10], BROWN)
    gem(plate, 24, 168, 6, FOREST, CLUB)
    plate.ribbon("-17,124 -2,128 24,118", [11, 14, 12], CRIMSON)
    locks(plate, "-5,132 -14,141 -15,154 | -5,132 3,141 6,153", 9, CRIMSON, 0.14)
    plate.trinket(oval(-5, 132, 4.4), CRIMSON)
    with plate.placed(0, 78, turn=-7):
        plate.form("-24,-26! 30,-26! 33,4 26,22! -27,-4!", AUBURN, 95, tone=0.45)
        locks(
            plate,
            "-22,-22 -30,-12 -30,-2 -35,4 | 28,-22 37,-6 35,8 40,16 | 28,0 32,14 28,25",
            11,
            AUBURN,
        )
        three_quarter(plate, _JACK)
        for x, y in ((3, 8), (7, 10), (10, 7.4), (12, 11), (4, 12), (-18, 8), (-21, 10), (-6, 7)):
            plate.dot(x, y, 0.5, RUST)
        tress(plate, "16,-26 21,-10 22,4 | 30,-26 32,-12 30,0", AUBURN)
        ear(plate, _JACK, 27)
        locks(
            plate,
            "24,-24 30,-12 35,-5 | 17,-24 22,-10 21,5 | 10,-28 12,-19 18,-12 | "
            "2,-29 0,-20 5,-13 | -6,-29 -10,-21 -8,-14 | -12,-29 -21,-22 -24,-13",
            9,
            AUBURN,
        )
        with plate.placed(2, -27, turn=12):
            for spine, tint in (
                ("24,-6 38,-30 56,-40 64,-30", BLACK),
                ("22,-6 30,-32 44,-50", AMBER),
                ("24,-6 42,-20 56,-18 60,-6", BLACK),
            ):
                locks(plate, spine, 8, tint, 0.14)
            plate.form(
                "-27,0! -22,-22 -15,-37 -2,-35 12,-38 22,-22 29,0!", FOREST, 80, tone=0.14, relief=7
            )
            plate.folds("-3,-35 -6,-27 -5,-18")
            for y in (-11, -7):
                regalia.cord(plate, f"-25,{y} 0,{y - 1} 27,{y}", 3.6)
            plate.form(
                "-46,7! -30,-3 0,-5 26,-8 41,-17! 42,-3 28,4 0,2 -26,5",
                GREEN,
                8,
                tone=0.14,
                relief=2,
                cast=3,
            )
            gem(plate, 20, -14, 5, FOREST, CLUB)


def _horn(plate: Plate) -> None:
    with fist(plate, _JACK, 156, GREEN, TAN):
        plate.rod("-20,178 -6,172 0,156 0,140", [2.4, 3.4, 4.4], GOLD)
        plate.trinket(oval(-21, 178, 2, 3.6), PALE_GOLD)
        for radius in (17, 13):
            r, k = radius, radius * 0.707
            with plate.placed(-6, 122):
                plate.rod(
                    f"0,{r} {-k},{k} {-r},0 {-k},{-k} 0,{-r} {k},{-k} {r},0 {k},{k} 0,{r}",
                    [3.6] * 9,
                    GOLD,
                )
        plate.form("-2,142! 9,126 8,106 -8,88! 22,80! 18,102 16,126 3,144!", GOLD, 85, relief=4)
        with plate.placed(7, 84, turn=-15):
            plate.trinket(oval(0, 0, 17, 5.4), PALE_GOLD)
            plate.form(oval(0, 0, 13.6, 3.2), BRONZE, 0, tone=0.5, cast=0, edge=0.5)
        regalia.cord(plate, "-22,118 -29,130 -28,144", 2.2, CRIMSON)
        plate.trinket("-28,142! -24,155! -32,155!", CRIMSON)


COURTS = {
    "jack": Court(_jack, _horn, tilt=5),
    "queen": Court(_queen, _lyre, tilt=12),
    "king": Court(_king, _staff, tilt=-8),
}
