"""The installed external decks: `python -m tests.benchmarks decks`."""

import tempfile
import time
from itertools import pairwise

from tests.benchmarks.measuring import BAKER, ask_child, end, launch_python, open_window, pause
from tests.desktop import Desktop

SIZE = 1366, 768
LARGER = [(1366 + 55 * step, 768 + 31 * step) for step in range(1, 11)]
LAUNCHES = 5


def measure():
    """Each deck's row, after one for Baker's own. A stall is a gap between a timer's ticks."""
    from PySide6.QtCore import Qt, QTimer

    player = open_window("freecell", 617, SIZE)
    player.worker.stop()
    window, library, ticks = player.window, player.window.decks.library, []
    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.monotonic()))
    timer.start()

    def watch(*steps):
        """The seconds until all is drawn, and the longest stall in milliseconds."""
        ticks[:] = [time.monotonic()]
        for step in steps:
            step()
            pause(0.05)
        while library.is_busy:
            pause(0.01)
        seconds = time.monotonic() - ticks[0]
        pause(0.1)
        return seconds, max(later - first for first, later in pairwise(ticks)) * 1000

    def row(id, name):
        window.session.change_settings(deck="bold")
        watch(lambda: window.resize(*SIZE))
        drawing = watch(lambda: id != "classic" and library.prepare(id))
        choosing = watch(lambda: window.session.change_settings(deck=id))
        resizing = watch(*(lambda size=size: window.resize(*size) for size in LARGER))
        return [library.fault(id) or name, *drawing, choosing[1], resizing[1]]

    rows = [row("classic", "Baker's own"), *(row(deck.id, deck.name) for deck in library.decks())]
    window.close()
    return rows


def first_paint(desktop, env):
    """The median of several launches, after one that fills the cache."""
    times = []
    for _ in range(LAUNCHES + 1):
        process, seconds = launch_python(desktop, BAKER, env)
        time.sleep(1)
        end(process)
        times.append(seconds)
    return sorted(times[1:])[LAUNCHES // 2] * 1000


def main(argv):
    with Desktop() as desktop, tempfile.TemporaryDirectory() as folder:
        env = {"BAKER_DATA_DIR": f"{folder}/data", "BAKER_LOCAL_DIR": f"{folder}/local"}
        own = first_paint(desktop, env)
        rows = ask_child(desktop, __name__, "measure()", env)
        last = first_paint(desktop, env)
    print("| Deck | First drawing | Longest stall: meanwhile | on choosing it | in a resize |")
    print("|---|---|---|---|---|")
    for name, seconds, *stalls in rows:
        print(f"| {name} | {seconds:.1f} s | " + " | ".join(f"{s:.0f} ms" for s in stalls) + " |")
    print(f"\nLaunch to first paint: {own:.0f} ms, and {last:.0f} ms with {rows[-1][0]}")
