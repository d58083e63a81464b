"""Jobs that explain why a position is lost, and what a move cost. Every sentence is proved."""

from collections.abc import Iterator, Sequence
from functools import partial

from baker.advice.answers import LossExplanation, Miss, Mistake
from baker.advice.jobs import SubJob, schedule
from baker.advice.loss_outcome import blames_a_card, outcome_of
from baker.advice.protocol import ExplainDetour, ExplainLoss, ExplainMiss, ExplainMistake, Priority
from baker.advice.reasons import NEAR, beneath, cards_named
from baker.advice.trapped import window_explanation
from baker.advice.worker import move_costs
from baker.advice.worker.game_solver import GameSolver
from baker.advice.worker.plans import Plan
from baker.advice.worker.setbacks import is_set_back
from baker.advice.worker.state import WorkerState
from baker.advice.worker.watching import HINT_PROOF
from baker.engine import Card, Move, Place, Position
from baker.engine.position import refusal
from baker.engine.steps import take_step
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.solver import Verdict
from baker.solver.analysis.prover import QUICK_PROOF
from baker.solver.lengths.card_goal import fewest_to_send_home
from baker.solver.limits import Budget
from baker.solver.losses.trapped import Trapped

WAIT_FOR_BUILD = QT_TRANSLATE_NOOP(
    "Baker", "The same move can win later, once the {card} is on the {host}."
)
WAIT_FOR_HOME = QT_TRANSLATE_NOOP("Baker", "The same move can win later, once the {card} is home.")
WAIT_FOR_FILL = QT_TRANSLATE_NOOP(
    "Baker", "The same move can win later, once the {card} has gone to an empty column."
)
EVERY_CELL_LOSES = QT_TRANSLATE_NOOP("Baker", "Every move to a cell would have lost.")

_QUICK_SECONDS = 0.1
_VERDICT_SECONDS = 10.0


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
    yield from schedule(priority, state.prove, solver, before, HINT_PROOF)
    # The cache may have evicted the win meanwhile.
    yield from schedule(priority, solver.search, before, _VERDICT_SECONDS)
    plan = solver.plan(before)
    why, blamed = yield from schedule(priority, _blame, state, move, plan, trapped)
    loss = window_explanation(blamed, trapped, before.rules) if blamed else None
    remedy = yield from schedule(priority, _remedy, solver, move, plan)
    if loss and blames_a_card(loss, after, move):
        trapped = tuple(each for each in trapped if each is blamed)
    return Mistake(tuple(plan.hints()), why, loss, remedy, _exercise_goal(move, plan, trapped))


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
    why = yield from schedule(priority, _cost, state, move, plan)
    return Mistake(tuple(plan.hints()), why)


def explain_miss(state: WorkerState, request: ExplainMiss) -> SubJob[Miss]:
    """Explains a move that loses as Study does, and any other by the line that it has left."""
    before, move = request.before, request.move
    mistake = yield from explain_mistake(state, ExplainMistake(before, move, request.auto))
    if mistake is None:
        plan = Plan.along(before, request.line, auto=True)
        why = yield from schedule(Priority.STUDY, _cost, state, move, plan)
        return Miss((why,), cards_named(why)) if why and plan.steps else Miss()
    loss, after = mistake.loss, take_step(before, move, auto=request.auto).position
    sentences = tuple(filter(None, (mistake.why, loss and outcome_of(loss, after, move))))
    trapped = loss.card if loss and blames_a_card(loss, after, move) else None
    return Miss(sentences, tuple(c for c in cards_named(*sentences) if c != trapped), trapped)


def _blocked(state: WorkerState, move: Move, plan: Plan, *, loses: bool) -> Text | None:
    """Returns what the move blocks: as an extra one, or else in place of its card's better move."""
    before, after = plan.start, plan.start.play(move)
    check = partial(is_set_back, before=before, after=after, checkpoint=state.checkpoint)
    why = move_costs.what_it_blocked(move, plan, partial(check, counts_mistake=False), loses=loses)
    better = next((each for each in plan.near_moves() if each.card == move.card), move)
    if why is not None or better == move or not move.is_table_move:
        return why
    check = partial(check, counts_mistake=True)
    return move_costs.what_it_blocked(move, plan, check, loses=loses, replaces=better)


def _cost(state: WorkerState, move: Move, plan: Plan) -> Text | None:
    """Returns why a move that does not lose makes the way longer than the plan."""
    blocked = _blocked(state, move, plan, loses=False)
    if blocked is None and move in plan.moves():  # It only came too soon.
        blocked = move_costs.what_it_used(move, plan)
    return blocked or move_costs.what_it_wasted(move, plan)


def _blame(
    state: WorkerState, move: Move, plan: Plan, trapped: Sequence[Trapped]
) -> tuple[Text | None, Trapped | None]:
    """Returns what a losing move did, and the trapped card that has most to do with that."""
    for each in sorted(trapped, key=lambda each: each.holder != move.card):
        if why := move_costs.what_it_trapped(move, plan, each):
            return why, each
    why = _blocked(state, move, plan, loses=True) or move_costs.what_it_used(move, plan)
    named, homeward = cards_named(why), [each.card for each in plan.moves_home()]

    def order(each: Trapped) -> tuple[bool, bool, bool, int]:
        is_named = each.holder in named or each.card in named
        return each.holder != move.card, not is_named, not each.holder, homeward.index(each.card)

    return why, min(trapped, key=order, default=None)


def _remedy(solver: GameSolver, move: Move, plan: Plan) -> Text | None:
    """Returns what to learn from a losing move: to wait, to spare the cells, or another use."""

    def verdict_after(position: Position, tried: Move) -> Verdict:
        return solver.search(take_step(position, tried, auto=solver.auto).position, _QUICK_SECONDS)

    if not move.is_table_move:  # Its reason names the card to put on it first.
        return None
    for position, once in _stopping_places(plan, move.card):
        if refusal(position, move) is None and verdict_after(position, move) is Verdict.WINNABLE:
            return once
    parks = [each for each in plan.start.legal_moves() if each.target is Place.CELL]
    if move in parks and all(verdict_after(plan.start, m) is Verdict.UNWINNABLE for m in parks):
        return Text(EVERY_CELL_LOSES)
    use = move_costs.what_it_wasted(move, plan)
    return None if use is None or use.template == move_costs.COULD_WAIT else use


def _stopping_places(plan: Plan, card: Card) -> Iterator[tuple[Position, Text]]:
    """Yields the plan's near positions before it moves `card`, with the words for each."""
    count = 0
    for (first, *automatic), position in plan.steps:
        count += first.is_table_move
        if count > NEAR or first.card == card:
            return
        if automatic or not first.is_table_move:
            sent = automatic[0] if first.is_table_move else first
            yield position, Text(WAIT_FOR_HOME, card=sent.card)
        elif isinstance(first.target, Card):
            yield position, Text(WAIT_FOR_BUILD, card=first.card, host=first.target)
        elif first.target is Place.EMPTY:
            yield position, Text(WAIT_FOR_FILL, card=first.card)


def _exercise_goal(move: Move, plan: Plan, trapped: Sequence[Trapped]) -> Card | None:
    """Returns the first card that the plan gets home of those whose every way there meets the trap.

    Either the mistake keeps the card from going home, or its own card has to move first. One that
    needs no table move would be no exercise, unless sending it home was the mistake.
    """
    waiting = [*(each.card for each in trapped), *beneath(plan.start, move.card)]
    for home in plan.moves_home():
        card = home.card
        is_behind = any(card.suit == each.suit and card >= each for each in waiting)
        if home == move or (is_behind and fewest_to_send_home(plan.start, card, 0, Budget())):
            return card
    return None
