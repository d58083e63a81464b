"""The verdict and hints for the position on the table."""

from collections.abc import Generator
from functools import partial

from baker.advice.answers import Hint
from baker.advice.layouts import layout_of
from baker.advice.protocol import Finding, Priority, Watch
from baker.advice.worker.jobs import Job, Work, in_turn
from baker.advice.worker.lookahead import look_ahead
from baker.advice.worker.plans import Plan
from baker.advice.worker.verdict_cache import VerdictCache
from baker.engine import Position
from baker.engine.steps import take_step
from baker.solver import Verdict

# Seconds of search. Each one starts afresh, so each is much longer than the one before.
_GLANCE = 0.04
_SEARCH = 1.0
_LONG_SEARCH = 10.0
# A hard position must be solved again before it can be shortened. Others finish far sooner.
_SHORTENING = 1.5

_GUESSES = 4


def watch(cache: VerdictCache, request: Watch) -> Job[Finding]:
    position, auto = request.position, request.auto
    yield from in_turn(Priority.FIRST_ADVICE, cache.borrow, position, request.previous)
    verdict = yield from in_turn(Priority.FIRST_ADVICE, cache.decide, position, _GLANCE)
    if verdict is Verdict.UNKNOWN:
        guess = yield from _guess(cache, position, auto)
        verdict = yield from search_at_length(cache, position, Priority.BETTER_ADVICE)
        if verdict is Verdict.UNKNOWN:
            return Finding(verdict, (guess,) if guess else ())
    if verdict is Verdict.UNWINNABLE:
        cache.mark_lost(position)
        return Finding(verdict)
    plan = yield from in_turn(Priority.FIRST_ADVICE, cache.plan, position, auto=auto)
    if not cache.is_settled(position, auto=auto):
        yield _describe(plan, is_settled=False)
        plan = yield from in_turn(
            Priority.BETTER_ADVICE, cache.shorten, plan, _SHORTENING, auto=auto
        )
    return _describe(plan, is_settled=True)


def search_at_length(cache: VerdictCache, position: Position, priority: Priority) -> Work[Verdict]:
    verdict = yield from in_turn(priority, cache.decide, position, _SEARCH)
    if verdict is Verdict.UNKNOWN:
        yield from in_turn(priority, cache.try_playing, position)
        verdict = yield from in_turn(Priority.LONG_SEARCH, cache.decide, position, _LONG_SEARCH)
    return verdict


def _guess(
    cache: VerdictCache, position: Position, auto: bool
) -> Generator[Priority | Finding, None, Hint | None]:
    """Offer an unproven hint at once, and take it back if a glance shows that it loses."""
    priority, is_lost = Priority.FIRST_ADVICE, partial(cache.is_lost, position.rules)
    for _ in range(_GUESSES):
        guess = yield from in_turn(
            priority, look_ahead, position, auto=auto, is_lost=is_lost, checkpoint=cache.checkpoint
        )
        if guess is None:
            break
        yield Finding(None, (guess,))
        priority = Priority.BETTER_ADVICE
        after = take_step(position, guess.move, auto=auto).position
        verdict = yield from in_turn(priority, cache.decide, after, _GLANCE)
        if verdict is Verdict.WINNABLE:
            yield from in_turn(priority, cache.borrow, position)
        if verdict is not Verdict.UNWINNABLE:
            return guess
    yield Finding(None)
    return None


def _describe(plan: Plan, *, is_settled: bool) -> Finding:
    layouts = tuple(map(layout_of, plan.positions()))
    return Finding(Verdict.WINNABLE, tuple(plan.hints()), layouts, is_settled)
