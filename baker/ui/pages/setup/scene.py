"""Shows a draft and the tray with the table's own items, in device pixels."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QGraphicsPixmapItem, QGraphicsScene

from baker.engine import Card
from baker.engine.cards import DECK
from baker.engine.piles import PileKind
from baker.play.setup.draft import DraftSpot
from baker.play.setup.view_state import SetupViewState
from baker.ui.art.face_layout import FaceLayout, whole_face
from baker.ui.art.lights import Light
from baker.ui.art.picture_cache import PictureCache
from baker.ui.art.pictures import Pictures
from baker.ui.art.style import CORNER_RADIUS, Edge
from baker.ui.art.table_styles import SlotKind
from baker.ui.pages.setup.art import TRAY_SHADE, render_gap, render_tray_face, render_vacancy
from baker.ui.pages.setup.layout import part_of
from baker.ui.pages.setup.tray import Tray
from baker.ui.table.animator import PACES, Animator, Placement
from baker.ui.table.faces import faces_of
from baker.ui.table.items import Z_ARROW, Z_HELD, Z_OVERLAY, Z_SLOT, Badge, CardItem, Ring
from baker.ui.table.layout import Layout
from baker.ui.table.lighting import card_halo, halo_item
from baker.ui.table.scene import slot_kind_and_suit
from baker.ui.theme.current import theme
from baker.ui.theme.values import LOST

_LEFT = -1, 0
_Z_TRAY = 100  # over the longest column, and under a card in flight
# Not the table's cache, which keeps one size of each picture for the next launch.
_cache = PictureCache()
_pictures, _tray_pictures = Pictures(_cache), Pictures(PictureCache())


class SetupScene(QGraphicsScene):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.animator = Animator(self)
        self.at: dict[DraftSpot, CardItem] = {}  # the item of each card that shows, and of the gap
        self._items: dict[tuple[Card, int], CardItem] = {}  # by card, and which copy of it
        self._tray_cards = {card: CardItem() for card in DECK}
        self._recess, self._gap, self.cursor = QGraphicsPathItem(), CardItem(), Ring()
        self._recess.setZValue(_Z_TRAY)
        self.cursor.setZValue(Z_OVERLAY)
        for item in (self._recess, self._gap, self.cursor, *self._tray_cards.values()):
            self.addItem(item)
        self._shown: dict[CardItem, int] = {}  # the key of each item's picture
        self._slots: list[QGraphicsItem] = []
        self._drawn_slots: object = None
        self._marks: list[QGraphicsItem] = []
        self._lit: list[CardItem] = []
        self._held: CardItem | None = None

    def draw(
        self, state: SetupViewState, layout: Layout[DraftSpot], tray: Tray, *, glides: bool
    ) -> None:
        """Send each card to its place. One that was just placed comes from the tray."""
        self._state, self._layout, self._tray, self._held = state, layout, tray, None
        self.animator.pace = PACES.get(state.animation, 1.0) if glides else 0
        if (slots := (state.draft.rules, layout.slots)) != self._drawn_slots:
            self._drawn_slots = slots
            self._draw_slots()
        self._draw_tray()
        self._draw_cards()
        self._draw_gap()
        # With every card placed there is no gap, and nothing waits for a card.
        self.mark(state.gap if state.spot.is_gap else state.spot)

    def lift(self, card: Card, source: DraftSpot | None) -> None:
        """Pick up the card at `source`, or else the one in the tray."""
        self._held = item = self._item(card, 0) if source is None else self.at[source]
        if source is None:
            self._show_in_tray(card, is_there=False)
        self._dress(item, card, whole_face(theme().deck, self._layout.card_width))
        self.animator.place(item, Placement(int(item.x()), int(item.y()), Z_HELD))
        item.set_lifted(True)
        item.show()
        self.mark(None)

    def carry_to(self, corner: QPointF) -> None:
        if self._held is not None:
            self._held.move_to(round(corner.x()), round(corner.y()))

    def mark(self, spot: DraftSpot | None) -> None:
        """Light where the next card goes, and the cards that are wrong or may be meant."""
        self._remove(self._marks)
        while self._lit:
            self._lit.pop().set_light(None)
        state, layout, tray = self._state, self._layout, self._tray
        twice = state.draft.duplicates if self._held is None else []
        wrong = {place for card in twice for place in state.draft.places_of(card)}
        for place in wrong & layout.cards.keys():
            self._count_twice(place)
        lights = dict.fromkeys(wrong & layout.cards.keys(), Light.TRAPPED)
        if spot is not None and (fan := layout.piles[spot.pile]):
            lights[spot if spot in fan else fan[-1]] = Light.GLOW
        elif spot is not None:
            halo = halo_item(Light.GLOW, layout.card_width, layout.slots[spot.pile])
            self._add(halo, Z_SLOT, self._marks)
        for place, light in lights.items():
            self._light(self.at[place], light, card_halo(layout, place.pile, place, light))
        for card in state.draft.unplaced if self._held is None else ():
            if card.rank == state.typed_rank or card in state.missing:
                light = Light.BRIGHT if card.rank == state.typed_rank else Light.TRAPPED
                rect, part = tray.cards[card], tray.parts[card]
                around = part._replace(x=part.x - rect.x, y=part.y - rect.y)
                halo = halo_item(light, rect.width, around, _LEFT)
                self._light(self._tray_cards[card], light, halo)

    def show_cursor(self, subject: DraftSpot | Card | None) -> None:
        """Put the keyboard's cursor around a spot or a card in the tray, or else hide it."""
        if isinstance(subject, DraftSpot):
            part, width = part_of(self._layout, subject), self._layout.card_width
        elif subject is not None:
            part, width = self._tray.parts[subject], self._tray.cards[subject].width
        else:
            self.cursor.hide()
            return
        self.cursor.surround(part, width, theme().table.cursor)

    def _draw_slots(self) -> None:
        self._remove(self._slots)
        for pile, rect in self._layout.slots.items():
            slot, suit = slot_kind_and_suit(self._state.draft.rules, pile)
            slot = SlotKind.ANY_CARD if pile.kind is PileKind.COLUMN else slot
            picture = _pictures.slot(slot, rect.width, theme().table, suit, theme().deck.aspect)
            item = QGraphicsPixmapItem(picture)
            item.setPos(rect.x, rect.y)
            self._add(item, Z_SLOT, self._slots)

    def _draw_tray(self) -> None:
        tray, table = self._tray, theme().table
        radius, outline = tray.cards[DECK[0]].width * CORNER_RADIUS * 2, QPainterPath()
        around = QRectF(*tray.rect)
        if tray.rect.y + tray.rect.height >= self.height():  # It goes on under the plate.
            around.adjust(0, 0, 0, radius)
        outline.addRoundedRect(around, radius, radius)
        self._recess.setPath(outline)
        self._recess.setBrush(QColor.fromRgbF(0, 0, 0, TRAY_SHADE))
        self._recess.setPen(QPen(QColor(table.ink)) if table.plain else QPen(Qt.PenStyle.NoPen))
        for depth, (card, rect) in enumerate(tray.cards.items(), _Z_TRAY + 1):
            self.animator.place(self._tray_cards[card], Placement(rect.x, rect.y, depth))
            self._show_in_tray(card, is_there=not self._state.draft.counts[card])

    def _show_in_tray(self, card: Card, *, is_there: bool) -> None:
        width, t, shadow = self._tray.cards[card].width, theme(), QPixmap()
        if is_there:
            picture = _cache.get(f"tray {card}", render_tray_face, card, width, t.deck)
            shadow = _tray_pictures.shadow(width, lifted=False, aspect=t.deck.aspect)
        else:
            picture = _cache.get(f"vacancy {card}", render_vacancy, card, width, t.deck, t.table)
        self._show(self._tray_cards[card], picture, shadow, shadow)

    def _draw_cards(self) -> None:
        layout, piles = self._layout, self._state.draft.piles
        faces = faces_of(layout, theme().deck)
        copies: Counter[Card] = Counter()
        self.at = {}
        for pile, spots in layout.piles.items():
            places = [(spot, layout.cards[spot]) for spot in spots]
            if pile.kind is PileKind.FOUNDATION and len(piles[pile]) > 1 and not spots[0].is_gap:
                # The card below shows while the top one is lifted, or on its way.
                places.insert(0, (DraftSpot(pile, len(piles[pile]) - 2), layout.slots[pile]))
            for depth, (spot, rect) in enumerate(places):
                if not spot.is_gap:
                    card = piles[pile][spot.depth]
                    self.at[spot] = item = self._item(card, copies[card])
                    copies[card] += 1
                    self._dress(item, card, faces.get(spot) or faces[spots[-1]])
                    self._send(item, card, Placement(rect.x, rect.y, depth))
        for item in set(self._items.values()) - set(self.at.values()):
            self.animator.place(item, Placement(0, 0, 0))
            item.hide()

    def _draw_gap(self) -> None:
        layout, gap = self._layout, self._state.gap
        self._gap.setVisible(gap is not None)
        if gap is not None:
            rect, depth = layout.cards[gap], layout.piles[gap.pile].index(gap)
            shown = QRectF(*layout.visible_part(gap)).translated(-rect.x, -rect.y)
            t = theme()
            picture = render_gap(rect.width, t.deck, shown, self._state.typed_rank, t.table)
            self._gap.set_pictures(QPixmap.fromImage(picture), QPixmap(), QPixmap())
            self.animator.place(self._gap, Placement(rect.x, rect.y, depth))
            self.at[gap] = self._gap

    def _item(self, card: Card, copy: int) -> CardItem:
        if (card, copy) not in self._items:
            self._items[card, copy] = item = CardItem()
            item.hide()
            self.addItem(item)
        return self._items[card, copy]

    def _dress(self, item: CardItem, card: Card, face: FaceLayout) -> None:
        width, deck = self._layout.card_width, theme().deck
        shadow = partial(_pictures.shadow, width, aspect=deck.aspect)
        resting = shadow(lifted=False, in_row=self._state.has_rows)
        picture = _pictures.laid_out_face(card, width, deck, face)
        self._show(item, picture, resting, shadow(lifted=True))

    def _show(self, item: CardItem, face: QPixmap, resting: QPixmap, lifted: QPixmap) -> None:
        if self._shown.get(item) != face.cacheKey():
            self._shown[item] = face.cacheKey()
            item.set_pictures(face, resting, lifted)

    def _send(self, item: CardItem, card: Card, end: Placement) -> None:
        is_arriving = item.is_lifted or not item.isVisible()
        if not item.isVisible():
            item.setPos(*self._tray.cards[card][:2])
            item.show()
        if is_arriving or self.animator.destination(item) != end or not self.animator.pace:
            self.animator.send(item, end, airborne=is_arriving)

    def _light(self, item: CardItem, light: Light, halo: QGraphicsPixmapItem) -> None:
        if item is not self._held:
            item.set_light(light, halo)
            self._lit.append(item)

    def _count_twice(self, spot: DraftSpot) -> None:
        """Put "×2" on a card, clear of its index."""
        layout = self._layout
        badge = Badge("×2", max(round(layout.card_width * 0.16), 9), *LOST)
        part, box = layout.visible_part(spot), badge.label.boundingRect()
        box.adjust(-2, 0, 2, 0)
        badge.set_ground(box, box.height() / 2)
        if layout.edge is Edge.TOP:
            badge.setPos(part.x + part.width - box.right(), part.y + 1)
        else:
            badge.setPos(part.centre[0] - box.center().x(), part.y + part.height * 0.55)
        self._add(badge, Z_ARROW, self._marks)

    def _add(self, item: QGraphicsItem, z: int, group: list[QGraphicsItem]) -> None:
        item.setZValue(z)
        self.addItem(item)
        group.append(item)

    def _remove(self, group: list[QGraphicsItem]) -> None:
        while group:
            self.removeItem(group.pop())
