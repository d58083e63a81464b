"""Has decks drawn, one at a time, each by a new process that has a time limit."""

import logging
import os
from collections.abc import Callable
from functools import partial

import msgspec
from PySide6.QtCore import QCoreApplication, QLocale, QObject, QProcess, QTimer

from baker.ui.child_process import start_child
from baker.ui.external_decks.deck_files import DeckFile
from baker.ui.external_decks.drawing import REFUSED, Drawing, Order, Refusal
from baker.ui.external_decks.faults import Cause, DeckError

Hear = Callable[[Drawing | DeckError], None]


class DrawingQueue(QObject):
    def __init__(self, seconds: int, parent: QObject) -> None:
        super().__init__(parent)
        self._seconds = seconds
        self._waiting: dict[str, tuple[Order, Hear]] = {}  # by the deck's id
        self._running: tuple[str, Order, Hear] | None = None
        self._is_late = False
        self._process = process = QProcess(self)
        process.finished.connect(self._on_finished)
        process.errorOccurred.connect(self._on_error)
        self._deadline = QTimer(self, singleShot=True, interval=seconds * 1000)
        self._deadline.timeout.connect(self._give_up)
        self._starter = QTimer(self, singleShot=True)
        self._starter.timeout.connect(self._start_next)
        self.destroyed.connect(partial(_end, process))
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self._quit)

    @property
    def is_busy(self) -> bool:
        return self._running is not None or bool(self._waiting)

    def order(self, deck: str, file: DeckFile, width: int, hear: Hear, *, wait: int = 0) -> None:
        """An order for a deck that is still waiting takes the old one's place, and goes first.

        Nothing starts for `wait` milliseconds, so that an order may yet be replaced.
        """
        order = Order(os.fsencode(file.path), file.edition, width, QLocale().name(), self._seconds)
        was_waiting = self._waiting.pop(deck, None) is not None
        if self._running is None or self._running[:2] != (deck, order):
            new = {deck: (order, hear)}
            self._waiting = new | self._waiting if was_waiting else self._waiting | new
            self._starter.start(wait)

    def cancel(self, deck: str) -> None:
        """Drop its order, unless that has been begun."""
        self._waiting.pop(deck, None)

    def cancel_all(self) -> None:
        self._waiting.clear()

    def _start_next(self) -> None:
        if self._running is None and self._waiting:
            deck = next(iter(self._waiting))
            order, hear = self._waiting.pop(deck)
            self._running, self._is_late = (deck, order, hear), False
            self._deadline.start()
            start_child(self._process, "--draw-deck")
            if self._running is not None:  # On Windows, a start can fail before it returns.
                self._process.write(msgspec.json.encode(order))
                self._process.closeWriteChannel()

    def _give_up(self) -> None:
        self._is_late = True
        self._process.kill()

    def _on_error(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._answer(DeckError(Cause.CRASHED))

    def _on_finished(self, code: int, status: QProcess.ExitStatus) -> None:
        output = self._process.readAllStandardOutput().data()
        printed = bytes(self._process.readAllStandardError().data()).decode(errors="replace")
        answer: Drawing | DeckError = DeckError(Cause.CRASHED)
        try:
            if status == QProcess.ExitStatus.NormalExit and code == 0:
                answer = msgspec.msgpack.decode(output, type=Drawing)
            elif status == QProcess.ExitStatus.NormalExit and code == REFUSED:
                answer = msgspec.msgpack.decode(output, type=Refusal).error()
            elif self._is_late:
                answer = DeckError(Cause.TOO_SLOW, n=self._seconds)
            else:
                logging.getLogger(__name__).error("The renderer ended with %s.\n%s", code, printed)
        finally:
            self._answer(answer)

    def _answer(self, answer: Drawing | DeckError) -> None:
        running, self._running = self._running, None
        self._deadline.stop()
        if not self._starter.isActive():
            self._starter.start(0)
        if running is not None:
            running[2](answer)

    def _quit(self) -> None:
        self.cancel_all()
        _end(self._process)


def _end(process: QProcess) -> None:
    process.blockSignals(True)
    if process.state() != QProcess.ProcessState.NotRunning:
        process.kill()
        process.waitForFinished(1000)
