"""A win as the hints that a player follows at the table."""

from collections.abc import Sequence
from typing import NamedTuple

from baker.advice.answers import Hint
from baker.advice.worker.reasons import hint_for
from baker.engine import Card, Move, Position
from baker.engine.steps import Step, take_step


class Plan(NamedTuple):
    """A win from `start`, replayed on the engine: one step for each of the player's moves."""

    start: Position
    steps: list[Step]

    def positions(self) -> list[Position]:
        """Where each step starts."""
        return [self.start, *(step.position for step in self.steps)][:-1]

    def hints(self) -> list[Hint]:
        return [
            hint_for(position, self.steps[index:], proven=True)
            for index, position in enumerate(self.positions())
        ]

    def moves_until_home(self, card: Card) -> int:
        return next(n for n, step in enumerate(self.steps, 1) if step.position.is_home(card))


def replay(start: Position, moves: Sequence[Move], *, auto: bool) -> Plan:
    """The plan that makes just these moves. The engine has the last word on whether they win."""
    position, steps = start, []
    for move in moves:
        steps.append(take_step(position, move, auto=auto))
        position = steps[-1].position
    if not position.is_won:
        raise ValueError("these moves do not win")
    return Plan(start, steps)
