"""The table as a widget: it sizes the scene, and passes input to the pointer and the cursor."""

from collections.abc import Sequence
from math import inf

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QGuiApplication,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from baker.engine import Card, Position
from baker.engine.piles import Pile
from baker.play.marks import Marks
from baker.storage.settings import Settings
from baker.ui.table.finder import CardFinder
from baker.ui.table.hand import Hand
from baker.ui.table.keyboard_cursor import KeyboardCursor
from baker.ui.table.layout import Rect
from baker.ui.table.marks import MarkLayer
from baker.ui.table.pointer import PointerInput
from baker.ui.table.rooms import MOST_BESIDE, PanelKind, TableSpace
from baker.ui.table.scene import TableScene
from baker.ui.table.target_labels import TargetLabels
from baker.ui.table.touch import TouchInput
from baker.ui.theme.current import theme
from baker.ui.theme.message_size import message_strip_height
from baker.ui.widgets.keys import ENTER_KEYS
from baker.ui.words import tr

_EPSILON = 1e-6


class TableView(QGraphicsView):
    cards_handled = Signal()  # the player touched a card, or used the cursor
    wheel_turned = Signal(int)
    escaped = Signal()
    landed = Signal()  # every card has reached its place
    mirrored = Signal()  # for the other hand
    painted = Signal()  # for the first time

    def __init__(
        self, position: Position, settings: Settings, parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        self.table_scene = TableScene(position, settings, self)
        self.mark_layer = MarkLayer(self.table_scene)
        self.hand = Hand(self.table_scene, self.mark_layer)
        self.target_labels = TargetLabels(self.table_scene, self.mark_layer, self.hand)
        self.finder = CardFinder(self.table_scene)
        self.pointer = PointerInput(self.table_scene, self.hand, self.finder)
        self.key_cursor = KeyboardCursor(self.table_scene, self.hand, self.finder)
        self.table_scene.animator.landed.connect(self.landed)
        self._shared_keys: Sequence[Qt.Key] = ()
        self._panel: PanelKind | None = None
        self._foot = 0
        self._was_painted = False
        self._pressed_at = -inf
        # Handed Qt's own viewport, PySide would load every widget class to find out its type.
        viewport = QWidget()
        self._touch = TouchInput(viewport, self.pointer.cancel)
        self.setViewport(viewport)
        self.setScene(self.table_scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setAccessibleName(tr("Table"))
        self.setMinimumSize(240, 200)
        # A dropped file is the window's business.
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def jump_to(self, position: Position) -> None:
        self.pointer.cancel()
        self.table_scene.jump_to(position)
        self._position_changed()

    def glide_to(
        self, position: Position, via: Position | None = None, homeward: Sequence[Card] = ()
    ) -> None:
        self.pointer.cancel()
        self.table_scene.glide_to(position, via or position, homeward)
        self._position_changed()

    def deal(self, position: Position, start: Position, homeward: Sequence[Card]) -> None:
        self.pointer.cancel()
        self.table_scene.deal(position, start, homeward)
        self._position_changed()

    def apply_settings(self, settings: Settings, *, face_down: bool = False) -> None:
        if (settings, face_down) != (self.table_scene.settings, self.table_scene.face_down):
            is_mirrored = settings.left_handed != self.table_scene.settings.left_handed
            self.table_scene.settings, self.table_scene.face_down = settings, face_down
            self.pointer.cancel()
            self.key_cursor.hide()
            self.finder.clear()
            self.fit()
            if is_mirrored:
                self.mirrored.emit()

    def share_with(self, panel: PanelKind | None) -> None:
        """Leave room for this kind of panel, or for none."""
        if panel != self._panel:
            self._panel = panel
            self.fit()

    def keep_foot_clear(self, height: int) -> None:
        """Have the fans end this far above the table's foot, from the next layout on."""
        if height != self._foot:
            self._foot = height
            self.table_scene.space = self.table_scene.space and self.space

    def glide_into_room(self) -> None:
        """Close or open the fans, if the room for them has changed since they were laid out."""
        scene = self.table_scene
        if scene.space is not None and scene.space.lay_out(scene.position) != scene.layout:
            scene.glide_to(scene.position, scene.position, ())
            self._follow_layout()

    def pass_on_keys(self, keys: Sequence[Qt.Key]) -> None:
        """Hide the cursor, and pass these keys on to the window until it is shown again."""
        self._shared_keys = keys
        self.key_cursor.hide()

    def show_marks(self, marks: Marks) -> None:
        self.mark_layer.show(marks)
        self.target_labels.draw()

    def celebrate(self, *, is_news: bool) -> None:
        self.table_scene.celebrate(is_news=is_news)

    def skip_animation(self) -> None:
        self.table_scene.skip_animation()

    def light_rank(self, rank: int) -> None:
        if self._takes_input():
            self.finder.toggle_rank(rank)

    def point_cursor_at(self, pile: Pile, card: Card | None, key: Qt.Key | None) -> None:
        """For a screen reader: put the cursor there, and perhaps press one of the cursor's keys."""
        if self._takes_input() and not self.pointer.is_down:
            self.table_scene.skip_animation()
            self.setFocus()
            self.key_cursor.point_at(pile, card)
            if key is not None and self.key_cursor.press(key):
                self.cards_handled.emit()

    @property
    def position(self) -> Position:
        return self.table_scene.position

    @property
    def space(self) -> TableSpace:
        """The table as it is now, from which follow the places of the cards and of a panel."""
        ratio, width, t = self.devicePixelRatioF(), self.width(), theme()
        return TableSpace(
            int(width * ratio),
            int(self.height() * ratio),
            t.deck,
            strip=round(message_strip_height(width) * ratio),
            strip_beside_panel=round(message_strip_height(int(width * (1 - MOST_BESIDE))) * ratio),
            type_size=t.type_size * ratio,
            pixel_ratio=ratio,
            panel=self._panel,
            foot=round(self._foot * ratio),
            is_left_handed=self.table_scene.settings.left_handed,
        )

    @property
    def is_finishing(self) -> bool:
        return self.table_scene.is_finishing

    def to_widget(self, rect: Rect) -> QRect:
        return QRect(*(round(length / self.devicePixelRatioF()) for length in rect))

    def to_scene(self, point: QPoint | QPointF) -> QPointF:
        return QPointF(point) * self.pointer.pixel_ratio

    def viewportEvent(self, event: QEvent) -> bool:
        if self._touch.takes(event):
            return True
        kind = event.type()
        if kind == QEvent.Type.Paint and not self._was_painted:
            self._was_painted = True
            self.fit()
            self.painted.emit()
        handled = super().viewportEvent(event)
        if kind in (QEvent.Type.Resize, QEvent.Type.DevicePixelRatioChange):
            self.fit()
        elif kind == QEvent.Type.Leave:
            self.finder.hover(None)
        return handled

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_second = event.type() == QEvent.Type.MouseButtonDblClick
        if not is_second:
            self._pressed_at = event.timestamp()
        # The first half of a double-click may have gone to a button that has since vanished.
        gap = event.timestamp() - self._pressed_at
        if not self._takes_input() or gap > QGuiApplication.styleHints().mouseDoubleClickInterval():
            return
        if not self.pointer.is_down:
            self.key_cursor.hide()
            self.table_scene.skip_animation()
        self.pointer.press(
            self.to_scene(event.position()), event.button(), event.timestamp(), is_second=is_second
        )
        if self.pointer.is_down:
            self.cards_handled.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = self.to_scene(event.position())
        self.pointer.move(point)
        if event.buttons() == Qt.MouseButton.NoButton and self._takes_input():
            self.finder.hover(self.table_scene.layout.foundation_at(point.x(), point.y()))
        self._set_mouse_cursor(point)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point = self.to_scene(event.position())
        self.pointer.release(point, event.button())
        self._set_mouse_cursor(point)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.wheel_turned.emit(event.angleDelta().y())  # The table itself never scrolls.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, arrow = Qt.Key(event.key()), self.mark_layer.marks.arrow
        if not self._takes_input():
            event.ignore()
            return
        self.table_scene.skip_animation()
        if key == Qt.Key.Key_Escape:
            is_consumed = (
                bool(self.hand.run) or self.key_cursor.is_shown or self.finder.rank is not None
            )
            self.finder.clear()
            if not self.hand.run:
                self.key_cursor.hide()
            self.pointer.cancel()
            self.escaped.emit()
            event.setAccepted(is_consumed)
        elif self.pointer.is_down:
            return
        elif key in ENTER_KEYS and arrow is not None and not self.hand.run:
            self.hand.attempt(arrow)
        elif key in self._shared_keys and not self.key_cursor.is_shown:
            event.ignore()
        elif self.key_cursor.press(key):
            self.cards_handled.emit()
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        by_tab = event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        if by_tab and self._was_painted and self._takes_input():
            self.key_cursor.point_at(self.key_cursor.pile)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.pointer.cancel()
        super().focusOutEvent(event)

    def _takes_input(self) -> bool:
        return self.isInteractive() and not self.table_scene.face_down

    def _set_mouse_cursor(self, point: QPointF) -> None:
        if self.hand.run and self.pointer.is_down:
            shape = Qt.CursorShape.ClosedHandCursor
        elif self._can_lift_at(point):
            shape = Qt.CursorShape.PointingHandCursor
        else:
            shape = Qt.CursorShape.ArrowCursor
        if self.viewport().cursor().shape() != shape:
            self.viewport().setCursor(shape)

    def _can_lift_at(self, point: QPointF) -> bool:
        card = self.table_scene.layout.card_at(point.x(), point.y())
        return card is not None and self._takes_input() and self.hand.can_lift(card)

    def fit(self) -> None:
        if not self._was_painted:
            return  # A new window passes through several sizes, and each would draw every card.
        ratio = self.devicePixelRatioF()
        self.pointer.pixel_ratio = ratio
        # The scene starts just short of a whole pixel. From just beyond one, as at a scale of
        # 125%, Qt leaves out a card's first row or column when a repaint ends there.
        corner = QPointF(self.viewport().mapTo(self.window(), QPoint())) * ratio
        shift = QPointF(corner.toPoint()) - corner - QPointF(_EPSILON, _EPSILON)
        self.setTransform(
            QTransform.fromScale(1 / ratio, 1 / ratio).translate(shift.x(), shift.y())
        )
        self.table_scene.fit(self.space)
        self._follow_layout()

    def _follow_layout(self) -> None:
        self.hand.restore_drag()
        self.key_cursor.follow_position()
        self.mark_layer.draw()

    def _position_changed(self) -> None:
        self.show_marks(Marks())
        self.finder.follow_position()
        self.key_cursor.follow_position()
