"""What the window's benchmarks share. They need Linux, for Xvfb and /proc."""

import json
import subprocess
import sys
import time
from pathlib import Path

from tests.desktop import wait_for

# Runs the real program, and prints the time of its first paint. It takes input from then on.
BAKER = """
import gc, sys, time
from baker.cli import main
import baker.ui.app.launch
gc.disable()  # As the program does before these imports.
from PySide6.QtCore import QTimer
from baker.ui.app import application
from baker.ui.window import main_window
class Timed(main_window.Window):
    def __init__(self, session):
        super().__init__(session)
        self.view.painted.connect(lambda: QTimer.singleShot(0, self.report))
    def report(self):
        print(time.monotonic(), flush=True)
main_window.Window = Timed
main(sys.argv[1:])
"""
EMPTY_WINDOW = """
import time
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow
class Empty(QMainWindow):
    def paintEvent(self, event):
        QTimer.singleShot(0, lambda: print(time.monotonic(), flush=True))
application, window = QApplication([]), Empty()
window.resize(window.screen().availableSize() * 0.9)  # as Baker does
window.show()
application.exec()
"""


def percentile(values, share):
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]


def cpu_seconds(process_id):
    tasks = Path(f"/proc/{process_id}/task").iterdir()
    return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9


def resident_mib(process_id):
    status = Path(f"/proc/{process_id}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1024


def private_mib(process_id):
    """The part of the resident set that no other process shares."""
    lines = Path(f"/proc/{process_id}/smaps_rollup").read_text().splitlines()
    return sum(int(line.split()[1]) for line in lines if line.startswith("Private_")) / 1024


def children(process_id):
    found = subprocess.run(["pgrep", "-P", str(process_id)], capture_output=True, text=True)
    return list(map(int, found.stdout.split()))


def wait_until_idle(process_id):
    def is_idle():
        before = cpu_seconds(process_id)
        time.sleep(1)
        return cpu_seconds(process_id) == before

    wait_for(is_idle, 600)


def launch_python(desktop, code, env):
    """The process, and the seconds from starting it to its first paint."""
    started = time.monotonic()
    process = desktop.start(sys.executable, "-c", code, env=env, stdout=subprocess.PIPE)
    return process, float(process.stdout.readline()) - started


def end(process):
    process.terminate()
    process.wait()
    time.sleep(0.3)


def ask_child(desktop, module, function, env):
    """Call a function in a new process on the desktop, and return what it returns."""
    code = f"import json, {module} as m; print(json.dumps(m.{function}))"
    return json.loads(
        desktop.start(sys.executable, "-c", code, env=env, stdout=subprocess.PIPE).stdout.read()
    )


def open_window(game, deal, size):
    """The real window in this process, painted, with its worker started."""
    from msgspec.structs import replace
    from PySide6.QtTest import QTest

    from baker.play.start.first_game import LaunchRequest
    from baker.storage.locations import usual_folder
    from baker.storage.store import Store
    from baker.ui.app.application import Application
    from baker.ui.app.worker_process import WorkerProcess
    from baker.ui.window import main_window
    from tests.ui.player import Player

    application = Application()
    store = Store(usual_folder())
    store.save_window_state(replace(store.window_state, told_hint_is_help=True))
    window = main_window.open_window(store, LaunchRequest(game, deal))
    window.resize(*size)
    QTest.qWaitForWindowActive(window)
    window.session.scored.greeting.dismiss()
    player = Player(window, WorkerProcess(window.session.advice, window))
    player.worker.start()
    pause(0.5)
    player.application = application
    return player


def pause(seconds):
    """Run the event loop. QTest.qWait would keep Python's other threads from running."""
    from PySide6.QtCore import QEventLoop, QTimer

    loop = QEventLoop()
    QTimer.singleShot(max(round(seconds * 1000), 0), loop, loop.quit)
    loop.exec()
