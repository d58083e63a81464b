"""The widget that shows the draft and the tray, and turns input on them into edits."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from baker.engine import Card
from baker.engine.cards import DECK
from baker.engine.piles import Pile, PileKind
from baker.play.setup.controller import SetupController
from baker.play.setup.draft import DraftSpot
from baker.play.setup.editor import DraftEditor, end_of
from baker.play.setup.view_state import SetupViewState
from baker.ui.art.external import news
from baker.ui.art.style import Edge
from baker.ui.pages.setup.accessible_names import key_help, spot_name, tray_card_name
from baker.ui.pages.setup.geometry import nearest, neighbour
from baker.ui.pages.setup.layout import lay_out_setup, part_of
from baker.ui.pages.setup.scene import SetupScene
from baker.ui.pages.setup.tray import FIRST_CARD
from baker.ui.table.arrangement import Size, TableShape
from baker.ui.table.layout import Rect, piles_in_order
from baker.ui.theme.current import theme
from baker.ui.widgets.basics import named
from baker.ui.widgets.controls import smooth_painter
from baker.ui.widgets.keys import ARROW_KEYS, ENTER_KEYS
from baker.ui.words import tr

_Key = Qt.Key
_BY_TAB = Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason


class _Drag(NamedTuple):
    card: Card
    source: DraftSpot | None  # None for the tray
    grip: QPointF  # from the card's corner to the pointer
    landing: DraftSpot | None = None  # the spot that is lit for it


class FocusButton(QAbstractButton):
    """An invisible button over a card or a spot, for the keyboard's focus and a screen reader.

    The mouse goes through it, and the scene shows where the focus is.
    """

    focus_changed = Signal(bool)  # whether Tab brought it here

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint nothing."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.focus_changed.emit(event.reason() in _BY_TAB)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.focus_changed.emit(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # The board takes the keys.


class SetupBoard(QWidget):
    ended = Signal()  # by Enter on the table

    def __init__(self, state: SetupViewState, controller: SetupController, parent: QWidget) -> None:
        super().__init__(parent)
        named(self, tr("The position being set up"))
        self.setMouseTracking(True)
        self._state, self._edit = state, controller.edit
        self.scene = SetupScene(self)
        self.scene.changed.connect(self._update_parts)
        news.sharpened.connect(self._sharpen)
        self._pressed_at: QPointF | None = None
        self._pointer = QPointF()
        self._drag: _Drag | None = None
        self._has_cursor = False  # Until Tab or an arrow is used, the glow alone shows the spot.
        self.marker = FocusButton(self)
        self.marker.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._tray_buttons = {card: FocusButton(self) for card in DECK}
        for card, button in self._tray_buttons.items():
            button.clicked.connect(partial(self._choose_card, card))
        for button in (self.marker, *self._tray_buttons.values()):
            button.focus_changed.connect(self._show_focus)
        self._tray_card = FIRST_CARD
        self._spot_buttons: list[FocusButton] = []
        self._button_spots: list[DraftSpot] = []  # what each of them stands for

    def draw(self, state: SetupViewState, width: int, height: int) -> None:
        """Show the state at this size. Any card that is being dragged is put down."""
        self.resize(width, height)
        self._state, self._drag, self._pressed_at = state, None, None
        ratio = self.devicePixelRatioF()
        size = Size(int(width * ratio), int(height * ratio))
        shape = TableShape(state.draft.rules, theme().deck, state.is_narrow, state.is_left_handed)
        self.table_layout, self.tray = lay_out_setup(state.draft, state.gap, shape, size, ratio)
        is_resized = self.scene.sceneRect() != QRectF(0, 0, *size)
        self.scene.setSceneRect(0, 0, *size)
        self.scene.draw(state, self.table_layout, self.tray, glides=not is_resized)
        self._place_buttons()
        self._set_mouse_cursor()

    def area_of(self, subject: DraftSpot | Card) -> QRect:
        """What shows of a spot on the table, or of a card in the tray."""
        if isinstance(subject, DraftSpot):
            return self._to_widget(part_of(self.table_layout, subject))
        return self._to_widget(self.tray.parts[subject])

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._redraw()
        elif event.type() == QEvent.Type.WindowDeactivate:
            self.cancel_drag()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the scene over the page's cloth."""
        ratio, part = self.devicePixelRatioF(), QRectF(event.rect())
        part = QRectF(QRectF(part.topLeft() * ratio, part.size() * ratio).toAlignedRect())
        with smooth_painter(self) as painter:
            painter.scale(1 / ratio, 1 / ratio)
            self.scene.render(painter, part, part)

    def cancel_drag(self) -> bool:
        """Put back the card that is being dragged. Returns False if there is none."""
        was_held, self._pressed_at = self._drag is not None, None
        if was_held:
            self._redraw()
        return was_held

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is not None:
            return
        point = event.position() * self.devicePixelRatioF()
        spot = self.table_layout.card_at(point.x(), point.y())
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed_at, self._has_cursor = point, False
            self._show_focus()
        elif event.button() == Qt.MouseButton.RightButton and spot and not spot.is_gap:
            self._edit(DraftEditor.take_off, spot)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second click in the tray, which would mark the card that the first placed."""
        point = event.position() * self.devicePixelRatioF()
        card = self.tray.card_at(point.x(), point.y())
        if card is None or not self._state.draft.counts[card]:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        ratio = self.devicePixelRatioF()
        self._pointer, start = event.position() * ratio, self._pressed_at
        self._set_mouse_cursor()
        if start is None:
            return
        is_far = (
            self._pointer - start
        ).manhattanLength() > QApplication.startDragDistance() * ratio
        if self._drag is None and is_far and (lifted := self._drag_from(start)) is not None:
            self._drag = lifted
            self.scene.lift(lifted.card, lifted.source)
        if self._drag is not None:
            self.scene.carry_to(self._pointer - self._drag.grip)
            if (landing := self._drop_target(self._drag)) != self._drag.landing:
                self._drag = self._drag._replace(landing=landing)
                self.scene.mark(landing)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held, start = self._drag, self._pressed_at
        if start is None or event.button() != Qt.MouseButton.LeftButton:
            return
        self._pointer, self._pressed_at = event.position() * self.devicePixelRatioF(), None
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
        elif self.tray.card_at(self._pointer.x(), self._pointer.y()) == held.card:
            self._choose_card(held.card)  # A quick click often slides a little.
        else:
            self.cancel_drag()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, is_in_tray = _Key(event.key()), not self.marker.hasFocus()
        is_enter = key in ENTER_KEYS
        if self._drag is not None:
            event.ignore()
        elif key in ARROW_KEYS and is_in_tray:
            self._step_in_tray(*ARROW_KEYS[key])
        elif key in ARROW_KEYS:
            self._has_cursor = True
            self._edit(DraftEditor.point_at, self._step(*ARROW_KEYS[key]))
        elif is_in_tray and (is_enter or key == _Key.Key_Space):
            self._choose_card(self._tray_card)
        elif is_enter:
            self.ended.emit()
        elif key in (_Key.Key_Space, _Key.Key_Insert):
            self._edit(DraftEditor.open_gap)
        else:
            event.ignore()

    def _redraw(self) -> None:
        self.draw(self._state, self.width(), self.height())

    def _sharpen(self) -> None:
        """Replace an external deck's stretched pictures. A drag does that as it ends."""
        if self._pressed_at is None:
            self._redraw()

    def _update_parts(self, parts: list[QRectF]) -> None:
        """Repaint what changed. Qt names the place that a card has left, but not its shadow's."""
        for box in map(QRectF.toAlignedRect, parts):
            rect = Rect(box.x(), box.y(), box.width(), box.height())
            self.update(self._to_widget(rect.grown(self.table_layout.card_width // 3)))

    def _place_buttons(self) -> None:
        state, layout = self._state, self.table_layout
        name = partial(spot_name, state.draft, has_rows=state.has_rows)
        empty = [DraftSpot(pile, 0, is_gap=True) for pile in layout.slots if not layout.piles[pile]]
        piles = piles_in_order(state.draft.rules, left_handed=state.is_left_handed)
        self._button_spots = sorted(
            {*layout.cards, *empty} - {state.spot}, key=lambda s: (piles.index(s.pile), s.depth)
        )
        for index in range(len(self._spot_buttons), len(self._button_spots)):
            self._spot_buttons.append(FocusButton(self))
            self._spot_buttons[-1].clicked.connect(partial(self._press_spot_button, index))
        for index, button in enumerate(self._spot_buttons):
            button.setVisible(index < len(self._button_spots))
        for button, spot in zip(self._spot_buttons, self._button_spots, strict=False):
            named(button, name(spot)).setGeometry(self.area_of(spot))
        named(self.marker, name(state.spot)).setGeometry(self.area_of(state.spot))
        self.marker.setAccessibleDescription(key_help(has_rows=state.has_rows))
        for card, button in self._tray_buttons.items():
            named(button, tray_card_name(state.draft, card, is_missing=card in state.missing))
            button.setGeometry(self.area_of(card))
            is_stop = card == self._tray_card
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus if is_stop else Qt.FocusPolicy.NoFocus)
        self._show_focus()

    def _show_focus(self, by_key: bool = False) -> None:
        """Put the table's cursor around the marked spot or the tray's card, if it has the focus."""
        self._has_cursor |= by_key
        focused: DraftSpot | Card | None = None
        if self.marker.hasFocus() and self._has_cursor:
            focused = self._state.spot
        elif self._tray_buttons[self._tray_card].hasFocus():
            focused = self._tray_card
        self.scene.show_cursor(focused)

    def _set_mouse_cursor(self) -> None:
        shapes = Qt.CursorShape
        if self._drag is not None:
            shape = shapes.ClosedHandCursor
        else:
            shape = (
                shapes.PointingHandCursor if self._drag_from(self._pointer) else shapes.ArrowCursor
            )
        if self.cursor().shape() != shape:
            self.setCursor(shape)

    def _pile_near(self, x: float, y: float) -> Pile:
        return nearest(
            {pile: self.table_layout.extent(pile) for pile in self.table_layout.slots}, x, y
        )

    def _to_widget(self, rect: Rect) -> QRect:
        return QRectF(*(length / self.devicePixelRatioF() for length in rect)).toAlignedRect()

    def _choose_card(self, card: Card) -> None:
        self._edit(DraftEditor.choose_card, card)

    def _press_spot_button(self, index: int) -> None:
        self._edit(DraftEditor.point_at, self._button_spots[index])
        self.marker.setFocus()

    def _click(self, x: float, y: float) -> None:
        if (card := self.tray.card_at(x, y)) is not None:
            self._choose_card(card)
        elif (spot := self.table_layout.card_at(x, y)) is not None:
            self._edit(DraftEditor.choose, spot)
        else:
            self._edit(DraftEditor.point_at, end_of(self._state.draft, self._pile_near(x, y)))

    def _drag_from(self, point: QPointF) -> _Drag | None:
        layout, draft = self.table_layout, self._state.draft
        card, spot = self.tray.card_at(point.x(), point.y()), layout.card_at(point.x(), point.y())
        if card is not None:
            grip = QPointF(layout.card_width / 2, layout.card_width / 2)
            return None if draft.counts[card] else _Drag(card, None, grip)
        if spot is None or spot.is_gap:
            return None
        corner = QPoint(layout.cards[spot].x, layout.cards[spot].y)
        return _Drag(draft.piles[spot.pile][spot.depth], spot, point - QPointF(corner))

    def _drop_target(self, held: _Drag) -> DraftSpot | None:
        """The card that the held one would slip under, or a pile's end, or None off the table."""
        layout, draft, x, y = (
            self.table_layout,
            self._state.draft,
            self._pointer.x(),
            self._pointer.y(),
        )
        if self.tray.rect.contains(x, y) or y >= self.scene.height():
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

    def _step(self, across: int, down: int) -> DraftSpot:
        """The spot that an arrow key leads to: along the column's fan, or in the next pile."""
        draft, spot, layout = self._state.draft, self._state.spot, self.table_layout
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
        self._tray_card = neighbour(self.tray.cards, self._tray_card, across, down)
        self._tray_buttons[self._tray_card].setFocus()
        self._place_buttons()
