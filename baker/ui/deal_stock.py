"""Winnable deals found ahead of time, so that a new game starts at once."""

from collections import defaultdict, deque
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from baker.advice.answers import Level
from baker.advice.jobs import Urgency
from baker.advice.messages import Message
from baker.engine import GAMES
from baker.ui.worker_link import WorkerLink

_SHELF_SIZE = 3


class Shelf(NamedTuple):
    game: str
    level: Level | None


class _Order(NamedTuple):
    shelf: Shelf
    done: Callable[[int], None]


class DealStock:
    """Asks the worker for one deal at a time: whichever is needed most."""

    def __init__(self, link: WorkerLink, failed: Callable[[], None]) -> None:
        self._link, self._report_failure = link, failed
        self._shelves: dict[Shelf, deque[int]] = defaultdict(lambda: deque(maxlen=_SHELF_SIZE))
        self._favourite: Shelf | None = None
        self._order: _Order | None = None
        self._request: int | None = None
        self._sought: tuple[Shelf, Urgency] | None = None

    def prefer(self, shelf: Shelf) -> None:
        self._favourite = shelf
        self.refill()

    def take(self, shelf: Shelf, done: Callable[[int], None]) -> None:
        self._order = _Order(shelf, done)
        self._serve()

    def cancel_order(self) -> None:
        self._order = None
        self.refill()

    def refill(self) -> None:
        need = self._greatest_need()
        if need == self._sought:
            return
        self._link.cancel(self._request)
        self._request, self._sought = None, need
        if need is not None:
            (game, level), urgency = need
            request = {"ask": "deal", "game": game, "level": level, "urgency": urgency}
            self._request = self._link.ask(request, partial(self._shelve, game), self._give_up)

    def _greatest_need(self) -> tuple[Shelf, Urgency] | None:
        if self._order is not None:
            return self._order.shelf, Urgency.PLAYER_WAITS
        favourite = [self._favourite] if self._favourite else []
        unrated = [Shelf(game, None) for game in (*(each.game for each in favourite), *GAMES)]
        for shelves, least, urgency in (
            (unrated[:1] + favourite, 1, Urgency.NEXT_DEAL),
            (unrated, 1, Urgency.SPARE_TIME),
            (favourite + unrated, _SHELF_SIZE, Urgency.SPARE_TIME),
        ):
            for shelf in shelves:
                if len(self._shelves[shelf]) < least:
                    return shelf, urgency
        return None

    def _shelve(self, game: str, answer: Message) -> None:
        level = answer["level"] and Level(answer["level"])
        self._shelves[Shelf(game, level)].append(answer["number"])
        if "last" in answer:
            self._sought = None
        self._serve()

    def _serve(self) -> None:
        order = self._order
        if order is None or not self._shelves[order.shelf]:
            self.refill()
            return
        number = self._shelves[order.shelf].popleft()
        self.cancel_order()
        order.done(number)

    def _give_up(self) -> None:
        order, self._order, self._sought = self._order, None, None
        if order is not None:
            self._report_failure()
