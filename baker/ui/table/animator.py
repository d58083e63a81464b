"""Animates cards towards their places. It only follows the position, and never changes it."""

from collections.abc import Callable
from dataclasses import dataclass
from math import pi, sin
from typing import NamedTuple

from PySide6.QtCore import QElapsedTimer, QObject, QPointF, Qt, QTimer, Signal

from baker.ui.table.items import Z_FLYING, CardItem

GLIDE_MS, TURN_MS = 180, 200
PACES = {"off": 0.0, "fast": 0.55, "normal": 1.0, "slow": 1.9}
_FRAME_MS = 15

# From the start, the end and the share of the time gone: where the card is, and its angle.
Trajectory = Callable[[QPointF, QPointF, float], tuple[QPointF, float]]


class Placement(NamedTuple):
    x: int
    y: int
    z: int
    angle: float = 0
    scale: float = 1
    is_face_down: bool = False


def glide(start: QPointF, end: QPointF, time: float) -> tuple[QPointF, float]:
    return start + (end - start) * (1 - (1 - time) ** 3), 0


def slide(angle: float) -> Trajectory:
    """A glide of a card that is turned by `angle`."""
    return lambda start, end, time: (glide(start, end, time)[0], angle)


def shake(reach: float) -> Trajectory:
    def trajectory(start: QPointF, end: QPointF, time: float) -> tuple[QPointF, float]:
        return glide(start, end, time)[0] + QPointF(reach * (1 - time) * sin(time * 5 * pi), 0), 0

    return trajectory


@dataclass
class _Flight:
    end: Placement
    begins: float
    duration: float
    airborne: bool
    trajectory: Trajectory
    turning: float  # the share of its time that the card takes to turn over, if it does
    start: QPointF | None = None
    first_scale: float = 1
    first_turn: float = 0


class Animator(QObject):
    landed = Signal()  # every card has reached its place
    arrived = Signal(object)  # one item has ended its last flight

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pace = 1.0
        self._flights: dict[CardItem, list[_Flight]] = {}
        self._clock = QElapsedTimer()
        self._clock.start()
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._advance)

    @property
    def is_busy(self) -> bool:
        return bool(self._flights)

    def destination(self, item: CardItem) -> Placement:
        flights = self._flights.get(item)
        if flights:
            return flights[-1].end
        x, y, z = int(item.x()), int(item.y()), int(item.zValue())
        scale = 1 if item.is_lifted else item.scale()
        return Placement(x, y, z, item.rotation(), scale, item.is_face_down)

    def send(
        self,
        item: CardItem,
        end: Placement,
        *,
        delay: float = 0,
        duration: float = GLIDE_MS,
        airborne: bool = True,
        trajectory: Trajectory = glide,
        after_others: bool = False,
    ) -> None:
        """Fly `item` to `end`. This replaces its other flights, unless `after_others` is set."""
        if not self.pace:
            self.place(item, end)
            return
        begins = self._clock.elapsed() + delay * self.pace
        turning = min(TURN_MS / duration, 1)
        flight = _Flight(end, begins, duration * self.pace, airborne, trajectory, turning)
        self._flights[item] = [*self._flights.get(item, []), flight] if after_others else [flight]
        if not self._timer.isActive():
            self._timer.start()

    def place(self, item: CardItem, end: Placement) -> None:
        self._flights.pop(item, None)
        _land(item, end)

    def skip_delays(self) -> None:
        """Send every card that is waiting its turn straight to its last stop."""
        for item, flights in list(self._flights.items()):
            if len(flights) > 1 or flights[0].start is None:
                self.send(item, flights[-1].end, airborne=flights[-1].airborne)

    def finish(self) -> None:
        for item, flights in list(self._flights.items()):
            self.place(item, flights[-1].end)

    def _advance(self) -> None:
        now = self._clock.elapsed()
        for item, flights in list(self._flights.items()):
            flight = flights[0]
            if now < flight.begins:
                continue
            if flight.start is None:
                flight.start, flight.first_scale = item.pos(), item.scale()
                flight.first_turn = item.turned
                item.setZValue(flight.end.z + Z_FLYING * flight.airborne)
            time = (now - flight.begins) / flight.duration
            if time < 1:
                point, angle = flight.trajectory(
                    flight.start, QPointF(flight.end.x, flight.end.y), time
                )
                growth = 0 if item.is_lifted else flight.end.scale - flight.first_scale
                scale = flight.first_scale + growth * min(time * flight.duration / GLIDE_MS, 1)
                item.move_to(round(point.x()), round(point.y()), angle, scale)
                if turn := flight.end.is_face_down - flight.first_turn:
                    item.turn_over(flight.first_turn + turn * min(time / flight.turning, 1))
                item.set_smooth(bool(angle) or scale < 1)
            elif len(flights) > 1:
                _land(item, flights.pop(0).end)
                flights[0].begins = max(flights[0].begins, now)
            else:
                self.place(item, flight.end)
                self.arrived.emit(item)
        if not self._flights:
            self._timer.stop()
            self.landed.emit()


def _land(item: CardItem, placement: Placement) -> None:
    item.set_lifted(False)
    item.move_to(placement.x, placement.y, placement.angle, placement.scale)
    item.turn_over(placement.is_face_down)
    item.setZValue(placement.z)
    item.set_smooth(bool(placement.angle) or placement.scale != 1)
