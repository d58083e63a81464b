"""Hearts, in crimson: a genial King, a Queen with a love letter, and a poet."""

from engraving import regalia
from engraving.court import NECK, SHOULDERS, TORSO, Court
from engraving.curves import oval
from engraving.faces import Face, ear, skin, three_quarter
from engraving.hair import curls, locks, ringlet, tress
from engraving.hands import fingertips, fist
from engraving.plate import Plate
from engraving.regalia import HEART, gem
from engraving.tints import (
    AUBURN,
    BLACK,
    BLUE,
    CHESTNUT,
    CRIMSON,
    FAIR,
    GOLD,
    IVORY,
    LINEN,
    PALE_GOLD,
    ROSE,
    RUDDY,
    SANGUINE,
    WHITE_HAIR,
    WINE,
)

_KING = Face(
    RUDDY,
    "#5b83a6",
    WHITE_HAIR,
    age=0.9,
    frontal=2.5,
    breadth=1.5,
    jaw=2.4,
    nostrils=1.2,
    eyes=0.78,
    slant=-3,
    gaze=1,
    frown=-0.4,
    arch=0.8,
    brow_weight=3.2,
    smile=1.8,
)
_QUEEN = Face(
    iris="#5f8a6a",
    lips="#d8545a",
    is_woman=True,
    frontal=2,
    breadth=0.8,
    chin=-1,
    nose=-1,
    eyes=1.02,
    gaze=1.2,
    brow_weight=1.2,
    smile=1.5,
)
_JACK = Face(
    FAIR,
    breadth=-0.8,
    chin=-1.2,
    jaw=-2.4,
    nose=-0.4,
    gaze=-1.2,
    eyes=1,
    slant=-2,
    frown=-0.5,
    smile=1.3,
    fullness=0.95,
)


def _king(plate: Plate) -> None:
    skin(plate, _KING, NECK)
    plate.form(TORSO, CRIMSON, tone=0.2)
    plate.ribbon("24,136 0,164 -26,192", [15, 15], BLUE)
    regalia.order(plate, 13, 175, 11, CRIMSON, HEART)
    regalia.braid(plate, "-19,122 -4,130 12,127 26,117", 11)
    regalia.ermine(plate, "-18,124! -42,134 -68,144 -81,164 -84,190! -34,190! -28,158")
    regalia.ermine(plate, "26,117! 48,130 73,140 85,160 88,190! 34,190! 27,156")
    regalia.chain(plate, "-52,139 -38,152 -6,157 32,152 56,135", CRIMSON)
    gem(plate, -6, 163, 6.5, CRIMSON, HEART)
    with plate.placed(0, 78):
        tress(
            plate,
            "-22,-4 -22,20 -17,39 | -26,-4 -29,16 -27,32 -19,41 | -28,-4 -33,16 -32,32 -22,42",
            WHITE_HAIR,
            0.2,
        )
        curls(plate, "-28,-2 -30,-10 -28,-19 32,16 35,6 36,-5 34,-17", 6.4, WHITE_HAIR, 0.1)
        three_quarter(plate, _KING)
        ear(plate, _KING, 29)
        whiskers = "20,-6 19,9 12,20 7,30 | 22,-6 22,10 17,24 9,37 | 23,-6 25,12 23,28 13,42"
        tress(plate, f"{whiskers} | 25,-6 27,12 30,28 20,43", WHITE_HAIR, 0.2)
        curls(plate, "29,-7 22,-8 29,-16 21,-18", 5.8, WHITE_HAIR, 0.1)
        locks(plate, "-8,22 -16,23 -23,26 -29,22 | -7,22 3,23 11,26.4 20,21", 7, WHITE_HAIR, 0.2)
        with plate.placed(1, -31):
            plate.form(
                "-28,2! -32,-16 -20,-29 0,-29 20,-29 32,-16 28,2!", CRIMSON, 80, tone=0.25, relief=8
            )
            for _ in plate.both_sides():
                plate.rod("28,-4 34,-17 23,-29 0,-28", [4.4] * 5, GOLD)
                plate.beads("32,-7 36.6,-18 24,-32 5,-31", 1.7)
            plate.rod("-3,-8 -3,-20 0,-29", [6, 5], GOLD)
            plate.trinket(oval(0, -32, 4), GOLD)
            with plate.placed(0, -35, 0.62):
                plate.trinket(regalia.CROSS, GOLD)
            for at in regalia.around(plate, 28, (-76, -40, -6, 32, 72)):
                plate.trinket(regalia.LILY if at % 2 else regalia.CROSS, GOLD)
            regalia.circlet(plate, 29, 9, (BLUE, CRIMSON))


def _sceptre(plate: Plate) -> None:
    with fist(plate, _KING, 154, CRIMSON):
        plate.rod("0,190 0,104", [5, 4], GOLD)
        for y in (178, 128, 112):
            plate.trinket(oval(0, y, 4.8, 2.6), PALE_GOLD)
        with plate.placed(0, 110):
            for turn in (-48, 48):
                with plate.placed(0, 0, 0.95, turn):
                    regalia.leaf(plate, regalia.OAK_LEAF, GOLD)
        with plate.placed(0, 88, 0.8):
            plate.trinket(regalia.LILY, GOLD)
        gem(plate, 0, 96, 8.5, CRIMSON, HEART)


def _queen(plate: Plate) -> None:
    with plate.placed(1, 78, turn=5):
        curls(plate, "34,-26 39,-14 25,-37", 10, AUBURN)
        ringlet(plate, "-25,50 -29,26 -27,0", 11, AUBURN)
        ringlet(plate, "40,54 38,26 33,-4", 12, AUBURN)
    skin(plate, _QUEEN, SHOULDERS)
    plate.lines("-28,141 -18,141 -9,144 | 3,144 14,140 28,140", 0.6, SANGUINE)
    plate.form(
        "-80,190! -77,166 -60,153! -4,168 66,151! 82,166 86,190!", CRIMSON, tone=0.18, relief=8
    )
    plate.folds(
        "-70,166 -72,178 -69,190 | -48,172 -46,180 -47,190 | 52,170 50,180 51,190 | "
        "74,166 77,178 74,190"
    )
    regalia.lace(plate, "-66,158 -40,172 -4,177 40,171 72,156", 7)
    plate.ribbon("-62,151 -38,162 -4,167 38,161 68,149", [9, 12, 13, 12, 9], ROSE)
    plate.beads("-58,147 -36,156 -4,161 36,155 64,145", 1.4, GOLD)
    for turn in (-100, 100, 150, -150):
        with plate.placed(-4, 169, 1.15, turn):
            regalia.leaf(plate)
    regalia.rose(plate, -4, 169, 10, CRIMSON)
    plate.beads("-11,128 -8,136 2,139 15,135 22,126", 2)
    gem(plate, -1, 146, 4, CRIMSON, HEART)
    with plate.placed(1, 78, turn=5):
        three_quarter(plate, _QUEEN)
        tress(
            plate,
            "-8,-27 -19,-20 -25,-9 -27,4 | -8,-35 -22,-28 -29,-14 -30,2 | "
            "-6,-43 -23,-36 -32,-18 -32,0",
            AUBURN,
        )
        tress(
            plate,
            "-8,-27 5,-21 16,-10 23,8 | -8,-33 9,-27 22,-13 28,8 | "
            "-7,-38 14,-33 28,-16 32,6 | -6,-43 18,-39 33,-20 35,2",
            AUBURN,
        )
        ringlet(plate, "27,58 27,30 27,4", 12, AUBURN)
        regalia.rose(plate, 31, -6, 7.5, ROSE)
        with plate.placed(0, -37):
            for at in regalia.around(plate, 25, (-78, -54, -31, -8, 15, 38, 60, 80), 18):
                with plate.placed(0, 0, 1.35 - abs(at - 3) * 0.13):
                    plate.trinket(regalia.TREFOIL, GOLD)
                    plate.dot(0, -18.6, 1.9, LINEN, 0.45)
            gem(plate, -3.6, -14, 4, CRIMSON, HEART)
            regalia.circlet(plate, 25, 6, (LINEN, CRIMSON))


def _letter(plate: Plate) -> None:
    with fingertips(plate, _QUEEN, 154, CRIMSON), plate.placed(-2, 124, turn=-14):
        plate.form("-17,-27! 17,-27! 17,24! -17,24!", LINEN, 20, tone=0.03, relief=3)
        plate.shade("-17,-27! 1,-4! -17,24!", 0.22, 1)
        plate.lines(
            "-17,-27 -8,-15 1,-4 | -17,24 -8,10 1,-4 | 17,-27 8,-18 -2,-8 | 17,24 8,12 -2,1", 0.8
        )
        plate.ribbon("0,-3 -12,6 -20,4 -26,14", [4, 5, 3, 5], CRIMSON)
        plate.ribbon("0,-3 9,-12 19,-12 24,-22", [4, 5, 3, 5], CRIMSON)
        plate.trinket(regalia.star(9, 9, 0.88), CRIMSON)
        with plate.placed(0, 0.4, 0.95):
            plate.fill(HEART, ROSE, 0.45)


def _jack(plate: Plate) -> None:
    plate.form(TORSO, WINE, tone=0.18, relief=8)
    plate.folds("-60,156 -56,172 -57,190 | 62,152 57,170 58,190 | 74,160 74,174 70,186")
    waistcoat = "-24,130! 26,126! 26,190! -30,190!"
    plate.form(waistcoat, PALE_GOLD)
    regalia.powder(plate, waistcoat, HEART, CRIMSON, 9, 0.42)
    skin(plate, _JACK, NECK)
    plate.form("-17,128! 21,126! 8,156 -5,176! -14,154", LINEN, 80)
    plate.form(
        "-19,122! -34,134 -40,146! -32,149! -42,156! -32,174 -22,190! -24,156",
        CRIMSON,
        100,
        tone=0.14,
    )
    plate.form(
        "24,112! 40,128 48,144! 37,147! 48,155! 32,174 16,190! 23,152", CRIMSON, 40, tone=0.14
    )
    plate.form("-15,116! -23,122 -27,134! -6,132!", LINEN, relief=2)
    plate.form("23,106! 27,118 22,136! -3,131! 12,121", LINEN, relief=3)
    locks(plate, "-5,135 -13,148 -13,163 | -5,135 3,149 0,167", 11, BLACK)
    plate.form("-5,134! -17,130 -21,138 -15,142", BLACK, relief=2)
    plate.form("-5,134! 8,131 13,139 6,143", BLACK, relief=2)
    gem(plate, -5, 135, 3.6, CRIMSON, HEART)
    regalia.rose(plate, 36, 160, 7, ROSE)
    with plate.placed(0, 76, turn=-4):
        plate.form("-26,-26! 30,-26! 34,4 28,28! -24,22! -29,0", CHESTNUT, 95, tone=0.5)
        locks(
            plate,
            "-22,0 -27,14 -26,24 -31,30 | -22,-26 -30,-12 -29,2 -36,11 | "
            "22,6 26,20 24,30 29,37 | 26,-6 33,10 31,22 39,29 | 26,-26 36,-10 35,4 44,13",
            11,
            CHESTNUT,
        )
        three_quarter(plate, _JACK)
        locks(
            plate,
            "22,-22 30,-6 28,10 32,22 | 12,-28 23,-14 21,0 24,12 | "
            "-12,-30 -23,-24 -27,-12 -32,-7 | -12,-31 4,-26 13,-17 22,-15 | "
            "-12,-31 -5,-24 -1,-17 6,-16",
            10,
            CHESTNUT,
        )
        with plate.placed(2, -27, turn=9):
            plate.form(
                "-27,0! -27,-20 -31,-41! 0,-45 31,-41! 27,-20 28,0!",
                BLACK,
                tone=0.2,
                relief=9,
                flow=("-27,0 -27,-20 -31,-44", "0,0 0,-46", "28,0 27,-20 31,-44"),
            )
            plate.shade("-20,0! -22,-46! -10,-46! -10,0!", -1, 3)
            plate.fill(
                "-18,-12! -18.4,-26 -20.6,-40.6! -13,-42! -12.4,-26 -12.6,-13!", LINEN, opacity=0.3
            )
            plate.ribbon("-27,-6 0,-9.6 28,-6", [9, 9], CRIMSON)
            gem(plate, 13, -10, 4.4, ROSE, HEART)
            plate.form(
                "-41,-6! -32,-2 -4,-6 30,-2 44,-9! 41,1 30,5 -4,-1 -31,4 -39,1",
                BLACK,
                5,
                tone=0.2,
                relief=2,
            )


def _quill(plate: Plate) -> None:
    with fist(plate, _JACK, 156, WINE, LINEN):
        plate.rod("1,182 0,160 -1,130", [0.6, 3, 3], IVORY)
        plate.form(
            "-1,136! -11,122 -13,108! -9,111! -12,98 -4,84 10,75! 11,92 9,104! 5,107! 9,110! 6,124",
            LINEN,
            35,
            relief=4,
        )
        plate.lines("-1,140 -2,116 1,94 9,77", 1.5)
        plate.lines(
            "-2,126 -6,121 -9,114 | -2,112 -6,106 -8,99 | 0,100 -3,95 -4,89 | "
            "-1,122 3,118 6,113 | 0,104 4,100 8,94",
            0.6,
        )


COURTS = {
    "jack": Court(_jack, _quill, tilt=14),
    "queen": Court(_queen, _letter),
    "king": Court(_king, _sceptre, tilt=-10),
}
