"""Decides which cards and empty places are lit, when several things ask at once."""

from collections.abc import Mapping
from enum import IntEnum, auto

from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from baker.engine import Card
from baker.engine.piles import Pile, pile_of
from baker.ui.art.lights import Light, render_halo
from baker.ui.table.items import Z_SLOT, CardItem
from baker.ui.table.layout import C, Layout, Rect

Lights = Mapping[Card | Pile, Light]  # A pile stands for its top card, or its empty slot.


class LightSource(IntEnum):
    """What asks for lights. A later one outshines an earlier one."""

    NEXT_CARDS = auto()
    MARKS = auto()
    FOUND = auto()
    TARGETS = auto()
    PEEK = auto()


class Lighting:
    def __init__(self, scene: QGraphicsScene, cards: dict[Card, CardItem]) -> None:
        self._scene, self._cards = scene, cards
        self._asked: dict[LightSource, Lights] = {}
        self._slot_halos: list[QGraphicsPixmapItem] = []
        self.lit: dict[Card | Pile, Light] = {}  # A pile here is an empty one.

    def ask(self, source: LightSource, lights: Lights, layout: Layout[Card]) -> None:
        """Replace the lights that `source` asks for."""
        self._asked[source] = lights
        if not (self.lit or any(self._asked.values())):
            return  # as after most moves
        self.lit = {}
        for each, asked in sorted(self._asked.items()):
            if asked and each >= LightSource.TARGETS:
                # While a card is in the hand, a glow means only that it could go there.
                self.lit = {at: light for at, light in self.lit.items() if light is Light.TRAPPED}
            for at, light in asked.items():
                if isinstance(at, Card):
                    self.lit[at] = light
                elif at in layout.piles:
                    self.lit[layout.piles[at][-1] if layout.piles[at] else at] = light
        self._draw(layout)

    def _draw(self, layout: Layout[Card]) -> None:
        for card, item in self._cards.items():
            light = self.lit.get(card)
            halo = (
                None
                if light is None or light is Light.SHADE
                else card_halo(layout, pile_of(layout.position, card), card, light)
            )
            item.set_light(light, halo)
        while self._slot_halos:
            self._scene.removeItem(self._slot_halos.pop())
        for at, light in self.lit.items():
            if isinstance(at, Pile):
                halo = halo_item(light, layout.card_width, layout.slots[at])
                halo.setZValue(Z_SLOT)
                self._scene.addItem(halo)
                self._slot_halos.append(halo)


def card_halo(layout: Layout[C], pile: Pile, card: C, light: Light) -> QGraphicsPixmapItem:
    """The halo around the part of a card that shows, placed as a child of the card's item."""
    rect, part, first = layout.cards[card], layout.visible_part(card), layout.slots[pile]
    beneath = (first.x > rect.x) - (first.x < rect.x), -(first.y < rect.y)
    part = part._replace(x=part.x - rect.x, y=part.y - rect.y)
    return halo_item(light, layout.card_width, part, beneath)


def halo_item(
    light: Light, card_width: int, around: Rect, beneath: tuple[int, int] = (0, 0)
) -> QGraphicsPixmapItem:
    picture = render_halo(light, card_width, (around.width, around.height), beneath)
    halo = QGraphicsPixmapItem(QPixmap.fromImage(picture))
    margin = (picture.width() - around.width) // 2
    halo.setPos(around.x - margin, around.y - margin)
    return halo
