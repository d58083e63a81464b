"""Jobs that explain why a position is lost, and what a move cost. Every sentence is proved."""

from dataclasses import replace

from baker.advice.answers import LossExplanation, Mistake
from baker.advice.jobs import SubJob, schedule
from baker.advice.protocol import ExplainDetour, ExplainLoss, ExplainMistake, Priority
from baker.advice.trapped import window_explanation
from baker.advice.worker.move_costs import buried_for_good, cost_of
from baker.advice.worker.state import WorkerState
from baker.advice.worker.watching import HINT_PROOF
from baker.engine import Card, Move, Place, Position
from baker.engine.rules import MOST_CELLS
from baker.engine.steps import take_step
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.solver import Verdict
from baker.solver.analysis.prover import QUICK_PROOF
from baker.solver.losses.trapped import Trapped

ONE_MORE_CELL = QT_TRANSLATE_NOOP("Baker", "With one more free cell, the game could still be won.")
ONE_MORE_COLUMN = QT_TRANSLATE_NOOP(
    "Baker", "With one more empty column, the game could still be won."
)

_QUICK_SECONDS = 0.1
_RESCUE_SECONDS = 0.3
_VERDICT_SECONDS = 3.0


def explain_loss(state: WorkerState, request: ExplainLoss) -> SubJob[LossExplanation | None]:
    position = request.position
    solver = state.solver_for(position, auto=True)
    verdict = yield from schedule(Priority.PLAYER_WAITS, solver.search, position, _QUICK_SECONDS)
    if verdict is Verdict.WINNABLE:
        return None
    trapped = yield from schedule(Priority.STUDY, state.trapped, position)
    return window_explanation(trapped[0], trapped, position.rules) if trapped else None


def explain_mistake(state: WorkerState, request: ExplainMistake) -> SubJob[Mistake | None]:
    before, move, priority = request.before, request.move, Priority.STUDY
    solver = state.solver_for(before, auto=request.auto)
    after = take_step(before, move, auto=request.auto).position
    for position, expected in ((after, Verdict.UNWINNABLE), (before, Verdict.WINNABLE)):
        verdict = yield from schedule(priority, solver.search, position, _VERDICT_SECONDS)
        if verdict is not expected:
            return None
    trapped = yield from schedule(priority, state.trapped, after)
    rescue = yield from schedule(priority, _rescue, state, move, after)
    yield from schedule(priority, state.prove, solver, before, HINT_PROOF)
    # The cache may have evicted the win meanwhile.
    yield from schedule(priority, solver.search, before, _VERDICT_SECONDS)
    plan = solver.plan(before)
    hints = plan.hints()
    why = cost_of(move, plan, hints, loses=True)
    if not trapped:
        return Mistake(tuple(hints), why, None, rescue)
    named = [value for value in why.values.values() if isinstance(value, Card)] if why else []
    blamed = min(trapped, key=lambda each: _blame_order(each, move, named, hints[0].aim))
    if blamed.holder == move.card:
        why = buried_for_good(move, after, blamed.card) or why
    return Mistake(tuple(hints), why, window_explanation(blamed, trapped, before.rules), rescue)


def explain_detour(state: WorkerState, request: ExplainDetour) -> SubJob[Mistake | None]:
    before, move, priority = request.before, request.move, Priority.STUDY
    solver = state.solver_for(before, auto=request.auto)
    after = take_step(before, move, auto=request.auto).position
    for position in (before, after):
        verdict = yield from schedule(priority, solver.search, position, _VERDICT_SECONDS)
        if verdict is not Verdict.WINNABLE:
            return None
        yield from schedule(priority, state.prove, solver, position, QUICK_PROOF)
    solver.reuse_from_previous(before, after)
    solver.link(solver.with_key(before), move, solver.with_key(after))
    best, rest = solver.evaluation(before).best, solver.evaluation(after).best
    if best is None or rest is None or move.is_table_move + rest <= best:
        return None
    plan = solver.plan(before)
    hints = plan.hints()
    return Mistake(tuple(hints), cost_of(move, plan, hints, loses=False))


def _blame_order(trapped: Trapped, move: Move, named: list[Card], aim: Card | None) -> list[bool]:
    """Sorts first a card that the move itself traps, and then the one that the plan aims at."""
    return [trapped.holder != move.card, trapped.holder not in named, trapped.card != aim]


def _rescue(state: WorkerState, move: Move, after: Position) -> Text | None:
    """Returns a sentence if one more cell or column is proved to save the game."""
    rules = after.rules
    if move.target is Place.EMPTY:
        wider = replace(rules, columns=rules.columns + 1)
        if state.can_win(
            replace(after, rules=wider, columns=(*after.columns, ())), _RESCUE_SECONDS
        ):
            return Text(ONE_MORE_COLUMN)
    elif 0 < rules.cells < MOST_CELLS and move.is_table_move:
        wider = replace(rules, cells=rules.cells + 1)
        if state.can_win(replace(after, rules=wider, cells=(*after.cells, None)), _RESCUE_SECONDS):
            return Text(ONE_MORE_CELL)
    return None
