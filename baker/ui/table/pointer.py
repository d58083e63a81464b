"""Turns mouse input into taps, drags, double-taps and long presses. Touch arrives as a mouse."""

from dataclasses import dataclass
from math import hypot
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from baker.engine import Card, Move, Place
from baker.engine.piles import Pile, pile_of
from baker.ui.table.finder import CardFinder
from baker.ui.table.hand import Hand
from baker.ui.table.layout import Rect
from baker.ui.table.scene import TableScene

LONG_PRESS_MS = 450
# A card rises only after this much travel or time, so that a tap does not flash its targets.
_LIFT_PIXELS, _LIFT_MS = 3, 130


@dataclass
class _Press:
    button: Qt.MouseButton
    card: Card
    origin: QPointF
    is_second: bool  # of a double-click
    milliseconds: int
    was_selected: bool = False
    travel: float = 0  # the farthest from the origin, in the screen's logical pixels
    may_tap: bool = True
    refused: bool = False


class _ClickBurst(NamedTuple):
    """The latest of some quick clicks on one spot, of which one has moved a card."""

    point: QPointF
    milliseconds: int


class _HomePress(NamedTuple):
    pile: Pile
    origin: QPointF
    is_second: bool  # of two taps on this foundation


class PointerInput(QObject):
    home_tapped = Signal()
    home_double_tapped = Signal()

    def __init__(self, scene: TableScene, hand: Hand, finder: CardFinder) -> None:
        super().__init__(scene)
        self.pixel_ratio = 1.0
        self._scene, self._hand, self._finder = scene, hand, finder
        self._home_press: _HomePress | None = None
        self._tapped_home: Pile | None = None  # by the last press, which did nothing else
        self._press: _Press | None = None
        self._burst: _ClickBurst | None = None
        self._selected: Card | None = None  # by a click that did not move it
        self._lift_timer = QTimer(self, singleShot=True, interval=_LIFT_MS)
        self._lift_timer.timeout.connect(self._lift_if_possible)
        self._long_press_timer = QTimer(self, singleShot=True, interval=LONG_PRESS_MS)
        self._long_press_timer.timeout.connect(self._peek_if_covered)

    @property
    def is_down(self) -> bool:
        return self._press is not None

    def press(
        self, point: QPointF, button: Qt.MouseButton, milliseconds: int, *, is_second: bool
    ) -> None:
        if self._press is not None and self._press.button != button:
            return
        is_left, selected = button == Qt.MouseButton.LeftButton, self._selected
        self._follow_burst(point, milliseconds)
        tapped, self._tapped_home = self._tapped_home, None
        card = self._scene.layout.card_at(point.x(), point.y())
        if is_left and selected is not None and self._place_selected(point, card):
            self._burst = _ClickBurst(point, milliseconds)
            return
        self.cancel()
        home = self._scene.layout.foundation_at(point.x(), point.y()) if is_left else None
        self._finder.touch(home)
        if home is not None and self._burst is None:
            self._home_press = _HomePress(home, point, is_second and home == tapped)
        if card is None or self._scene.position.is_home(card):
            return
        if is_left:
            self._press = _Press(button, card, point, is_second, milliseconds, card == selected)
            self._lift_timer.start()
            self._long_press_timer.start()
        elif button == Qt.MouseButton.RightButton:
            self._press = _Press(button, card, point, is_second, milliseconds, may_tap=False)
            self._hand.peek(card)

    def move(self, point: QPointF) -> None:
        press = self._press
        if press is None or press.button != Qt.MouseButton.LeftButton or press.refused:
            return
        offset = point - press.origin
        press.travel = max(press.travel, hypot(offset.x(), offset.y()) / self.pixel_ratio)
        if press.travel > _LIFT_PIXELS:
            self._lift_if_possible()
        if self._is_drag(press):
            self._long_press_timer.stop()
            if self._hand.run:
                self._hand.end_peek()
            elif press.may_tap:
                press.refused = not self._hand.pick_up(press.card)
        if self._hand.run:
            self._hand.carry(offset)

    def release(self, point: QPointF, button: Qt.MouseButton) -> None:
        press = self._press
        if self._home_press is not None:
            self._release_on_home(self._home_press, point)
        if press is None or press.button != button:
            return
        self.move(point)
        if self._is_drag(press) and self._hand.run:
            self._hand.drop(self._hand.drop_target())
        self.cancel()
        if press.may_tap and not self._is_drag(press):
            self._tap(press)

    def cancel(self) -> None:
        self._press = self._home_press = self._selected = None
        self._lift_timer.stop()
        self._long_press_timer.stop()
        self._hand.end_peek()
        self._hand.put_back()

    @property
    def _longest_slip(self) -> float:
        """How far a tap may travel, in logical pixels."""
        shake = self._scene.layout.card_width / self.pixel_ratio * 0.12
        return max(QGuiApplication.styleHints().startDragDistance(), shake)

    def _is_drag(self, press: _Press) -> bool:
        return press.travel > self._longest_slip

    def _release_on_home(self, press: _HomePress, point: QPointF) -> None:
        self._home_press, offset = None, (point - press.origin) / self.pixel_ratio
        if hypot(offset.x(), offset.y()) > self._longest_slip:
            return
        if press.is_second:
            self.home_double_tapped.emit()
        else:
            self._tapped_home = press.pile
            self.home_tapped.emit()

    def _follow_burst(self, point: QPointF, milliseconds: int) -> None:
        hints, burst = QGuiApplication.styleHints(), self._burst
        goes_on = (
            burst is not None
            and milliseconds - burst.milliseconds < hints.mouseDoubleClickInterval()
            and (point - burst.point).manhattanLength()
            <= hints.startDragDistance() * self.pixel_ratio
        )
        self._burst = _ClickBurst(point, milliseconds) if goes_on else None

    def _place_selected(self, point: QPointF, card: Card | None) -> bool:
        """Drop the selected card where the second click is.

        Returns False if that is on no pile, or picks another card instead.
        """
        layout, hand = self._scene.layout, self._hand
        clicked = Rect(round(point.x()), round(point.y()), 1, 1)
        pile = layout.most_covered(clicked, list(layout.slots))
        if pile is None or not hand.run or pile == pile_of(layout.position, hand.run[0]):
            return False
        if pile not in hand.targets and card is not None and hand.can_lift(card):
            return False
        self._selected = None
        hand.drop(pile)
        return True

    def _tap(self, press: _Press) -> None:
        settings, hand, has_moved = self._scene.settings, self._hand, False
        if self._burst is not None:
            return  # Another card lies under the pointer by now, and was not meant.
        if settings.tap_to_move and hand.may_tap(press.card):
            has_moved = hand.tap(press.card)
        elif settings.double_tap_home and press.is_second:
            has_moved = hand.attempt(Move(press.card, Place.HOME))
        elif not press.was_selected and hand.hold_up(press.card):
            self._selected = press.card
        if has_moved:
            self._burst = _ClickBurst(press.origin, press.milliseconds)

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
