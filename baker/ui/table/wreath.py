"""The celebration: the cards swirl out into a wreath around the win's card, and stay there."""

from bisect import bisect
from itertools import accumulate, pairwise, product
from math import atan2, cos, degrees, dist, hypot, sin, tau

from PySide6.QtCore import QPointF, QSize

from baker.engine import Card
from baker.engine.cards import ACE, DECK
from baker.ui.table.animator import Placement, Trajectory

_SAMPLES = 720
_SWIRL = 0.7  # of a turn
_ORDER = sorted(DECK, key=lambda card: ((0, 1, 3, 2)[card.suit], card.rank))  # Colours alternate.
_ASPECTS = 1.45, 1.75, 2.1  # the most that one side of the wreath may be of the other
_LAST_TURNED = 10  # The 2s to the 10s show their backs, between the courts and Aces.
_AIR = 0.08  # around the wreath and inside it, in card widths
# Each is the cards' scale and the curve's power: 2 makes an oval, and more a squarer one.
_SHAPES = (
    (1, 2),
    (0.9, 2),
    (0.9, 2.4),
    (0.8, 2.4),
    (0.8, 3),
    (0.7, 3),
    (0.7, 4),
    (0.62, 4),
    (0.62, 6),
)


class Wreath:
    """Cards that stand outward on a convex curve, so none reaches inside it.

    The curve goes round `hollow`, in the table's middle. To make room it grows squarer and the
    cards smaller. If that is not enough, the cards go partly over the table's edges.
    """

    def __init__(self, table: QSize, card_size: QSize, hollow: QSize) -> None:
        air = card_size.width() * _AIR
        corner = hollow.width() / 2 + air, hollow.height() / 2 + air
        for (scale, power), aspect in product(_SHAPES, _ASPECTS):
            height = card_size.height() * scale
            longest = min(table.width(), table.height()) * aspect
            across, down = (
                max(min(side, longest) / 2 - height - air, 1)
                for side in (table.width(), table.height())
            )
            if (corner[0] / across) ** power + (corner[1] / down) ** power <= 1:
                break
        else:
            across, down = _radii_around(corner, (across, down), power)
        self._scale, spare = scale, table - card_size
        self._centre = QPointF(spare.width(), spare.height()) / 2
        self._stands = [
            _stand(tau * step / _SAMPLES, across, down, power, height / 2)
            for step in range(_SAMPLES + 1)
        ]
        # Cards are spaced by distance along the curve, since equal angles would bunch them.
        self._distances = [0, *accumulate(dist(a[:2], b[:2]) for a, b in pairwise(self._stands))]

    def placements(self) -> dict[Card, Placement]:
        placements = {}
        for order, card in enumerate(_ORDER):
            point, angle = self._at(_share_of(card))
            is_turned = ACE < card.rank <= _LAST_TURNED
            placements[card] = Placement(*_whole(point), order, angle, self._scale, is_turned)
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
        step = min(bisect(self._distances, share % 1 * self._distances[-1]), _SAMPLES - 1)
        x, y, angle = self._stands[step]
        return self._centre + QPointF(x, y), angle + 360 * (share // 1)


def _stand(
    turn: float, across: float, down: float, power: float, outward: float
) -> tuple[float, float, float]:
    """The middle and the angle of a card that stands on the curve, `turn` round from its top."""
    x, y = sin(turn), -cos(turn)
    radius = (abs(x) ** power + abs(y) ** power) ** (-1 / power)
    normal_x, normal_y = (
        value * abs(value) ** (power - 2) / length for value, length in ((x, across), (y, down))
    )
    outward /= hypot(normal_x, normal_y)
    return (
        x * radius * across + normal_x * outward,
        y * radius * down + normal_y * outward,
        degrees(atan2(normal_x, -normal_y)) % 360,
    )


def _radii_around(
    corner: tuple[float, float], radii: tuple[float, float], power: float
) -> tuple[float, float]:
    """The radii of a curve through `corner`. The one that has room to spare stays as it is."""
    shares = [(reach / radius) ** power for reach, radius in zip(corner, radii, strict=True)]
    kept = min(*shares, 0.5)
    across, down = (kept, 1 - kept) if shares[0] < shares[1] else (1 - kept, kept)
    return corner[0] / across ** (1 / power), corner[1] / down ** (1 / power)


def _whole(point: QPointF) -> tuple[int, int]:
    return round(point.x()), round(point.y())


def _share_of(card: Card) -> float:
    return (_ORDER.index(card) + 1) / len(_ORDER) - 1 / 1000
