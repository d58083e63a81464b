"""Jobs that compare a position's legal moves: grading them all, and finding an only move."""

from baker.advice.answers import GradedMove, Grades, OnlyMove
from baker.advice.jobs import Job, LiveAnswer, SubJob, schedule
from baker.advice.protocol import FindOnlyMove, GradeMoves, Priority
from baker.advice.reasons import hint_for
from baker.advice.worker.game_solver import GameSolver
from baker.advice.worker.state import WorkerState
from baker.advice.worker.watching import HINT_PROOF
from baker.engine import Position
from baker.engine.steps import take_step
from baker.solver import Verdict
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
    solver = state.solver_for(position, auto=request.auto)
    parent = solver.with_key(position)
    children = solver.children_of(parent)

    def count_undecided() -> int:
        grades = solver.known_grades(parent, children).values()
        return sum(each.verdict is Verdict.UNKNOWN for each in grades)

    # More moves are undecided than last time if the cache has since dropped what it proved.
    is_final = count_undecided() <= solver.undecided_moves.get(parent.layout, -1)

    def shown(verdict: Verdict | None) -> Verdict | None:
        return None if verdict is Verdict.UNKNOWN and not is_final else verdict

    def snapshot() -> Grades:
        here, grades = solver.entries[parent.layout], solver.known_grades(parent, children)
        moves = [
            GradedMove(move, shown(each.verdict), each.length) for move, each in grades.items()
        ]
        moves.sort(key=_best_first)
        return Grades(shown(here.verdict), here.evaluation.length, tuple(moves), is_final)

    yield LiveAnswer(snapshot)
    if not is_final:
        yield from schedule(
            Priority.PLAYER_WAITS, lambda: list(solver.decide_moves(position, _VERDICTS_SECONDS))
        )
        yield snapshot()
        yield from schedule(Priority.BETTER_ADVICE, solver.grade, position, _LENGTHS_SECONDS)
        yield snapshot()
        if solver.known_verdict(position) is Verdict.WINNABLE:
            yield from schedule(Priority.REFINEMENT, state.prove, solver, position, HINT_PROOF)
            yield from schedule(
                Priority.REFINEMENT, solver.prove_moves, position, _MOVE_PROOF, _PROOFS_SECONDS
            )
        if count_undecided():
            yield from schedule(Priority.LONG_SEARCH, solver.grade, position, _LONG_SEARCH_SECONDS)
        solver.undecided_moves[parent.layout] = count_undecided()
        is_final = True
    return snapshot()


def find_only_move(state: WorkerState, request: FindOnlyMove) -> SubJob[OnlyMove | None]:
    candidates = []
    for index, (position, move) in enumerate(zip(request.positions, request.moves, strict=True)):
        solver, legal = state.solver_for(position, auto=request.auto), len(position.legal_moves())
        winning = yield from schedule(Priority.REFINEMENT, _count_few_wins, solver, position)
        step = take_step(position, move, auto=request.auto)
        if winning and winning <= legal * _MOST_WINNING_SHARE and solver.known_win(step.position):
            hint = hint_for(position, [step, *solver.plan(step.position).steps], proven=True)
            candidates.append(OnlyMove(index, winning, legal, hint))
    return min(candidates, key=lambda each: each.winning / each.legal, default=None)


def _count_few_wins(solver: GameSolver, position: Position) -> int | None:
    """Returns how many moves win, or None if more than a few do or one is not decided in time."""
    count, verdicts = len(position.legal_moves()), []
    if count * _MOST_WINNING_SHARE < 1:
        return None
    for verdict in solver.decide_moves(position, _ONLY_MOVE_SECONDS):
        verdicts.append(verdict)
        if verdicts.count(Verdict.WINNABLE) > _MOST_WINNING:
            return None
    return verdicts.count(Verdict.WINNABLE) if len(verdicts) == count else None


def _best_first(graded: GradedMove) -> tuple[bool, bool, int]:
    length = graded.length
    return graded.verdict is Verdict.UNWINNABLE, length is None, length.best if length else 0
