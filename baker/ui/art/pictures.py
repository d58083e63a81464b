"""The pictures of cards, slots and the cloth, each drawn once and then taken from a cache."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QPixmap

from baker.engine import Card
from baker.ui.art import cards, deck, tables
from baker.ui.art.external import drawn_decks
from baker.ui.art.face_layout import FaceLayout, whole_face
from baker.ui.art.picture_cache import PictureCache, cache
from baker.ui.art.style import CARD_ASPECT, DeckStyle, Edge
from baker.ui.art.surfaces.surface import Surface, surface_of
from baker.ui.art.table_styles import SlotKind, TableStyle


class Pictures:
    def __init__(self, cache: PictureCache) -> None:
        self._cache, self._get = cache, cache.get

    def face(self, card: Card, width: int, style: DeckStyle, edge: Edge) -> QPixmap:
        return self.laid_out_face(card, width, style, whole_face(style, width, edge))

    def laid_out_face(self, card: Card, width: int, style: DeckStyle, face: FaceLayout) -> QPixmap:
        """Each card keeps its whole face, and the latest one that it showed while covered."""
        kind = "face" if face == whole_face(style, width, face.edge) else "covered"
        draw, drawing = cards.render_laid_out_face, _drawing(style, width)
        return self._get(f"{kind} {card}", draw, card, width, style, face, version=drawing)

    def back(self, width: int, style: DeckStyle) -> QPixmap:
        return self._get("back", cards.render_back, width, style, version=_drawing(style, width))

    def shadow(
        self, width: int, *, lifted: bool, in_row: bool = False, aspect: float = CARD_ASPECT
    ) -> QPixmap:
        draw = partial(deck.render_shadow, lifted=lifted, in_row=in_row, aspect=aspect)
        return self._get(f"shadow {lifted} {in_row}", draw, width, version=str(aspect))

    def slot(
        self,
        kind: SlotKind,
        width: int,
        table: TableStyle,
        suit: int | None,
        aspect: float = CARD_ASPECT,
    ) -> QPixmap:
        name = f"slot {kind.name} {suit}"
        return self._get(name, tables.render_slot, kind, width, table, suit, aspect)

    def surface(self, table: TableStyle, size: QSize) -> Surface:
        return surface_of(table, size, self._cache)


def _drawing(style: DeckStyle, width: int) -> str:
    external = drawn_decks.get(style.deck)
    return external.drawing_for(width) if external else ""


pictures = Pictures(cache)  # those of the main table, which are kept for the next launch
