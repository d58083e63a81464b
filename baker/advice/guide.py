"""The window's memory of the worker's answers. It keeps the hints to one plan."""

from collections import deque
from dataclasses import dataclass

from baker.advice.answers import Advice
from baker.advice.layouts import layout_of
from baker.advice.messages import Message, PackedHint, unpack_hint
from baker.advice.recent import Recent
from baker.engine import Position
from baker.solver import Verdict

_PLANS = 64
_VERDICTS = 2000


@dataclass
class _Plan:
    game: str
    auto: bool
    indexes: dict[str, int]
    hints: list[PackedHint]
    is_settled: bool = False


class Guide:
    """Advice for one position at a time, the one last given to `go_to`."""

    def __init__(self) -> None:
        self._game, self._auto, self._layout, self._is_won = "", False, "", False
        self._previous: str | None = None
        self._plan: _Plan | None = None
        self._plans: deque[_Plan] = deque(maxlen=_PLANS)
        # The positions that the player has left by following hints, since last straying.
        self._trail: set[str] = set()
        self._unplanned: Recent[tuple[str, bool, str], Advice] = Recent(_VERDICTS)

    @property
    def advice(self) -> Advice:
        if self._is_won:
            return Advice(Verdict.WINNABLE, None, 0)
        if self._plan is None:
            return self._unplanned.get((self._game, self._auto, self._layout), Advice(None))
        hints, index = self._plan.hints, self._plan.indexes[self._layout]
        return Advice(Verdict.WINNABLE, unpack_hint(hints[index]), len(hints) - index)

    def go_to(self, position: Position, *, auto: bool) -> bool:
        """Whether this is another position than before."""
        game, layout = position.rules.id, layout_of(position)
        if (game, auto, layout) == (self._game, self._auto, self._layout):
            return False
        plan = self._find_plan(game, auto, layout)
        if plan and plan is self._plan and plan.indexes[layout] > plan.indexes[self._layout]:
            self._trail.add(self._layout)
        else:
            self._trail.clear()
        self._previous = self._layout if game == self._game else None
        self._game, self._auto, self._layout, self._is_won = game, auto, layout, position.is_won
        self._plan = plan
        return True

    def question(self) -> Message | None:
        """What to ask the worker about this position; None if it has nothing to add."""
        if self._plan.is_settled if self._plan else self._is_decided():
            return None
        return {
            "ask": "watch",
            "game": self._game,
            "auto": self._auto,
            "layout": self._layout,
            "previous": self._previous,
        }

    def hear(self, answer: Message) -> None:
        """Take in an answer to the current `question`."""
        if answer["verdict"] == Verdict.WINNABLE:
            self._consider(answer["layouts"], answer["hints"])
            if self._plan:
                self._plan.is_settled = "last" in answer
        elif answer["verdict"] or not self.advice.verdict:  # "Not known" is not "thinking" again.
            verdict = answer["verdict"] and Verdict(answer["verdict"])
            advice = Advice(verdict, unpack_hint(answer["hint"]))
            self._unplanned[self._game, self._auto, self._layout] = advice

    def _is_decided(self) -> bool:
        return self._is_won or self.advice.verdict is Verdict.UNWINNABLE

    def _find_plan(self, game: str, auto: bool, layout: str) -> _Plan | None:
        """The plan being followed if it passes this way, or else the latest one that does."""
        for plan in (self._plan, *self._plans):
            if plan and layout in plan.indexes and (plan.game, plan.auto) == (game, auto):
                return plan
        return None

    def _consider(self, layouts: list[str], hints: list[PackedHint]) -> None:
        """Change plans only for a shorter one that does not lead back the way the player came."""
        if self._plan is not None:
            moves_left = len(self._plan.hints) - self._plan.indexes[self._layout]
            if len(hints) >= moves_left or not self._trail.isdisjoint(layouts):
                return
            if moves_left == len(self._plan.hints) and self._plan in self._plans:
                self._plans.remove(self._plan)
        indexes = {layout: index for index, layout in enumerate(layouts)}
        self._plan = _Plan(self._game, self._auto, indexes, hints)
        self._plans.appendleft(self._plan)
