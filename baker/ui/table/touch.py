"""The first finger on a touch screen, as a mouse's left button.

Windows makes its own mouse events from a finger, but holds back the press in case it becomes a
right click. A long press would never see a held button, so those events are dropped.
"""

import sys
from collections.abc import Callable
from math import inf

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QGuiApplication, QInputEvent, QMouseEvent, QTouchEvent
from PySide6.QtWidgets import QWidget

_Type = QEvent.Type
_TOUCH = (_Type.TouchBegin, _Type.TouchUpdate, _Type.TouchEnd, _Type.TouchCancel)
_MOUSE = (
    _Type.MouseButtonPress,
    _Type.MouseButtonDblClick,
    _Type.MouseButtonRelease,
    _Type.MouseMove,
)
_KINDS = frozenset(_TOUCH + _MOUSE)


class TouchInput:
    def __init__(self, widget: QWidget, cancel: Callable[[], None]) -> None:
        self._widget, self._cancel = widget, cancel
        self._finger: int | None = None
        self._last_press: tuple[QPointF, float] = QPointF(), -inf
        # A Mac has no touch screen, and would send every touch of its trackpad.
        widget.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents, sys.platform != "darwin")

    def takes(self, event: QEvent) -> bool:
        """Handle the event if it came from a touch screen. Returns whether it did."""
        if event.type() not in _KINDS or not isinstance(event, QInputEvent):
            return False
        if event.deviceType().name != "TouchScreen":
            return False
        event.accept()
        if event.type() == _Type.TouchCancel:
            self._finger = None
            self._cancel()
        elif isinstance(event, QTouchEvent):
            self._follow(event)
        return True

    def _follow(self, event: QTouchEvent) -> None:
        time = event.timestamp()
        if event.type() == _Type.TouchBegin:
            first = event.points()[0]
            self._finger = first.id()
            self._send(self._kind_of_press(first.position(), time), first.position(), time)
            return
        for point in event.points():
            if point.id() == self._finger:
                is_lifted = point.state() == point.State.Released
                kind = _Type.MouseButtonRelease if is_lifted else _Type.MouseMove
                self._finger = None if is_lifted else self._finger
                self._send(kind, point.position(), time)

    def _kind_of_press(self, point: QPointF, time: int) -> QEvent.Type:
        hints, (last_point, last_time) = QGuiApplication.styleHints(), self._last_press
        is_second = (
            time - last_time < hints.mouseDoubleClickInterval()
            and (point - last_point).manhattanLength() <= 2 * hints.touchDoubleTapDistance()
        )
        self._last_press = point, -inf if is_second else time
        return _Type.MouseButtonDblClick if is_second else _Type.MouseButtonPress

    def _send(self, kind: QEvent.Type, point: QPointF, time: int) -> None:
        left, none = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
        button = none if kind == _Type.MouseMove else left
        held = none if kind == _Type.MouseButtonRelease else left
        on_screen = self._widget.mapToGlobal(point)
        event = QMouseEvent(kind, point, on_screen, button, held, Qt.KeyboardModifier.NoModifier)
        event.setTimestamp(time)
        QGuiApplication.sendEvent(self._widget, event)
