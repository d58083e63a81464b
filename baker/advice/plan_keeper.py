"""Keeps the hints to one plan, so that they cannot go round in circles."""

from collections import deque
from dataclasses import dataclass

from baker.advice.answers import Advice, Evaluation, Hint, Length
from baker.advice.knowledge import Knowledge, Known
from baker.advice.protocol import Watch, WatchAnswer
from baker.engine import Position
from baker.engine.moves import count_table_moves
from baker.solver import Verdict

_PLANS = 64


@dataclass
class _HintLine:
    indexes: dict[Known, int]
    hints: tuple[Hint, ...]
    is_settled: bool = False

    def hints_from(self, stop: Known) -> tuple[Hint, ...]:
        return self.hints[self.indexes[stop] :]


class PlanKeeper:
    """Advice for one position at a time, the one last given to `go_to`."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._watch: Watch | None = None
        self._here = Known(Evaluation())
        self._plan: _HintLine | None = None
        self._plans: deque[_HintLine] = deque(maxlen=_PLANS)
        # The positions that the player has left by following hints, since last straying.
        self._trail: set[Known] = set()

    @property
    def advice(self) -> Advice:
        if self._watch is not None and self._watch.position.is_won:
            return Advice(Verdict.WINNABLE)
        if self._plan is None:
            is_lost = self._here.evaluation.verdict is Verdict.UNWINNABLE
            return Advice(Verdict.UNWINNABLE) if is_lost else self._here.guess
        return Advice(Verdict.WINNABLE, self.plan[0])

    @property
    def plan(self) -> tuple[Hint, ...]:
        return () if self._plan is None else self._plan.hints_from(self._here)

    def go_to(self, position: Position, *, auto: bool) -> bool:
        """Whether this is another position than before."""
        here = self._knowledge.about(position, auto)
        if here is self._here:
            return False
        # The plan being followed if it passes this way, or else the latest one that does.
        plans = (plan for plan in (self._plan, *self._plans) if plan and here in plan.indexes)
        plan = next(plans, None)
        if plan and plan is self._plan and plan.indexes[here] > plan.indexes[self._here]:
            self._trail.add(self._here)
        else:
            self._trail.clear()
        previous = None
        if self._watch is not None and self._watch.position.rules == position.rules:
            previous = self._watch.position
        self._watch, self._here, self._plan = Watch(position, auto, previous), here, plan
        return True

    def question(self) -> Watch | None:
        """What to ask the worker about this position; None if it has nothing to add."""
        is_proved = self.advice.verdict in (Verdict.WINNABLE, Verdict.UNWINNABLE)
        is_answered = self._plan.is_settled if self._plan else is_proved
        return None if is_answered else self._watch

    def hear(self, answer: WatchAnswer) -> None:
        """Take in an answer to the current `question`."""
        self._here.add(Evaluation(answer.verdict))
        if answer.verdict is Verdict.WINNABLE and self._watch is not None:
            rules, auto = self._watch.position.rules, self._watch.auto
            stops = [self._knowledge.about_layout(rules, each, auto) for each in answer.layouts]
            best, at_least = _table_moves(answer.hints), answer.at_least
            for known, hint in zip(stops, answer.hints, strict=True):
                known.add(Evaluation(Verdict.WINNABLE, Length(best, max(at_least, 0)), hint.move))
                if hint.move.is_table_move:
                    best, at_least = best - 1, at_least - 1
            self._consider(stops, answer.hints)
            if self._plan:
                self._plan.is_settled = answer.is_settled
        elif answer.verdict or not self.advice.verdict:  # "Not known" is not "thinking" again.
            self._here.guess = Advice(answer.verdict, next(iter(answer.hints), None))

    def unsettle(self) -> None:
        """The worker may have found shorter wins, so each plan is worth a question again."""
        for plan in self._plans:
            plan.is_settled = False

    def _consider(self, stops: list[Known], hints: tuple[Hint, ...]) -> None:
        """Change plans only for a shorter one that does not lead back the way the player came."""
        if self._plan is not None:
            is_shorter = _table_moves(hints) < _table_moves(self._plan.hints_from(self._here))
            if not (is_shorter and self._trail.isdisjoint(stops)):
                return
            if self._plan.indexes[self._here] == 0 and self._plan in self._plans:
                self._plans.remove(self._plan)
        self._plan = _HintLine({known: index for index, known in enumerate(stops)}, hints)
        self._plans.appendleft(self._plan)


def _table_moves(hints: tuple[Hint, ...]) -> int:
    return count_table_moves(hint.move for hint in hints)
