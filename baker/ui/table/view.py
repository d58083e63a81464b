"""The table as a widget: it sizes the scene, and passes input to the pointer and the cursor."""

from collections.abc import Sequence
from math import inf

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QGuiApplication, QKeyEvent, QMouseEvent, QPainter, QTransform
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from baker.engine import Card, Move, Position
from baker.engine.piles import destination
from baker.storage.settings import Settings
from baker.ui.table.cursor import ENTER_KEYS, Cursor
from baker.ui.table.hand import Hand
from baker.ui.table.items import Z_OVERLAY, Arrow
from baker.ui.table.layout import Rect
from baker.ui.table.pointer import Pointer
from baker.ui.table.scene import TableScene

_HAIR = 1e-6


class TableView(QGraphicsView):
    handled = Signal()  # the player reached for the cards
    escaped = Signal()
    painted = Signal()  # for the first time

    def __init__(
        self, position: Position, settings: Settings, parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        self.table = TableScene(position, settings, self)
        self.hand = Hand(self.table)
        self.pointer = Pointer(self.table, self.hand)
        self.key_cursor = Cursor(self.table, self.hand)
        self.arrow = Arrow()
        self.arrow.setZValue(Z_OVERLAY)
        self.arrow.hide()
        self.table.addItem(self.arrow)
        self.hinted: tuple[Move, bool] | None = None
        self._was_painted = False
        self._pressed_at = -inf
        # Handed Qt's own viewport, PySide would load every widget class to find out its type.
        self.setViewport(QWidget())
        self.setScene(self.table)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setAccessibleName(self.tr("Table"))
        self.setMinimumSize(240, 200)
        # A dropped file is the window's business.
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def jump_to(self, position: Position) -> None:
        self.pointer.cancel()
        self.table.jump_to(position)
        self._position_changed()

    def glide_to(
        self, position: Position, via: Position | None = None, homeward: Sequence[Card] = ()
    ) -> None:
        self.pointer.cancel()
        self.table.glide_to(position, via or position, homeward)
        self._position_changed()

    def deal(self, position: Position, start: Position, homeward: Sequence[Card]) -> None:
        self.pointer.cancel()
        self.table.deal(position, start, homeward)
        self._position_changed()

    def apply(self, settings: Settings, *, face_down: bool = False) -> None:
        if (settings, face_down) != (self.table.settings, self.table.face_down):
            self.table.settings, self.table.face_down = settings, face_down
            self.pointer.cancel()
            self.key_cursor.outline.hide()
            self._fit()

    def show_hint(self, move: Move | None, *, proven: bool = True) -> None:
        self.hinted = None if move is None else (move, proven)
        self._draw_hint()

    def to_widget(self, rect: Rect) -> QRect:
        return QRect(*(round(length / self.pointer.pixel_ratio) for length in rect))

    def to_scene(self, point: QPoint | QPointF) -> QPointF:
        return QPointF(point) * self.pointer.pixel_ratio

    def viewportEvent(self, event: QEvent) -> bool:
        kind = event.type()
        handled = super().viewportEvent(event) if kind != QEvent.Type.Wheel else True
        if kind in (QEvent.Type.Resize, QEvent.Type.DevicePixelRatioChange):
            self._fit()
        elif kind == QEvent.Type.Paint and not self._was_painted:
            self._was_painted = True
            self.painted.emit()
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
            self.key_cursor.outline.hide()
            self.table.catch_up()
        self.pointer.press(self.to_scene(event.position()), event.button(), is_second=is_second)
        if self.pointer.is_down:
            self.handled.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = self.to_scene(event.position())
        self.pointer.move(point)
        self._shape_pointer(point)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point = self.to_scene(event.position())
        self.pointer.release(point, event.button())
        self._shape_pointer(point)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if not self._takes_input():
            event.ignore()
            return
        self.table.catch_up()
        if key == Qt.Key.Key_Escape:
            self.pointer.cancel()
            self.escaped.emit()
        elif self.pointer.is_down:
            return
        elif key in ENTER_KEYS and self.hinted is not None and not self.hand.run:
            self.hand.attempt(self.hinted[0])
        elif self.key_cursor.press(key):
            self.handled.emit()
        else:
            event.ignore()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.pointer.cancel()
        super().focusOutEvent(event)

    def _takes_input(self) -> bool:
        return self.isInteractive() and not self.table.face_down

    def _shape_pointer(self, point: QPointF) -> None:
        card = self.table.layout.card_at(point.x(), point.y()) if self._takes_input() else None
        if self.hand.run and self.pointer.is_down:
            shape = Qt.CursorShape.ClosedHandCursor
        elif card is not None and self.hand.can_lift(card):
            shape = Qt.CursorShape.PointingHandCursor
        else:
            shape = Qt.CursorShape.ArrowCursor
        if self.viewport().cursor().shape() != shape:
            self.viewport().setCursor(shape)

    def _fit(self) -> None:
        ratio, size = self.devicePixelRatioF(), self.viewport().size()
        self.pointer.pixel_ratio = ratio
        # The scene starts a hair short of a whole pixel. From a hair beyond one, as at a scale of
        # 125%, Qt leaves out a card's first row or column when a repaint ends there.
        corner = QPointF(self.viewport().mapTo(self.window(), QPoint())) * ratio
        shift = QPointF(corner.toPoint()) - corner - QPointF(_HAIR, _HAIR)
        self.setTransform(
            QTransform.fromScale(1 / ratio, 1 / ratio).translate(shift.x(), shift.y())
        )
        self.table.fit(QSize(int(size.width() * ratio), int(size.height() * ratio)))
        self.hand.keep_hold()
        self.key_cursor.follow_position()
        self._draw_hint()

    def _position_changed(self) -> None:
        self.show_hint(None)
        self.key_cursor.follow_position()

    def _draw_hint(self) -> None:
        if self.hinted is None or self.table.face_down:
            self.arrow.hide()
            return
        (move, proven), layout = self.hinted, self.table.layout
        start, end = layout.visible_part(move.card), layout.top(destination(layout.position, move))
        self.arrow.point(start, end, layout.card_width, self.table.table.hint, solid=proven)
