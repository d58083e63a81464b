"""From a solver's win to the moves that a player makes at the table."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from baker.advice.answers import Hint
from baker.advice.checkpoint import Checkpoint, never_interrupt
from baker.advice.layouts import HOME, Shift, move_of
from baker.advice.worker.board import Board
from baker.advice.worker.reasons import explain
from baker.engine import Position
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
            Hint(self.steps[index].moves[0], explain(position, self.steps[index:]), proven=True)
            for index, position in enumerate(self.positions())
        ]


def make_plan(
    start: Position, win: Sequence[Shift], *, auto: bool, checkpoint: Checkpoint = never_interrupt
) -> Plan:
    """Fit a win to the table's automatic moves, and take out each move that it can do without."""
    shifts = follow(Board(start), win, auto=auto)
    if shifts is None:
        raise ValueError("these moves do not win")
    while len(tidier := _tidy(Board(start), shifts, auto, checkpoint)) < len(shifts):
        shifts = tidier
    return replay(start, shifts, auto=auto, checkpoint=checkpoint)


def replay(
    start: Position,
    shifts: Sequence[Shift],
    *,
    auto: bool,
    checkpoint: Checkpoint = never_interrupt,
) -> Plan:
    """The plan that makes just these moves. The engine has the last word on whether they win."""
    position, steps = start, []
    for shift in shifts:
        if position.is_won:
            break
        checkpoint()
        steps.append(take_step(position, move_of(shift), auto=auto))
        position = steps[-1].position
    if not position.is_won:
        raise ValueError("these moves do not win")
    return Plan(start, steps)


def follow(
    board: Board, shifts: Sequence[Shift], *, auto: bool, skip_illegal: bool = False
) -> list[Shift] | None:
    """Play `shifts` on `board`. Those that were made, if they win.

    The table may have sent a card home before the moves meant to. No card can need a safe card, so
    passing over that card's moves leaves the others legal.
    """
    made, under = [], board.under
    for shift in shifts:
        card, target = shift
        if board.allows(card, target):
            board.step(card, target, auto)
            made.append(shift)
        elif not (skip_illegal or under[card] in (HOME, target)):
            break
    return made if board.finish() else None


def _tidy(board: Board, shifts: list[Shift], auto: bool, checkpoint: Checkpoint) -> list[Shift]:
    """One pass over a win, keeping each change that leaves it a shorter win."""
    done: list[Shift] = []
    while shifts:
        checkpoint()
        if done and board.copy().finish():
            break
        for variant in _variants(board, shifts):
            rest = follow(board.copy(), variant, auto=auto)
            # The table finishes a game only after a move, so the first one cannot go altogether.
            if rest is not None and len(rest) < len(shifts) and (rest or done):
                shifts = rest
                break
        else:
            board.step(*shifts[0], auto)
            done.append(shifts[0])
            shifts = shifts[1:]
    return done


def _variants(board: Board, shifts: list[Shift]) -> Iterator[list[Shift]]:
    """Ways to spare the first card a move: it stays put, or goes straight to a later stop.

    A card that stays on its host travels with it, which turns single moves into the move of a run.
    """
    card, rest = shifts[0][0], shifts[1:]
    yield rest
    for _ in range(2):
        later = next((index for index, shift in enumerate(rest) if shift[0] == card), None)
        if later is None:
            return
        stop, rest = rest[later], rest[:later] + rest[later + 1 :]
        if board.allows(*stop):
            yield [stop, *rest]
        yield rest
