"""The window's interface to the worker. Nothing here searches or blocks."""

from collections.abc import Callable, Sequence
from datetime import date

from baker.advice.answers import (
    Advice,
    Assessment,
    GradedMove,
    Grades,
    Hint,
    Judgement,
    LossExplanation,
    Miss,
    Mistake,
    OnlyMove,
    SurveyResult,
)
from baker.advice.connection import Connection, Task
from baker.advice.deal_pool import DealPool
from baker.advice.evaluation_store import EvaluationStore
from baker.advice.plan_keeper import PlanKeeper
from baker.advice.protocol import (
    AssessDeal,
    CountCells,
    ExplainDetour,
    ExplainLoss,
    ExplainMiss,
    ExplainMistake,
    FindDailyDeal,
    FindOnlyMove,
    GradeMoves,
    JudgeGoal,
    ProveDeadEnd,
    ProveFewest,
    SurveyTree,
    WatchAnswer,
)
from baker.engine import Card, Move, Position, Rules
from baker.engine.rule_types import Level
from baker.engine.steps import take_step
from baker.listeners import Listeners
from baker.solver import Verdict
from baker.solver.evaluation import Evaluation
from baker.solver.length_bounds import LengthBounds

__all__ = ["AdviceClient", "Task"]

_NOT_KNOWN: Evaluation[Move] = Evaluation(Verdict.UNKNOWN)


class AdviceClient:
    """Sends requests to the worker, and records its answers in `evaluations`.

    A request made before the worker starts is sent when it does. If the worker cannot run, each
    request still gets an answer, which says that nothing is known.
    """

    def __init__(self) -> None:
        self.advice_changed: Listeners[[]] = Listeners()
        self.connection = Connection()
        self.connection.worker_lost.add(self._give_up_pending)
        self.evaluations = EvaluationStore()
        self._hints = PlanKeeper(self.evaluations)
        self._deals = DealPool(self.connection)
        self._advice = Advice(None)
        self._watching: Task | None = None

    @property
    def advice(self) -> Advice:
        """The advice for the watched position, never for an earlier one."""
        return self._advice

    @property
    def plan(self) -> tuple[Hint, ...]:
        """The hints from the watched position to the win. Empty until a win is known."""
        return self._hints.plan

    @property
    def is_down(self) -> bool:
        """Whether the worker has died, and no other has taken its place yet."""
        return self.connection.is_down

    def watch(self, position: Position, *, auto: bool) -> None:
        """Keeps `advice` and `plan` about this position, in place of the one watched before."""
        if self._hints.go_to(position, auto=auto):
            self._ask_for_hints()
            advice = self._hints.advice
            self._show(_as_final(advice) if self.is_down else advice)

    def grade(self, position: Position, *, auto: bool, on_update: Callable[[Grades], None]) -> Task:
        """Grades every legal move, and calls back each time that the grades change.

        Grades from an earlier request are passed on at once. They may change even after `is_final`,
        when a survey or a hint finds a shorter win, until the task is cancelled or other grades
        become final.
        """
        entry = self.evaluations.entry_for(position, auto)
        shown = entry.grades

        def answered(grades: Grades) -> None:
            nonlocal shown
            if grades != shown and (grades.is_final or not (shown and shown.is_final)):
                shown = entry.grades = grades
                entry.add(Evaluation(grades.verdict, *grades.length or ()))
                self._recheck_hints(is_final=grades.is_final)
                on_update(grades)

        def failed() -> None:
            moves = tuple(GradedMove(move, None) for move in position.legal_moves())
            entry.add(_NOT_KNOWN)
            on_update(_final_grades(shown or Grades(None, None, moves, is_final=False)))

        task = self.connection.ask(GradeMoves(position, auto), answered, failed)
        if shown is not None:
            on_update(shown)
        return task

    def survey(
        self,
        positions: Sequence[Position],
        parents: Sequence[int | None],
        *,
        auto: bool,
        on_update: Callable[[SurveyResult], None],
        verdicts_only: bool = False,
    ) -> Task:
        """Evaluates a game tree: `positions[i]` is one or more moves after `positions[parents[i]]`.

        Verdicts come first, and then the lengths shrink. Like grades, they may after `is_final`.
        With `verdicts_only` there is just one answer, and it is worked out sooner.
        """
        entries = [self.evaluations.entry_for(position, auto) for position in positions]

        def answered(found: SurveyResult) -> None:
            for entry, evaluation in zip(entries, found.evaluations, strict=True):
                entry.add(evaluation)
            self._recheck_hints(is_final=found.is_final)
            on_update(found)

        def failed() -> None:
            for entry in entries:
                entry.add(_NOT_KNOWN)
            on_update(SurveyResult(tuple(entry.evaluation for entry in entries), is_final=True))

        request = SurveyTree(tuple(positions), tuple(parents), auto, verdicts_only)
        return self.connection.ask(request, answered, failed)

    def explain_loss(
        self, position: Position, done: Callable[[LossExplanation | None], None]
    ) -> Task:
        """Asks for the trapped card. The answer is None if no card is proved to be trapped."""
        return self.connection.ask(ExplainLoss(position), done, lambda: done(None))

    def prove_dead_end(self, position: Position, done: Callable[[bool], None]) -> Task:
        """Asks for a proof that no further card can go home. False means that none was found."""
        return self.connection.ask(ProveDeadEnd(position), done, lambda: done(False))

    def explain_mistake(
        self, before: Position, move: Move, *, auto: bool, done: Callable[[Mistake | None], None]
    ) -> Task:
        """Asks why `move` loses. None unless that is proved, and `before` is proved winnable."""
        return self.connection.ask(ExplainMistake(before, move, auto), done, lambda: done(None))

    def explain_detour(
        self, before: Position, move: Move, *, auto: bool, done: Callable[[Mistake | None], None]
    ) -> Task:
        """Asks why `move` makes the best known win longer. None if it does not, or if it loses."""
        return self.connection.ask(ExplainDetour(before, move, auto), done, lambda: done(None))

    def find_only_move(
        self,
        positions: Sequence[Position],
        moves: Sequence[Move],
        *,
        auto: bool,
        done: Callable[[OnlyMove | None], None],
    ) -> Task:
        """Asks which of these winning moves was hardest to find, if few others won beside it."""
        request = FindOnlyMove(tuple(positions), tuple(moves), auto)
        return self.connection.ask(request, done, lambda: done(None))

    def assess(
        self,
        start: Position,
        on_update: Callable[[Assessment], None],
        *,
        verdict_only: bool = False,
        auto: bool = True,
        win: Sequence[Move] = (),
    ) -> Task:
        """Assesses a deal: the answers give its verdict, then its level, then better lengths.

        `win` is one that the player has found, with every move. `auto` selects the cache that the
        game's hints use, so that both give one number. The search for the fewest table moves has a
        fixed budget for each deal, so asking again costs little.
        """
        entry = self.evaluations.entry_for(take_step(start, None, auto=auto).position, auto)
        shown: Assessment | None = None

        def answered(found: Assessment) -> None:
            nonlocal shown
            entry.add(Evaluation(found.verdict, *found.fewest or ()))
            # A new worker starts again from the verdict. The store may have a rough length from a
            # hint, which is no measure of the deal until the assessment has searched too.
            before = shown or found
            fewest = entry.evaluation.length if found.fewest else before.fewest
            verdict = entry.evaluation.verdict or found.verdict
            found = Assessment(verdict, found.level or before.level, fewest)
            if found != shown:
                shown = found
                on_update(found)

        request = AssessDeal(start, verdict_only, auto, tuple(win))
        return self.connection.ask(request, answered, lambda: answered(Assessment(Verdict.UNKNOWN)))

    def judge(
        self,
        position: Position,
        goal: Card | None,
        within: int | None,
        on_update: Callable[[Judgement], None],
    ) -> Task:
        """Asks whether `goal` can get home `within` so many table moves, and keep the win.

        With no `goal`, the game has to be won. A second answer may add a shorter line, or the
        reason for a miss.
        """
        entry = self.evaluations.entry_for(position, auto=True)

        def answered(found: Judgement) -> None:
            if found.is_lost:
                entry.add(Evaluation(Verdict.UNWINNABLE))
            elif found.verdict is Verdict.WINNABLE or found.needs is not None:
                entry.add(Evaluation(Verdict.WINNABLE))
            is_lost = entry.evaluation.verdict is Verdict.UNWINNABLE
            on_update(Judgement(Verdict.UNWINNABLE, is_lost=True) if is_lost else found)

        request = JudgeGoal(position, goal, within)
        return self.connection.ask(request, answered, lambda: answered(Judgement(Verdict.UNKNOWN)))

    def explain_miss(
        self,
        before: Position,
        move: Move,
        line: Sequence[Move],
        *,
        auto: bool,
        done: Callable[[Miss], None],
    ) -> Task:
        """Asks why `move` misses the goal of a puzzle, which `line` reaches from `before`."""
        request = ExplainMiss(before, move, tuple(line), auto)
        return self.connection.ask(request, done, lambda: done(Miss()))

    def prove_fewest(
        self, position: Position, *, auto: bool, done: Callable[[], None] = lambda: None
    ) -> Task:
        """Has a few seconds spent on the fewest table moves. The hints take up a shorter win."""
        entry = self.evaluations.entry_for(position, auto)

        def answered(length: LengthBounds | None) -> None:
            if length is not None:
                entry.add(Evaluation(Verdict.WINNABLE, *length))
                self._recheck_hints(is_final=True)
            done()

        return self.connection.ask(ProveFewest(position, auto), answered, done)

    def count_cells(self, position: Position, done: Callable[[int | None], None]) -> Task:
        """Asks for the fewest cells with which a win is found, more than the game has."""
        return self.connection.ask(CountCells(position), done, lambda: done(None))

    def prefetch_deals(self, rules: Rules, level: Level | None) -> None:
        """Has deals of this kind found ahead of time."""
        self._deals.prefer(rules, level)

    def find_deal(
        self, rules: Rules, level: Level | None, done: Callable[[int | None], None]
    ) -> Task:
        """Asks for the number of a winnable deal. With one in the pool, `done` is called at once.

        It gets None if the worker `is_down`, or if house rules leave too few deals winnable.
        """
        return self._deals.take(rules, level, done)

    def daily(self, rules: Rules, day: date, done: Callable[[int | None], None]) -> Task:
        """Asks for the number of a game's daily deal. House rules have none."""
        return self.connection.ask(FindDailyDeal(rules, day), done, lambda: done(None))

    def _ask_for_hints(self) -> None:
        if self._watching is not None:
            self._watching.cancel()
            self._watching = None
        if (request := self._hints.pending_request()) is not None:
            self._watching = self.connection.ask(
                request, self._on_watch_answer, self._give_up_pending
            )

    def _recheck_hints(self, *, is_final: bool) -> None:
        """Updates the advice after other work, which may have found a verdict or a shorter win."""
        self._hints.unsettle_plans()
        if self._hints.advice.verdict is Verdict.UNWINNABLE:
            self._show(self._hints.advice)
        if self._watching is None or (is_final and self._advice.verdict is Verdict.UNKNOWN):
            self._ask_for_hints()

    def _on_watch_answer(self, answer: WatchAnswer) -> None:
        self._hints.add_answer(answer)
        self._show(self._hints.advice)

    def _give_up_pending(self) -> None:
        self._show(_as_final(self._advice))

    def _show(self, advice: Advice) -> None:
        if advice != self._advice:
            self._advice = advice
            self.advice_changed.notify()


def _as_final(advice: Advice) -> Advice:
    """Returns the advice with a verdict of "not known" in place of a pending one."""
    return advice._replace(verdict=advice.verdict or Verdict.UNKNOWN)


def _final_grades(grades: Grades) -> Grades:
    moves = tuple(each._replace(verdict=each.verdict or Verdict.UNKNOWN) for each in grades.moves)
    return Grades(grades.verdict or Verdict.UNKNOWN, grades.length, moves, is_final=True)
