"""Keeps the hints to one plan, so that they cannot go round in circles."""

from collections import deque
from dataclasses import dataclass

from baker.advice.answers import Advice, Hint
from baker.advice.evaluation_store import EvaluationEntry, EvaluationStore
from baker.advice.protocol import WatchAnswer, WatchPosition
from baker.engine import Position
from baker.engine.moves import count_table_moves
from baker.solver import Verdict
from baker.solver.evaluation import Evaluation

_MOST_PLANS = 64


@dataclass
class _HintPlan:
    """The hints along one win, and the index of each position on it.

    It `is_settled` once the worker has stopped looking for a shorter win.
    """

    indexes: dict[EvaluationEntry, int]
    hints: tuple[Hint, ...]
    is_settled: bool = False

    def hints_from(self, entry: EvaluationEntry) -> tuple[Hint, ...]:
        return self.hints[self.indexes[entry] :]


class PlanKeeper:
    """Gives the advice for the position last passed to `go_to`, from the plans received."""

    def __init__(self, evaluations: EvaluationStore) -> None:
        self._evaluations = evaluations
        self._watch: WatchPosition | None = None
        self._here = EvaluationEntry(Evaluation())
        self._plan: _HintPlan | None = None
        self._plans: deque[_HintPlan] = deque(maxlen=_MOST_PLANS)
        # The positions that the player has left by following hints, since last leaving the plan.
        self._followed: set[EvaluationEntry] = set()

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
        """Makes this the watched position. Returns whether it differs from the last one."""
        here = self._evaluations.entry_for(position, auto)
        if here is self._here:
            return False
        # The plan being followed if it passes this way, or else the latest one that does.
        plans = (plan for plan in (self._plan, *self._plans) if plan and here in plan.indexes)
        plan = next(plans, None)
        if plan and plan is self._plan and plan.indexes[here] > plan.indexes[self._here]:
            self._followed.add(self._here)
        else:
            self._followed.clear()
        previous = None
        if self._watch is not None and self._watch.position.rules == position.rules:
            previous = self._watch.position
        self._watch, self._here, self._plan = WatchPosition(position, auto, previous), here, plan
        return True

    def pending_request(self) -> WatchPosition | None:
        """Returns the request about this position, or None if the worker has nothing to add."""
        is_proved = self.advice.verdict in (Verdict.WINNABLE, Verdict.UNWINNABLE)
        is_answered = self._plan.is_settled if self._plan else is_proved
        return None if is_answered else self._watch

    def add_answer(self, answer: WatchAnswer) -> None:
        """Records an answer to the current `pending_request`."""
        self._here.add(Evaluation(answer.verdict))
        if answer.verdict is Verdict.WINNABLE and self._watch is not None:
            rules, auto = self._watch.position.rules, self._watch.auto
            entries = [
                self._evaluations.entry_for_layout(rules, each, auto) for each in answer.layouts
            ]
            best, at_least = _table_moves(answer.hints), answer.at_least
            for entry, hint in zip(entries, answer.hints, strict=True):
                entry.add(Evaluation(Verdict.WINNABLE, best, at_least, hint.move))
                if hint.move.is_table_move:
                    best, at_least = best - 1, at_least - 1
            self._switch_if_shorter(entries, answer.hints)
            if self._plan:
                self._plan.is_settled = answer.is_settled
        elif answer.verdict or not self.advice.verdict:  # "Not known" is not "thinking" again.
            self._here.guess = Advice(answer.verdict, next(iter(answer.hints), None))

    def unsettle_plans(self) -> None:
        """Marks every plan as worth asking about again, since a shorter win may be known now."""
        for plan in self._plans:
            plan.is_settled = False

    def _switch_if_shorter(self, entries: list[EvaluationEntry], hints: tuple[Hint, ...]) -> None:
        """Changes plans only for a shorter one that does not lead back the way the player came."""
        if self._plan is not None:
            is_shorter = _table_moves(hints) < _table_moves(self._plan.hints_from(self._here))
            if not (is_shorter and self._followed.isdisjoint(entries)):
                return
            if self._plan.indexes[self._here] == 0 and self._plan in self._plans:
                self._plans.remove(self._plan)
        self._plan = _HintPlan({entry: index for index, entry in enumerate(entries)}, hints)
        self._plans.appendleft(self._plan)


def _table_moves(hints: tuple[Hint, ...]) -> int:
    return count_table_moves(hint.move for hint in hints)
