"""The celebration: the cards swirl out into a wreath around the table, and stay there."""

from bisect import bisect
from itertools import accumulate, pairwise
from math import atan2, cos, degrees, dist, sin, tau

from PySide6.QtCore import QPointF, QSize

from baker.engine import Card
from baker.engine.cards import DECK
from baker.ui.art.style import card_height
from baker.ui.table.animator import Placement, Trajectory

_SAMPLES = 720
_SWIRL = 0.7  # of a turn
_ORDER = sorted(DECK, key=lambda card: ((0, 1, 3, 2)[card.suit], card.rank))  # Colours alternate.


class Wreath:
    def __init__(self, table: QSize, card_width: int) -> None:
        height = card_height(card_width)
        down = max(table.height() / 2 - height * 0.58, 1)
        across = max(min(table.width() / 2 - height * 0.58, down * 1.9), 1)
        self._centre = QPointF(table.width() - card_width, table.height() - height) / 2
        self._radii = across, down
        turns = [tau * step / _SAMPLES for step in range(_SAMPLES + 1)]
        points = [(across * sin(turn), down * cos(turn)) for turn in turns]
        # Cards are spaced by distance along the oval, since equal angles would bunch them.
        self._distances = list(accumulate(dist(*pair) for pair in pairwise(points)))

    def placements(self) -> dict[Card, Placement]:
        placements = {}
        for order, card in enumerate(_ORDER):
            point, angle = self._at(_share_of(card))
            placements[card] = Placement(round(point.x()), round(point.y()), order, angle)
        return placements

    def trajectory(self, card: Card) -> Trajectory:
        def trajectory(start: QPointF, _end: QPointF, time: float) -> tuple[QPointF, float]:
            out = min(time / 0.3, 1)
            out = out * out * (3 - 2 * out)
            point, angle = self._at(_share_of(card) - _SWIRL * (1 - time) ** 2)
            return start + (point - start) * out, angle * out

        return trajectory

    def _at(self, share: float) -> tuple[QPointF, float]:
        """The point that far round from the top, and the angle that points a card outwards."""
        across, down = self._radii
        turn = tau * bisect(self._distances, share % 1 * self._distances[-1]) / _SAMPLES
        angle = degrees(atan2(down * sin(turn), across * cos(turn))) % 360 + 360 * (share // 1)
        return self._centre + QPointF(across * sin(turn), -down * cos(turn)), angle


def _share_of(card: Card) -> float:
    return (_ORDER.index(card) + 1) / len(_ORDER) - 1 / 1000
