"""Playing by keyboard."""

from PySide6.QtCore import QObject, Qt, Signal

from baker.engine import Card
from baker.engine.piles import Pile, PileKind
from baker.ui.art.style import Edge
from baker.ui.table.finder import CardFinder
from baker.ui.table.hand import Hand
from baker.ui.table.items import Z_OVERLAY, Ring
from baker.ui.table.scene import TableScene
from baker.ui.widgets.keys import ENTER_KEYS

_ACROSS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_DOWN = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_WITHIN = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}
_ENDS = {Qt.Key.Key_Home: 0, Qt.Key.Key_End: -1}


class KeyboardCursor(QObject):
    """Points at a card, or at an empty pile. It is hidden until a key is pressed."""

    moved = Signal()
    picked_up = Signal()

    def __init__(self, scene: TableScene, hand: Hand, finder: CardFinder) -> None:
        super().__init__(scene)
        self._scene, self._hand, self._finder = scene, hand, finder
        self.pile = Pile(PileKind.COLUMN, 0)
        self._cards_above = 0  # how many cards lie on the one pointed at
        self.ring = Ring()
        self.ring.setZValue(Z_OVERLAY)
        self.ring.hide()
        scene.addItem(self.ring)

    @property
    def card(self) -> Card | None:
        cards = self._scene.layout.piles[self.pile]
        return cards[-1 - self._cards_above] if cards else None

    @property
    def is_shown(self) -> bool:
        return self.ring.isVisible()

    def hide(self) -> None:
        self.ring.hide()
        self._finder.follow_cursor(None)

    def follow_position(self) -> None:
        if self.pile not in self._scene.layout.piles:
            self.pile = Pile(PileKind.COLUMN, 0)
        self._cards_above = 0
        if self.is_shown:
            self._draw()

    def point_at(self, pile: Pile, card: Card | None = None) -> None:
        cards = self._scene.layout.piles[pile]
        self.pile = pile
        self._cards_above = len(cards) - 1 - cards.index(card) if card in cards else 0
        self._draw()
        self.moved.emit()

    def press(self, key: Qt.Key) -> bool:
        """Act on a key. Returns whether it is one of the cursor's."""
        piles = list(self._scene.layout.slots)  # in reading order
        if key in _ACROSS:
            self.point_at(piles[(piles.index(self.pile) + _ACROSS[key]) % len(piles)])
        elif key in _DOWN:
            fans_down = self._scene.layout.edge is Edge.TOP and not self._hand.run
            if not (fans_down and self._step_within(_DOWN[key])):
                self._step_between_rows(_DOWN[key])
        elif key in _WITHIN:
            self._step_within(_WITHIN[key])
        elif key in _ENDS:
            self.point_at([pile for pile in piles if pile.kind is PileKind.COLUMN][_ENDS[key]])
        elif key == Qt.Key.Key_Space or key in ENTER_KEYS:
            self._act(taps=key in ENTER_KEYS)
        else:
            return False
        return True

    def _act(self, *, taps: bool) -> None:
        card, hand = self.card, self._hand
        if hand.run:
            hand.drop(self.pile)
        elif card is None or (taps and not self.is_shown):
            self.point_at(self.pile)  # Enter never plays a card that was not visibly chosen.
        elif taps and hand.may_tap(card):
            hand.tap(card)
        elif hand.hold_up(card):
            self.picked_up.emit()
        self._draw()

    def _step_within(self, direction: int) -> bool:
        cards = self._scene.layout.piles[self.pile]
        covering = self._cards_above - direction
        possible = self.pile.kind is PileKind.COLUMN and 0 <= covering < len(cards)
        if possible:
            self.point_at(self.pile, cards[-1 - covering])
        return possible

    def _step_between_rows(self, direction: int) -> None:
        slots = self._scene.layout.slots
        here = slots[self.pile]
        beyond = [pile for pile, slot in slots.items() if (slot.y - here.y) * direction > 0]

        def distance(pile: Pile) -> tuple[int, int]:
            return abs(slots[pile].y - here.y), abs(slots[pile].x - here.x)

        self.point_at(
            min(beyond, key=distance) if beyond else self.pile, None if beyond else self.card
        )

    def _draw(self) -> None:
        layout, card = self._scene.layout, self.card
        rect = layout.top(self.pile)
        if card is not None:
            rect = rect.united(layout.cards[card])
        rect = rect.grown(round(layout.card_width * 0.025))
        self.ring.surround(rect, round(layout.card_width * 1.4), self._scene.table_style.cursor)
        self._finder.follow_cursor(self.pile)
