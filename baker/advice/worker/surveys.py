"""The survey job. It finds where a game was lost, and how near to a win each position was."""

from baker.advice.answers import SurveyResult
from baker.advice.jobs import Job, LiveAnswer, SubJob, schedule
from baker.advice.protocol import Priority, SurveyTree
from baker.advice.worker.state import WorkerState
from baker.advice.worker.surveyed_tree import LAST_ROUND, QUICK_ROUNDS, SurveyedTree
from baker.advice.worker.watching import HINT_PROOF
from baker.solver import Verdict, is_compiled
from baker.solver.analysis.prover import QUICK_PROOF
from baker.solver.evaluation import Evaluation

# A proof of the fewest table moves is tried from this many positions at most.
_PROVED_POSITIONS = 300
_POSITION_PROOF = 4 * QUICK_PROOF
# Each position first gets a proof that is long enough for most endings, and a narrow beam.
_FIRST_PROOF, _FIRST_WIDTH = QUICK_PROOF // 15, 20


def survey(state: WorkerState, request: SurveyTree) -> Job[SurveyResult]:
    solver = state.solver_for(request.positions[0], auto=request.auto)
    tree = SurveyedTree(solver, request.positions, request.parents)
    if request.verdicts_only:
        yield from schedule(Priority.PLAYER_WAITS, tree.link)
        yield from tree.bisect((*QUICK_ROUNDS, LAST_ROUND), Priority.PLAYER_WAITS)
        verdicts = (tree.known(index).verdict for index in tree.indexes)
        return SurveyResult(tuple(map(Evaluation, verdicts)), is_final=True)
    undecided: Verdict | None = None
    is_measured = is_final = False

    def snapshot() -> SurveyResult:
        tree.propagate()
        return SurveyResult(tree.evaluations(undecided), is_final, is_measured)

    yield from schedule(Priority.STUDY, tree.link)
    yield LiveAnswer(snapshot)
    yield from tree.bisect(QUICK_ROUNDS, Priority.STUDY)
    yield snapshot()
    yield from _measure(tree, tree.order[:1], QUICK_PROOF, Priority.STUDY)
    yield from _measure(tree, tree.order, _FIRST_PROOF, Priority.STUDY)
    is_measured = is_compiled()  # Interpreted, the solver does not shorten a win.
    yield snapshot()
    yield from tree.bisect([LAST_ROUND], Priority.BETTER_ADVICE)
    undecided = Verdict.UNKNOWN
    yield from _measure(tree, tree.order[:1], HINT_PROOF, Priority.REFINEMENT)
    # From the end, since what a late proof learns serves the earlier ones.
    proved = tree.order[:_PROVED_POSITIONS][::-1]
    yield from _measure(tree, proved, _POSITION_PROOF, Priority.REFINEMENT)
    yield from _measure(tree, tree.order, 0, Priority.REFINEMENT)
    is_final = True
    return snapshot()


def _measure(
    tree: SurveyedTree, indexes: list[int], effort: int, priority: Priority
) -> SubJob[None]:
    for index in indexes:
        if tree.known(index).verdict is Verdict.WINNABLE:
            yield from schedule(priority, _measure_one, tree, index, effort)


def _measure_one(tree: SurveyedTree, index: int, effort: int) -> None:
    """Shortens a position's win, and tries to prove it.

    It tries the parent's win first, so that a move seldom looks worse than it was.
    """
    solver, position, parent = tree.solver, tree.positions[index], tree.parents[index]
    tree.inherit_bound(index)
    length = tree.known(index).length
    if length is not None and length.is_proved:
        return
    if parent is not None:
        solver.reuse_from_previous(tree.positions[parent], position)
    solver.prove(position, min(effort, _FIRST_PROOF))
    solver.shorten(position, _FIRST_WIDTH)
    solver.prove(position, effort)
