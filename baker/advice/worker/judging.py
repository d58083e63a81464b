"""The job that judges whether a puzzle's goal is still in reach."""

from time import monotonic

from baker.advice.answers import Judgement
from baker.advice.jobs import Job, schedule
from baker.advice.protocol import JudgeGoal, Priority
from baker.advice.worker.game_solver import GameSolver
from baker.advice.worker.state import WorkerState
from baker.engine import Card, Move, Place, Position
from baker.solver import Verdict
from baker.solver.lengths.card_goal import CardGoal
from baker.solver.limits import NO_LIMIT, Budget

# Seconds of search: for a verdict, and for what only explains one.
_VERDICT_SECONDS, _DETAIL_SECONDS = 6.0, 1.0


def judge(state: WorkerState, request: JudgeGoal) -> Job[Judgement]:
    """Answers with the verdict, and then with a short line or the reason for a miss."""
    position, goal, within = request.position, request.goal, request.within
    solver = state.solver_for(position, auto=True)
    found = yield from schedule(
        Priority.FIRST_ADVICE, _reach_goal, solver, position, goal, within, _VERDICT_SECONDS
    )
    is_goal_ahead = goal is None or not position.is_home(goal)
    wants_line = found.verdict is Verdict.WINNABLE and within is None
    wants_reason = found.verdict is Verdict.UNWINNABLE and not found.is_lost
    if not (is_goal_ahead and (wants_line or wants_reason)):
        return found
    yield found
    best = yield from schedule(
        Priority.PLAYER_WAITS, _shortest_line, solver, position, goal, _DETAIL_SECONDS
    )
    if wants_line:
        return best if best.verdict is Verdict.WINNABLE else found
    return found._replace(is_lost=best.verdict is Verdict.UNWINNABLE, needs=best.needs)


def _reach_goal(
    solver: GameSolver, position: Position, goal: Card | None, within: int | None, seconds: float
) -> Judgement:
    """Returns whether the goal can be reached within the limit, with the game still winnable."""
    if within is not None and within < 0:
        return Judgement(Verdict.UNWINNABLE)
    if within is not None and goal is not None and not position.is_home(goal):
        return _send_card_home(solver, position, goal, within, seconds)
    # Every win gets the card home, so the game's own verdict decides.
    deadline = monotonic() + seconds
    verdict = solver.search(position, seconds)
    if verdict is not Verdict.WINNABLE:
        return Judgement(verdict, is_lost=verdict is Verdict.UNWINNABLE)
    if within is not None and goal is None:
        verdict = _win_within(solver, position, within, deadline - monotonic())
    return Judgement(verdict, _line(solver, position, goal) if verdict is Verdict.WINNABLE else ())


def _line(solver: GameSolver, position: Position, goal: Card | None) -> tuple[Move, ...]:
    """Returns the best win known, as far as the goal."""
    win = solver.whole_win(position)
    if goal is None:
        return win
    return () if position.is_home(goal) else win[: win.index(Move(goal, Place.HOME)) + 1]


def _win_within(solver: GameSolver, position: Position, limit: int, seconds: float) -> Verdict:
    """Returns whether a winnable position has a win of at most `limit` table moves."""
    solver.prove(position, NO_LIMIT, seconds, within=limit)
    _, best, at_least, _ = solver.evaluation(position)
    if best is not None and best <= limit:
        return Verdict.WINNABLE
    return Verdict.UNWINNABLE if at_least > limit else Verdict.UNKNOWN


def _shortest_line(
    solver: GameSolver, position: Position, goal: Card | None, seconds: float
) -> Judgement:
    """Returns the best line to the goal that is found in time. `needs` is given only if proved."""
    if goal is not None:
        found = _send_card_home(solver, position, goal, NO_LIMIT, seconds)
        if found.verdict is not Verdict.UNKNOWN:
            return found
    verdict = solver.search(position, seconds)
    solver.prove(position, NO_LIMIT, seconds)
    if (length := solver.evaluation(position).length) is None:
        return Judgement(verdict)
    needs = length.best if length.is_proved and goal is None else None
    return Judgement(verdict, _line(solver, position, goal), needs=needs)


def _send_card_home(
    solver: GameSolver, position: Position, card: Card, within: int, seconds: float
) -> Judgement:
    """Searches for the shortest line. The cache knows only wins, so it can only rule one out."""
    if solver.is_lost(position):
        return Judgement(Verdict.UNWINNABLE, is_lost=True)
    search = CardGoal(position, card, within)
    verdict = search.run(Budget(seconds, cancelled=solver.checkpoint))
    needs = search.at_least if verdict is Verdict.WINNABLE else None
    return Judgement(verdict, search.moves, needs=needs)
