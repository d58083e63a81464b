"""Runs the advice worker, and replaces one that dies or stops answering."""

import logging

from PySide6.QtCore import QObject, QProcess, QTimer

from baker.advice.client import AdviceClient
from baker.ui.child_process import start_child

# Milliseconds to wait after each death in a row. After the last, only a new request tries again.
_RESTART_DELAYS = (100, 500, 2000)
_LATE_RESTART_DELAY = 5000

# A busy worker writes twice a second. Its silence is counted in timer ticks, not by the clock: a
# machine that sleeps or a window that stalls then adds one tick, however long it lasts.
_TICK_MS = 1000
_SILENT_TICKS = 4
# A first start can be slow, as when a virus scanner reads every file.
_SILENT_TICKS_AT_START = 20


class WorkerProcess(QObject):
    """Carries the client's messages to and from the worker. Call `stop` before dropping it."""

    def __init__(self, client: AdviceClient, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._connection = client.connection
        self._process: QProcess | None = None
        self._is_wanted = False
        self._deaths = 0
        self._ticks_left = 0
        self._restart = QTimer(self, singleShot=True)
        self._restart.timeout.connect(self._launch)
        self._reading = QTimer(self, singleShot=True)
        self._reading.timeout.connect(self._read)
        self._watchdog = QTimer(self, interval=_TICK_MS)
        self._watchdog.timeout.connect(self._on_tick)

    def start(self) -> None:
        if not self._is_wanted:
            self._is_wanted, self._deaths = True, 0
            self._connection.requests_changed.add(self._set_timers)
            self._launch()

    def stop(self) -> None:
        if self._is_wanted:
            self._is_wanted = False
            self._connection.requests_changed.remove(self._set_timers)
            self._restart.stop()
            self._discard_process()
            self._connection.detach()

    def _launch(self) -> None:
        self._process = process = QProcess(self)
        self._ticks_left = _SILENT_TICKS_AT_START
        process.readyReadStandardOutput.connect(self._reading.start)
        process.finished.connect(self._on_finished)
        process.errorOccurred.connect(self._on_error)
        start_child(process, "--worker")
        if self._process is process:  # On Windows, a start can fail before `start` returns.
            self._connection.attach(process.write)
            self._set_timers()

    def _set_timers(self) -> None:
        """Run the watchdog or the restart timer, but only while a request is open."""
        if not self._connection.is_waiting:
            self._watchdog.stop()
        elif self._process is None:
            if not self._restart.isActive():
                self._restart.start(_LATE_RESTART_DELAY)
        elif not self._watchdog.isActive():
            self._watchdog.start()

    def _read(self) -> None:
        """Read one line in each turn, so that one whose handler raises holds up no other."""
        if self._process is None or not self._process.canReadLine():
            return
        line = bytes(self._process.readLine().data())
        self._ticks_left = _SILENT_TICKS
        self._reading.start()
        if self._connection.receive(line):
            # Only a worker that got through everything is sound: any one request might kill it.
            self._deaths = 0

    def _on_tick(self) -> None:
        self._ticks_left -= 1
        if self._ticks_left <= 0:
            self._replace_worker("It stopped answering.")

    def _on_error(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart and self._process is not None:
            self._replace_worker(self._process.errorString())

    def _on_finished(self, exit_code: int) -> None:
        self._replace_worker(f"Its exit code was {exit_code}.")

    def _replace_worker(self, cause: str) -> None:
        printed = bytes(self._process.readAllStandardError().data()) if self._process else b""
        message = "The worker ended. %s\n%s"
        logging.getLogger(__name__).error(message, cause, printed.decode(errors="replace"))
        self._discard_process()
        self._deaths += 1
        gives_up = self._deaths > len(_RESTART_DELAYS)
        if not gives_up:
            self._restart.start(_RESTART_DELAYS[self._deaths - 1])
        self._connection.detach(is_down=True)
        if gives_up:
            self._connection.fail_all()
            if not self._connection.is_waiting:
                self._restart.stop()

    def _discard_process(self) -> None:
        self._watchdog.stop()
        process, self._process = self._process, None
        if process is not None:
            process.blockSignals(True)
            if process.state() != QProcess.ProcessState.NotRunning:
                process.kill()
                process.waitForFinished(1000)
            process.deleteLater()
