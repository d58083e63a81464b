"""What the worker has proved so far, and the solver behind it."""

from collections.abc import Iterator
from typing import NamedTuple

from cachetools import LRUCache

from baker.advice.checkpoint import Checkpoint, InterruptError, never_interrupt
from baker.advice.layouts import Shift, layout_of, shift_of
from baker.advice.rating.player import first_win
from baker.advice.worker.board import Board
from baker.advice.worker.plans import Plan, follow, make_plan, replay
from baker.engine import Position, Rules
from baker.solver import Verdict, solve

_POSITIONS = 20_000

_Key = tuple[Rules, str]


class _Win(NamedTuple):
    """`shifts[first:]` wins. The positions along one win share the list."""

    shifts: list[Shift]
    first: int = 0


class VerdictCache:
    def __init__(self, checkpoint: Checkpoint = never_interrupt) -> None:
        self.checkpoint = checkpoint
        # Every move, foundation moves included.
        self._wins: LRUCache[_Key, _Win] = LRUCache(_POSITIONS)
        # The player's moves in a plan that is as short as it will get, with and without `auto`.
        self._settled: LRUCache[tuple[_Key, bool], _Win] = LRUCache(_POSITIONS)
        self._lost: LRUCache[_Key, None] = LRUCache(_POSITIONS)
        self._searched_in_vain: LRUCache[_Key, float] = LRUCache(_POSITIONS)

    def verdict(self, position: Position) -> Verdict:
        """What is known without a search."""
        key = _key(position)
        if position.is_won or key in self._wins:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if key in self._lost else Verdict.UNKNOWN

    def is_lost(self, rules: Rules, layout: str) -> bool:
        return (rules, layout) in self._lost

    def decide(self, position: Position, seconds: float) -> Verdict:
        """Search, unless the verdict is known or so long a search has already failed."""
        key = _key(position)
        is_new = self._searched_in_vain.get(key, 0) < seconds
        if is_new and self.verdict(position) is Verdict.UNKNOWN:
            win = self._search(position, seconds, short=False)
            if win is None:
                self._searched_in_vain[key] = seconds
            else:
                self._wins[key] = _Win(win)
        return self.verdict(position)

    def borrow(self, position: Position, previous: Position | None = None) -> None:
        """Look for a win without the solver: the last position's moves, or a neighbour's."""
        if self.verdict(position) is not Verdict.UNKNOWN:
            return
        candidates = [
            [shift, *rest]
            for shift, layout in _neighbours(position)
            if (rest := self._win((position.rules, layout))) is not None
        ]
        if previous is not None and (old := self._win(_key(previous))):
            candidates.insert(0, old)
        tried = [follow(Board(position), each, auto=True, skip_illegal=True) for each in candidates]
        if wins := [win for win in tried if win]:
            self._learn(replay(position, min(wins, key=len), auto=True, checkpoint=self.checkpoint))

    def try_playing(self, position: Position) -> None:
        """The short-sighted player may win where a search fails, and wins every daily deal."""
        if self.verdict(position) is Verdict.UNKNOWN and (
            win := first_win(position, self.checkpoint)
        ):
            self._wins[_key(position)] = _Win(win)

    def plan(self, position: Position, *, auto: bool) -> Plan:
        """The best plan so far, for a position known to be winnable."""
        if (settled := self._settled.get((_key(position), auto))) is not None:
            shifts = settled.shifts[settled.first :]
            return replay(position, shifts, auto=auto, checkpoint=self.checkpoint)
        win = self._win(_key(position)) or []
        plan = make_plan(position, win, auto=auto, checkpoint=self.checkpoint)
        self._learn(plan)
        return plan

    def is_settled(self, position: Position, *, auto: bool) -> bool:
        return position.is_won or (_key(position), auto) in self._settled

    def shorten(self, plan: Plan, seconds: float, *, auto: bool) -> Plan:
        """Search for a shorter plan, and settle on the better of the two."""
        if self.is_settled(plan.start, auto=auto):
            return plan
        if win := self._search(plan.start, seconds, short=True):
            rival = make_plan(plan.start, win, auto=auto, checkpoint=self.checkpoint)
            plan = min(plan, rival, key=lambda each: len(each.steps))
        self._learn(plan)
        shifts = [shift_of(step.moves[0]) for step in plan.steps]
        for index, position in enumerate(plan.positions()):
            self._settled[_key(position), auto] = _Win(shifts, index)
        return plan

    def mark_lost(self, *positions: Position) -> None:
        """Note lost positions. No move can save the last, so its neighbours are lost with it."""
        for position in positions:
            self._lost[_key(position)] = None
        for position in positions[-1:]:
            for _, layout in _neighbours(position):
                self._lost[position.rules, layout] = None

    def _search(self, position: Position, seconds: float, *, short: bool) -> list[Shift] | None:
        def cancelled() -> bool:
            try:
                self.checkpoint()
            except InterruptError:
                return True
            return False

        result = solve(position, time_limit=seconds, short=short, cancelled=cancelled)
        if short or result.verdict is Verdict.UNKNOWN:
            self.checkpoint()  # A search that was cut short is made again, not taken as an answer.
        if result.verdict is Verdict.UNWINNABLE:
            self.mark_lost(position)
        return list(map(shift_of, result.moves)) if result.verdict is Verdict.WINNABLE else None

    def _win(self, key: _Key) -> list[Shift] | None:
        win = self._wins.get(key)
        return None if win is None else win.shifts[win.first :]

    def _learn(self, plan: Plan) -> None:
        shifts: list[Shift] = []
        for position, step in zip(plan.positions(), plan.steps, strict=True):
            self._wins[_key(position)] = _Win(shifts, len(shifts))
            shifts.extend(map(shift_of, step.moves))


def _key(position: Position) -> _Key:
    return position.rules, layout_of(position)


def _neighbours(position: Position) -> Iterator[tuple[Shift, str]]:
    """Each move and where it leads, with automatic moves and without."""
    board = Board(position)
    for shift in board.shifts():
        for auto in (False, True):
            after = board.copy()
            after.step(*shift, auto)
            yield shift, after.layout
