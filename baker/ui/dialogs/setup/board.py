"""The widget that shows the draft and the tray, and turns input on them into edits."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QSizePolicy, QWidget

from baker.engine import Card
from baker.engine.cards import DECK
from baker.engine.piles import Pile, PileKind
from baker.play.setup.controller import SetupController
from baker.play.setup.draft import DraftSpot
from baker.play.setup.editor import DraftEditor, end_of
from baker.play.setup.view_state import SetupViewState
from baker.ui.art.picture_cache import PictureCache
from baker.ui.art.style import CORNER_RADIUS, Edge, card_height
from baker.ui.dialogs.setup.accessible_names import spot_name, tile_name
from baker.ui.dialogs.setup.layout import lay_out_setup, nearest, neighbour
from baker.ui.dialogs.setup.painter import SetupPainter, draw_outline
from baker.ui.table.layout import Rect
from baker.ui.theme.current import theme
from baker.ui.theme.values import HINT_MARK
from baker.ui.widgets.basics import named
from baker.ui.widgets.controls import smooth_painter
from baker.ui.widgets.keys import ARROW_KEYS, ENTER_KEYS
from baker.ui.words import tr

_Key = Qt.Key


class _Drag(NamedTuple):
    card: Card
    source: DraftSpot | None  # None for the tray
    grip: QPointF  # from the card's corner to the pointer


class FocusButton(QAbstractButton):
    """An invisible button over a card or a spot, for the keyboard's focus and a screen reader.

    The mouse goes through it.
    """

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
                draw_outline(painter, ring, side / 12, theme().table.cursor, weight)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # The board takes the keys.


class SetupBoard(QWidget):
    ended = Signal()  # by Enter on the table

    def __init__(self, state: SetupViewState, controller: SetupController) -> None:
        super().__init__()
        named(self, tr("The position being set up"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._edit = controller.edit
        # Not the table's cache, which keeps one size of each picture for the next launch.
        self._cache = PictureCache()
        self._lay_out(state)
        self._pressed_at: QPointF | None = None
        self._pointer = QPointF()
        self._drag: _Drag | None = None
        self.marker = FocusButton(self)
        self.marker.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.marker.setAccessibleDescription(
            tr("Type a card, such as 7H. Enter starts the next column. Delete takes a card off.")
        )
        self._tiles = {card: FocusButton(self) for card in DECK}
        for card, tile in self._tiles.items():
            tile.clicked.connect(partial(self._choose_card, card))
        self._current_tile = min(DECK, key=self._tray.tiles.__getitem__)
        self._spot_buttons: list[FocusButton] = []
        self._button_spots: list[DraftSpot] = []  # what each of them stands for

    def draw(self, state: SetupViewState) -> None:
        self._lay_out(state)
        layout = self._layout
        empty = [DraftSpot(pile, 0, is_gap=True) for pile in layout.slots if not layout.piles[pile]]
        self._button_spots = sorted(
            {*layout.cards, *empty} - {state.spot},
            key=lambda s: (s.pile.kind.value, s.pile[1], s[1]),
        )
        for index in range(len(self._spot_buttons), len(self._button_spots)):
            self._spot_buttons.append(FocusButton(self))
            self._spot_buttons[-1].clicked.connect(partial(self._press_spot_button, index))
        for index, button in enumerate(self._spot_buttons):
            button.setVisible(index < len(self._button_spots))
        for button, spot in zip(self._spot_buttons, self._button_spots, strict=False):
            named(button, spot_name(state.draft, spot)).setGeometry(self.area_of(spot))
        ring = self._part(state.spot).grown(round(layout.card_width / 40))
        named(self.marker, spot_name(state.draft, state.spot)).setGeometry(self._to_widget(ring))
        for card, tile in self._tiles.items():
            named(tile, tile_name(state.draft, card, is_missing=card in state.missing))
            tile.setGeometry(self._to_widget(self._tray.tiles[card].grown(1)))
            is_stop = card == self._current_tile
            tile.setFocusPolicy(Qt.FocusPolicy.TabFocus if is_stop else Qt.FocusPolicy.NoFocus)
        self.update()

    def area_of(self, subject: DraftSpot | Card) -> QRect:
        rect = self._part(subject) if isinstance(subject, DraftSpot) else self._tray.tiles[subject]
        return self._to_widget(rect)

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 200)

    def event(self, event: QEvent) -> bool:
        kinds = QEvent.Type
        if event.type() in (kinds.Resize, kinds.DevicePixelRatioChange):
            self.draw(self._state)
        elif event.type() == kinds.WindowDeactivate:
            self.cancel_drag()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        layout, held, ratio = self._layout, self._drag, self.devicePixelRatioF()
        radius, weight = layout.card_width * CORNER_RADIUS, layout.card_width / 32
        with smooth_painter(self) as painter:
            painter.scale(1 / ratio, 1 / ratio)
            frame = SetupPainter(painter, self._cache, self._state, layout)
            frame.paint(self.size() * ratio, self._tray, held.source if held else None)
            if held is None:
                draw_outline(
                    painter, self._part(self._state.spot), radius, theme().table.cursor, weight
                )
                return
            if (landing := self._drop_target(held)) is not None:
                draw_outline(painter, self._drop_target_rect(landing), radius, HINT_MARK, weight)
            corner, width = (self._pointer - held.grip).toPoint(), layout.card_width
            frame.paint_card(held.card, Rect(corner.x(), corner.y(), width, card_height(width)))

    def cancel_drag(self) -> bool:
        """Put back the card that is being dragged. Returns False if there is none."""
        was_held, self._drag, self._pressed_at = self._drag is not None, None, None
        self.update()
        return was_held

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is not None:
            return
        point = event.position() * self.devicePixelRatioF()
        spot = self._layout.card_at(point.x(), point.y())
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed_at = point
        elif event.button() == Qt.MouseButton.RightButton and spot and not spot.is_gap:
            self._edit(DraftEditor.take_off, spot)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second click on a tile, which would mark the card that the first placed."""
        point = event.position() * self.devicePixelRatioF()
        card = self._tray.tile_at(point.x(), point.y())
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
        if self._drag is None and is_far:
            self._drag = self._lift(start)
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held, start = self._drag, self._pressed_at
        if start is None or event.button() != Qt.MouseButton.LeftButton:
            return
        self._pointer = event.position() * self.devicePixelRatioF()
        self.cancel_drag()
        self.marker.setFocus()
        if held is None:
            self._click(start.x(), start.y())
        elif (landing := self._drop_target(held)) is not None:
            depth, source = landing.depth, held.source
            if source is not None and source.pile == landing.pile and source.depth < depth:
                depth -= 1
            self._edit(DraftEditor.drop, held.card, source, landing.pile, depth)
        elif held.source is not None:
            self._edit(DraftEditor.take_off, held.source)
        elif self._tray.tile_at(self._pointer.x(), self._pointer.y()) == held.card:
            self._choose_card(held.card)  # A quick click often slides a little.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, is_in_tray = _Key(event.key()), not self.marker.hasFocus()
        is_enter = key in ENTER_KEYS
        if self._drag is not None:
            event.ignore()
        elif key in ARROW_KEYS and is_in_tray:
            self._step_in_tray(*ARROW_KEYS[key])
        elif key in ARROW_KEYS:
            self._edit(DraftEditor.point_at, self._step(*ARROW_KEYS[key]))
        elif is_in_tray and (is_enter or key == _Key.Key_Space):
            self._choose_card(self._current_tile)
        elif is_enter:
            self.ended.emit()
        elif key in (_Key.Key_Space, _Key.Key_Insert):
            self._edit(DraftEditor.open_gap)
        else:
            event.ignore()

    def _lay_out(self, state: SetupViewState) -> None:
        self._state, size = state, self.size() * self.devicePixelRatioF()
        self._layout, self._tray = lay_out_setup(
            state.draft, state.gap, size.width(), size.height(), theme().deck
        )

    def _pile_near(self, x: float, y: float) -> Pile:
        return nearest({pile: self._layout.extent(pile) for pile in self._layout.slots}, x, y)

    def _part(self, spot: DraftSpot) -> Rect:
        layout = self._layout
        return layout.visible_part(spot) if spot in layout.cards else layout.extent(spot.pile)

    def _to_widget(self, rect: Rect) -> QRect:
        return QRectF(*(length / self.devicePixelRatioF() for length in rect)).toAlignedRect()

    def _choose_card(self, card: Card) -> None:
        self._edit(DraftEditor.choose_card, card)

    def _press_spot_button(self, index: int) -> None:
        self._edit(DraftEditor.point_at, self._button_spots[index])
        self.marker.setFocus()

    def _click(self, x: float, y: float) -> None:
        if (card := self._tray.tile_at(x, y)) is not None:
            self._choose_card(card)
        elif (spot := self._layout.card_at(x, y)) is not None:
            self._edit(DraftEditor.choose, spot)
        else:
            self._edit(DraftEditor.point_at, end_of(self._state.draft, self._pile_near(x, y)))

    def _lift(self, point: QPointF) -> _Drag | None:
        layout, draft = self._layout, self._state.draft
        card, spot = self._tray.tile_at(point.x(), point.y()), layout.card_at(point.x(), point.y())
        if card is not None and not draft.counts[card]:
            return _Drag(card, None, QPointF(layout.card_width / 2, layout.card_width / 2))
        if spot is None or spot.is_gap:
            return None
        corner = QPoint(layout.cards[spot].x, layout.cards[spot].y)
        return _Drag(draft.piles[spot.pile][spot.depth], spot, point - QPointF(corner))

    def _drop_target(self, held: _Drag) -> DraftSpot | None:
        """The card that the held one would slip under, or else a pile's end. None is the tray."""
        layout, draft, x, y = self._layout, self._state.draft, self._pointer.x(), self._pointer.y()
        if self._tray.rect.contains(x, y):
            return None
        spot, pile = layout.card_at(x, y), self._pile_near(x, y)
        if pile.kind is PileKind.FOUNDATION:
            pile = Pile(pile.kind, held.card.suit)
        elif spot is not None and pile.kind is PileKind.COLUMN:
            # The last card shows whole: its strip means under it, and the rest means on it.
            rect, strip = layout.cards[spot], layout.card_width * 0.3
            is_on_strip = layout.edge is Edge.TOP and y - rect.y < strip
            if is_on_strip or spot.is_gap or spot.depth < len(draft.piles[pile]) - 1:
                return spot
        return end_of(draft, pile)

    def _drop_target_rect(self, landing: DraftSpot) -> Rect:
        fan = self._layout.piles[landing.pile]
        return self._part(landing if landing in fan or not fan else fan[-1])

    def _step(self, across: int, down: int) -> DraftSpot:
        """The spot that an arrow key leads to: along the column's fan, or in the next pile."""
        draft, spot, layout = self._state.draft, self._state.spot, self._layout
        pile, along = spot.pile, down
        if layout.edge is Edge.SIDES:
            along = -across if pile.number < draft.rules.columns // 2 else across
        if pile.kind is PileKind.COLUMN and along:
            count = len(draft.piles[pile])
            depth = spot.depth + (0 if spot.is_gap and along > 0 and spot.depth < count else along)
            if 0 <= depth <= count:
                return DraftSpot(pile, depth, is_gap=depth == count)
        piles = list(layout.slots)
        if across and layout.edge is Edge.TOP:
            return end_of(draft, piles[(piles.index(pile) + across) % len(piles)])
        beyond = neighbour(layout.slots, pile, across, down)
        return spot if beyond == pile else end_of(draft, beyond)

    def _step_in_tray(self, across: int, down: int) -> None:
        self._current_tile = neighbour(self._tray.tiles, self._current_tile, across, down)
        self._tiles[self._current_tile].setFocus()
        self.draw(self._state)
