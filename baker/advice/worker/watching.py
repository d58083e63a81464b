"""The job that finds the verdict and the hints for the watched position."""

from collections.abc import Generator

from msgspec.structs import replace

from baker.advice.answers import Hint
from baker.advice.jobs import Job, LiveAnswer, SubJob, schedule
from baker.advice.protocol import Priority, WatchAnswer, WatchPosition
from baker.advice.worker.plans import look_ahead
from baker.advice.worker.state import WorkerState
from baker.advice.worker.verdict_cache import VerdictCache
from baker.engine import Position
from baker.engine.layouts import layout_of
from baker.engine.moves import count_table_moves
from baker.engine.steps import take_step
from baker.solver import Verdict
from baker.solver.analysis.prover import QUICK_PROOF

# Seconds of search. Other work may come between them.
_QUICK_SECONDS = 0.04
_SEARCH_SECONDS = 1.0
_LONG_SEARCH_SECONDS = 10.0
# Positions for proving the fewest table moves from the position on the table: some 0.4 seconds.
HINT_PROOF = 16 * QUICK_PROOF

# The width of the beam that shortens a first win. The player is waiting for it.
FIRST_WIDTH = 40

_MOST_GUESSES = 4


def watch(state: WorkerState, request: WatchPosition) -> Job[WatchAnswer]:
    position, priority = request.position, Priority.FIRST_ADVICE
    cache = state.cache_for(position, auto=request.auto)
    yield from schedule(priority, _try_neighbours, cache, position, request.previous)
    verdict = yield from schedule(priority, cache.search, position, _QUICK_SECONDS)
    if verdict is Verdict.UNKNOWN:
        guess = yield from _guess(cache, position)
        verdict = yield from search_thoroughly(cache, position, Priority.BETTER_ADVICE)
        if verdict is Verdict.UNKNOWN:
            return WatchAnswer(verdict, (guess,) if guess else ())
    if verdict is Verdict.UNWINNABLE:
        return WatchAnswer(verdict)
    hints = _HintWriter(cache, position)
    if not hints.is_settled:
        yield from schedule(priority, cache.search_shorter, position, FIRST_WIDTH)
    yield LiveAnswer(hints.snapshot)
    if not hints.is_settled:
        yield hints.snapshot()
        yield from schedule(Priority.BETTER_ADVICE, state.prove, cache, position, HINT_PROOF)
        hints.is_settled = True
    return hints.snapshot()


class _HintWriter:
    """Writes the hints along the best win known from a position, once for each win."""

    def __init__(self, cache: VerdictCache, position: Position) -> None:
        self._cache, self._position, self._key = cache, position, cache.key(position)
        self._answer = WatchAnswer(Verdict.WINNABLE)
        self._table_moves: int | None = None
        note = cache.entries[self._key]
        self.is_settled = note.length <= max(note.at_least, note.settled_length)

    def snapshot(self) -> WatchAnswer:
        note = self._cache.entries[self._key]
        if self._table_moves is None or (note.win and note.length < self._table_moves):
            plan = self._cache.plan(self._position)
            layouts = tuple(map(layout_of, plan.positions()))
            self._answer = WatchAnswer(Verdict.WINNABLE, tuple(plan.hints()), layouts)
            self._table_moves = count_table_moves(plan.moves())
        if self.is_settled and not self._answer.is_settled:
            left = self._table_moves
            for layout, hint in zip(self._answer.layouts, self._answer.hints, strict=True):
                self._cache.entries[layout].settled_length = left
                left -= hint.move.is_table_move
        self._answer = replace(self._answer, is_settled=self.is_settled, at_least=note.at_least)
        return self._answer


def search_thoroughly(
    cache: VerdictCache, position: Position, priority: Priority
) -> SubJob[Verdict]:
    verdict = yield from schedule(priority, cache.search, position, _SEARCH_SECONDS)
    if verdict is Verdict.UNKNOWN:
        yield from schedule(priority, cache.try_rating_player, position)
        verdict = yield from schedule(
            Priority.LONG_SEARCH, cache.search, position, _LONG_SEARCH_SECONDS
        )
    return verdict


def _guess(
    cache: VerdictCache, position: Position
) -> Generator[Priority | WatchAnswer, None, Hint | None]:
    """Offers an unproven hint at once, and takes it back if a quick search shows that it loses."""
    priority, auto, is_lost = Priority.FIRST_ADVICE, cache.auto, cache.is_lost
    for _ in range(_MOST_GUESSES):
        guess = yield from schedule(
            priority, look_ahead, position, auto=auto, is_lost=is_lost, checkpoint=cache.checkpoint
        )
        if guess is None:
            break
        yield WatchAnswer(None, (guess,))
        priority = Priority.BETTER_ADVICE
        after = take_step(position, guess.move, auto=auto).position
        verdict = yield from schedule(priority, cache.search, after, _QUICK_SECONDS)
        if verdict is Verdict.WINNABLE:
            cache.link_moves(position)
        if verdict is not Verdict.UNWINNABLE:
            return guess
    yield WatchAnswer(None)
    return None


def _try_neighbours(cache: VerdictCache, position: Position, previous: Position | None) -> None:
    """Tries for a verdict without a search, from the position before and those a move away."""
    if previous is not None:
        cache.reuse_from_previous(previous, position)
    if cache.known_verdict(position) is Verdict.UNKNOWN:
        cache.link_moves(position)
