"""Jobs that compare a position's legal moves: grading them all, and finding an only move."""

from baker.advice.answers import GradedMove, Grades, OnlyMove
from baker.advice.jobs import Job, LiveAnswer, SubJob, schedule
from baker.advice.protocol import FindOnlyMove, GradeMoves, Priority
from baker.advice.worker.reasons import hint_for
from baker.advice.worker.state import WorkerState
from baker.advice.worker.verdict_cache import VerdictCache
from baker.advice.worker.watching import HINT_PROOF
from baker.engine import Position
from baker.engine.steps import take_step
from baker.solver import Verdict
from baker.solver.analysis.grader import MoveVerdict
from baker.solver.analysis.prover import QUICK_PROOF

# Seconds for all the moves together.
_VERDICTS_SECONDS = 0.25
_LENGTHS_SECONDS = 1.0
_PROOFS_SECONDS = 3.0
_LONG_SEARCH_SECONDS = 10.0
_ONLY_MOVE_SECONDS = 0.1
# A move counts as an "only move" if at most so many win, and they are at most this share of all.
_MOST_WINNING, _MOST_WINNING_SHARE = 2, 1 / 4
# Positions for proving the length after each move.
_MOVE_PROOF = 4 * QUICK_PROOF


def grade(state: WorkerState, request: GradeMoves) -> Job[Grades]:
    position = request.position
    cache = state.cache_for(position, auto=request.auto)
    key, children = cache.key(position), cache.link_moves(position)
    note = cache.entries[key]

    def snapshot() -> Grades:
        is_final = note.is_graded

        def shown(verdict: Verdict) -> Verdict | None:
            return None if verdict is Verdict.UNKNOWN and not is_final else verdict

        here = cache.entries[key]
        moves = []
        for move, child in children.items():
            after = cache.entries[child]
            after.is_lost |= here.is_lost
            moves.append(GradedMove(move, shown(after.verdict), cache.length(child, move)))
        moves.sort(key=_best_first)
        return Grades(shown(here.verdict), cache.length(key), tuple(moves), is_final)

    def is_decided() -> bool:
        return all(cache.entries[each].verdict is not Verdict.UNKNOWN for each in children.values())

    if note.were_moves_decided and not is_decided():
        note.is_graded = False  # The cache has since dropped what it proved.
    yield LiveAnswer(snapshot)
    if not note.is_graded:
        yield from schedule(Priority.PLAYER_WAITS, _decide_moves, cache, position, len(children))
        yield snapshot()
        search = cache.search_moves
        yield from schedule(Priority.BETTER_ADVICE, search, position, _LENGTHS_SECONDS)
        yield snapshot()
        if cache.entries[key].verdict is Verdict.WINNABLE:
            yield from schedule(Priority.REFINEMENT, state.prove, cache, position, HINT_PROOF)
            prove = cache.search_fewest_after_moves
            yield from schedule(Priority.REFINEMENT, prove, position, _MOVE_PROOF, _PROOFS_SECONDS)
        if not is_decided():
            yield from schedule(Priority.LONG_SEARCH, search, position, _LONG_SEARCH_SECONDS)
        note.is_graded, note.were_moves_decided = True, is_decided()
    return snapshot()


def find_only_move(state: WorkerState, request: FindOnlyMove) -> SubJob[OnlyMove | None]:
    candidates = []
    for index, (position, move) in enumerate(zip(request.positions, request.moves, strict=True)):
        cache, legal = state.cache_for(position, auto=request.auto), len(position.legal_moves())
        winning = yield from schedule(Priority.REFINEMENT, _count_few_wins, cache, position)
        step = take_step(position, move, auto=request.auto)
        if winning and winning <= legal * _MOST_WINNING_SHARE and cache.known_win(step.position):
            hint = hint_for(position, [step, *cache.plan(step.position).steps], proven=True)
            candidates.append(OnlyMove(index, winning, legal, hint))
    return min(candidates, key=lambda each: each.winning / each.legal, default=None)


def _count_few_wins(cache: VerdictCache, position: Position) -> int | None:
    """Returns how many moves win, or None if more than a few do or one is not decided in time."""
    count, verdicts = len(position.legal_moves()), []
    if count * _MOST_WINNING_SHARE < 1:
        return None
    for result in cache.grade(
        position, width=0, time_limit=_ONLY_MOVE_SECONDS, cancelled=cache.cancelled
    ):
        if isinstance(result, MoveVerdict):
            verdicts.append(result.verdict)
        if len(verdicts) == count or verdicts.count(Verdict.WINNABLE) > _MOST_WINNING:
            break
    cache.checkpoint()
    winning = verdicts.count(Verdict.WINNABLE)
    return winning if len(verdicts) == count and winning <= _MOST_WINNING else None


def _decide_moves(cache: VerdictCache, position: Position, count: int) -> None:
    """Searches for the verdict of each of the `count` moves, and stops before the lengths."""
    results = cache.grade(
        position, width=0, time_limit=_VERDICTS_SECONDS, cancelled=cache.cancelled
    )
    for _ in zip(range(count), results, strict=False):
        pass
    cache.checkpoint()


def _best_first(graded: GradedMove) -> tuple[bool, bool, int]:
    length = graded.length
    return graded.verdict is Verdict.UNWINNABLE, length is None, length.best if length else 0
