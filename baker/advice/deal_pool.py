"""Winnable deals found ahead of time, so that a new game starts at once."""

from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from baker.advice.connection import Connection, Task
from baker.advice.protocol import FindDeal, FoundDeal, Priority
from baker.engine import GAMES, Rules
from baker.engine.rule_types import Level

_MOST_IN_POOL = 3


class _DealKind(NamedTuple):
    """The deals that would satisfy a request. Without a level, any winnable one does."""

    rules: Rules
    level: Level | None


@dataclass(eq=False)
class _Waiter:
    kind: _DealKind
    done: Callable[[int | None], None]


class DealPool:
    """Holds deal numbers, and asks the worker for one at a time: the kind needed most."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._pool: dict[_DealKind, deque[int]] = defaultdict(lambda: deque(maxlen=_MOST_IN_POOL))
        # A search for these has failed, so another is made only when the player asks.
        self._given_up: set[_DealKind] = set()
        self._preferred: _DealKind | None = None
        self._waiters: list[_Waiter] = []
        self._search = Task()
        self._searching_for: tuple[_DealKind, Priority] | None = None
        connection.attached.add(self._refill)

    def prefer(self, rules: Rules, level: Level | None) -> None:
        self._preferred = _kind_of(rules, level)
        self._refill()

    def take(self, rules: Rules, level: Level | None, done: Callable[[int | None], None]) -> Task:
        waiter = _Waiter(_kind_of(rules, level), done)
        self._waiters.append(waiter)
        self._serve()
        return Task(partial(self._withdraw, waiter))

    def _withdraw(self, waiter: _Waiter) -> None:
        if waiter in self._waiters:
            self._waiters.remove(waiter)
            self._refill()

    def _refill(self) -> None:
        need = self._greatest_need()
        if need == self._searching_for:
            return
        self._search.cancel()
        self._searching_for = need
        if need is not None:
            kind, priority = need
            self._search = self._connection.ask(
                FindDeal(*kind, priority),
                partial(self._add_to_pool, kind),
                partial(self._fail, kind),
            )

    def _greatest_need(self) -> tuple[_DealKind, Priority] | None:
        if self._waiters:
            return self._waiters[-1].kind, Priority.PLAYER_WAITS
        if self._connection.is_down:
            return None
        preferred = (
            [self._preferred._replace(level=None), self._preferred] if self._preferred else []
        )
        for kinds, least, priority in (
            (preferred, 1, Priority.NEXT_DEAL),
            ([_DealKind(rules, None) for rules in GAMES.values()], 1, Priority.IDLE),
            (preferred, _MOST_IN_POOL, Priority.IDLE),
        ):
            for kind in kinds:
                if len(self._pool[kind]) < least and kind not in self._given_up:
                    return kind, priority
        return None

    def _add_to_pool(self, sought: _DealKind, found: FoundDeal | None) -> None:
        if found is None:
            self._fail(sought)
            return
        self._pool[sought._replace(level=found.level)].append(found.number)
        if found.level == sought.level:
            self._searching_for = None
        self._serve()

    def _serve(self) -> None:
        while waiter := next((each for each in self._waiters if self._pool[each.kind]), None):
            number = self._pool[waiter.kind].popleft()
            self._withdraw(waiter)
            waiter.done(number)
        self._refill()

    def _fail(self, sought: _DealKind) -> None:
        is_down, self._searching_for = self._connection.is_down, None
        if not is_down:
            self._given_up.add(sought)
        for waiter in [each for each in self._waiters if is_down or each.kind == sought]:
            if waiter in self._waiters:  # An earlier callback may have cancelled it.
                self._waiters.remove(waiter)
                waiter.done(None)
        self._refill()


def _kind_of(rules: Rules, level: Level | None) -> _DealKind:
    """Returns the kind, ignoring the level under house rules, which have none."""
    return _DealKind(rules, level if rules.level_thresholds else None)
