"""Stamps put what two computers did in one order.

A stamp is the time in milliseconds, but never earlier than one that its computer has seen. So
what was done apart is ordered by the clocks, and a wrong clock does not reorder what was known.
"""

from datetime import datetime
from operator import attrgetter
from typing import Protocol

# The order of dated entries. Every computer breaks a tie in the same way.
IN_ORDER = attrgetter("stamp", "date", "id")


class Dated(Protocol):
    @property
    def date(self) -> datetime: ...

    @property
    def stamp(self) -> int: ...


def now() -> datetime:
    return datetime.now().astimezone()


def stamp_after(last: int) -> int:
    return max(_milliseconds(now()), last + 1)


def stamp_for(moment: datetime, last: Dated | None) -> int:
    """The stamp of an entry that follows `last`. Its date is `moment`, to the second.

    After a clock that ran far ahead the stamp stands still, so that the dates decide again.
    """
    if last is None:
        return _milliseconds(moment)
    return max(_milliseconds(moment), last.stamp + (to_the_second(moment) <= last.date))


def to_the_second(moment: datetime) -> datetime:
    return moment.replace(microsecond=0)


def _milliseconds(moment: datetime) -> int:
    return max(int(moment.timestamp() * 1000), 1)
