"""The window's way to the solver. Nothing here searches or waits."""

from collections.abc import Callable, Sequence
from datetime import date

from PySide6.QtCore import QObject, Signal

from baker.advice.answers import Advice, Level, Review
from baker.advice.guide import Guide
from baker.advice.layouts import layout_of
from baker.advice.messages import Message, unpack_review
from baker.engine import Position, Rules
from baker.solver import Verdict
from baker.ui.deal_stock import DealStock, Shelf
from baker.ui.worker_link import WorkerLink


class Advisor(QObject):
    """Whatever is asked before `start` is kept and sent then. Call `stop` before dropping it."""

    advice_changed = Signal()
    # The worker cannot be kept running, so a `find_deal` or `daily` will get no answer.
    deal_failed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._link = WorkerLink(self)
        self._link.died.connect(self._admit_ignorance)
        self._guide = Guide()
        self._stock = DealStock(self._link, self.deal_failed.emit)
        self._advice = Advice(None)
        self._watching: int | None = None
        self._reviewing: int | None = None

    def start(self) -> None:
        self._stock.refill()
        self._link.start()

    def stop(self) -> None:
        self._link.stop()

    def process_id(self) -> int | None:
        return self._link.process_id()

    @property
    def advice(self) -> Advice:
        """For the watched position, never for an earlier one."""
        return self._advice

    def watch(self, position: Position, *, auto: bool) -> None:
        if self._guide.go_to(position, auto=auto):
            self._ask_guide_question()
            advice = self._guide.advice
            self._show(_without_worker(advice) if self._link.is_down else advice)

    def review(
        self, line: Sequence[Position], *, auto: bool, done: Callable[[Review], None]
    ) -> None:
        """`line[i]` is the position after the player's i-th move. Replaces any earlier request."""

        def answered(answer: Message) -> None:
            if self._advice.verdict is Verdict.UNKNOWN:
                self._ask_guide_question()  # The review may have settled it.
            done(unpack_review(answer["review"]))

        layouts = [layout_of(position) for position in line]
        self._link.cancel(self._reviewing)
        self._reviewing = self._link.ask(
            {"ask": "review", "game": line[0].rules.id, "auto": auto, "line": layouts},
            answered,
            lambda: done(Review((Verdict.UNKNOWN,) * len(layouts))),
        )

    def assess(self, start: Position, done: Callable[[Verdict, Level | None], None]) -> None:
        """The verdict and level of a deal or board. One that cannot be won has no level."""

        def answered(answer: Message) -> None:
            done(Verdict(answer["verdict"]), answer["level"] and Level(answer["level"]))

        request = {"ask": "assess", "game": start.rules.id, "layout": layout_of(start)}
        self._link.ask(request, answered, lambda: done(Verdict.UNKNOWN, None))

    def stock(self, rules: Rules, level: Level | None) -> None:
        """Say what the player will want next."""
        self._stock.prefer(Shelf(rules.id, level))

    def find_deal(self, rules: Rules, level: Level | None, done: Callable[[int], None]) -> None:
        """A deal proved winnable, at once if one is in stock. Replaces any earlier request."""
        self._stock.take(Shelf(rules.id, level), done)

    def cancel_find_deal(self) -> None:
        self._stock.cancel_order()

    def daily(self, rules: Rules, day: date, done: Callable[[int], None]) -> None:
        request = {"ask": "daily", "game": rules.id, "day": day.isoformat()}
        self._link.ask(request, lambda answer: done(answer["number"]), self.deal_failed.emit)

    def _ask_guide_question(self) -> None:
        self._link.cancel(self._watching)
        question = self._guide.question()
        if question is not None:
            self._watching = self._link.ask(question, self._hear, self._admit_ignorance)

    def _hear(self, answer: Message) -> None:
        self._guide.hear(answer)
        self._show(self._guide.advice)

    def _admit_ignorance(self) -> None:
        self._show(_without_worker(self._advice))

    def _show(self, advice: Advice) -> None:
        if advice != self._advice:
            self._advice = advice
            self.advice_changed.emit()


def _without_worker(advice: Advice) -> Advice:
    """What was proved stays true; the rest is not known."""
    return advice._replace(verdict=advice.verdict or Verdict.UNKNOWN)
