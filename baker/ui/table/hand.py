"""What the player can do with a card, by pointer or by keyboard alike."""

from PySide6.QtCore import QObject, QPointF, Signal

from baker.engine import Card, IllegalMoveError, Move
from baker.engine.cards import DECK
from baker.engine.piles import Pile, PileKind, legal_targets, move_onto, pile_of
from baker.engine.position import lift_refusal, refusal
from baker.engine.tap import is_plain_tap, tap_move
from baker.engine.text import Text
from baker.ui.art.lights import Light
from baker.ui.table.animator import Placement
from baker.ui.table.items import Z_HELD
from baker.ui.table.layout import Rect
from baker.ui.table.lighting import LightSource
from baker.ui.table.marks import MarkLayer
from baker.ui.table.scene import TableScene

_FIRST_HOME = Pile(PileKind.FOUNDATION, 0)


class Hand(QObject):
    """Picks up, carries and drops cards, and asks for a move by emitting `moved`.

    It changes only the picture. The new position comes back through the scene.
    """

    moved = Signal(object)  # a legal Move
    refused = Signal(object)  # the reason, as Text
    lifted = Signal()
    changed = Signal()  # something was picked up or put down

    def __init__(self, scene: TableScene, mark_layer: MarkLayer) -> None:
        super().__init__(scene)
        self._scene, self._mark_layer = scene, mark_layer
        self.run: tuple[Card, ...] = ()
        self.targets: list[Pile] = []
        self.guesses = True  # whether a tap chooses among several targets
        self._offset = QPointF()
        self._aimed_pile: Pile | None = None

    def can_lift(self, card: Card) -> bool:
        return lift_refusal(self._scene.position, card) is None

    def pick_up(self, card: Card) -> bool:
        position = self._scene.position
        reason = lift_refusal(position, card)
        if reason is not None:
            self._refuse(reason, card)
            return False
        self.run, self.targets = position.run_from(card), legal_targets(position, card)
        for depth, held in enumerate(self.run):
            item, rect = self._scene.cards[held], self._scene.layout.cards[held]
            self._scene.animator.place(item, Placement(rect.x, rect.y, Z_HELD + depth))
            item.set_lifted(True)
        self._offset, self._aimed_pile = QPointF(), None
        self._highlight_targets()
        self.changed.emit()
        self.lifted.emit()
        return True

    def hold_up(self, card: Card) -> bool:
        """Pick the card up and keep it a little off its place, as a key or a click does."""
        if self.pick_up(card):
            scene, layout = self._scene, self._scene.layout
            # It moves outward along its fan, so that it covers no other card's index.
            is_leftward = layout.cards[card].centre[0] < layout.slots[_FIRST_HOME].x
            outward = QPointF(-0.14 if is_leftward else 0.14, 0)
            self.carry((outward if scene.has_rows else QPointF(0.04, 0.1)) * layout.card_width)
        return bool(self.run)

    def carry(self, offset: QPointF) -> None:
        """Hold the run this far from where it lay."""
        self._offset = offset
        for card in self.run:
            rect = self._carried(card)
            self._scene.cards[card].move_to(rect.x, rect.y)
        aim = self._scene.layout.most_covered(self._carried(self.run[0]), self.targets)
        if aim != self._aimed_pile:
            self._aimed_pile = aim
            self._highlight_targets()

    def restore_drag(self) -> None:
        """Pick the held run up again, after the table was laid out anew."""
        self.end_peek()
        if self.run:
            offset = self._offset
            self.pick_up(self.run[0])
            self.carry(offset)

    def drop_target(self) -> Pile | None:
        """The legal target most covered by the held card, or failing that any other pile."""
        layout = self._scene.layout
        return self._aimed_pile or layout.most_covered(
            self._carried(self.run[0]), list(layout.slots)
        )

    def drop(self, pile: Pile | None) -> None:
        card, position = self.run[0], self._scene.position
        if pile is not None and pile != pile_of(position, card):
            self.attempt(move_onto(position, card, pile))
        self.put_back()

    def put_back(self) -> None:
        was_holding, self.run, self.targets = bool(self.run), (), []
        self._scene.return_lifted_cards()
        self._highlight_targets()
        if was_holding:
            self.changed.emit()

    def may_tap(self, card: Card) -> bool:
        """Whether a tap may play the card. If not, the player must choose among its targets."""
        is_shown = self._arrow_from(card) is not None
        return self.guesses or is_shown or is_plain_tap(self._scene.position, card)

    def tap(self, card: Card) -> bool:
        """Play the card's best move. Returns whether there was one."""
        try:
            move = self._arrow_from(card) or tap_move(self._scene.position, card)
        except IllegalMoveError as fault:
            self._refuse(fault.text, card)
            return False
        return self.attempt(move)

    def attempt(self, move: Move) -> bool:
        reason = refusal(self._scene.position, move)
        if reason is None:
            self.moved.emit(move)
        else:
            self._refuse(reason, move.card)
        return reason is None

    def peek(self, card: Card) -> None:
        """Show the card whole, and light up the cards that it could go on, covered or not."""
        scene, rect = self._scene, self._scene.layout.cards[card]
        scene.peeked.set_pictures(scene.face(card), *scene.shadows)
        scene.peeked.move_to(rect.x, rect.y)
        scene.peeked.show()
        position = scene.position
        hosts = [each for each in DECK if position.rules.builds(card, each)]
        lit = dict.fromkeys((host for host in hosts if not position.is_home(host)), Light.GLOW)
        scene.light(LightSource.PEEK, {each: lit.get(each, Light.SHADE) for each in DECK})
        self._mark_layer.follow_cards()

    def end_peek(self) -> None:
        if self._scene.peeked.isVisible():
            self._scene.peeked.hide()
            self._scene.light(LightSource.PEEK, {})
            self._mark_layer.follow_cards()

    def _arrow_from(self, card: Card) -> Move | None:
        """The move that the arrow shows, if it is this card's. A tap plays it."""
        arrow = self._mark_layer.marks.arrow
        return arrow if arrow is not None and arrow.card == card else None

    def _refuse(self, reason: Text, card: Card) -> None:
        if not self.run and not self._scene.position.is_home(card):
            self._scene.shake(card)
            self._mark_layer.follow_cards()
        self.refused.emit(reason)

    def _carried(self, card: Card) -> Rect:
        rect = self._scene.layout.cards[card]
        return rect._replace(x=rect.x + round(self._offset.x()), y=rect.y + round(self._offset.y()))

    def _highlight_targets(self) -> None:
        self._scene.light(
            LightSource.TARGETS,
            {
                pile: Light.BRIGHT if pile == self._aimed_pile else Light.GLOW
                for pile in self.targets
            },
        )
        self._mark_layer.follow_cards()
