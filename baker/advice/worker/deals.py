"""Assessing a deal, and finding one that can be won."""

import math
import random
from time import monotonic

from baker.advice.answers import Assessment
from baker.advice.jobs import Job, Work, in_turn
from baker.advice.protocol import Assess, Daily, FindDeal, FoundDeal, Priority
from baker.advice.rating.daily import daily_deal
from baker.advice.worker.memory import WorkerMemory
from baker.advice.worker.watching import HINT_PROOF, search_at_length
from baker.engine import Position, Rules, deal
from baker.engine.deals import MAX_RANDOM_DEAL
from baker.engine.rules import has_house_rules
from baker.engine.steps import take_step
from baker.solver import Verdict
from baker.solver.prover import LONG_PROOF

# Long enough to settle nearly every deal, so that hard ones come up as often as they should.
_CANDIDATE_SEARCH = 3.0
# House rules may leave few deals winnable, or none. Many are tried briefly, and not for ever.
_HOUSE_CANDIDATE_SEARCH = 0.2
_HOUSE_EFFORT = 10.0

_GLANCE = 0.04


def assess(memory: WorkerMemory, request: Assess) -> Job[Assessment]:
    opening, priority = take_step(request.start, None, auto=request.auto), Priority.ASSESSMENT
    start = opening.position
    cache = memory.cache_for(start, auto=request.auto)
    if request.win:
        cache.try_moves(start, request.win)
    verdict = yield from in_turn(Priority.STUDY, cache.search, start, _GLANCE)
    if verdict is Verdict.UNKNOWN:
        verdict = yield from search_at_length(cache, start, priority)
    found = Assessment(verdict)
    if request.verdict_only or verdict is Verdict.UNWINNABLE:
        return found
    yield found
    found = found._replace(level=(yield from in_turn(priority, memory.level, _opened(start))))
    if verdict is Verdict.UNKNOWN:
        return found
    yield found
    yield from in_turn(priority, memory.prove, cache, start, HINT_PROOF)
    yield found._replace(fewest=cache.length(cache.key(start)))
    yield from in_turn(Priority.LONG_SEARCH, memory.prove, cache, start, LONG_PROOF)
    return found._replace(fewest=cache.length(cache.key(start)))


def find_deal(memory: WorkerMemory, request: FindDeal) -> Job[FoundDeal | None]:
    """Draw deals until one is winnable and of the level. The others rated are sent too."""
    rules, priority = request.rules, request.priority
    seconds, effort = _CANDIDATE_SEARCH, math.inf
    if has_house_rules(rules):
        seconds, effort = _HOUSE_CANDIDATE_SEARCH, _HOUSE_EFFORT
    while effort > 0:
        number = random.randint(1, MAX_RANDOM_DEAL)
        start, spent = yield from in_turn(priority, _try_deal, memory, rules, number, seconds)
        effort -= spent
        if start is None:
            continue
        level = request.level and (yield from in_turn(priority, memory.level, start))
        if level == request.level:
            return FoundDeal(number, level)
        yield FoundDeal(number, level)
    return None


def daily(memory: WorkerMemory, request: Daily) -> Work[int]:
    rules, day = request.rules, request.day
    return (yield from in_turn(Priority.PLAYER_WAITS, daily_deal, rules, day, memory.checkpoint))


def _try_deal(
    memory: WorkerMemory, rules: Rules, number: int, seconds: float
) -> tuple[Position | None, float]:
    """The deal if it can be won, and the seconds that this took."""
    began = monotonic()
    start = _opened(deal(rules, number))
    return start if memory.can_win(start, seconds) else None, monotonic() - began


def _opened(start: Position) -> Position:
    """After the deal's automatic moves, which change neither the verdict nor the rating."""
    return take_step(start, None, auto=True).position
