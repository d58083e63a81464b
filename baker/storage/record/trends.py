"""Whether the player is improving, always derived from the results."""

from collections.abc import Callable, Sequence
from datetime import date
from itertools import islice
from statistics import median
from typing import NamedTuple

from baker.storage.record.results import GameResult

WINS_SHOWN = 40
# A typical value is the median of this many wins, or of as few as the second figure.
MOST_COMPARED, FEWEST_COMPARED = 10, 3

Measure = Callable[[GameResult], float | None]


class TrendPoint(NamedTuple):
    """One win on a chart."""

    value: float
    day: date
    is_unaided: bool
    typical: float | None  # of the unaided wins up to this one, if it is unaided


class TypicalChange(NamedTuple):
    """The typical value of the latest `wins` unaided wins, and of the earlier ones shown."""

    wins: int
    before: float
    now: float


class Trend(NamedTuple):
    points: list[TrendPoint]  # oldest first
    change: TypicalChange | None


def seconds(result: GameResult) -> float:
    return result.milliseconds / 1000


def extra_moves(result: GameResult) -> float | None:
    """Table moves beyond those of the shortest win known."""
    own, fewest = result.details.table_moves, result.details.fewest
    return None if own is None or fewest is None else own - fewest


def trend(results: Sequence[GameResult], measure: Measure) -> Trend:
    """The trend of the latest wins at a first attempt. Other wins say nothing of skill."""
    measured = (
        (value, result.date.date(), result.is_unaided)
        for result in reversed(results)
        if (value := measure(result)) is not None and result.is_own_win and not result.is_repeat
    )
    points, unaided = [], []
    for value, day, is_unaided in reversed(list(islice(measured, WINS_SHOWN))):
        if is_unaided:
            unaided.append(value)
        has_typical = is_unaided and len(unaided) >= FEWEST_COMPARED
        typical = median(unaided[-MOST_COMPARED:]) if has_typical else None
        points.append(TrendPoint(value, day, is_unaided, typical))
    wins = min(len(unaided) // 2, MOST_COMPARED)
    if wins < FEWEST_COMPARED:
        return Trend(points, None)
    return Trend(points, TypicalChange(wins, median(unaided[:-wins]), median(unaided[-wins:])))
