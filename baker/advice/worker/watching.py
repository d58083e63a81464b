"""The job that finds the verdict and the hints for the watched position."""

from collections.abc import Generator

from msgspec.structs import replace

from baker.advice.answers import Hint
from baker.advice.jobs import Job, LiveAnswer, SubJob, schedule
from baker.advice.protocol import Priority, ProveFewest, WatchAnswer, WatchPosition
from baker.advice.worker.game_solver import GameSolver
from baker.advice.worker.plans import look_ahead
from baker.advice.worker.state import WorkerState
from baker.engine import Position
from baker.engine.layouts import layout_of
from baker.engine.moves import count_table_moves
from baker.engine.steps import take_step
from baker.solver import Verdict
from baker.solver.analysis.prover import LONG_PROOF, QUICK_PROOF
from baker.solver.length_bounds import LengthBounds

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
    solver = state.solver_for(position, auto=request.auto)
    yield from schedule(priority, _try_neighbours, solver, position, request.previous)
    verdict = yield from schedule(priority, solver.search, position, _QUICK_SECONDS)
    if verdict is Verdict.UNKNOWN:
        guess = yield from _guess(solver, position)
        verdict = yield from search_thoroughly(solver, position, Priority.BETTER_ADVICE)
        if verdict is Verdict.UNKNOWN:
            return WatchAnswer(verdict, (guess,) if guess else ())
    if verdict is Verdict.UNWINNABLE:
        return WatchAnswer(verdict)
    hints = _HintWriter(solver, position)
    if not hints.is_settled:
        yield from schedule(priority, solver.shorten, position, FIRST_WIDTH)
    yield LiveAnswer(hints.snapshot)
    if not hints.is_settled:
        yield hints.snapshot()
        yield from schedule(Priority.BETTER_ADVICE, state.prove, solver, position, HINT_PROOF)
        hints.is_settled = True
    return hints.snapshot()


def prove_fewest(state: WorkerState, request: ProveFewest) -> SubJob[LengthBounds | None]:
    """Gives a position as long a search for the fewest table moves as a deal gets."""
    position, priority = request.position, Priority.ASSESSMENT
    solver = state.solver_for(position, auto=request.auto)
    verdict = yield from schedule(priority, solver.search, position, _SEARCH_SECONDS)
    if verdict is Verdict.WINNABLE:
        yield from schedule(priority, state.prove, solver, position, LONG_PROOF)
    return solver.evaluation(position).length


class _HintWriter:
    """Writes the hints along the best win known from a position, once for each win."""

    def __init__(self, solver: GameSolver, position: Position) -> None:
        self._solver, self._keyed = solver, solver.with_key(position)
        self._answer = WatchAnswer(Verdict.WINNABLE)
        self._table_moves: int | None = None
        known = solver.evaluation(position)
        self.is_settled = known.best == known.at_least

    def snapshot(self) -> WatchAnswer:
        _, best, at_least, _ = self._solver.entries[self._keyed.layout].evaluation
        if self._table_moves is None or (best is not None and best < self._table_moves):
            plan = self._solver.plan(self._keyed.position)
            layouts = tuple(map(layout_of, plan.positions()))
            self._answer = WatchAnswer(Verdict.WINNABLE, tuple(plan.hints()), layouts)
            self._table_moves = count_table_moves(plan.moves())
        return replace(self._answer, is_settled=self.is_settled, at_least=at_least)


def search_thoroughly(
    solver: GameSolver, position: Position, priority: Priority
) -> SubJob[Verdict]:
    verdict = yield from schedule(priority, solver.search, position, _SEARCH_SECONDS)
    if verdict is Verdict.UNKNOWN:
        yield from schedule(priority, solver.try_rating_player, position)
        verdict = yield from schedule(
            Priority.LONG_SEARCH, solver.search, position, _LONG_SEARCH_SECONDS
        )
    return verdict


def _guess(
    solver: GameSolver, position: Position
) -> Generator[Priority | WatchAnswer, None, Hint | None]:
    """Offers an unproven hint at once, and takes it back if a quick search shows that it loses."""
    priority, auto, is_lost = Priority.FIRST_ADVICE, solver.auto, solver.is_lost
    for _ in range(_MOST_GUESSES):
        guess = yield from schedule(
            priority, look_ahead, position, auto=auto, is_lost=is_lost, checkpoint=solver.checkpoint
        )
        if guess is None:
            break
        yield WatchAnswer(None, (guess,))
        priority = Priority.BETTER_ADVICE
        after = take_step(position, guess.move, auto=auto).position
        verdict = yield from schedule(priority, solver.search, after, _QUICK_SECONDS)
        if verdict is Verdict.WINNABLE:
            solver.children_of(solver.with_key(position))
        if verdict is not Verdict.UNWINNABLE:
            return guess
    yield WatchAnswer(None)
    return None


def _try_neighbours(solver: GameSolver, position: Position, previous: Position | None) -> None:
    """Tries for a verdict without a search, from the position before and those a move away."""
    if previous is not None:
        solver.reuse_from_previous(previous, position)
    if solver.known_verdict(position) is Verdict.UNKNOWN:
        solver.children_of(solver.with_key(position))
