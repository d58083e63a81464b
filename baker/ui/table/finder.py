"""Lights the cards that the player looks for. They are face up anyway, so this is not help."""

from PySide6.QtCore import QObject, QTimer, Signal

from baker.engine import Card, Position
from baker.engine.cards import DECK, KING
from baker.engine.piles import Pile, PileKind
from baker.ui.art.lights import Light
from baker.ui.table.lighting import LightSource
from baker.ui.table.scene import TableScene

_REST_MS = 150  # A mouse that only crosses a foundation lights nothing.


def needed_by(position: Position, pile: Pile | None) -> Card | None:
    """The card that a foundation takes next. None for a full one, and for any other pile."""
    if pile is None or pile.kind is not PileKind.FOUNDATION:
        return None
    top = position.foundations[pile.number]
    return None if top == KING else Card.of(top + 1, pile.number)


class CardFinder(QObject):
    """Lights a rank, and the next card of the foundation under the mouse, finger or cursor."""

    rank_lit = Signal(int)
    pointed_at = Signal(object)  # a foundation, by the mouse or a finger

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self.rank: int | None = None
        self._hovered: Pile | None = None
        self._pointed: Pile | None = None  # It stays after a tap, since a finger cannot hover.
        self._under_cursor: Pile | None = None
        self._lit: list[Card] = []
        self._rest_timer = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest_timer.timeout.connect(lambda: self.touch(self._hovered))

    def toggle_rank(self, rank: int) -> None:
        self.rank = None if rank == self.rank else rank
        self._light()
        if self.rank is not None:
            self.rank_lit.emit(rank)

    def hover(self, foundation: Pile | None) -> None:
        if foundation == self._hovered:
            return
        self._hovered = foundation
        if foundation is not None and self._pointed is None:
            self._rest_timer.start()
        else:
            self.touch(foundation)

    def touch(self, foundation: Pile | None) -> None:
        """Light what this foundation needs at once, until the next press or move."""
        self._rest_timer.stop()
        is_new, self._pointed = foundation != self._pointed, foundation
        self._light()
        if is_new and foundation is not None:
            self.pointed_at.emit(foundation)

    def follow_cursor(self, pile: Pile | None) -> None:
        self._under_cursor = pile
        self._light()

    def follow_position(self) -> None:
        """A move ends the search, but for a foundation that the mouse still rests on."""
        self.rank = None
        if self._pointed != self._hovered:
            self._pointed = None
        self._light()

    def clear(self) -> None:
        self.rank = self._hovered = None
        self.touch(None)

    def _light(self) -> None:
        position = self._scene.position
        cards = [needed_by(position, pile) for pile in (self._pointed, self._under_cursor)]
        if (rank := self.rank) is not None:
            # Of the cards that are home, only the top one shows.
            cards += [c for c in DECK if c.rank == rank >= position.foundations[c.suit]]
        if (lit := [card for card in cards if card is not None]) != self._lit:
            self._lit = lit
            self._scene.light(LightSource.FOUND, dict.fromkeys(lit, Light.FOUND))
