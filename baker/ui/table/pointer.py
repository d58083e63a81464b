"""Mouse and touch: taps, drags, double-taps and long presses. Qt turns a finger into a mouse."""

from dataclasses import dataclass
from math import hypot

from PySide6.QtCore import QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QGuiApplication

from baker.engine import Card, Move, Place
from baker.ui.table.hand import Hand
from baker.ui.table.scene import TableScene

LONG_PRESS_MS = 450
# A card rises only after this much travel or time, so that a tap does not flash its targets.
_STIR_PIXELS, _STIR_MS = 3, 130


@dataclass
class _Press:
    button: Qt.MouseButton
    card: Card
    origin: QPointF
    is_second: bool  # of a double-click
    travel: float = 0  # the farthest from the origin, in the screen's logical pixels
    may_tap: bool = True
    refused: bool = False


class Pointer(QObject):
    def __init__(self, scene: TableScene, hand: Hand) -> None:
        super().__init__(scene)
        self.pixel_ratio = 1.0
        self._scene, self._hand = scene, hand
        self._press: _Press | None = None
        self._last_tap_moved = False
        self._stir = QTimer(self, singleShot=True, interval=_STIR_MS)
        self._stir.timeout.connect(self._lift_if_possible)
        self._long_press = QTimer(self, singleShot=True, interval=LONG_PRESS_MS)
        self._long_press.timeout.connect(self._peek_if_covered)

    @property
    def is_down(self) -> bool:
        return self._press is not None

    def press(self, point: QPointF, button: Qt.MouseButton, *, is_second: bool) -> None:
        if self._press is not None and self._press.button != button:
            return
        self.cancel()
        self._last_tap_moved &= is_second
        card = self._scene.layout.card_at(point.x(), point.y())
        if card is None or self._scene.position.is_home(card):
            return
        if button == Qt.MouseButton.LeftButton:
            self._press = _Press(button, card, point, is_second)
            self._stir.start()
            self._long_press.start()
        elif button == Qt.MouseButton.RightButton:
            self._press = _Press(button, card, point, is_second, may_tap=False)
            self._hand.peek(card)

    def move(self, point: QPointF) -> None:
        press = self._press
        if press is None or press.button != Qt.MouseButton.LeftButton or press.refused:
            return
        offset = point - press.origin
        press.travel = max(press.travel, hypot(offset.x(), offset.y()) / self.pixel_ratio)
        if press.travel > _STIR_PIXELS:
            self._lift_if_possible()
        if self._is_drag(press):
            self._long_press.stop()
            if self._hand.run:
                self._hand.end_peek()
            elif press.may_tap:
                press.refused = not self._hand.pick_up(press.card)
        if self._hand.run:
            self._hand.carry(offset)

    def release(self, point: QPointF, button: Qt.MouseButton) -> None:
        press = self._press
        if press is None or press.button != button:
            return
        self.move(point)
        if self._is_drag(press) and self._hand.run:
            self._hand.drop(self._hand.pile_below())
        self.cancel()
        if press.may_tap and not self._is_drag(press):
            self._tap(press)

    def cancel(self) -> None:
        self._press = None
        self._stir.stop()
        self._long_press.stop()
        self._hand.end_peek()
        self._hand.put_back()

    def _is_drag(self, press: _Press) -> bool:
        shake = self._scene.layout.card_width / self.pixel_ratio * 0.12
        return press.travel > max(QGuiApplication.styleHints().startDragDistance(), shake)

    def _tap(self, press: _Press) -> None:
        settings = self._scene.settings
        if press.is_second and self._last_tap_moved:
            return  # Another card lies under the pointer by now, and was not meant.
        if settings.tap_to_move:
            self._last_tap_moved = self._hand.tap(press.card)
        elif settings.double_tap_home and press.is_second:
            self._hand.attempt(Move(press.card, Place.HOME))

    def _lift_if_possible(self) -> None:
        press, hand = self._press, self._hand
        if press is not None and not hand.run and hand.can_lift(press.card):
            hand.pick_up(press.card)

    def _peek_if_covered(self) -> None:
        # On an exposed card a slow click is still a tap.
        press = self._press
        if press is not None and len(self._scene.position.run_from(press.card)) > 1:
            press.may_tap = False
            self._hand.peek(press.card)
