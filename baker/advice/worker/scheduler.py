"""Runs the worker's jobs on one thread, the most urgent first."""

import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import reduce
from operator import or_
from queue import SimpleQueue
from time import monotonic
from typing import Any

from msgspec import DecodeError

from baker.advice import protocol
from baker.advice.jobs import InterruptError, Job, Report
from baker.advice.protocol import HEARTBEAT, Call, Priority, decode, reply_line
from baker.advice.worker import dead_ends, deals, grading, judging, mistakes, reviews, watching
from baker.advice.worker.memory import WorkerMemory

_JOBS: dict[type, Callable[[WorkerMemory, Any], Job[Any]]] = {
    protocol.Watch: watching.watch,
    protocol.SurveyTree: reviews.survey,
    protocol.Grade: grading.grade,
    protocol.ExplainLoss: mistakes.explain_loss,
    protocol.ProveDeadEnd: dead_ends.prove_dead_end,
    protocol.ExplainMistake: mistakes.explain_mistake,
    protocol.ExplainDetour: mistakes.explain_detour,
    protocol.SpotFind: grading.spot_find,
    protocol.Assess: deals.assess,
    protocol.Judge: judging.judge,
    protocol.SetTask: judging.set_task,
    protocol.FindDeal: deals.find_deal,
    protocol.Daily: deals.daily,
}
_ANY_REQUEST: Any = reduce(or_, _JOBS)
_CANCEL = b"null"
_HEARTBEAT_SECONDS = 0.5
_REPORT_SECONDS = 0.06


class Scheduler:
    """Interrupts the job that is running as soon as anything is posted."""

    def __init__(self, send: Callable[[bytes], None]) -> None:
        self._inbox: SimpleQueue[Call] = SimpleQueue()
        self._send = send
        self._memory = WorkerMemory(self._checkpoint)
        self._jobs: dict[int, Job[Any]] = {}
        self._priorities: dict[int, Priority] = {}
        self._reports: dict[int, Report[Any]] = {}
        self._reported: dict[int, object] = {}
        self._last_heartbeat = self._last_report = monotonic()

    def post(self, line: bytes) -> None:
        """Take a line from the window. Any thread may call this."""
        with suppress(DecodeError, UnicodeDecodeError):
            self._inbox.put(decode(line, Call))

    def has_work(self, at_least: Priority = Priority.SPARE_TIME) -> bool:
        return not self._inbox.empty() or any(p <= at_least for p in self._priorities.values())

    def take_turn(self) -> None:
        """Read a call or do one piece of work. With nothing to do, sleep until there is."""
        if self._jobs and self._inbox.empty():
            self._send_what_is_due()
            # Among equals the newest goes first, since the player may have left the others.
            self._advance(min(reversed(self._jobs), key=self._priorities.__getitem__))
            return
        if not self.has_work():
            self._memory.free_searches()
        call = self._inbox.get()
        if bytes(call.request) == _CANCEL:
            self._forget(call.id)
        else:
            self._jobs[call.id] = self._job(call)
            self._advance(call.id)

    def _job(self, call: Call) -> Job[Any]:
        request = decode(call.request, _ANY_REQUEST)
        return (yield from _JOBS[type(request)](self._memory, request))

    def _advance(self, number: int) -> None:
        try:
            while not isinstance(news := next(self._jobs[number]), Priority):
                if isinstance(news, Report):
                    self._reports[number], self._last_report = news, monotonic()
                else:
                    self._answer(number, news)
            self._priorities[number] = news
        except StopIteration as end:
            self._end_job(number)
            self._answer(number, end.value, is_last=True)
        except Exception:  # One request that fails must not take the others with it.
            self._forget(number)
            self._send_error(number)

    def _answer(self, number: int, answer: object, *, is_last: bool = False) -> None:
        """The other reports go with it, so that the window's numbers all date from one moment."""
        self._send_if_new(number, answer, is_last=is_last)
        self._send_reports()

    def _send_if_new(self, number: int, answer: object, *, is_last: bool = False) -> None:
        if is_last or answer != self._reported.get(number):
            self._send(reply_line(number, answer, is_last=is_last))
        if number in self._reports:
            self._reported[number] = answer

    def _send_reports(self) -> None:
        for number, report in list(self._reports.items()):
            try:
                self._send_if_new(number, report.snapshot())
            except Exception:  # The job that happens to be running is not to blame.
                del self._reports[number]
                self._send_error(number)
        self._last_report = monotonic()

    def _send_error(self, number: int) -> None:
        self._send(reply_line(number, None, is_last=True, error=traceback.format_exc()))

    def _end_job(self, number: int) -> None:
        self._jobs.pop(number, None)
        self._priorities.pop(number, None)

    def _forget(self, number: int) -> None:
        self._end_job(number)
        self._reports.pop(number, None)
        self._reported.pop(number, None)

    def _checkpoint(self) -> None:
        self._send_what_is_due()
        if not self._inbox.empty():
            raise InterruptError

    def _send_what_is_due(self) -> None:
        """The working thread sends the heartbeat, so that it stops if that thread hangs."""
        if monotonic() - self._last_report > _REPORT_SECONDS:
            self._send_reports()
        if monotonic() - self._last_heartbeat > _HEARTBEAT_SECONDS:
            self._last_heartbeat = monotonic()
            self._send(HEARTBEAT)
