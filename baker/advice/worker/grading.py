"""The verdict and the length of the best win after each legal move."""

from baker.advice.answers import Find, GradedMove, Grades
from baker.advice.jobs import Job, Report, Work, in_turn
from baker.advice.protocol import Grade, Priority, SpotFind
from baker.advice.worker.memory import WorkerMemory
from baker.advice.worker.reasons import hint_for
from baker.advice.worker.verdict_cache import VerdictCache
from baker.advice.worker.watching import HINT_PROOF
from baker.engine import Position
from baker.engine.steps import take_step
from baker.solver import Verdict
from baker.solver.grades import MoveVerdict
from baker.solver.prover import QUICK_PROOF

# Seconds for all the moves together.
_FIRST_VERDICTS = 0.25
_FIRST_LENGTHS = 1.0
_SHARPENING = 3.0
_LONG_SEARCH = 10.0
_FIND_SEARCH = 0.1
# A move is a find if at most so many win, and they are at most this share of all.
_FEW, _RARE_SHARE = 2, 1 / 4
# Positions for proving the length after each move.
_MOVE_PROOF = 4 * QUICK_PROOF


def grade(memory: WorkerMemory, request: Grade) -> Job[Grades]:
    position = request.position
    cache = memory.cache_for(position, auto=request.auto)
    key, children = cache.key(position), cache.link_moves(position)
    note = cache.notes[key]

    def snapshot() -> Grades:
        is_final = note.is_graded

        def shown(verdict: Verdict) -> Verdict | None:
            return None if verdict is Verdict.UNKNOWN and not is_final else verdict

        here = cache.notes[key]
        moves = []
        for move, child in children.items():
            after = cache.notes[child]
            after.is_lost |= here.is_lost
            moves.append(GradedMove(move, shown(after.verdict), cache.length(child, move)))
        moves.sort(key=_best_first)
        return Grades(shown(here.verdict), cache.length(key), tuple(moves), is_final)

    def is_decided() -> bool:
        return all(cache.notes[each].verdict is not Verdict.UNKNOWN for each in children.values())

    if note.were_moves_decided and not is_decided():
        note.is_graded = False  # The cache has since dropped what it proved.
    yield Report(snapshot)
    if not note.is_graded:
        yield from in_turn(Priority.PLAYER_WAITS, _decide_moves, cache, position, len(children))
        yield snapshot()
        search = cache.search_moves
        yield from in_turn(Priority.BETTER_ADVICE, search, position, _FIRST_LENGTHS)
        yield snapshot()
        if cache.notes[key].verdict is Verdict.WINNABLE:
            yield from in_turn(Priority.SHARPENING, memory.prove, cache, position, HINT_PROOF)
            prove = cache.search_fewest_after_moves
            yield from in_turn(Priority.SHARPENING, prove, position, _MOVE_PROOF, _SHARPENING)
        if not is_decided():
            yield from in_turn(Priority.LONG_SEARCH, search, position, _LONG_SEARCH)
        note.is_graded, note.were_moves_decided = True, is_decided()
    return snapshot()


def spot_find(memory: WorkerMemory, request: SpotFind) -> Work[Find | None]:
    finds = []
    for index, (position, move) in enumerate(zip(request.positions, request.moves, strict=True)):
        cache, legal = memory.cache_for(position, auto=request.auto), len(position.legal_moves())
        winning = yield from in_turn(Priority.SHARPENING, _count_few_wins, cache, position)
        step = take_step(position, move, auto=request.auto)
        if winning and winning <= legal * _RARE_SHARE and cache.known_win(step.position):
            hint = hint_for(position, [step, *cache.plan(step.position).steps], proven=True)
            finds.append(Find(index, winning, legal, hint))
    return min(finds, key=lambda find: find.winning / find.legal, default=None)


def _count_few_wins(cache: VerdictCache, position: Position) -> int | None:
    """How many moves win. None if more than a few do, or some move is not decided in time."""
    count, verdicts = len(position.legal_moves()), []
    if count * _RARE_SHARE < 1:
        return None
    for news in cache.grade(position, width=0, time_limit=_FIND_SEARCH, cancelled=cache.cancelled):
        if isinstance(news, MoveVerdict):
            verdicts.append(news.verdict)
        if len(verdicts) == count or verdicts.count(Verdict.WINNABLE) > _FEW:
            break
    cache.checkpoint()
    winning = verdicts.count(Verdict.WINNABLE)
    return winning if len(verdicts) == count and winning <= _FEW else None


def _decide_moves(cache: VerdictCache, position: Position, count: int) -> None:
    """Stops with the last verdict, before the grader turns to lengths."""
    news = cache.grade(position, width=0, time_limit=_FIRST_VERDICTS, cancelled=cache.cancelled)
    for _ in zip(range(count), news, strict=False):
        pass
    cache.checkpoint()


def _best_first(graded: GradedMove) -> tuple[bool, bool, int]:
    length = graded.length
    return graded.verdict is Verdict.UNWINNABLE, length is None, length.best if length else 0
