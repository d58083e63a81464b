"""Runs the window, with the solver, sound and the other services round it, until it is closed."""

import gc
import sys
from contextlib import ExitStack

from PySide6.QtCore import QTimer, SignalInstance
from PySide6.QtWidgets import QApplication

from baker.play.start.first_game import LaunchRequest
from baker.storage.store import Store
from baker.ui.app.crash import CrashReporter
from baker.ui.app.instance import LaunchListener
from baker.ui.app.page_preparer import PagePreparer
from baker.ui.app.termination import Termination
from baker.ui.app.worker_process import WorkerProcess
from baker.ui.art.paint import release_svgs
from baker.ui.sound.effects import SoundEffects
from baker.ui.sound.speaker import Speaker
from baker.ui.window.main_window import open_window

# Qt never paints a window that starts minimised.
_PAINT_WAIT_MS = 1000


def run_window(
    application: QApplication, store: Store, request: LaunchRequest, requested: SignalInstance
) -> int:
    """Return the exit code. `requested` brings the desktop's later requests."""
    window = open_window(store, request)
    worker, speaker = WorkerProcess(window.session.advice, window), Speaker(window)

    def end() -> None:
        window.save()
        QApplication.exit()

    def start_processes() -> None:
        worker.start()
        SoundEffects(window.session, window.view, speaker)
        release_svgs()
        PagePreparer(window)

    def hurry() -> None:
        if starter.isActive():
            starter.start(0)

    # They start after the first paint, so that they do not compete with it for the processor.
    starter = QTimer(window, singleShot=True)
    starter.timeout.connect(start_processes)
    starter.start(_PAINT_WAIT_MS)
    window.view.painted.connect(hurry)
    with ExitStack() as at_exit:
        at_exit.callback(setattr, sys, "excepthook", sys.__excepthook__)
        sys.excepthook = CrashReporter(window).report
        application.commitDataRequest.connect(lambda _manager: window.save())
        requested.connect(window.receive)
        LaunchListener(store.location.usual, window.receive, window)
        Termination(end, window)
        at_exit.callback(worker.stop)
        at_exit.callback(speaker.stop)
        gc.freeze()
        gc.enable()
        return application.exec()
