"""Spades, in blue and steel: a King in armour, a veiled Queen with an hourglass, and a hussar."""

from engraving import regalia
from engraving.court import NECK, SHOULDERS, TORSO, Court
from engraving.curves import oval, symmetric
from engraving.faces import Face, ear, skin, three_quarter
from engraving.hair import fur, locks, plume, tress
from engraving.hands import fingertips, fist
from engraving.plate import Plate
from engraving.regalia import SPADE, gem
from engraving.tints import (
    AMBER,
    BLACK,
    BLOND,
    BLUE,
    BROWN,
    CRIMSON,
    GOLD,
    GREY_HAIR,
    INK,
    LINEN,
    NAVY,
    OLIVE,
    PALE_GOLD,
    RUDDY,
    SLATE,
    STEEL,
    TAN,
)

_KING = Face(
    OLIVE,
    "#5a6a78",
    INK,
    age=0.7,
    breadth=-1,
    nose=1.2,
    hook=1.7,
    slant=3,
    eyes=0.72,
    gaze=1.2,
    frown=2,
    brow_weight=2.8,
    smile=-0.6,
)
_QUEEN = Face(
    iris="#6f86a8",
    brows=INK,
    lips="#c85460",
    is_woman=True,
    frontal=1,
    breadth=-0.5,
    jaw=-0.4,
    chin=0.6,
    eyes=0.72,
    slant=-1,
    gaze=-1.2,
    frown=-0.5,
    brow_weight=1.15,
    smile=0.6,
    fullness=0.95,
)
_JACK = Face(
    RUDDY,
    "#4f7cab",
    BROWN,
    jaw=1.6,
    frontal=1,
    eyes=0.9,
    gaze=1.8,
    frown=0.6,
    arch=1.6,
    brow_weight=2.1,
    smile=1.2,
    fullness=0.85,
)


def _king(plate: Plate) -> None:
    skin(plate, _KING, NECK)
    plate.form(TORSO, STEEL, 95, tone=0.16, relief=8)
    plate.shade("-6,140! 8,140! 14,190! -8,190!", 0.4, 4)
    plate.lines("-6,146 -9,168 -8,190", 1.3)
    plate.ribbon("40,138 4,168 -34,190", [13, 17, 15], NAVY, 0.2)
    plate.form("-18,122! 24,116! 40,134! 22,148 -6,153 -26,146 -35,135!", STEEL, 10, tone=0.14)
    regalia.braid(plate, "-34,135 -24,145 -5,151 21,146 39,133", 5.5)
    gem(plate, 2, 170, 8, NAVY, SPADE)
    for side in plate.both_sides():
        with plate.placed(3 * side, 0):
            for y in (28, 15):
                plate.form(
                    f"44,{146 + y}! 78,{136 + y}! 84,{158 + y}! 64,{158 + y} 46,{164 + y}!",
                    STEEL,
                    80,
                    tone=0.14,
                )
                plate.rod(f"46,{164 + y} 64,{158 + y} 84,{158 + y}", [2.6, 2.6], GOLD, 0.5)
            plate.form(
                "37,138! 54,134 73,142 83,160! 62,159 44,168! 37,154",
                STEEL,
                20,
                tone=0.12,
                relief=7,
            )
            regalia.braid(plate, "38,137 37,153 44,167", 5)
            plate.rod("44,168 62,159 83,160", [3, 3], GOLD, 0.5)
            plate.beads("50,160 63,154.6 77,155", 1.1, GOLD, 5)
    with plate.placed(0, 76):
        tress(
            plate,
            "-22,-26 -22,4 -20,30 | -26,-26 -29,2 -29,20 -23,31 | -28,-26 -33,-2 -35,18 -27,31",
            BLACK,
        )
        tress(
            plate, "18,-26 20,6 20,34 | 26,-26 31,2 32,22 25,36 | 30,-26 37,-2 40,20 31,35", BLACK
        )
        three_quarter(plate, _KING)
        locks(plate, "27,-26 33,-8 34,10 30,26 | 19,-26 25,-10 26,6 24,20", 10, BLACK)
        tress(
            plate,
            "-26,14 -25,32 -19,48 -13,63 | -19,30 -18,40 -15,52 -13,63 | "
            "-9,34 -9,46 -12,63 | 3,30 3,40 -3,52 -12,63 | 16,21 14,36 4,50 -11,63 | "
            "23,2 25,24 14,45 -11,63",
            GREY_HAIR,
            0.45,
        )
        locks(plate, "-10,31 -10.6,38 -11,48", 7, GREY_HAIR)
        locks(plate, "-11,21 -17,23 -22,28 -28,29 | -10,21 -1,22.6 6,28 15,29", 6, BLACK, 0.2)
        with plate.placed(1, -30):
            plate.form("-27,2! -25,-18 0,-31 25,-18 27,2!", NAVY, 80, tone=0.3, relief=8)
            for at in regalia.around(plate, 28, (-80, -56, -32, -8, 16, 40, 62, 82), 16):
                if at % 2:
                    plate.trinket(symmetric("0,-26! 2,-10 7,0! 0,0!"), GOLD)
                    with plate.placed(0, -28, 1.35):
                        plate.trinket(SPADE, GOLD)
                        with plate.placed(0, -0.2, 0.55):
                            plate.fill(SPADE, INK)
                    plate.dot(0, -6, 1.8, BLUE, 0.4)
                else:
                    plate.trinket(regalia.TREFOIL, PALE_GOLD)
            regalia.circlet(plate, 29, 9, (LINEN, NAVY))


def _sword(plate: Plate) -> None:
    with fist(plate, _KING, 162, STEEL):
        plate.trinket(symmetric("0,72! 4.4,82! 5.2,138! 0,138!"), STEEL, 0.8, 0)
        plate.shade("0,70! 9,70! 9,140! 0,140!", 0.4, 0.4)
        plate.lines("0,76 0,110 0,138", 0.9)
        plate.rod("0,140 0,180", [6, 6], NAVY)
        plate.trinket(oval(0, 181, 5.4), GOLD)
        for _ in plate.both_sides():
            plate.rod("0,138 11,138 20,134 22,128", [5.4, 4, 3], GOLD)
            plate.trinket(oval(21.6, 127, 3.2), GOLD)
        gem(plate, 0, 135, 5, NAVY, SPADE)


def _queen(plate: Plate) -> None:
    veil = "-22,42! -35,64 -39,100 -50,132 -62,160! 84,170! 70,130 50,96 42,58 24,38!"
    plate.form(
        veil,
        SLATE,
        tone=0.14,
        relief=5,
        flow=("-22,40 -36,64 -40,100 -64,160", "0,40 4,170", "26,36 44,58 52,96 86,170"),
    )
    plate.folds("38,70 42,104 58,140 | 34,100 38,122 44,140 | -33,96 -37,120 -44,142", 6)
    plate.shade(oval(4, 116, 26, 18), 0.4, 5)
    regalia.braid(plate, "-33,62 -39,100 -50,132 -60,156", 4.4, PALE_GOLD)
    regalia.braid(plate, "41,56 50,96 70,130 82,164", 4.4, PALE_GOLD)
    skin(plate, _QUEEN, SHOULDERS)
    gown = "-74,190! -72,162 -58,145 -34,138! -22,156 -5,172! 20,154 38,134! 62,143 77,162 80,190!"
    plate.form(gown, NAVY, tone=0.18, relief=8)
    plate.folds("-50,160 -47,174 -48,190 | 54,158 51,174 52,190")
    regalia.powder(plate, gown, regalia.star(4, 6, 0.3), PALE_GOLD, 12, 0.55)
    regalia.lace(plate, "-33,142 -22,159 -9,172", 5.4)
    regalia.lace(plate, "0,172 21,157 38,138", 5.4)
    regalia.braid(plate, "-31,137 -20,154 -5,168", 5)
    regalia.braid(plate, "35,133 18,152 -5,168", 5)
    regalia.order(plate, -5, 171, 11, INK, SPADE)
    plate.ribbon("-9.4,123 4,126 20.6,119", [5, 5], BLACK)
    plate.beads("-12,130 -7,138 1,141 14,137 23,127", 1.6, BLACK)
    gem(plate, -1, 146, 4.4, NAVY, SPADE)
    with plate.placed(0, 78, turn=-6):
        three_quarter(plate, _QUEEN)
        tress(
            plate,
            "-9,-25 -20,-17 -26,-4 -27,14 | -9,-33 -24,-24 -30,-6 -29,14 | "
            "-7,-42 -25,-33 -33,-10 -30,14",
            BLACK,
        )
        tress(
            plate,
            "-9,-25 4,-19 15,-6 19,10 27,17 | -9,-31 9,-25 21,-8 24,7 29,14 | "
            "-8,-37 14,-31 27,-11 29,3 32,11 | -7,-42 19,-37 33,-16 35,-2 34,8",
            BLACK,
        )
        regalia.drop(plate, 24, 18)
        with plate.placed(0, -33.5):
            for at in regalia.around(plate, 27, (-72, -40, -9, 22, 50, 76), 22):
                height = 27 - abs(at - 2) * 3.6
                plate.trinket(symmetric(f"0,{-height}! 1.6,-9 7.6,0! 0,0!"), PALE_GOLD)
                with plate.placed(0, -height):
                    plate.trinket(regalia.star(6, 7.4, 0.5), GOLD, 0.6, 0)
                    plate.dot(0, 0, 1.8, BLUE, 0.4)
                plate.dot(0, -4.4, 1.7, LINEN, 0.4)
            regalia.circlet(plate, 27, 6, (LINEN, BLUE))


def _hourglass(plate: Plate) -> None:
    with fingertips(plate, _QUEEN, 157, BLUE), plate.placed(0, 108):
        plate.rod("0,24 0,58", [4, 3], GOLD)
        plate.form(
            symmetric("0,-22! 10,-22! 11,-12 1.8,0 11,12 10,22! 0,22!"), "#eef3f2", 90, relief=3
        )
        plate.fill(
            symmetric("0,-10! 9,-11! 0.7,-1! 0.5,11! 9.6,18! 9.4,21.6! 0,21.6!"), AMBER, 0.35
        )
        for _ in plate.both_sides():
            plate.rod("15,-22 15,22", [2.2, 3.6, 2, 3.6, 2.2], GOLD)
            plate.trinket(oval(15, 0, 2.6), PALE_GOLD)
        for y in (-24, 24):
            plate.rod(f"-17,{y} 17,{y}", [4.6, 4.6], GOLD)
        with plate.placed(0, -26, 0.55):
            plate.trinket(regalia.LILY, GOLD)


def _jack(plate: Plate) -> None:
    skin(plate, _JACK, NECK)
    plate.form(TORSO, BLUE, tone=0.16, relief=8)
    plate.folds("-60,158 -56,174 -57,190")
    for row, y in enumerate((143, 154, 165, 176)):
        reach = 34 - row * 2
        regalia.cord(plate, f"{-6 - reach},{y - 1} -6,{y + 3} {reach},{y - 2}", 3.4, PALE_GOLD)
        for x, dip in ((-8 - reach, -1), (-6, 3)):
            plate.trinket(oval(x, y + dip, 3.2, count=4), GOLD)
    regalia.cord(plate, "-30,133 -48,139 -66,148", 5)
    plate.form("32,128! 58,134 78,148 87,168 88,190! 34,190!", NAVY, tone=0.24, relief=7)
    for y in (152, 163, 174):
        regalia.cord(plate, f"46,{y} 60,{y} 74,{y + 4}", 3)
    fur(plate, "60,134 38,132 33,156 38,192", [10, 17, 16, 15], GREY_HAIR)
    plate.form("-16,117! 4,121 25,109! 28,125! 6,135 -19,131!", CRIMSON, 10, tone=0.16)
    plate.rod("-16,118 4,122 25,110", [2.4, 2.4], GOLD, 0.5)
    regalia.braid(plate, "-19,131 5,134 28,125", 4.4)
    with plate.placed(0, 79, turn=3):
        plate.form("10,-24! 32,-24! 33,4 26,24!", BLOND, 95, tone=0.4)
        locks(plate, "-22,-22 -30,-10 -28,4 | 28,-22 36,-4 33,14 28,24", 12, BLOND)
        three_quarter(plate, _JACK)
        ear(plate, _JACK, 27)
        locks(plate, "24,-22 31,-12 34,-2 | 19,-22 23,-6 22,8 16,19", 9, BLOND)
        locks(plate, "-10,21.6 -16,23 -22,23 -26,17 | -9,21.6 -1,23 7,23 12,16", 5, TAN, 0.2)
        with plate.placed(1, -22, turn=4):
            plume(plate, "-10,-38 0,-46 20,-47 42,-38 52,-20", 12)
            plate.form(
                "-27,0! -28,-20 -32,-38! 0,-42 33,-37! 30,-16 31,5! 4,-2",
                NAVY,
                92,
                tone=0.22,
                relief=8,
            )
            regalia.braid(plate, "-32,-35 0,-39 33,-34", 6.5)
            regalia.cord(plate, "-29,-28 -22,-13 -6,-8 16,-12 31,-28", 3, PALE_GOLD)
            regalia.cord(plate, "32,-28 37,-12 37,6", 2.4, PALE_GOLD)
            plate.trinket("37,4! 42,19! 33,19!", GOLD)
            regalia.order(plate, -9, -22, 11, INK, SPADE)
            plate.trinket(oval(-10, -41, 5), CRIMSON)
            plate.form("-28,-3! -4,-4 22,1! 2,6 -22,8.6 -39,8!", BLACK, 5, relief=2, cast=3)
            plate.beads("-26,-3 -4,-4 28,2", 1.7, GOLD)


def _lance(plate: Plate) -> None:
    with fist(plate, _JACK, 158, BLUE):
        plate.form(
            "0,98! -14,95 -28,101 -44,98! -31,111! -46,124! -28,126 -14,121 0,124!",
            LINEN,
            85,
            relief=2,
        )
        plate.form(
            "0,98! -14,95 -28,101 -44,98! -31,111! -15,108 0,111!",
            BLUE,
            85,
            tone=0.14,
            cast=0,
            relief=0,
        )
        plate.folds("-19,97 -21,110 -19,122", 6, 0.3)
        plate.rod("0,190 0,92", [4.4, 3.6], TAN)
        plate.trinket(symmetric("0,71! 6,86 2,92! 0,92!"), STEEL, 0.7, 2)
        plate.lines("0,73 0,82 0,92", 0.8)
        plate.trinket(oval(0, 94, 4, 2.4), GOLD)
        regalia.cord(plate, "1,96 9,106 9,118", 2)
        plate.trinket("9,116! 13,129! 5,129!", GOLD)


COURTS = {
    "jack": Court(_jack, _lance, tilt=9),
    "queen": Court(_queen, _hourglass),
    "king": Court(_king, _sword, tilt=-13),
}
