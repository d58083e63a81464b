"""What joins the window once its table has been seen: the session, the solver and sound."""

import gc
import sys
from contextlib import ExitStack

from PySide6.QtWidgets import QApplication

from baker.play.session import Session
from baker.play.start.first_game import LaunchRequest
from baker.ui.app.crash import CrashReporter
from baker.ui.app.instance import Listener
from baker.ui.app.termination import Termination
from baker.ui.app.worker_process import WorkerProcess
from baker.ui.art.paint import release_drawings
from baker.ui.sound.effects import SoundEffects
from baker.ui.sound.speaker import Speaker
from baker.ui.window.main_window import Window
from baker.ui.window.wiring import Wiring


def start_services(window: Window, request: LaunchRequest, at_exit: ExitStack) -> None:
    def end() -> None:
        window.save()
        QApplication.exit()

    at_exit.callback(setattr, sys, "excepthook", sys.__excepthook__)
    sys.excepthook = CrashReporter(window).report
    session = Session(window.store, request)
    Wiring(window, session)
    Listener(window.store.location.usual, window.receive, window)
    Termination(end, window)
    worker, speaker = WorkerProcess(session.advice, window), Speaker(window)
    worker.start()
    at_exit.callback(worker.stop)
    at_exit.callback(speaker.stop)
    SoundEffects(session, window.view, speaker)
    gc.freeze()
    gc.enable()
    release_drawings()
