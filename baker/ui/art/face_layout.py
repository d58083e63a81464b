"""Where a face has its index, and how large, for the part of the card that shows. Needs no Qt."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from baker.ui.art.style import DeckStyle, Edge, card_height, index_strip, least_index_strip

_INDEX_LENGTH = 2.2  # along its edge, in strips
_SPARE = 1  # pixel, for the rounding of a small index
_STEPS = 3  # from the usual index down to the least
_SMALL_STRIP = 12  # pixels


class Side(Enum):
    LEFT = auto()
    RIGHT = auto()


class FaceLayout(NamedTuple):
    """The layout of one face. With no `side` it has every index that its `edge` allows."""

    edge: Edge
    strip: int  # the pixels at that edge within which the index lies
    side: Side | None = None  # the upper corner with the only index
    shown: int = 0  # the pixels that show of a covered card, only if its deck is external

    @property
    def index_size(self) -> tuple[int, int]:
        """The width and height of the corner that holds the index."""
        length = round(self.strip * _INDEX_LENGTH) + _SPARE
        return (length, self.strip) if self.edge is Edge.TOP else (self.strip, length)


def whole_face(style: DeckStyle, width: int, edge: Edge = Edge.TOP) -> FaceLayout:
    return FaceLayout(edge, min(int(index_strip(style, edge) * width), _widest(style, width, edge)))


@lru_cache(maxsize=128)  # Each move asks for every column's.
def covered_face(style: DeckStyle, width: int, shown: int, side: Side | None = None) -> FaceLayout:
    """The face with the largest index that is whole in `shown` pixels, at the top or at `side`."""
    whole = whole_face(style, width)
    is_external = bool(style.edition)
    # An external deck's index stays at the side, where it takes least from the picture.
    if side is not None and shown >= whole.index_size[0] and not is_external:
        return whole._replace(side=side)
    edge = Edge.TOP if side is None else Edge.SIDES
    usual, least = index_strip(style, edge), least_index_strip(style, edge)
    shares = [usual - (usual - least) * step / _STEPS for step in range(_STEPS)] + [least]
    strips = (int(share * width) for share in shares)
    strip = next((each for each in strips if each <= shown), shown)
    # On a small card the steps would waste a pixel that the index cannot spare.
    is_small = strip < _SMALL_STRIP
    strip = min(min(shown, int(usual * width)) if is_small else strip, _widest(style, width, edge))
    return FaceLayout(edge, strip, side, max(1, shown) if is_external else 0)


def _widest(style: DeckStyle, width: int, edge: Edge) -> int:
    """The widest strip whose index is no taller than the card."""
    height = card_height(width, style.aspect)
    return height if edge is Edge.TOP else max(0, int((height - _SPARE) / _INDEX_LENGTH))
