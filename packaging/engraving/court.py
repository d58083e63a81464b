"""What the twelve figures have in common. Each has its head at x = 0, and ends at `WAIST`."""

from collections.abc import Callable
from typing import NamedTuple

from engraving.plate import Plate

WAIST = 187
TORSO = "-80,190! -77,163 -66,147 -40,138 -17,125! 23,120! 46,134 70,143 82,159 86,190!"
NECK = "-13,105! -13,122 -16,136! 4,146 26,130! 22,112 22,88!"
NECK_IN_PROFILE = "-10,108! -7,122 -10,138! 8,144 30,128! 25,110 28,84!"
SHOULDERS = (
    "-9,105! -8.6,121 -14,131 -36,139 -54,148 -62,172! 68,172! 62,147 44,137 25,128 19,114 21,88!"
)


class Court(NamedTuple):
    figure: Callable[[Plate], None]
    hand: Callable[[Plate], None]  # and what is in it, upright, from y = 72 downward
    tilt: float = 0  # of the hand, in degrees clockwise

    def held(self, plate: Plate) -> None:
        """The hand and what is in it, turned at the wrist."""
        with plate.placed(15, 175, turn=self.tilt), plate.placed(-15, -175):
            self.hand(plate)
