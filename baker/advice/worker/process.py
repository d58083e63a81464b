"""The worker's process. It reads requests from standard input, and ends when that closes."""

import os
import signal
import sys
from threading import Thread
from typing import BinaryIO, NoReturn

from baker.advice.protocol import HEARTBEAT
from baker.advice.worker.scheduler import Scheduler
from baker.child_setup import lower_priority, standard_pipes
from baker.solver import is_compiled

# On Windows, Qt leaves its read of our pipe pending on a thread of the system's pool. Wine ends
# such a thread after five idle seconds, which cancels the read, and Qt never reads again.
_LONGEST_SLEEP = 2.0 if sys.platform == "win32" else None


def main() -> NoReturn:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is for the window.
    sys.setswitchinterval(0.001)
    # Load the kernel now: on Windows, loading a library can hang while a thread reads a pipe.
    is_compiled()
    lower_priority()
    requests, answers = standard_pipes()

    def send(line: bytes) -> None:
        try:
            answers.write(line)
            answers.flush()
        except OSError:
            os._exit(0)

    scheduler = Scheduler(send)
    Thread(target=_listen, args=(requests, scheduler), daemon=True).start()
    send(HEARTBEAT)
    while True:
        scheduler.take_turn(_LONGEST_SLEEP)


def _listen(requests: BinaryIO, scheduler: Scheduler) -> NoReturn:
    """Posts each request, and exits when the pipe closes, as it does however the window ends."""
    try:
        for line in requests:
            scheduler.post(line)
    finally:
        os._exit(0)
