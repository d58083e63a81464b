"""The line to the worker process: requests out, answers in, and a new worker when one dies."""

import itertools
import logging
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QProcess, QTimer, Signal

import baker
from baker.advice.messages import Message, from_line, to_line

# Milliseconds to wait after each death in a row. After the last, only a new request tries again.
_RESTART_DELAYS = (100, 500, 2000)
_REST = 5000


class _Request(NamedTuple):
    message: Message
    answered: Callable[[Message], None]
    failed: Callable[[], None]


def worker_command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, "--worker"]
    return [sys.executable, "-m", "baker.advice.worker"]


class WorkerLink(QObject):
    died = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._process: QProcess | None = None
        self._requests: dict[int, _Request] = {}
        self._numbers = itertools.count(1)
        self._is_wanted = False
        self._deaths = 0
        self._restart = QTimer(self, singleShot=True)
        self._restart.timeout.connect(self._launch)
        self._reading = QTimer(self, singleShot=True)
        self._reading.timeout.connect(self._read)

    def start(self) -> None:
        if not self._is_wanted:
            self._is_wanted, self._deaths = True, 0
            self._launch()

    def stop(self) -> None:
        self._is_wanted = False
        self._restart.stop()
        self._discard_process()

    @property
    def is_down(self) -> bool:
        """Whether the worker has died, and no other has taken its place yet."""
        return self._is_wanted and self._process is None

    def process_id(self) -> int | None:
        return (self._process and self._process.processId()) or None

    def ask(
        self, message: Message, answered: Callable[[Message], None], failed: Callable[[], None]
    ) -> int:
        """Send a request now, or once there is a worker. Returns its number, for `cancel`."""
        number = next(self._numbers)
        self._requests[number] = _Request({"id": number, **message}, answered, failed)
        self._write(self._requests[number].message)
        if self.is_down and not self._restart.isActive():
            self._restart.start(_REST)
        return number

    def cancel(self, number: int | None) -> None:
        """No more answers to this request are passed on, not even those already on their way."""
        if number in self._requests:
            del self._requests[number]
            self._write({"id": number, "ask": "cancel"})

    def _launch(self) -> None:
        self._process = process = QProcess(self)
        # `python -m` looks in the working directory first, so this finds the very same Baker.
        process.setWorkingDirectory(str(Path(baker.__file__).parent.parent))
        process.readyReadStandardOutput.connect(self._reading.start)
        process.finished.connect(self._mourn)
        process.errorOccurred.connect(self._check_start)
        program, *arguments = worker_command()
        process.start(program, arguments)
        for request in self._requests.values():
            self._write(request.message)

    def _write(self, message: Message) -> None:
        if self._process is not None:
            self._process.write(to_line(message))

    def _read(self) -> None:
        """One answer at a time, so that one which opens a dialog or raises holds up no other."""
        if self._process is None or not self._process.canReadLine():
            return
        line = bytes(self._process.readLine().data())
        self._reading.start()
        try:
            answer = from_line(line)
        except ValueError:  # Something else in that process printed a line.
            return
        self._pass_on(answer)

    def _pass_on(self, answer: Message) -> None:
        request = self._requests.get(answer["id"])
        if request is None:
            return
        if "last" in answer:
            del self._requests[answer["id"]]
        if not self._requests:
            # Only a worker that got through everything is sound: any one request might kill it.
            self._deaths = 0
        if "error" in answer:
            logging.getLogger(__name__).error("The worker failed: %s", answer["error"])
            request.failed()
        else:
            request.answered(answer)

    def _check_start(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._mourn()

    def _mourn(self) -> None:
        if self._process is not None:
            last_words = bytes(self._process.readAllStandardError().data()).decode(errors="replace")
            cause = last_words or self._process.errorString()
            logging.getLogger(__name__).warning("The worker ended: %s", cause)
        self._discard_process()
        self._deaths += 1
        if self._deaths <= len(_RESTART_DELAYS):
            self._restart.start(_RESTART_DELAYS[self._deaths - 1])
        else:
            for number in list(self._requests):
                if request := self._requests.pop(number, None):
                    request.failed()
        self.died.emit()

    def _discard_process(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            process.blockSignals(True)
            if process.state() != QProcess.ProcessState.NotRunning:
                process.kill()
                process.waitForFinished(1000)
            process.deleteLater()
