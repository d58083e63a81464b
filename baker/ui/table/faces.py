"""Which face each card of a layout shows, so that its rank and suit are whole."""

from itertools import pairwise

from baker.engine.piles import PileKind
from baker.ui.art.face_layout import FaceLayout, Side, covered_face, whole_face
from baker.ui.art.style import DeckStyle, Edge
from baker.ui.table.layout import C, Layout, Rect


def faces_of(layout: Layout[C], style: DeckStyle) -> dict[C, FaceLayout]:
    """A card that nothing covers has the same face in every game. The rest of a fan share one."""
    faces = dict.fromkeys(layout.cards, whole_face(style, layout.card_width))
    for pile, cards in layout.piles.items():
        if pile.kind is PileKind.COLUMN and len(cards) > 1:
            rects = [layout.cards[card] for card in cards]
            shown = min(abs(b.x - a.x) + b.y - a.y for a, b in pairwise(rects))
            side = Side.LEFT if rects[-1].x > rects[0].x else Side.RIGHT
            face = covered_face(
                style, layout.card_width, shown, side if layout.edge is Edge.SIDES else None
            )
            faces |= dict.fromkeys(cards[:-1], face)
    return faces


def index_rects(layout: Layout[C], style: DeckStyle) -> dict[C, Rect]:
    """The corner with the upright rank and suit, of each card that shows."""
    faces, rects = faces_of(layout, style), {}
    for pile, cards in layout.piles.items():
        for card in cards if pile.kind is PileKind.COLUMN else cards[-1:]:
            rect, (width, height) = layout.cards[card], faces[card].index_size
            x = rect.x + rect.width - width if faces[card].side is Side.RIGHT else rect.x
            rects[card] = Rect(x, rect.y, width, height)
    return rects
