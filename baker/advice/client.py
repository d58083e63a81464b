"""The window's way to the solver. Nothing here searches or waits."""

from collections.abc import Callable, Sequence
from datetime import date

from baker.advice.answers import (
    Advice,
    Assessment,
    Evaluation,
    FairTask,
    Find,
    GradedMove,
    Grades,
    Hint,
    Judgement,
    Loss,
    Mistake,
    TreeVerdicts,
)
from baker.advice.connection import Connection, Task
from baker.advice.deal_pool import DealPool
from baker.advice.knowledge import Knowledge
from baker.advice.plan_keeper import PlanKeeper
from baker.advice.protocol import (
    Assess,
    Daily,
    ExplainDetour,
    ExplainLoss,
    ExplainMistake,
    Grade,
    Judge,
    ProveDeadEnd,
    SetTask,
    SpotFind,
    SurveyTree,
    WatchAnswer,
)
from baker.engine import Card, Move, Position, Rules
from baker.engine.rule_types import Level
from baker.engine.steps import take_step
from baker.listeners import Listeners
from baker.solver import Verdict

__all__ = ["AdviceClient", "Task"]

_NOT_KNOWN = Evaluation(Verdict.UNKNOWN)


class AdviceClient:
    """What is asked before the worker starts is kept and sent then.

    If the worker cannot run, each request still gets an answer, which says that nothing is known.
    """

    def __init__(self) -> None:
        self.advice_changed: Listeners[[]] = Listeners()
        self.connection = Connection()
        self.connection.worker_lost.add(self._stop_thinking)
        self.knowledge = Knowledge()
        self._hints = PlanKeeper(self.knowledge)
        self._deals = DealPool(self.connection)
        self._advice = Advice(None)
        self._watching: Task | None = None

    @property
    def advice(self) -> Advice:
        """For the watched position, never for an earlier one."""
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
        """Keep `advice` about this position, in place of the one watched before."""
        if self._hints.go_to(position, auto=auto):
            self._ask_for_hints()
            advice = self._hints.advice
            self._show(_not_thinking(advice) if self.is_down else advice)

    def grade(self, position: Position, *, auto: bool, heard: Callable[[Grades], None]) -> Task:
        """`heard` gets all the grades each time that they change, and at once if there are any.

        Until the task is cancelled or another is final, they may change even after `is_final`: a
        survey or a hint can find a shorter win.
        """
        known = self.knowledge.about(position, auto)
        shown = known.grades

        def answered(grades: Grades) -> None:
            nonlocal shown
            if grades != shown and (grades.is_final or not (shown and shown.is_final)):
                shown = known.grades = grades
                known.add(Evaluation(grades.verdict, grades.length))
                self._recheck_hints(is_final=grades.is_final)
                heard(grades)

        def failed() -> None:
            moves = tuple(GradedMove(move, None) for move in position.legal_moves())
            known.add(_NOT_KNOWN)
            heard(_final_grades(shown or Grades(None, None, moves, is_final=False)))

        task = self.connection.ask(Grade(position, auto), answered, failed)
        if shown is not None:
            heard(shown)
        return task

    def survey(
        self,
        positions: Sequence[Position],
        parents: Sequence[int | None],
        *,
        auto: bool,
        heard: Callable[[TreeVerdicts], None],
        verdicts_only: bool = False,
    ) -> Task:
        """Evaluates a game tree: `positions[i]` is one or more moves after `positions[parents[i]]`.

        Verdicts come first, and then the lengths shrink. Like grades, they may after `is_final`.
        With `verdicts_only` there is just one answer, and it is worked out sooner.
        """
        entries = [self.knowledge.about(position, auto) for position in positions]

        def answered(found: TreeVerdicts) -> None:
            for known, evaluation in zip(entries, found.evaluations, strict=True):
                known.add(evaluation)
            self._recheck_hints(is_final=found.is_final)
            heard(found)

        def failed() -> None:
            for known in entries:
                known.add(_NOT_KNOWN)
            heard(TreeVerdicts(tuple(known.evaluation for known in entries), is_final=True))

        request = SurveyTree(tuple(positions), tuple(parents), auto, verdicts_only)
        return self.connection.ask(request, answered, failed)

    def explain_loss(self, position: Position, done: Callable[[Loss | None], None]) -> Task:
        """None if no card is proved to be trapped."""
        return self.connection.ask(ExplainLoss(position), done, lambda: done(None))

    def prove_dead_end(self, position: Position, done: Callable[[bool], None]) -> Task:
        """True only with a proof that no further card can go home."""
        return self.connection.ask(ProveDeadEnd(position), done, lambda: done(False))

    def explain_mistake(
        self, before: Position, move: Move, *, auto: bool, done: Callable[[Mistake | None], None]
    ) -> Task:
        """None unless `before` is proved winnable, and `move` is proved to lose."""
        return self.connection.ask(ExplainMistake(before, move, auto), done, lambda: done(None))

    def explain_detour(
        self, before: Position, move: Move, *, auto: bool, done: Callable[[Mistake | None], None]
    ) -> Task:
        """None unless `move` keeps the win, and makes the best one known longer."""
        return self.connection.ask(ExplainDetour(before, move, auto), done, lambda: done(None))

    def spot_find(
        self,
        positions: Sequence[Position],
        moves: Sequence[Move],
        *,
        auto: bool,
        done: Callable[[Find | None], None],
    ) -> Task:
        """Of these winning moves, the one with most losing moves beside it, if few others win."""
        request = SpotFind(tuple(positions), tuple(moves), auto)
        return self.connection.ask(request, done, lambda: done(None))

    def assess(
        self,
        start: Position,
        heard: Callable[[Assessment], None],
        *,
        verdict_only: bool = False,
        auto: bool = True,
        win: Sequence[Move] = (),
    ) -> Task:
        """`heard` gets the verdict, then the level too, then ever better lengths.

        `win` is one that the player has found, with every move. The search for the fewest table
        moves has a fixed budget for each deal, so asking again costs little.
        """
        known = self.knowledge.about(take_step(start, None, auto=auto).position, auto)
        shown: Assessment | None = None

        def answered(found: Assessment) -> None:
            nonlocal shown
            known.add(Evaluation(found.verdict, found.fewest))
            # A new worker starts again from the verdict. The store may have a rough length from a
            # hint, which is no measure of the deal until the assessment has searched too.
            before = shown or found
            fewest = known.evaluation.length if found.fewest else before.fewest
            verdict = known.evaluation.verdict or found.verdict
            found = Assessment(verdict, found.level or before.level, fewest)
            if found != shown:
                shown = found
                heard(found)

        request = Assess(start, verdict_only, auto, tuple(win))
        return self.connection.ask(request, answered, lambda: answered(Assessment(Verdict.UNKNOWN)))

    def judge(
        self,
        position: Position,
        goal: Card | None,
        within: int | None,
        heard: Callable[[Judgement], None],
    ) -> Task:
        """A puzzle's position. `heard` gets the verdict, and may then get more of the reason."""
        known = self.knowledge.about(position, auto=True)

        def answered(found: Judgement) -> None:
            if found.is_lost:
                known.add(Evaluation(Verdict.UNWINNABLE))
            elif found.verdict is Verdict.WINNABLE or found.needs is not None:
                known.add(Evaluation(Verdict.WINNABLE))
            is_lost = known.evaluation.verdict is Verdict.UNWINNABLE
            heard(Judgement(Verdict.UNWINNABLE, is_lost=True) if is_lost else found)

        request = Judge(position, goal, within)
        return self.connection.ask(request, answered, lambda: answered(Judgement(Verdict.UNKNOWN)))

    def set_task(self, position: Position, goal: Card, done: Callable[[FairTask], None]) -> Task:
        return self.connection.ask(SetTask(position, goal), done, lambda: done(FairTask(None)))

    def stock(self, rules: Rules, level: Level | None) -> None:
        """Say what the player will want next."""
        self._deals.prefer(rules, level)

    def find_deal(
        self, rules: Rules, level: Level | None, done: Callable[[int | None], None]
    ) -> Task:
        """A deal proved winnable. With one in stock, `done` is called at once.

        It gets None if the worker `is_down`, or if house rules leave too few deals winnable.
        """
        return self._deals.take(rules, level, done)

    def daily(self, rules: Rules, day: date, done: Callable[[int | None], None]) -> Task:
        return self.connection.ask(Daily(rules, day), done, lambda: done(None))

    def _ask_for_hints(self) -> None:
        if self._watching is not None:
            self._watching.cancel()
            self._watching = None
        if (question := self._hints.question()) is not None:
            self._watching = self.connection.ask(question, self._hear, self._stop_thinking)

    def _recheck_hints(self, *, is_final: bool) -> None:
        """Other work may have decided the watched position, or found it a shorter win."""
        self._hints.unsettle()
        if self._hints.advice.verdict is Verdict.UNWINNABLE:
            self._show(self._hints.advice)
        if self._watching is None or (is_final and self._advice.verdict is Verdict.UNKNOWN):
            self._ask_for_hints()

    def _hear(self, answer: WatchAnswer) -> None:
        self._hints.hear(answer)
        self._show(self._hints.advice)

    def _stop_thinking(self) -> None:
        self._show(_not_thinking(self._advice))

    def _show(self, advice: Advice) -> None:
        if advice != self._advice:
            self._advice = advice
            self.advice_changed.notify()


def _not_thinking(advice: Advice) -> Advice:
    """What was proved stays true; the rest is not known."""
    return advice._replace(verdict=advice.verdict or Verdict.UNKNOWN)


def _final_grades(grades: Grades) -> Grades:
    moves = tuple(each._replace(verdict=each.verdict or Verdict.UNKNOWN) for each in grades.moves)
    return Grades(grades.verdict or Verdict.UNKNOWN, grades.length, moves, is_final=True)
