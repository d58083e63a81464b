"""Spreading work over several cores."""

import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

Item = TypeVar("Item")
Output = TypeVar("Output")

# Sending work costs as much as a quick item does, so items go in batches that take this long.
_BATCH_SECONDS = 0.02
_LARGEST_BATCH = 64
# How many batches each worker may run ahead of one slow item. A range can have two billion.
_AHEAD = 128
# Python cannot wait on more than 63 handles on Windows.
_MOST_JOBS = 60


def map_in_order(
    work: Callable[[Item], Output], items: Iterable[Item], jobs: int
) -> Generator[Output, None, None]:
    """`work` of each item, in order. Closing the generator ends the workers at once."""
    jobs = min(jobs, max(os.cpu_count() or 1, 2), _MOST_JOBS)
    if jobs <= 1:
        yield from map(work, items)
        return

    import multiprocessing
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait

    # Spawning is the one way to start that every system has, so all of them behave alike.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    waiting = iter(items)
    running: deque[Future[tuple[list[Output], float]]] = deque()
    size, ahead = 1, 2 * jobs
    try:
        while True:
            while len(running) < ahead and (batch := list(islice(waiting, size))):
                with _interrupts_deferred():
                    running.append(pool.submit(_run_batch, work, batch))
            if not running:
                return
            # On Windows, Ctrl+C cannot break a wait that has no time limit.
            if wait([running[0]], timeout=_BATCH_SECONDS).done:
                outputs, seconds = running.popleft().result()
                yield from outputs
                size = min(2 * size, _LARGEST_BATCH) if seconds < _BATCH_SECONDS else 1 + size // 3
            else:
                ahead = min(ahead + jobs, _AHEAD * jobs)
    except BrokenExecutor:
        raise ChildProcessError("a worker process was killed, perhaps for lack of memory") from None
    finally:
        for worker in multiprocessing.active_children():
            worker.terminate()
        pool.shutdown()


def _run_batch(work: Callable[[Item], Output], batch: list[Item]) -> tuple[list[Output], float]:
    """`work` of each item, and the seconds that they took together."""
    start = time.perf_counter()
    return list(map(work, batch)), time.perf_counter() - start


@contextmanager
def _interrupts_deferred() -> Iterator[None]:
    """Put off Ctrl+C until the end. Workers started meanwhile inherit the block, and keep it."""
    held = []
    previous = signal.signal(signal.SIGINT, lambda number, _frame: held.append(number))
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
        signal.signal(signal.SIGINT, previous)
        if held:
            signal.raise_signal(signal.SIGINT)


def _start_worker() -> None:
    """Leave Ctrl+C to the parent, and never outlive it, even if it is killed."""
    import multiprocessing

    def follow_parent() -> None:
        parent = multiprocessing.parent_process()
        if parent is not None:
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()
