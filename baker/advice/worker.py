"""The process that does the thinking. Requests come on standard input, and it ends with them."""

import os
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import BinaryIO, NoReturn

from baker.advice.jobs import InterruptError, Job, Urgency
from baker.advice.messages import Message, from_line, to_line
from baker.advice.service import Service
from baker.solver import is_compiled


class Worker:
    """Runs the most urgent job, and looks up from it as soon as anything lands in `inbox`."""

    def __init__(self, send: Callable[[Message], None]) -> None:
        self.inbox: SimpleQueue[Message] = SimpleQueue()
        self._send = send
        self._service = Service(self._checkpoint)
        self._jobs: dict[int, Job[Message]] = {}
        self._urgencies: dict[int, Urgency] = {}

    @property
    def is_idle(self) -> bool:
        return not self._jobs and self.inbox.empty()

    def take_turn(self) -> None:
        """Read a request or do one piece of work. With nothing to do, sleep until there is."""
        if self._jobs and self.inbox.empty():
            self._advance(min(self._jobs, key=self._urgencies.__getitem__))
            return
        request = self.inbox.get()
        if request.get("ask") == "cancel":
            self._drop(request["id"])
        else:
            self._jobs[request["id"]] = self._service.start(request)
            self._advance(request["id"])

    def _advance(self, number: int) -> None:
        try:
            while not isinstance(news := next(self._jobs[number]), Urgency):
                self._send({"id": number, **news})
            self._urgencies[number] = news
        except StopIteration as end:
            self._finish(number, end.value)
        except Exception:  # One request that fails must not take the others with it.
            self._finish(number, {"error": traceback.format_exc()})

    def _finish(self, number: int, answer: Message) -> None:
        self._drop(number)
        self._send({"id": number, "last": True, **answer})

    def _drop(self, number: int) -> None:
        self._jobs.pop(number, None)
        self._urgencies.pop(number, None)

    def _checkpoint(self) -> None:
        if not self.inbox.empty():
            raise InterruptError


def main() -> NoReturn:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is for the window.
    sys.setswitchinterval(0.001)
    # Load the kernel now: on Windows, loading a library can hang while a thread reads a pipe.
    is_compiled()
    _give_way()
    requests, answers = _pipes()

    def send(message: Message) -> None:
        try:
            answers.write(to_line(message))
            answers.flush()
        except OSError:
            os._exit(0)

    worker = Worker(send)
    Thread(target=_listen, args=(requests, worker.inbox), daemon=True).start()
    while True:
        worker.take_turn()


def _listen(requests: BinaryIO, inbox: SimpleQueue[Message]) -> NoReturn:
    """The pipe closes however the window ends, so this process cannot outlive it."""
    try:
        for line in requests:
            with suppress(ValueError):
                inbox.put(from_line(line))
    finally:
        os._exit(0)


def _pipes() -> tuple[BinaryIO, BinaryIO]:
    """Standard input and output. A program without a console may have no `sys.stdin`."""
    reading, writing = 0, 1
    if sys.platform == "win32":
        import _winapi
        import msvcrt

        reading = msvcrt.open_osfhandle(_winapi.GetStdHandle(_winapi.STD_INPUT_HANDLE), os.O_RDONLY)
        writing = msvcrt.open_osfhandle(_winapi.GetStdHandle(_winapi.STD_OUTPUT_HANDLE), 0)
    return os.fdopen(reading, "rb", closefd=False), os.fdopen(writing, "wb", closefd=False)


def _give_way() -> None:
    """Let the window have the processor whenever it wants it."""
    if sys.platform == "win32":
        import _winapi
        import ctypes

        this_process = ctypes.c_void_p(_winapi.GetCurrentProcess())
        ctypes.windll.kernel32.SetPriorityClass(this_process, _winapi.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(OSError):
            os.nice(5)


if __name__ == "__main__":
    main()
