"""The window's way to the solver. Nothing here searches or waits."""

from collections.abc import Callable, Sequence
from datetime import date

from baker.advice.answers import Advice, Assessment, Level, Review
from baker.advice.connection import Connection, Task
from baker.advice.deal_pool import DealPool
from baker.advice.hint_memory import HintMemory
from baker.advice.protocol import Assess, Daily, Finding, ReviewLine
from baker.engine import Position, Rules
from baker.listeners import Listeners
from baker.solver import Verdict

__all__ = ["AdviceClient", "Task"]


class AdviceClient:
    """What is asked before the worker starts is kept and sent then.

    If the worker cannot run, each request still gets an answer, which says that nothing is known.
    """

    def __init__(self) -> None:
        self.advice_changed: Listeners[[]] = Listeners()
        self.connection = Connection()
        self.connection.worker_lost.add(self._stop_thinking)
        self._hints = HintMemory()
        self._deals = DealPool(self.connection)
        self._advice = Advice(None)
        self._watching = Task()

    @property
    def advice(self) -> Advice:
        """For the watched position, never for an earlier one."""
        return self._advice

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

    def review(
        self, line: Sequence[Position], *, auto: bool, done: Callable[[Review], None]
    ) -> Task:
        """`line[i]` is the position after the player's i-th move."""

        def answered(review: Review) -> None:
            if self._advice.verdict is Verdict.UNKNOWN:
                self._ask_for_hints()  # The review may have settled it.
            done(review)

        unknown = Review((Verdict.UNKNOWN,) * len(line))
        return self.connection.ask(ReviewLine(tuple(line), auto), answered, lambda: done(unknown))

    def assess(
        self, start: Position, heard: Callable[[Assessment], None], *, verdict_only: bool = False
    ) -> Task:
        """`heard` gets the verdict, then the level too, then par too, as far as there are any."""
        parts_heard = 0

        def answered(assessment: Assessment) -> None:
            nonlocal parts_heard
            parts = sum(part is not None for part in assessment)
            if parts > parts_heard:  # A new worker starts again from the verdict.
                parts_heard = parts
                heard(assessment)

        request = Assess(start, verdict_only)
        return self.connection.ask(request, answered, lambda: answered(Assessment(Verdict.UNKNOWN)))

    def stock(self, rules: Rules, level: Level | None) -> None:
        """Say what the player will want next."""
        self._deals.prefer(rules, level)

    def find_deal(
        self, rules: Rules, level: Level | None, done: Callable[[int | None], None]
    ) -> Task:
        """A deal proved winnable, or None. With one in stock, `done` is called at once."""
        return self._deals.take(rules, level, done)

    def daily(self, rules: Rules, day: date, done: Callable[[int | None], None]) -> Task:
        return self.connection.ask(Daily(rules, day), done, lambda: done(None))

    def _ask_for_hints(self) -> None:
        self._watching.cancel()
        if (question := self._hints.question()) is not None:
            self._watching = self.connection.ask(question, self._hear, self._stop_thinking)

    def _hear(self, finding: Finding) -> None:
        self._hints.hear(finding)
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
