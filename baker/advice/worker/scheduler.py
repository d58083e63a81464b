"""Runs the worker's jobs on one thread, the most urgent first."""

import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import reduce
from operator import or_
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Any

from msgspec import DecodeError

from baker.advice import protocol
from baker.advice.jobs import InterruptError, Job, LiveAnswer
from baker.advice.protocol import HEARTBEAT, Call, Priority, decode, reply_line
from baker.advice.worker import (
    cells,
    dead_ends,
    deals,
    grading,
    judging,
    mistakes,
    surveys,
    watching,
)
from baker.advice.worker.state import WorkerState

_JOBS: dict[type, Callable[[WorkerState, Any], Job[Any]]] = {
    protocol.WatchPosition: watching.watch,
    protocol.SurveyTree: surveys.survey,
    protocol.GradeMoves: grading.grade,
    protocol.ExplainLoss: mistakes.explain_loss,
    protocol.ProveDeadEnd: dead_ends.prove_dead_end,
    protocol.ExplainMistake: mistakes.explain_mistake,
    protocol.ExplainDetour: mistakes.explain_detour,
    protocol.FindOnlyMove: grading.find_only_move,
    protocol.AssessDeal: deals.assess,
    protocol.JudgeGoal: judging.judge,
    protocol.ExplainMiss: mistakes.explain_miss,
    protocol.ProveFewest: watching.prove_fewest,
    protocol.CountCells: cells.count_cells,
    protocol.FindDeal: deals.find_deal,
    protocol.FindDailyDeal: deals.daily,
}
_ANY_REQUEST: Any = reduce(or_, _JOBS)
_CANCEL = b"null"
_HEARTBEAT_SECONDS = 0.5
_LIVE_ANSWER_SECONDS = 0.06


class Scheduler:
    """Holds a job for each open request. Anything posted interrupts the one that is running."""

    def __init__(self, send: Callable[[bytes], None]) -> None:
        self._inbox: SimpleQueue[Call] = SimpleQueue()
        self._send = send
        self._state = WorkerState(self._checkpoint)
        self._jobs: dict[int, Job[Any]] = {}
        self._priorities: dict[int, Priority] = {}
        self._live_answers: dict[int, LiveAnswer[Any]] = {}
        self._last_sent: dict[int, object] = {}
        self._last_heartbeat = self._last_live_time = monotonic()

    def post(self, line: bytes) -> None:
        """Queues a line from the window. Any thread may call this."""
        with suppress(DecodeError, UnicodeDecodeError):
            self._inbox.put(decode(line, Call))

    def has_work(self, at_least: Priority = Priority.IDLE) -> bool:
        return not self._inbox.empty() or any(p <= at_least for p in self._priorities.values())

    def take_turn(self, longest_sleep: float | None = None) -> None:
        """Reads a call or does one piece of work. With nothing to do, it sleeps until there is.

        After `longest_sleep` seconds of that, it sends a heartbeat instead.
        """
        if self._jobs and self._inbox.empty():
            self._send_what_is_due()
            # Among equals the newest goes first, since the player may have left the others.
            self._advance(min(reversed(self._jobs), key=self._priorities.__getitem__))
            return
        if not self.has_work():
            self._state.free_searches()
        try:
            call = self._inbox.get(timeout=longest_sleep)
        except Empty:
            self._send(HEARTBEAT)
            return
        if bytes(call.request) == _CANCEL:
            self._forget(call.id)
        else:
            self._jobs[call.id] = self._job(call)
            self._advance(call.id)

    def _job(self, call: Call) -> Job[Any]:
        request = decode(call.request, _ANY_REQUEST)
        return (yield from _JOBS[type(request)](self._state, request))

    def _advance(self, number: int) -> None:
        try:
            while not isinstance(yielded := next(self._jobs[number]), Priority):
                if isinstance(yielded, LiveAnswer):
                    self._live_answers[number], self._last_live_time = yielded, monotonic()
                else:
                    self._answer(number, yielded)
            self._priorities[number] = yielded
        except StopIteration as end:
            self._end_job(number)
            self._answer(number, end.value, is_last=True)
        except Exception:  # One request that fails must not take the others with it.
            self._forget(number)
            self._send_error(number)

    def _answer(self, number: int, answer: object, *, is_last: bool = False) -> None:
        """Sends an answer and the live ones, so that the window's numbers date from one moment."""
        self._send_if_new(number, answer, is_last=is_last)
        self._send_live_answers()

    def _send_if_new(self, number: int, answer: object, *, is_last: bool = False) -> None:
        if is_last or answer != self._last_sent.get(number):
            self._send(reply_line(number, answer, is_last=is_last))
        if number in self._live_answers:
            self._last_sent[number] = answer

    def _send_live_answers(self) -> None:
        for number, live in list(self._live_answers.items()):
            try:
                self._send_if_new(number, live.snapshot())
            except Exception:  # The job that happens to be running is not to blame.
                del self._live_answers[number]
                self._send_error(number)
        self._last_live_time = monotonic()

    def _send_error(self, number: int) -> None:
        self._send(reply_line(number, None, is_last=True, error=traceback.format_exc()))

    def _end_job(self, number: int) -> None:
        self._jobs.pop(number, None)
        self._priorities.pop(number, None)

    def _forget(self, number: int) -> None:
        self._end_job(number)
        self._live_answers.pop(number, None)
        self._last_sent.pop(number, None)

    def _checkpoint(self) -> None:
        self._send_what_is_due()
        if not self._inbox.empty():
            raise InterruptError

    def _send_what_is_due(self) -> None:
        """Sends live answers and the heartbeat, which thus stops if the working thread hangs."""
        if monotonic() - self._last_live_time > _LIVE_ANSWER_SECONDS:
            self._send_live_answers()
        if monotonic() - self._last_heartbeat > _HEARTBEAT_SECONDS:
            self._last_heartbeat = monotonic()
            self._send(HEARTBEAT)
