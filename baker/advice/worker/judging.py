"""Jobs for puzzles: judging whether a goal is still in reach, and building an exercise."""

from time import monotonic

from baker.advice.answers import ExerciseSpec, Judgement
from baker.advice.jobs import Job, SubJob, schedule
from baker.advice.protocol import BuildExercise, JudgeGoal, Priority
from baker.advice.worker.game_solver import GameSolver
from baker.advice.worker.state import WorkerState
from baker.engine import Card, Position
from baker.engine.steps import take_step
from baker.solver import Verdict
from baker.solver.lengths.card_goal import CardGoal
from baker.solver.limits import NO_LIMIT, Budget

# Seconds of search: for a verdict, for what only explains one, and for each move of an exercise.
_VERDICT_SECONDS, _DETAIL_SECONDS, _MOVE_SECONDS = 6.0, 1.0, 0.3
_LONGEST_LIMIT = 8  # Few people can find the very fewest moves beyond this.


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


def build_exercise(state: WorkerState, request: BuildExercise) -> SubJob[ExerciseSpec]:
    """Returns the limit that makes getting a card home a fair exercise.

    That is the proved fewest table moves. If those are many or not proved, the exercise has no
    limit, provided that most first moves lose.
    """
    position, goal = request.position, request.goal
    solver = state.solver_for(position, auto=True)
    best = yield from schedule(
        Priority.PLAYER_WAITS, _shortest_line, solver, position, goal, _VERDICT_SECONDS / 2
    )
    if best.needs is None or best.needs > _LONGEST_LIMIT:
        verdicts = yield from _judge_first_moves(solver, position, goal, None)
        if 2 * verdicts.count(Verdict.UNWINNABLE) > len(verdicts):
            return ExerciseSpec(True, None, best.line)
    if best.needs is None:
        return ExerciseSpec(None)
    verdicts = yield from _judge_first_moves(solver, position, goal, best.needs)
    if 2 * verdicts.count(Verdict.UNWINNABLE) >= len(verdicts):
        return ExerciseSpec(True, best.needs, best.line)
    return ExerciseSpec(None if Verdict.UNKNOWN in verdicts else False)


def _judge_first_moves(
    solver: GameSolver, position: Position, goal: Card, limit: int | None
) -> SubJob[list[Verdict]]:
    verdicts = []
    for move in position.legal_moves():
        left = None if limit is None else limit - move.is_table_move
        after = take_step(position, move, auto=True).position
        found = yield from schedule(
            Priority.PLAYER_WAITS, _reach_goal, solver, after, goal, left, _MOVE_SECONDS
        )
        verdicts.append(found.verdict)
    return verdicts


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
    return Judgement(verdict, solver.whole_win(position) if verdict is Verdict.WINNABLE else ())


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
        return _send_card_home(solver, position, goal, NO_LIMIT, seconds)
    verdict = solver.search(position, seconds)
    solver.prove(position, NO_LIMIT, seconds)
    if (length := solver.evaluation(position).length) is None:
        return Judgement(verdict)
    needs = length.best if length.is_proved else None
    return Judgement(verdict, solver.whole_win(position), needs=needs)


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
