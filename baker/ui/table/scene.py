"""Shows a position. The scene is measured in device pixels, so cards are sharp on any screen."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QSize, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from baker.engine import Card, Fill, Position, Rules
from baker.engine.cards import ACE, DECK, KING
from baker.engine.piles import Pile, PileKind, pile_of
from baker.storage.settings import Settings
from baker.ui import words
from baker.ui.art.external import news
from baker.ui.art.lights import Light
from baker.ui.art.pictures import pictures
from baker.ui.art.style import DeckStyle, Edge
from baker.ui.art.table_styles import SlotKind, TableStyle
from baker.ui.table.animator import GLIDE_MS, PACES, TURN_MS, Animator, Placement, shake, slide
from baker.ui.table.faces import faces_of
from baker.ui.table.items import Z_OVERLAY, Z_SLOT, CardItem, Felt
from baker.ui.table.layout import Layout, lay_out
from baker.ui.table.lighting import Lighting, Lights, LightSource
from baker.ui.table.rooms import TableSpace
from baker.ui.table.wreath import Wreath
from baker.ui.theme.values import deck_style_of, table_style_of

_COLUMN_SLOTS = {
    Fill.ANY: SlotKind.ANY_CARD,
    Fill.KING: SlotKind.KING_ONLY,
    Fill.NOTHING: SlotKind.CLOSED,
}
_DEAL_MS, _DEAL_GAP_MS, _FACE_DOWN_MS = 240, 8, 140
_FIRST_GAP_MS, _LAST_GAP_MS, _GAP_FACTOR = 140, 28, 0.86
_WREATH_MS, _WREATH_GAP_MS = 1700, 35
_USUAL_HOLLOW = 0.4, 0.55  # of the table, until the size of the win's card is known


def slot_kind_and_suit(rules: Rules, pile: Pile) -> tuple[SlotKind, int | None]:
    """The kind of slot under a pile, and a foundation's suit."""
    if pile.kind is PileKind.FOUNDATION:
        return SlotKind.FOUNDATION, pile.number
    return SlotKind.CELL if pile.kind is PileKind.CELL else _COLUMN_SLOTS[rules.fill], None


class TableScene(QGraphicsScene):
    card_landed_home = Signal(object)
    celebration_began = Signal()

    def __init__(self, position: Position, settings: Settings, parent: QObject | None) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.settings = settings
        self.face_down = False
        self.animator = Animator(self)
        self.animator.landed.connect(self._celebrate_if_due)
        self.animator.arrived.connect(self._on_arrival)
        self._going_home: dict[CardItem, Card] = {}
        self.shadows = QPixmap(), QPixmap()
        self.cards = {card: CardItem() for card in DECK}
        self.lighting = Lighting(self, self.cards)
        self._felt = Felt()
        for item in (self._felt, *self.cards.values()):
            self.addItem(item)
        self.peeked = CardItem()  # a covered card, shown whole above the others
        self.peeked.set_lifted(True)
        self.peeked.setZValue(Z_OVERLAY)
        self.peeked.hide()
        self.addItem(self.peeked)
        self.layout = lay_out(position, 0, 0, deck_style_of(settings))
        self._size = QSize(0, 0)
        self.space: TableSpace | None = None  # until the table is first painted
        self._slots: list[QGraphicsPixmapItem] = []
        self._drawn: dict[object, object] = {}
        self._hollow: QSize | None = None  # what the wreath leaves free in its middle
        self._has_wreath = self._celebration_due = False
        self._has_wreath_flown = False  # Only then does it glide open, and not jump.
        self._is_skippable = False  # while a deal or a celebration plays, which any input skips
        self.destroyed.connect(_forget_rows)
        news.sharpened.connect(self._sharpen)

    @property
    def position(self) -> Position:
        return self.layout.position

    @property
    def table_style(self) -> TableStyle:
        return table_style_of(self.settings)

    @property
    def deck(self) -> DeckStyle:
        """The deck that the cards are laid out for, so that their pictures fit their places."""
        return deck_style_of(self.settings) if self.space is None else self.space.style

    @property
    def is_finishing(self) -> bool:
        """Whether the cards of a won game are still flying home, or into the wreath."""
        return self._celebration_due or (self._has_wreath and self._is_skippable)

    @property
    def has_rows(self) -> bool:
        """Whether the columns lie on their sides."""
        return self.layout.edge is Edge.SIDES

    @property
    def has_card_in_hand(self) -> bool:
        return self.peeked.isVisible() or any(item.is_lifted for item in self.cards.values())

    def fit(self, space: TableSpace) -> None:
        size = QSize(space.width, space.height)
        self.space, self._size = space, size
        self.setSceneRect(0, 0, size.width(), size.height())
        had_wreath = self._has_wreath
        self.jump_to(self.position)
        if had_wreath:
            self.celebrate(is_news=False)

    def jump_to(self, position: Position) -> None:
        self._set_position(position)
        for card, placement in self._placements(self.layout).items():
            self.animator.place(self.cards[card], placement)

    def glide_to(self, position: Position, via: Position, homeward: Sequence[Card]) -> None:
        """Glide to `via`; from there the `homeward` cards go up one after another."""
        if self._is_skippable:
            self.animator.finish()
        before = self.position
        self._set_position(position)
        placements, stops = (
            self._placements(self.layout),
            self._placements(self._lay_out(via)) if homeward else {},
        )
        for card, item in self.cards.items():
            placement = stops[card] if card in homeward else placements[card]
            held = item.is_lifted
            if held or self.animator.destination(item) != placement:
                changes_pile = pile_of(before, card) != pile_of(via, card)
                self.animator.send(item, placement, airborne=held or changes_pile)
        self._send_home(homeward, placements, GLIDE_MS * 0.8 if via != before else 0)
        gone = [card for card in DECK if position.is_home(card) and not before.is_home(card)]
        self._going_home |= {self.cards[card]: card for card in gone}
        if gone and not self.animator.pace:
            self._on_arrival(self.cards[gone[-1]])

    def deal(self, position: Position, start: Position, homeward: Sequence[Card]) -> None:
        """The cards fly face down from a pack to `start`, and turn over where they land."""
        if not PACES.get(self.settings.animation, 1.0):
            self.jump_to(position)
            return
        self._set_position(position)
        self._draw_backs()
        layout, placements = self._lay_out(start), self._placements(self.layout)
        stops, turns_after = self._placements(layout), _DEAL_MS + _FACE_DOWN_MS
        x = (self._size.width() - layout.card_width) // 2
        y = self._size.height() - layout.card_height
        for order, card in enumerate(sorted(DECK, key=lambda c: (stops[c].z, stops[c].x))):
            item, delay = self.cards[card], order * _DEAL_GAP_MS
            end = stops[card] if card in homeward else placements[card]
            self.animator.place(item, Placement(x, y, 150 - order, is_face_down=True))
            send = partial(self.animator.send, item, after_others=True)
            send(end._replace(is_face_down=True), delay=delay, duration=_DEAL_MS)
            send(end, delay=delay + turns_after, duration=TURN_MS, airborne=False)
        self._send_home(homeward, placements, len(DECK) * _DEAL_GAP_MS + turns_after + TURN_MS)
        self._is_skippable = self.animator.is_busy

    def return_lifted_cards(self) -> None:
        """Bring back any card that was picked up and not played."""
        for card, item in self.cards.items():
            if item.is_lifted:
                item.set_lifted(False)
                self.animator.send(item, self._placements(self.layout)[card])

    def shake(self, card: Card) -> None:
        placements, trajectory = self._placements(self.layout), shake(self.layout.card_width * 0.07)
        for moved in self.position.run_from(card):
            item = self.cards[moved]
            self.animator.send(
                item, placements[moved], duration=280, airborne=False, trajectory=trajectory
            )

    def celebrate(self, *, is_news: bool) -> None:
        """Lay the wreath, once the last card is home. It stays until the position changes."""
        self._has_wreath = True
        self._celebration_due = is_news and self.animator.is_busy
        if not self._celebration_due:
            self._lay_wreath(flies=False)
            if is_news:
                self.celebration_began.emit()

    def open_wreath_around(self, hollow: QSize) -> None:
        """Have the wreath leave this much free in the table's middle, for the win's card."""
        if hollow != self._hollow:
            self._hollow = hollow
            for card, end in self._wreath().placements().items() if self._has_wreath else ():
                item = self.cards[card]
                if self._has_wreath_flown:
                    self.animator.send(item, end, airborne=False, trajectory=slide(end.angle))
                else:
                    self.animator.place(item, end)
        self._has_wreath_flown = False

    def skip_animation(self) -> None:
        """End a deal or a celebration at once, and start every flight that is waiting."""
        if self._is_skippable or self._celebration_due:
            self._is_skippable = self._celebration_due = False
            self.animator.finish()
            if self._has_wreath:
                self._lay_wreath(flies=False)
        self.animator.skip_delays()

    def light(self, source: LightSource, lights: Lights) -> None:
        self.lighting.ask(source, lights, self.layout)

    def face(self, card: Card) -> QPixmap:
        """The card's face when nothing covers it."""
        return pictures.face(card, self.layout.card_width, self.deck, Edge.TOP)

    def _light_next_cards(self) -> None:
        wanted, tops = (
            self.settings.mark_next_cards and not self.face_down,
            self.position.foundations,
        )
        cards = [card for card in DECK if wanted and tops[card.suit] == card.rank - 1]
        self.light(LightSource.NEXT_CARDS, dict.fromkeys(cards, Light.FAINT))

    def _draw_faces(self) -> None:
        width, deck, has_rows = self.layout.card_width, self.deck, self.has_rows
        for card, face in faces_of(self.layout, deck).items():
            if self._needs_drawing(card, width, deck, has_rows, face):
                picture = pictures.laid_out_face(card, width, deck, face)
                self.cards[card].set_pictures(picture, *self.shadows)

    def _draw_backs(self) -> None:
        """Called only when a card is about to be turned, so a launch draws no back."""
        back = pictures.back(self.layout.card_width, self.deck)
        for item in self.cards.values():
            item.set_back(back)

    def _sharpen(self) -> None:
        """Replace an external deck's stretched pictures, now that it is drawn at this size."""
        if not self._size.isEmpty():
            for card in DECK:
                self._drawn.pop(card, None)
            self._draw_faces()
            if any(item.turned for item in self.cards.values()):
                self._draw_backs()

    def _on_arrival(self, item: CardItem) -> None:
        card = self._going_home.pop(item, None)
        if card is not None and self.position.is_home(card):
            self.card_landed_home.emit(card)

    def _lay_out(self, position: Position) -> Layout[Card]:
        if self.space is None:
            return lay_out(position, 0, 0, self.deck)
        return self.space.lay_out(position)

    def _placements(self, layout: Layout[Card]) -> dict[Card, Placement]:
        return {
            card: Placement(*layout.cards[card][:2], depth, is_face_down=self.face_down)
            for cards in layout.piles.values()
            for depth, card in enumerate(cards)
        }

    def _set_position(self, position: Position) -> None:
        self._has_wreath = self._is_skippable = self._celebration_due = False
        self.animator.pace = PACES.get(self.settings.animation, 1.0)
        self.layout = self._lay_out(position)
        words.call_columns_rows(self.has_rows)
        if not self._size.isEmpty():
            self._draw()
        for card, item in self.cards.items():
            # Thirteen shadows in one place would add up to a black rim.
            item.shadow.setVisible(card.rank == ACE or not position.is_home(card))
        self._light_next_cards()
        for slot in self._slots:
            slot.show()

    def _needs_drawing(self, part: object, *looks: object) -> bool:
        changed = self._drawn.get(part) != looks
        self._drawn[part] = looks
        return changed

    def _draw(self) -> None:
        layout, table = self.layout, self.table_style
        width = layout.card_width
        if self._needs_drawing("felt", table, self._size):
            self._felt.fit(table, self._size)
        shadow = partial(pictures.shadow, width, aspect=self.deck.aspect)
        self.shadows = shadow(lifted=False, in_row=self.has_rows), shadow(lifted=True)
        self._draw_faces()
        if self.face_down:
            self._draw_backs()
        if self._needs_drawing("slots", table, layout.slots, self.position.rules):
            self._draw_slots()

    def _draw_slots(self) -> None:
        while self._slots:
            self.removeItem(self._slots.pop())
        for pile, rect in self.layout.slots.items():
            slot, suit = slot_kind_and_suit(self.position.rules, pile)
            picture = pictures.slot(slot, rect.width, self.table_style, suit, self.deck.aspect)
            item = QGraphicsPixmapItem(picture)
            item.setPos(rect.x, rect.y)
            item.setZValue(Z_SLOT)
            self.addItem(item)
            self._slots.append(item)

    def _send_home(
        self, cards: Sequence[Card], placements: dict[Card, Placement], delay: float
    ) -> None:
        gap = float(_FIRST_GAP_MS)
        for card in cards:
            self.animator.send(self.cards[card], placements[card], delay=delay, after_others=True)
            delay, gap = delay + gap, max(gap * _GAP_FACTOR, _LAST_GAP_MS)

    def _celebrate_if_due(self) -> None:
        self._is_skippable, self._celebration_due = self._celebration_due, False
        if self._is_skippable:
            self._going_home.clear()
            self.celebration_began.emit()
            self._lay_wreath(flies=True)

    def _wreath(self) -> Wreath:
        size, (across, down) = self._size, _USUAL_HOLLOW
        usual = QSize(round(size.width() * across), round(size.height() * down))
        card = QSize(self.layout.card_width, self.layout.card_height)
        return Wreath(size, card, self._hollow or usual)

    def _lay_wreath(self, *, flies: bool) -> None:
        wreath, self._has_wreath_flown = self._wreath(), flies
        self._draw_backs()
        for card, placement in wreath.placements().items():
            item, delay = self.cards[card], (KING - card.rank) * _WREATH_GAP_MS
            item.shadow.show()
            if flies:
                trajectory = wreath.trajectory(card)
                self.animator.send(
                    item, placement, delay=delay, duration=_WREATH_MS, trajectory=trajectory
                )
            else:
                self.animator.place(item, placement)
        for slot in self._slots:
            slot.hide()


def _forget_rows() -> None:
    words.call_columns_rows(False)
