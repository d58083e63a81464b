"""Finding where a game was lost, and how near to a win each of its positions was."""

from baker.advice.answers import Evaluation, TreeVerdicts
from baker.advice.jobs import Job, Report, Work, in_turn
from baker.advice.protocol import Priority, SurveyTree
from baker.advice.worker.linked_tree import LAST_ROUND, QUICK_ROUNDS, LinkedTree
from baker.advice.worker.memory import WorkerMemory
from baker.advice.worker.watching import HINT_PROOF
from baker.solver import Verdict, is_compiled
from baker.solver.prover import QUICK_PROOF

# A proof of the fewest table moves is tried from this many positions at most.
_PROVED_POSITIONS = 300
_POSITION_PROOF = 4 * QUICK_PROOF
# Each position's first turn: enough to prove most endings, and else a narrow beam.
_GLANCE, _WIDTH = QUICK_PROOF // 15, 20


def survey(memory: WorkerMemory, request: SurveyTree) -> Job[TreeVerdicts]:
    cache = memory.cache_for(request.positions[0], auto=request.auto)
    tree = LinkedTree(cache, request.positions, request.parents)
    if request.verdicts_only:
        yield from in_turn(Priority.PLAYER_WAITS, tree.link)
        yield from tree.bisect((*QUICK_ROUNDS, LAST_ROUND), Priority.PLAYER_WAITS)
        return TreeVerdicts(tuple(Evaluation(tree.verdict(i)) for i in tree.indexes), is_final=True)
    undecided: Verdict | None = None
    is_measured = is_final = False

    def snapshot() -> TreeVerdicts:
        tree.spread()
        return TreeVerdicts(tree.evaluations(undecided), is_final, is_measured)

    yield from in_turn(Priority.STUDY, tree.link)
    yield Report(snapshot)
    yield from tree.bisect(QUICK_ROUNDS, Priority.STUDY)
    yield snapshot()
    yield from _measure(tree, tree.order[:1], QUICK_PROOF, Priority.STUDY)
    yield from _measure(tree, tree.order, _GLANCE, Priority.STUDY)
    is_measured = is_compiled()  # Interpreted, the solver does not shorten a win.
    yield snapshot()
    yield from tree.bisect([LAST_ROUND], Priority.BETTER_ADVICE)
    undecided = Verdict.UNKNOWN
    yield from _measure(tree, tree.order[:1], HINT_PROOF, Priority.SHARPENING)
    # From the end, since what a late proof learns serves the earlier ones.
    proved = tree.order[:_PROVED_POSITIONS][::-1]
    yield from _measure(tree, proved, _POSITION_PROOF, Priority.SHARPENING)
    yield from _measure(tree, tree.order, 0, Priority.SHARPENING)
    is_final = True
    return snapshot()


def _measure(tree: LinkedTree, indexes: list[int], effort: int, priority: Priority) -> Work[None]:
    for index in indexes:
        if tree.verdict(index) is Verdict.WINNABLE:
            yield from in_turn(priority, _measure_one, tree, index, effort)


def _measure_one(tree: LinkedTree, index: int, effort: int) -> None:
    """A position tries its parent's win first, so that a move seldom looks worse than it was."""
    cache, position, parent = tree.cache, tree.positions[index], tree.parents[index]
    tree.inherit_bound(index)
    length = tree.length(index)
    if length is not None and length.is_proved:
        return
    if parent is not None:
        cache.follow(tree.positions[parent], position)
    cache.search_fewest(position, min(effort, _GLANCE))
    cache.search_shorter(position, _WIDTH)
    cache.search_fewest(position, effort)
