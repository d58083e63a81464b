"""The open requests, which outlast any one worker process."""

import itertools
import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from msgspec import DecodeError

from baker.advice.protocol import Reply, WorkerRequest, call_line, decode, decode_answer
from baker.listeners import Listeners

A = TypeVar("A")


class Task:
    """A handle on a request, by which it can be cancelled."""

    def __init__(self, stop: Callable[[], None] | None = None) -> None:
        self._stop = stop

    def cancel(self) -> None:
        """Stops the work. No callback comes after this, and a second call does nothing."""
        stop, self._stop = self._stop, None
        if stop is not None:
            stop()


@dataclass
class _OpenRequest:
    request: WorkerRequest[Any]
    answered: Callable[[Any], None]
    failed: Callable[[], None]
    # Whether it has had its last answer, and stays open only to be kept current.
    is_answered: bool = False


class Connection:
    """Numbers the requests, and passes each reply to its callback.

    Whatever runs the worker calls `attach`, and then `receive` with each line that it writes.
    """

    def __init__(self) -> None:
        self.attached: Listeners[[]] = Listeners()
        self.worker_lost: Listeners[[]] = Listeners()
        # A request has been made, finished or cancelled.
        self.requests_changed: Listeners[[]] = Listeners()
        # Whether the worker has died, and no other has taken its place yet.
        self.is_down = False
        self._write: Callable[[bytes], object] | None = None
        self._open: dict[int, _OpenRequest] = {}
        self._numbers = itertools.count(1)

    @property
    def is_waiting(self) -> bool:
        return not all(each.is_answered for each in self._open.values())

    def ask(
        self, request: WorkerRequest[A], answered: Callable[[A], None], failed: Callable[[], None]
    ) -> Task:
        """Sends a request now, or once there is a worker. A new worker answers it afresh."""
        number = next(self._numbers)
        self._open[number] = _OpenRequest(request, answered, failed)
        self._send(number, request)
        self.requests_changed.notify()
        return Task(lambda: self._cancel(number))

    def attach(self, write: Callable[[bytes], object]) -> None:
        self._write, self.is_down = write, False
        for number, waiting in list(self._open.items()):
            self._send(number, waiting.request)
        self.attached.notify()

    def detach(self, *, is_down: bool = False) -> None:
        """Notes that the worker has gone. The open requests are kept for the next one."""
        self._write, self.is_down = None, is_down
        self._open = {number: each for number, each in self._open.items() if not each.is_answered}
        if is_down:
            self.worker_lost.notify()

    def fail_all(self) -> None:
        """Fails every open request, for when no worker is coming."""
        for number in list(self._open):
            if waiting := self._close(number):
                waiting.failed()

    def receive(self, line: bytes) -> bool:
        """Passes a reply on. Returns whether it finished the last open request."""
        try:
            reply = decode(line, Reply)
        except (DecodeError, UnicodeDecodeError):  # A heartbeat, or a line that a library printed.
            return False
        waiting = self._open.get(reply.id)
        if waiting is None:
            return False
        if reply.is_last and waiting.request.is_kept_current and reply.error is None:
            self._keep_current(waiting)
        elif reply.is_last:
            self._close(reply.id)
        was_the_last = reply.is_last and not self.is_waiting
        if reply.error is None:
            waiting.answered(decode_answer(waiting.request, reply))
        else:
            logging.getLogger(__name__).error("The worker failed: %s", reply.error)
            waiting.failed()
        return was_the_last

    def _keep_current(self, latest: _OpenRequest) -> None:
        """Keeps `latest` open and cancels any older one of its kind, so that none pile up."""
        for number, other in list(self._open.items()):
            if other.is_answered and type(other.request) is type(latest.request):
                self._cancel(number)
        latest.is_answered = True
        self.requests_changed.notify()

    def _cancel(self, number: int) -> None:
        if self._close(number):
            self._send(number, None)

    def _close(self, number: int) -> _OpenRequest | None:
        waiting = self._open.pop(number, None)
        self.requests_changed.notify()
        return waiting

    def _send(self, number: int, request: WorkerRequest[Any] | None) -> None:
        if self._write is not None:
            self._write(call_line(number, request))
