"""Jobs for deals: assessing one, finding one that can be won, and the daily deal."""

import math
import random
from time import monotonic

from baker.advice.answers import Assessment
from baker.advice.jobs import Job, SubJob, schedule
from baker.advice.protocol import AssessDeal, FindDailyDeal, FindDeal, FoundDeal, Priority
from baker.advice.rating.daily import daily_deal
from baker.advice.worker.state import WorkerState
from baker.advice.worker.watching import HINT_PROOF, search_thoroughly
from baker.engine import Position, Rules, deal
from baker.engine.deals import MAX_RANDOM_DEAL
from baker.engine.rules import has_house_rules
from baker.engine.steps import take_step
from baker.solver import Verdict
from baker.solver.analysis.prover import LONG_PROOF

# Long enough to settle nearly every deal, so that hard ones come up as often as they should.
_CANDIDATE_SECONDS = 3.0
# House rules may leave few deals winnable, or none. Many are tried briefly, and not for ever.
_HOUSE_CANDIDATE_SECONDS = 0.2
_HOUSE_TOTAL_SECONDS = 10.0

_QUICK_SECONDS = 0.04


def assess(state: WorkerState, request: AssessDeal) -> Job[Assessment]:
    opening, priority = take_step(request.start, None, auto=request.auto), Priority.ASSESSMENT
    start = opening.position
    solver = state.solver_for(start, auto=request.auto)
    if request.win:
        solver.learn(start, request.win)
    verdict = yield from schedule(Priority.STUDY, solver.search, start, _QUICK_SECONDS)
    if verdict is Verdict.UNKNOWN:
        verdict = yield from search_thoroughly(solver, start, priority)
    found = Assessment(verdict)
    if request.verdict_only or verdict is Verdict.UNWINNABLE:
        return found
    yield found
    level = yield from schedule(priority, state.level, _after_automatic_moves(start))
    found = found._replace(level=level)
    if verdict is Verdict.UNKNOWN:
        return found
    yield found
    yield from schedule(priority, state.prove, solver, start, HINT_PROOF)
    yield found._replace(fewest=solver.evaluation(start).length)
    yield from schedule(Priority.LONG_SEARCH, state.prove, solver, start, LONG_PROOF)
    return found._replace(fewest=solver.evaluation(start).length)


def find_deal(state: WorkerState, request: FindDeal) -> Job[FoundDeal | None]:
    """Draws deals until one is winnable and of the level. Those of other levels are sent too."""
    rules, priority = request.rules, request.priority
    seconds, seconds_left = _CANDIDATE_SECONDS, math.inf
    if has_house_rules(rules):
        seconds, seconds_left = _HOUSE_CANDIDATE_SECONDS, _HOUSE_TOTAL_SECONDS
    while seconds_left > 0:
        number = random.randint(1, MAX_RANDOM_DEAL)
        start, spent = yield from schedule(priority, _try_deal, state, rules, number, seconds)
        seconds_left -= spent
        if start is None:
            continue
        level = request.level and (yield from schedule(priority, state.level, start))
        if level == request.level:
            return FoundDeal(number, level)
        yield FoundDeal(number, level)
    return None


def daily(state: WorkerState, request: FindDailyDeal) -> SubJob[int]:
    rules, day = request.rules, request.day
    return (yield from schedule(Priority.PLAYER_WAITS, daily_deal, rules, day, state.checkpoint))


def _try_deal(
    state: WorkerState, rules: Rules, number: int, seconds: float
) -> tuple[Position | None, float]:
    """Returns the deal if it can be won, and the seconds that this took."""
    began = monotonic()
    start = _after_automatic_moves(deal(rules, number))
    return start if state.can_win(start, seconds) else None, monotonic() - began


def _after_automatic_moves(start: Position) -> Position:
    """Returns the deal after its automatic moves, which change neither verdict nor level."""
    return take_step(start, None, auto=True).position
