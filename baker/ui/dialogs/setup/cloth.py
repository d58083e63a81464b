"""The table and the tray as one widget. Unpainted buttons stand for its cards."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QSizePolicy, QWidget

from baker.engine import Card
from baker.engine.cards import DECK
from baker.engine.piles import Pile, PileKind
from baker.play.setup.editor import Editor, Spot, end_of
from baker.play.setup.view_state import SetupViewState
from baker.play.setup.workbench import Workbench
from baker.ui.art.style import CORNER_RADIUS, Edge, card_height
from baker.ui.dialogs.setup.drawing import Drawing, outline
from baker.ui.dialogs.setup.naming import spot_name, tile_name
from baker.ui.dialogs.setup.places import Places, neighbour, place
from baker.ui.table.layout import Rect
from baker.ui.theme.current import theme
from baker.ui.theme.values import HINT_MARK
from baker.ui.widgets.basics import named
from baker.ui.widgets.controls import smooth_painter
from baker.ui.widgets.keys import ARROW_KEYS, ENTER_KEYS
from baker.ui.words import tr

_Key = Qt.Key


class _Held(NamedTuple):
    card: Card
    source: Spot | None  # None for the tray
    grip: QPointF  # from the card's corner to the pointer


class Handle(QAbstractButton):
    """A card or a place, for the keyboard's focus and a screen reader. The mouse goes through."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            side = min(self.width(), self.height())
            weight = max(side / 16, 2.5)
            with smooth_painter(self) as painter:
                ring = Rect(0, 0, self.width(), self.height()).grown(-round(weight / 2))
                outline(painter, ring, side / 12, theme().table.cursor, weight)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # The cloth has the keys.


class Cloth(QWidget):
    ended = Signal()  # by Enter on the table

    def __init__(self, state: SetupViewState, bench: Workbench) -> None:
        super().__init__()
        named(self, tr("The position being set up"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._state, self._edit, self._drawing = state, bench.edit, Drawing()
        self.places = self._place()
        self._pressed_at: QPointF | None = None
        self._pointer = QPointF()
        self._held: _Held | None = None
        self.marker = Handle(self)
        self.marker.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.marker.setAccessibleDescription(
            tr("Type a card, such as 7H. Enter starts the next column. Delete takes a card off.")
        )
        self._tiles = {card: Handle(self) for card in DECK}
        for card, tile in self._tiles.items():
            tile.clicked.connect(partial(self._choose_card, card))
        self._tile_in_turn = min(DECK, key=lambda card: self.places.tiles[card])
        self._handles: list[Handle] = []
        self._targets: list[Spot] = []  # what each handle stands for

    def draw(self, state: SetupViewState) -> None:
        self._state = state
        self.places = places = self._place()
        empty = [Spot(pile, 0, is_gap=True) for pile in places.slots if not places.fan(pile)]
        self._targets = sorted(
            {*places.spots, *empty} - {state.spot},
            key=lambda s: (s.pile.kind.value, s.pile[1], s[1]),
        )
        for index in range(len(self._handles), len(self._targets)):
            self._handles.append(Handle(self))
            self._handles[-1].clicked.connect(partial(self._choose_target, index))
        for index, handle in enumerate(self._handles):
            handle.setVisible(index < len(self._targets))
        for handle, spot in zip(self._handles, self._targets, strict=False):
            named(handle, spot_name(state.draft, spot)).setGeometry(self.area_of(spot))
        ring = self._part(state.spot).grown(round(places.card_width / 40))
        named(self.marker, spot_name(state.draft, state.spot)).setGeometry(self._to_widget(ring))
        for card, tile in self._tiles.items():
            named(tile, tile_name(state.draft, card, is_missing=card in state.missing))
            tile.setGeometry(self._to_widget(places.tiles[card].grown(1)))
            is_stop = card == self._tile_in_turn
            tile.setFocusPolicy(Qt.FocusPolicy.TabFocus if is_stop else Qt.FocusPolicy.NoFocus)
        self.update()

    def area_of(self, subject: Spot | Card) -> QRect:
        rect = self._part(subject) if isinstance(subject, Spot) else self.places.tiles[subject]
        return self._to_widget(rect)

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 200)

    def event(self, event: QEvent) -> bool:
        kinds = QEvent.Type
        if event.type() in (kinds.Resize, kinds.DevicePixelRatioChange):
            self.draw(self._state)
        elif event.type() == kinds.WindowDeactivate:
            self.let_go()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        places, held, ratio = self.places, self._held, self.devicePixelRatioF()
        radius, weight = places.card_width * CORNER_RADIUS, places.card_width / 32
        lifted = held.source if held else None
        with smooth_painter(self) as painter:
            painter.scale(1 / ratio, 1 / ratio)
            self._drawing.paint(painter, self._state, places, self.size() * ratio, lifted)
            if held is None:
                outline(painter, self._part(self._state.spot), radius, theme().table.cursor, weight)
                return
            if (landing := self._landing(held)) is not None:
                outline(painter, self._landing_mark(landing), radius, HINT_MARK, weight)
            corner, width = (self._pointer - held.grip).toPoint(), places.card_width
            rect = Rect(corner.x(), corner.y(), width, card_height(width))
            self._drawing.paint_card(painter, places, held.card, rect)

    def let_go(self) -> bool:
        """Put back the card that is being dragged. False if there is none."""
        was_held, self._held, self._pressed_at = self._held is not None, None, None
        self.update()
        return was_held

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is not None:
            return
        point = event.position() * self.devicePixelRatioF()
        spot = self.places.spot_at(point.x(), point.y())
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed_at = point
        elif event.button() == Qt.MouseButton.RightButton and spot and not spot.is_gap:
            self._edit(Editor.take_off, spot)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """In the tray, it places its card once, and does not then go back to it."""
        point = event.position() * self.devicePixelRatioF()
        card = self.places.tile_at(point.x(), point.y())
        if card is None or not self._state.draft.counts[card]:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        ratio = self.devicePixelRatioF()
        self._pointer, start = event.position() * ratio, self._pressed_at
        if start is None:
            return
        is_far = (
            self._pointer - start
        ).manhattanLength() > QApplication.startDragDistance() * ratio
        if self._held is None and is_far:
            self._held = self._lift(start)
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held, start = self._held, self._pressed_at
        if start is None or event.button() != Qt.MouseButton.LeftButton:
            return
        self._pointer = event.position() * self.devicePixelRatioF()
        self.let_go()
        self.marker.setFocus()
        if held is None:
            self._click(start.x(), start.y())
        elif (landing := self._landing(held)) is not None:
            depth, source = landing.depth, held.source
            if source is not None and source.pile == landing.pile and source.depth < depth:
                depth -= 1
            self._edit(Editor.drop, held.card, source, landing.pile, depth)
        elif held.source is not None:
            self._edit(Editor.take_off, held.source)
        elif self.places.tile_at(self._pointer.x(), self._pointer.y()) == held.card:
            self._choose_card(held.card)  # A quick click often slides a little.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, is_in_tray = _Key(event.key()), not self.marker.hasFocus()
        is_enter = key in ENTER_KEYS
        if self._held is not None:
            event.ignore()
        elif key in ARROW_KEYS and is_in_tray:
            self._step_in_tray(*ARROW_KEYS[key])
        elif key in ARROW_KEYS:
            self._edit(Editor.point_at, self._step(*ARROW_KEYS[key]))
        elif is_in_tray and (is_enter or key == _Key.Key_Space):
            self._choose_card(self._tile_in_turn)
        elif is_enter:
            self.ended.emit()
        elif key in (_Key.Key_Space, _Key.Key_Insert):
            self._edit(Editor.open_gap)
        else:
            event.ignore()

    def _place(self) -> Places:
        size, state = self.size() * self.devicePixelRatioF(), self._state
        return place(state.draft, state.gap, size.width(), size.height(), theme().deck)

    def _part(self, spot: Spot) -> Rect:
        places = self.places
        return places.visible_part(spot) if spot in places.spots else places.extent(spot.pile)

    def _to_widget(self, rect: Rect) -> QRect:
        return QRectF(*(length / self.devicePixelRatioF() for length in rect)).toAlignedRect()

    def _choose_card(self, card: Card) -> None:
        self._edit(Editor.choose_card, card)

    def _choose_target(self, index: int) -> None:
        self._edit(Editor.point_at, self._targets[index])
        self.marker.setFocus()

    def _click(self, x: float, y: float) -> None:
        places, state = self.places, self._state
        if (card := places.tile_at(x, y)) is not None:
            self._choose_card(card)
        elif (spot := places.spot_at(x, y)) is not None:
            self._edit(Editor.choose, spot)
        else:
            self._edit(Editor.point_at, end_of(state.draft, places.pile_near(x, y)))

    def _lift(self, point: QPointF) -> _Held | None:
        places, draft = self.places, self._state.draft
        card, spot = places.tile_at(point.x(), point.y()), places.spot_at(point.x(), point.y())
        if card is not None and not draft.counts[card]:
            return _Held(card, None, QPointF(places.card_width / 2, places.card_width / 2))
        if spot is None or spot.is_gap:
            return None
        corner = QPoint(places.spots[spot].x, places.spots[spot].y)
        return _Held(draft.piles[spot.pile][spot.depth], spot, point - QPointF(corner))

    def _landing(self, held: _Held) -> Spot | None:
        """The card that the held one would slip under, or else a pile's end. None is the tray."""
        places, draft, x, y = self.places, self._state.draft, self._pointer.x(), self._pointer.y()
        if places.tray.contains(x, y):
            return None
        spot, pile = places.spot_at(x, y), places.pile_near(x, y)
        if pile.kind is PileKind.FOUNDATION:
            pile = Pile(pile.kind, held.card.suit)
        elif spot is not None and pile.kind is PileKind.COLUMN:
            # The last card shows whole: its strip means under it, and the rest means on it.
            rect, strip = places.spots[spot], places.card_width * 0.3
            is_on_strip = places.edge is Edge.TOP and y - rect.y < strip
            if is_on_strip or spot.is_gap or spot.depth < len(draft.piles[pile]) - 1:
                return spot
        return end_of(draft, pile)

    def _landing_mark(self, landing: Spot) -> Rect:
        fan = self.places.fan(landing.pile)
        return self._part(landing if landing in fan or not fan else fan[-1])

    def _step(self, across: int, down: int) -> Spot:
        """Along the column if it fans that way, and else to the next pile."""
        draft, spot, places = self._state.draft, self._state.spot, self.places
        pile, along = spot.pile, down
        if places.edge is Edge.SIDES:
            along = -across if pile.number < draft.rules.columns // 2 else across
        if pile.kind is PileKind.COLUMN and along:
            count = len(draft.piles[pile])
            depth = spot.depth + (0 if spot.is_gap and along > 0 and spot.depth < count else along)
            if 0 <= depth <= count:
                return Spot(pile, depth, is_gap=depth == count)
        piles = list(places.slots)
        if across and places.edge is Edge.TOP:
            return end_of(draft, piles[(piles.index(pile) + across) % len(piles)])
        index = neighbour(list(places.slots.values()), places.slots[pile], across, down)
        return spot if index is None else end_of(draft, piles[index])

    def _step_in_tray(self, across: int, down: int) -> None:
        tiles = self.places.tiles
        index = neighbour(list(tiles.values()), tiles[self._tile_in_turn], across, down)
        if index is not None:
            self._tile_in_turn = list(tiles)[index]
            self._tiles[self._tile_in_turn].setFocus()
            self.draw(self._state)
