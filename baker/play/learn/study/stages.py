"""A win in two to four stages, each with a goal that a player can see on the table."""

from itertools import accumulate
from typing import NamedTuple

from baker.advice.answers import Hint
from baker.engine import Card, Place, Position
from baker.engine.moves import count_table_moves
from baker.engine.steps import take_step
from baker.engine.text import QT_TRANSLATE_NOOP, Text

EMPTIES = QT_TRANSLATE_NOOP("Baker", "Empty column {number}")
GETS_HOME = QT_TRANSLATE_NOOP("Baker", "Get the {card} home")
SENDS_THE_REST = QT_TRANSLATE_NOOP("Baker", "Send the rest home")
FINISHES = QT_TRANSLATE_NOOP("Baker", "Get the {card} home, and then the rest")
MOST_STAGES = 4
_USUAL_LENGTH = 3  # table moves, at the least, that are worth a stage of their own


class PlanStage(NamedTuple):
    """The plan's hints from `start` up to `end`. They get `card` home, or empty `column`."""

    start: int
    end: int
    card: Card | None = None
    column: int | None = None


class StagedPlan:
    """A plan divided into stages, which stay as they are while the player follows it."""

    def __init__(self, start: Position, hints: tuple[Hint, ...], *, auto: bool) -> None:
        self.hints, self.positions = hints, [start]
        for hint in hints:
            self.positions.append(take_step(self.positions[-1], hint.move, auto=auto).position)
        self._costs = [0, *accumulate(int(hint.move.is_table_move) for hint in hints)]
        self.stages = self._divide()

    def index_of(self, position: Position, rest: tuple[Hint, ...]) -> int | None:
        """How far along it the table is, if the plan from there is the `rest` of this one."""
        index = len(self.hints) - len(rest)
        is_on_it = index >= 0 and self.hints[index:] == rest
        return index if is_on_it and self.positions[index].columns == position.columns else None

    def stage_at(self, index: int) -> PlanStage:
        return next(stage for stage in self.stages if index < stage.end)

    def table_moves(self, start: int, end: int) -> int:
        return count_table_moves(hint.move for hint in self.hints[start:end])

    def goal_of(self, stage: PlanStage) -> Text:
        if stage.column is not None:
            return Text(EMPTIES, number=stage.column + 1)
        if stage.card is None:
            return Text(SENDS_THE_REST)
        return Text(FINISHES if stage is self.stages[-1] else GETS_HOME, card=stage.card)

    def _divide(self) -> list[PlanStage]:
        """Choose the stages. The first goal is the nudge's card, and the rest are evenly spaced."""
        aim, end, costs = self.hints[0].aim, len(self.hints), self._costs
        if aim is None or not costs[-1]:
            return [PlanStage(0, end)]
        goals, first = self._goals(), PlanStage(0, self._home_at(aim), aim)
        columns = [g for g in goals if g.column is not None and 0 < costs[g.end] < costs[first.end]]
        stages = [columns[0], first._replace(start=columns[0].end)] if columns else [first]
        while (left := costs[-1] - costs[stages[-1].end]) > 0:
            done = costs[stages[-1].end]
            parts = min(MOST_STAGES - len(stages), left // _USUAL_LENGTH)
            ahead = [goal for goal in goals if done < costs[goal.end] < costs[-1]]
            if parts < 2 or not ahead:
                last = next(hint for hint in reversed(self.hints) if hint.move.is_table_move)
                return [*stages, PlanStage(stages[-1].end, end, last.aim)]
            nearest = min(ahead, key=lambda goal: abs(costs[goal.end] - done - left / parts))
            stages.append(nearest._replace(start=stages[-1].end))
        return [*stages, PlanStage(stages[-1].end, end)] if stages[-1].end < end else stages

    def _goals(self) -> list[PlanStage]:
        """The possible goals: each column emptied for a later move, and each card aimed for."""
        goals = []
        for index, hint in enumerate(self.hints):
            if hint.move.target is Place.EMPTY:
                column = self.positions[index].columns.index(())
                used = [i for i in range(index) if self.positions[i].columns[column]]
                if used:
                    goals.append(PlanStage(0, used[-1] + 1, column=column))
        aims = dict.fromkeys(hint.aim for hint in self.hints if hint.aim is not None)
        return sorted(goals, key=lambda goal: goal.end) + [
            PlanStage(0, self._home_at(aim), aim) for aim in aims
        ]

    def _home_at(self, card: Card) -> int:
        return next(index for index, each in enumerate(self.positions) if each.is_home(card))
