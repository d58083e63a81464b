"""Finding where a game was lost."""

from baker.advice.answers import Review
from baker.advice.protocol import Priority, ReviewLine
from baker.advice.worker.jobs import Work, in_turn
from baker.advice.worker.plans import Plan
from baker.advice.worker.verdict_cache import VerdictCache
from baker.engine import Position
from baker.solver import Verdict

# The seconds for each search, and how many may fail before the next round. The player is waiting.
_ROUNDS = ((0.05, 6), (0.3, 2), (1.5, 1))
_FOR_A_PLAN = 0.3


def review(cache: VerdictCache, request: ReviewLine) -> Work[Review]:
    """Whatever leads to a winnable position is winnable, and whatever follows a lost one is lost.

    So the verdicts change at most once along the line, and bisection finds the place.
    """
    line, auto = request.line, request.auto
    known = [cache.verdict(position) for position in line]
    indexes = range(len(line))
    winnable = max((i for i in indexes if known[i] is Verdict.WINNABLE), default=-1)
    lost = min((i for i in indexes if known[i] is Verdict.UNWINNABLE), default=len(line))
    for seconds, failures in _ROUNDS:
        failed: set[int] = set()
        while len(failed) < failures and (
            untried := [i for i in range(winnable + 1, lost) if i not in failed]
        ):
            index = untried[len(untried) // 2]
            verdict = yield from in_turn(Priority.PLAYER_WAITS, cache.decide, line[index], seconds)
            if verdict is Verdict.WINNABLE:
                winnable = index
            elif verdict is Verdict.UNWINNABLE:
                lost = index
            else:
                failed.add(index)
    verdicts = (
        *[Verdict.WINNABLE] * (winnable + 1),
        *[Verdict.UNKNOWN] * (lost - winnable - 1),
        *[Verdict.UNWINNABLE] * (len(line) - lost),
    )
    cache.mark_lost(*line[lost:])
    if winnable < 0:
        return Review(verdicts)
    from_last = yield from _short_plan(cache, line[winnable], auto)
    from_start = yield from _short_plan(cache, line[0], auto)
    return Review(
        verdicts,
        last_winnable=winnable,
        losing_move=lost if lost == winnable + 1 < len(line) else None,
        better=from_last.hints()[0] if from_last and from_last.steps else None,
        solver_moves=len(from_start.steps) if from_start else None,
    )


def _short_plan(cache: VerdictCache, start: Position, auto: bool) -> Work[Plan | None]:
    verdict = yield from in_turn(Priority.PLAYER_WAITS, cache.decide, start, _FOR_A_PLAN)
    if verdict is not Verdict.WINNABLE:
        return None
    plan = yield from in_turn(Priority.PLAYER_WAITS, cache.plan, start, auto=auto)
    return (yield from in_turn(Priority.PLAYER_WAITS, cache.shorten, plan, _FOR_A_PLAN, auto=auto))
