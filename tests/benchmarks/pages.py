"""How long each page takes to open, with no results and with 100,000.

    python -m tests.benchmarks pages

The time runs from the key to the end of the page's first paint. Each first opening is in a new
process, once the window has done what it does by itself in its first seconds.
"""

import tempfile
import time
from statistics import median

from tests.benchmarks import measuring, storage
from tests.desktop import Desktop

KEYS = {"Play": "D", "Tour": "Shift+T", "Learn": "L", "Progress": "Ctrl+I", "Set Up": "Ctrl+E"}
PROCESSES, AGAIN = 5, 5


def open_page(player, key):
    """Milliseconds until the window has been painted with the page in it."""
    from PySide6.QtCore import QEvent, QObject

    class PaintWatcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() != QEvent.Type.UpdateRequest:
                return False
            watched.event(event)
            if window.stack.page is not None:
                ended.append(time.perf_counter())
            return True

    window, ended = player.window, []
    window.installEventFilter(watcher := PaintWatcher())
    began = time.perf_counter()
    player.keys(key)
    while not ended:
        player.application.processEvents()
    window.removeEventFilter(watcher)
    return (ended[0] - began) * 1000


def openings(key):
    """The first opening, and the median of the later ones."""
    from baker.ui.app.page_preparer import PagePreparer

    player = measuring.open_window("bakers-dozen", 2, (1366, 768))
    preparer = PagePreparer(player.window)
    while preparer.isActive() or not player.session.store.log.is_ready:
        measuring.pause(0.2)
    player.session.store.restore_log_from_archive().join()
    player.worker.stop()
    times = []
    for _ in range(1 + AGAIN):
        measuring.pause(0.3)
        times.append(open_page(player, key))
        measuring.pause(0.3)
        player.keys("Esc")
    player.session.store.close()
    return times[0], median(times[1:])


def main(_argv):
    with tempfile.TemporaryDirectory() as scratch, Desktop() as desktop:
        envs = [
            {"BAKER_DATA_DIR": f"{scratch}/{name}", "BAKER_LOCAL_DIR": f"{scratch}/local"}
            for name in ("empty", "full")
        ]
        fill = f"fill(m.Path({envs[1]['BAKER_DATA_DIR']!r}))"
        measuring.ask_child(desktop, storage.__name__, fill, envs[1])
        print(f"| Page | First | Again | First, with {storage.RESULTS:,} | Again |")
        for name, key in KEYS.items():
            figures = []
            for env in envs:
                call = f"openings({key!r})"
                runs = [measuring.ask_child(desktop, __name__, call, env) for _ in range(PROCESSES)]
                figures += map(median, zip(*runs, strict=True))
            print(f"| {name} |", " | ".join(f"{each:.0f} ms" for each in figures), "|", flush=True)
