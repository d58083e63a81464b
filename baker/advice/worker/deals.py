"""Assessing a deal, and finding one that can be won."""

import random

from cachetools import LRUCache, cached

from baker.advice.answers import Assessment, Level
from baker.advice.checkpoint import Checkpoint
from baker.advice.layouts import layout_of
from baker.advice.protocol import Assess, Daily, FindDeal, FoundDeal, Priority
from baker.advice.rating.daily import daily_deal
from baker.advice.rating.difficulty import rate
from baker.advice.worker.jobs import Job, Work, in_turn
from baker.advice.worker.verdict_cache import VerdictCache
from baker.advice.worker.watching import search_at_length
from baker.engine import MAX_DEAL, Position, deal
from baker.engine.steps import take_step
from baker.solver import Verdict

# Long enough to settle nearly every deal, so that hard ones come up as often as they should.
_CANDIDATE_SEARCH = 3.0


def assess(cache: VerdictCache, request: Assess) -> Job[Assessment]:
    start = _opened(request.start)
    verdict = yield from search_at_length(cache, start, Priority.ASSESSMENT)
    if request.verdict_only or verdict is Verdict.UNWINNABLE:
        return Assessment(verdict)
    yield Assessment(verdict)
    level = yield from in_turn(Priority.ASSESSMENT, _level, start, cache.checkpoint)
    return Assessment(verdict, level)


def find_deal(cache: VerdictCache, request: FindDeal) -> Job[FoundDeal | None]:
    """Draw deals until one is winnable and of the level. The others rated are sent too."""
    while True:
        number = random.randint(1, MAX_DEAL)
        start = _opened(deal(request.rules, number))
        verdict = yield from in_turn(request.priority, cache.decide, start, _CANDIDATE_SEARCH)
        if verdict is not Verdict.WINNABLE:
            continue
        level = None
        if request.level is not None:
            level = yield from in_turn(request.priority, _level, start, cache.checkpoint)
        if level == request.level:
            return FoundDeal(number, level)
        yield FoundDeal(number, level)


def daily(cache: VerdictCache, request: Daily) -> Work[int | None]:
    rules, day = request.rules, request.day
    return (yield from in_turn(Priority.PLAYER_WAITS, daily_deal, rules, day, cache.checkpoint))


@cached(LRUCache(1000), key=lambda start, _checkpoint: (start.rules, layout_of(start)))
def _level(start: Position, checkpoint: Checkpoint) -> Level | None:
    return rate(start, checkpoint) if start.rules.level_thresholds else None


def _opened(start: Position) -> Position:
    """After the deal's automatic moves, which change neither the verdict nor the rating."""
    return take_step(start, None, auto=True).position
