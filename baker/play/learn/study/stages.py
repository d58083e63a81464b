"""A win in stages of a few table moves, each with a goal that a player can see on the table."""

from enum import Enum
from typing import NamedTuple

from baker.advice.answers import Hint
from baker.advice.reasons import NEAR, beneath
from baker.engine import Card, Fill, Position
from baker.engine.moves import count_table_moves
from baker.engine.steps import take_step
from baker.engine.text import QT_TRANSLATE_NOOP, Text


class StageGoal(Enum):
    """What holds at the end of a stage. Each value is the heading's template."""

    HOME = QT_TRANSLATE_NOOP("Baker", "Get the {card} home")
    WIN = QT_TRANSLATE_NOOP("Baker", "Get the {card} home, and then the rest")
    ONLY_SENDING = QT_TRANSLATE_NOOP("Baker", "Send the rest home")
    EMPTY_COLUMN = QT_TRANSLATE_NOOP("Baker", "Empty column {number}")
    UNCOVER = QT_TRANSLATE_NOOP("Baker", "Uncover the {card}")
    LEAVE_CELL = QT_TRANSLATE_NOOP("Baker", "Get the {card} out of its cell")


# A division is chosen for the least sum of these penalties: for a goal that says little of what
# the stage is for, and for a stage that is longer or shorter than usual.
_PENALTIES = {StageGoal.EMPTY_COLUMN: 2, StageGoal.UNCOVER: 6, StageGoal.LEAVE_CELL: 6}
_USELESS_COLUMN, _USUAL_LENGTH = 12, 3.5
_MET = 1000  # No goal is met just before a stage's last move, so this can always be avoided.


class PlanStage(NamedTuple):
    """The plan's hints from `start` up to `end`. The goal is about a `card` or a `column`."""

    start: int
    end: int
    goal: StageGoal
    card: Card | None = None
    column: int | None = None

    @property
    def heading(self) -> Text:
        if self.column is not None:
            return Text(self.goal.value, number=self.column + 1)
        return Text(self.goal.value) if self.card is None else Text(self.goal.value, card=self.card)


class StagedPlan:
    """A plan divided into stages, which stay as they are while the player follows it."""

    def __init__(self, start: Position, hints: tuple[Hint, ...], *, auto: bool) -> None:
        self.hints, self.positions = hints, [start]
        for hint in hints:
            self.positions.append(take_step(self.positions[-1], hint.move, auto=auto).position)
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

    def _divide(self) -> list[PlanStage]:
        """Choose the stages. Each ends with a table move, and the moves home that follow it."""
        lasts = [index for index, hint in enumerate(self.hints) if hint.move.is_table_move]
        if not lasts:
            return [PlanStage(0, len(self.hints), StageGoal.ONLY_SENDING)]
        # For each number of table moves, the best division of so many, with its penalty.
        best: list[tuple[float, list[PlanStage]]] = [(0, [])]
        for last, end in zip(lasts, [*lasts[1:], len(self.hints)], strict=True):
            stage = self._stage_ending(last, end)
            penalty, earlier = min(
                (
                    (
                        penalty
                        + (length - _USUAL_LENGTH) ** 2
                        + _MET * self._is_met(stage, stages),
                        stages,
                    )
                    for length, (penalty, stages) in enumerate(best[: -NEAR - 1 : -1], 1)
                ),
                key=lambda each: each[0],
            )
            stage = stage._replace(start=earlier[-1].end if earlier else 0)
            best.append((penalty + self._penalty(stage), [*earlier, stage]))
        return best[-1][1]

    def _stage_ending(self, last: int, end: int) -> PlanStage:
        """A stage with the goal that the table move at `last` has reached by `end`."""
        before, after, card = self.positions[last], self.positions[end], self.hints[last].move.card
        under, source = beneath(before, card), before.column_of(card)
        if under and after.is_home(under[-1]):
            goal = StageGoal.WIN if after.is_won else StageGoal.HOME
            return PlanStage(0, end, goal, under[-1])
        if after.is_won:
            return PlanStage(0, end, StageGoal.WIN, card)
        if under:
            return PlanStage(0, end, StageGoal.UNCOVER, under[-1])
        if source is None:
            return PlanStage(0, end, StageGoal.LEAVE_CELL, card)
        return PlanStage(0, end, StageGoal.EMPTY_COLUMN, column=source)

    def _is_met(self, stage: PlanStage, earlier: list[PlanStage]) -> bool:
        """Whether the stage's goal holds already, where the `earlier` ones end."""
        position = self.positions[earlier[-1].end if earlier else 0]
        if stage.column is not None:
            return not position.columns[stage.column]
        if stage.goal is StageGoal.LEAVE_CELL:
            return stage.card not in position.cells
        return stage.goal is StageGoal.UNCOVER and stage.card in position.exposed()

    def _penalty(self, stage: PlanStage) -> int:
        is_useless = stage.column is not None and self.positions[0].rules.fill is Fill.NOTHING
        return _USELESS_COLUMN if is_useless else _PENALTIES.get(stage.goal, 0)
