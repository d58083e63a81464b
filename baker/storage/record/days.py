"""How the daily deals went, day by day."""

from collections.abc import Collection, Iterable
from datetime import date, timedelta
from enum import IntEnum

from baker.storage.record.results import GameResult, Outcome


class DayMark(IntEnum):
    """How a day's deals went, from the worst to the best. A day keeps its best."""

    MISSED = 0
    TRIED = 1
    WON_LATE = 2  # begun after its day, so it is no part of a streak
    HELPED = 3
    UNAIDED = 4


def mark_of(result: GameResult) -> DayMark:
    if result.is_daily_win:
        return DayMark.UNAIDED if result.is_unaided else DayMark.HELPED
    return DayMark.WON_LATE if result.outcome is Outcome.WON else DayMark.TRIED


def first_day(results: Iterable[GameResult], today: date) -> date:
    """The first day whose daily deal was played in time. No day before it counts as missed."""
    return min((each.daily for each in results if each.daily and not each.is_late), default=today)


def day_marks(results: Iterable[GameResult], begun: Iterable[date]) -> dict[date, DayMark]:
    """The mark of each day that has a result, or whose deal is `begun` and still under way."""
    marks = dict.fromkeys(begun, DayMark.TRIED)
    for result in results:
        if result.daily is not None:
            marks[result.daily] = max(mark_of(result), marks.get(result.daily, DayMark.MISSED))
    return marks


def streak_of(marks: dict[date, DayMark], least: DayMark, today: date) -> int:
    return days_in_a_row({day for day, mark in marks.items() if mark >= least}, today)


def days_in_a_row(days: Collection[date], today: date) -> int:
    """The length of the run of days up to today, or to yesterday if today is not among them."""
    last = today if today in days else today - timedelta(1)
    count = 0
    while last - timedelta(count) in days:
        count += 1
    return count
