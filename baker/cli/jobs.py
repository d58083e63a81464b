"""Spreading work over several cores."""

import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

# How far the workers may run ahead of one slow item. A range can have two billion.
_AHEAD = 1024
# Python cannot wait on more than 63 handles on Windows.
_MOST_JOBS = 60


def in_order(
    work: Callable[[Item], Outcome], items: Iterable[Item], jobs: int
) -> Generator[Outcome, None, None]:
    """`work` of each item, in order. Closing the generator ends the workers at once."""
    jobs = min(jobs, max(os.cpu_count() or 1, 2), _MOST_JOBS)
    if jobs <= 1:
        yield from map(work, items)
        return

    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor, wait

    # Spawning is the one way to start that every system has, so all of them behave alike.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    waiting = iter(items)
    try:
        with _interrupts_held():
            running = deque(pool.submit(work, item) for item in islice(waiting, jobs))
        while running:
            running.extend(
                pool.submit(work, item) for item in islice(waiting, _AHEAD - len(running))
            )
            first = running.popleft()
            # On Windows, Ctrl+C cannot break a wait that has no time limit.
            while not wait([first], timeout=0.2).done:
                pass
            yield first.result()
    finally:
        for worker in multiprocessing.active_children():
            worker.terminate()
        pool.shutdown()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Workers started meanwhile inherit deafness to Ctrl+C, so it cannot break their start-up."""
    previous = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)


def _start_worker() -> None:
    """Leave Ctrl+C to the parent, and never outlive it, even if it is killed."""
    import multiprocessing
    import threading

    def follow_parent() -> None:
        parent = multiprocessing.parent_process()
        if parent is not None:
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()
