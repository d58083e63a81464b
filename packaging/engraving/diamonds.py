"""Diamonds, in amber: an astronomer King, a Queen with a looking glass, and a naval officer."""

from engraving import regalia
from engraving.court import NECK, NECK_IN_PROFILE, SHOULDERS, TORSO, Court
from engraving.curves import band, oval, symmetric
from engraving.faces import Face, ear, profile, skin, three_quarter
from engraving.hair import curls, locks, plume, tress
from engraving.hands import fingertips, fist
from engraving.plate import Plate
from engraving.regalia import LOZENGE, gem
from engraving.tints import (
    AMBER,
    BLACK,
    BROWN,
    CHESTNUT,
    CRIMSON,
    DARK,
    GOLD,
    INK,
    LINEN,
    PALE_GOLD,
    RUDDY,
    RUST,
    SANGUINE,
    SLATE,
    STEEL,
    TAWNY,
    TEAL,
)

_KING = Face(RUDDY, brows=BROWN, age=0.6, hook=1.6, nose=0.4, frown=1, brow_weight=2.5, smile=0.4)
_QUEEN = Face(
    DARK,
    "#4a2c1c",
    INK,
    "#a83f44",
    is_woman=True,
    frontal=3,
    nose=-1.2,
    nostrils=1.2,
    chin=-0.4,
    eyes=1.02,
    slant=3,
    gaze=0.6,
    frown=-0.5,
    brow_weight=1.3,
    smile=1.6,
    fullness=1.18,
)
_JACK = Face(
    TAWNY,
    "#4a2c1c",
    INK,
    "#bf7360",
    frontal=1,
    jaw=-0.4,
    chin=-0.6,
    nose=-1,
    nostrils=1.3,
    eyes=0.86,
    slant=2,
    gaze=-1.5,
    frown=0.6,
    brow_weight=2.2,
    smile=1.5,
    fullness=1.12,
)


def _king(plate: Plate) -> None:
    skin(plate, _KING, NECK_IN_PROFILE)
    plate.form(
        "-78,190! -74,164 -60,147 -14,134! 6,138 30,126! 66,141 82,159 86,190!", LINEN, relief=6
    )
    regalia.braid(plate, "-14,136 6,141 30,128", 7)
    regalia.braid(plate, "68,160 66,176 67,192", 8)
    cloak = "-80,190! -76,163 -62,144 -18,131! 8,146 44,139! 54,150! 50,170 54,190!"
    flow = (
        "-40,130 -6,146 46,138",
        "-70,146 -20,172 48,144",
        "-90,180 -10,206 50,150",
        "30,220 48,190 56,150",
    )
    plate.form(cloak, RUST, tone=0.16, relief=4, flow=flow)
    plate.folds(
        "-36,139 -4,154 42,145 | -56,147 -14,167 42,148 | -70,162 -18,182 44,150 | "
        "8,190 32,174 45,152",
        6,
    )
    regalia.braid(plate, "50,150 48,170 52,192", 8)
    with plate.placed(47, 145):
        plate.trinket(regalia.star(12, 13, 0.8), GOLD)
    gem(plate, 47, 145, 6.5, CRIMSON, LOZENGE)
    with plate.placed(0, 77):
        plate.ribbon("38,-2 50,8 50,24 60,38", [4, 7, 4, 7], CRIMSON)
        plate.ribbon("38,-2 42,16 38,30 44,46", [4, 7, 4, 7], CRIMSON)
        profile(plate, _KING)
        plate.form("-20,-30! -8,-43 18,-43 36,-26 40,0 30,22! 14,14! 4,-8", CHESTNUT, tone=0.4)
        curls(
            plate,
            "22,15 30,17 36,8 26,7 37,-2 29,-3 20,-5 33,-11 22,-13 11,-8 9,-17 2,-14 "
            "-4,-21 -12,-24 -20,-27",
            5.6,
            CHESTNUT,
        )
        beard = "-26.6,31.6! -19,30 -17,22! -11,21 -2,15 3,0! 9,0! 11,24 2,41 -14,50 -28,47"
        plate.form(beard, CHESTNUT, tone=0.4)
        curls(
            plate,
            "6,3 5,11 7,20 -2,19 4,29 -3,27 -11,26 0,37 -7,35 -14,34 -7,44 -15,42 -22,37 "
            "-15,50 -27,41 -23,47",
            4.9,
            CHESTNUT,
        )
        locks(plate, "-28,21 -22,22.6 -17,27 -16,34", 5.4, CHESTNUT)
        ear(plate, _KING, 14)
        with plate.placed(9, -29, turn=13):
            for at in regalia.around(plate, 31, (-82, -58, -35, -12, 12, 35, 58, 82), 14):
                plate.trinket(symmetric("0,-32! 6.4,0! 0,0!"), GOLD, 0.7, 0)
                plate.shade("0,-34! 8,0! 0,0!", 0.4, 0.4)
                plate.lines("0,-30 0,-15 0,0", 0.6)
                with plate.placed(0, -33, 0.8):
                    plate.fill(LOZENGE, CRIMSON if at % 2 else LINEN, 0.5)
            regalia.circlet(plate, 32, 9, (TEAL, CRIMSON))


def _sphere(plate: Plate) -> None:
    """An armillary sphere."""
    with fist(plate, _KING, 160, LINEN):
        plate.rod("0,182 0,126", [5, 4], GOLD)
        plate.trinket(oval(0, 133, 6, 3), GOLD)
        with plate.placed(0, 106):
            plate.form(oval(0, 0, 22), TEAL, 20, tone=0.2, relief=8)
            with plate.placed(0, 0, turn=-22):
                plate.rod("0,-29 0,24", [1.6, 1.6], GOLD, 0.5)
                for _ in plate.both_sides():
                    plate.rod("0,-22 9,-12 11,0 9,12 0,22", [2.2] * 5, GOLD, 0.5)
                    plate.rod("0,-23 16.2,-16.2 23,0 16.2,16.2 0,23", [3.4] * 5, GOLD)
                plate.trinket(regalia.star(8, 7.4, 0.6), PALE_GOLD, 0.5)
                for y in (-13, 13):
                    plate.rod(f"-18,{y} 0,{y + 3} 18,{y}", [1.8] * 3, GOLD, 0.5)
                gem(plate, 0, -29, 3, CRIMSON, LOZENGE)
            regalia.braid(plate, "-24,-3 -4,7 23,8", 5.6, PALE_GOLD)


def _queen(plate: Plate) -> None:
    skin(plate, _QUEEN, SHOULDERS)
    plate.lines("-26,140 -17,140 -9,143 | 4,143 14,139 27,139", 0.6, SANGUINE)
    bodice = "-46,190! -42,156! -4,162 46,154! 50,190!"
    plate.form(bodice, LINEN, 88, relief=6)
    plate.folds(
        "-28,162 -27,170 -23,180 | -12,164 -12,172 -10,180 | 10,164 10,172 7,180 | "
        "28,160 27,170 22,180",
        3,
        0.3,
    )
    regalia.braid(plate, "-42,156 -4,162 46,154", 6)
    plate.ribbon("-44,179 -4,182 48,178", [9, 9], TEAL)
    gem(plate, -3, 179, 5.4, CRIMSON, LOZENGE)
    for side in plate.both_sides():
        with plate.placed(3 * side, 0):
            plate.form(
                "38,138! 58,139 76,152 82,172 76,190! 44,190! 39,166",
                AMBER,
                70,
                tone=0.14,
                relief=8,
            )
            for slash in ("47,144 52,164 51,184", "56,144 65,163 63,184", "65,148 76,165 73,182"):
                plate.form(
                    band(slash, [0, 5, 6, 4, 0]), RUST, 80, tone=0.2, relief=2, cast=0, edge=0.6
                )
            plate.beads("37,137 38,164 43,186", 2)
    regalia.cord(plate, "-10,127 3,131 21,123", 3)
    for _ in plate.along("-15,133 -9,142 2,145 16,141 27,130", 7.4):
        gem(plate, 0, 2, 3.2, CRIMSON, LOZENGE)
    with plate.placed(0, 79, turn=-3):
        plume(plate, "20,-42 36,-60 56,-58 66,-40 63,-22", 15)
        plate.rod("-24,14 -30,21 -27,29 -21,26", [2] * 5, GOLD, 0.5)
        three_quarter(plate, _QUEEN)
        ear(plate, _QUEEN, 26.5)
        tress(plate, "-8,-24 8,-17 19,-8 23,3 | -8,-30 14,-24 26,-10 28,0", BLACK)
        tress(plate, "-8,-24 -20,-16 -26,-5 | -8,-30 -25,-22 -29,-6", BLACK)
        plate.rod("25,16 19.4,24 25,31 31,24 25,16", [2] * 5, GOLD, 0.5)
        plate.form("-30,-20! -36,-36 -20,-52 12,-54 38,-42 43,-18 31,2! 0,-26", AMBER, 20, tone=0.2)
        for spine, tint in (
            ("-31,-14 -27,-30 -8,-43 18,-49", LINEN),
            ("-28,-14 -16,-27 6,-37 34,-41", RUST),
            ("40,-24 22,-37 -2,-38", AMBER),
            ("37,-10 20,-27 -10,-34", LINEN),
            ("30,0 19,-17 -8,-27", RUST),
        ):
            plate.ribbon(spine, [5, 11, 12, 6], tint, 0.12)
        plate.beads("33,-4 21,-21 -6,-31", 1.4, PALE_GOLD)
        with plate.placed(0, -50):
            for at in regalia.around(plate, 21, (-74, -42, -10, 22, 52, 78), 20):
                with plate.placed(0, 0, 1.15 - abs(at - 2) * 0.1):
                    plate.trinket(regalia.LILY, GOLD)
            regalia.circlet(plate, 21, 6, (TEAL, CRIMSON))
        gem(plate, -6, -31, 6, CRIMSON, LOZENGE)
        regalia.drop(plate, -6, -23.6)


def _looking_glass(plate: Plate) -> None:
    with fingertips(plate, _QUEEN, 157, AMBER), plate.placed(-1, 108, turn=-3):
        plate.rod("0,20 0,68", [5, 3, 4.6, 2.6], GOLD)
        with plate.placed(0, -22, 0.72):
            plate.trinket(regalia.LILY, GOLD)
        for turn in (-120, 120):
            with plate.placed(0, 21, 0.8, turn):
                regalia.leaf(plate, regalia.OAK_LEAF, GOLD)
        plate.trinket(oval(0, 0, 19, 24), GOLD, 0.8, 2)
        plate.form(oval(0, 0, 13.4, 18.4), STEEL, 50, tone=0.2, relief=5, cast=0)
        plate.shade("-14,6! 6,-20! 13,-14! -9,14!", -1, 1.5)
        plate.beads(
            "0,-21 11.6,-15 16.2,0 11.6,15 0,21 -11.6,15 -16.2,0 -11.6,-15 0,-21", 1.3, gap=3.4
        )
        gem(plate, 0, 25, 3.6, CRIMSON, LOZENGE)


def _jack(plate: Plate) -> None:
    skin(plate, _JACK, NECK)
    plate.form(TORSO, TEAL, tone=0.2, relief=8)
    plate.form("-16,128! 20,126! 6,190! -14,190!", LINEN, 80)
    for _ in plate.along("-5,138 -7,152 -5,172", 7):
        plate.trinket("-4,-7! 3,-8 5,-3 3,0! 5,3 3,8 -4,7!", LINEN, 0.5, 2)
    plate.form("-18,128! -42,141! -34,166 -30,190! -14,190! -16,156", AMBER, 100, tone=0.1)
    plate.form("22,124! 46,139! 34,164 27,190! 6,190! 9,154", AMBER, 40, tone=0.1)
    for left, right, y in ((-34, 35, 145), (-30, 28, 157), (-27, 24, 169), (-25, 21, 181)):
        plate.lines(
            f"{left},{y} {left + 5},{y} {left + 11},{y} | "
            f"{right},{y} {right - 6},{y} {right - 13},{y}",
            1,
        )
        for x in (left, right):
            plate.trinket(oval(x, y, 2.8, count=4), PALE_GOLD)
    plate.ribbon("-18,124 0,129 22,119", [13, 13], BLACK)
    plate.form("-16,114! -24,120! -27,135! -15,133!", TEAL, relief=2)
    plate.form("12,120! 26,105! 32,126! 14,136!", TEAL, relief=3)
    regalia.braid(plate, "15,134 14,122 26,108", 4)
    for side in plate.both_sides():
        with plate.placed(66 + 3 * side, 146):
            regalia.epaulette(plate)
    with plate.placed(0, 76, turn=2):
        plate.form("-22,-28! 32,-26! 36,-4 32,14 24,22! -27,-4! -30,-14", BLACK, tone=0.3)
        curls(plate, "34,-12 34,-3 33,6 30,14 -28,-17 -28,-9", 4, BLACK)
        three_quarter(plate, _JACK)
        plate.form(
            "-25,-28! 32,-26! 32,-2! 24,0! 23,12! 19,12! 19,-4 14,-17! -6,-21 -25,-19!",
            BLACK,
            tone=0.25,
        )
        curls(
            plate,
            "29,-13 28,-5 22,-16 21,-8 21,0 21,7 15,-18 8,-20 1,-21 -6,-21 -13,-21 -20,-20",
            3.7,
            BLACK,
        )
        ear(plate, _JACK, 27.5)
        with plate.placed(5, -26, 0.96, 7):
            plate.form(
                "-53,9! -36,-12 -22,-36 0,-45 24,-36 40,-12 60,8! 32,4 -2,-2 -30,3",
                BLACK,
                25,
                tone=0.2,
                relief=7,
                cast=3,
            )
            regalia.braid(plate, "-51,7 -34,-12 -21,-34 0,-42.6 23,-34 38,-12 58,6", 6)
            with plate.placed(10, -23):
                plate.trinket(regalia.star(14, 11, 0.86), RUST)
                plate.trinket(regalia.star(10, 7, 0.86), LINEN)
            regalia.cord(plate, "8,-20 6,-4", 2.4)
            regalia.cord(plate, "12,-20 10,-4", 2.4)
            gem(plate, 10, -23, 4, CRIMSON, LOZENGE)
            plate.trinket("58,6! 63,20! 54,20!", GOLD)


def _telescope(plate: Plate) -> None:
    with fist(plate, _JACK, 156, TEAL), plate.placed(0, 156, turn=-7):
        for top, foot, half, tint in ((0, 28, 4, GOLD), (-34, 14, 5.6, GOLD), (-72, -30, 8, TEAL)):
            plate.form(
                symmetric(f"0,{top}! {half + 0.6},{top}! {half},{foot}! 0,{foot}!"),
                tint,
                90,
                relief=4,
            )
        for y, half in ((-30, 7.6), (-62, 8.4), (27, 4)):
            plate.rod(f"{-half},{y} 0,{y + 1} {half},{y}", [4, 4], GOLD)
        plate.form("-10.4,-75! 10.4,-75! 10,-64! 0,-62 -10,-64!", GOLD, 90, relief=4)
        plate.trinket(oval(0, -75, 10.4, 4.6), PALE_GOLD)
        plate.trinket(oval(0, -75, 7.8, 3), SLATE)
        plate.fill(oval(-2.6, -75.6, 2.6, 1, 4), LINEN)
        gem(plate, 0, -46, 4.4, CRIMSON, LOZENGE)


COURTS = {
    "jack": Court(_jack, _telescope, tilt=-12),
    "queen": Court(_queen, _looking_glass, tilt=-12),
    "king": Court(_king, _sphere, tilt=4),
}
