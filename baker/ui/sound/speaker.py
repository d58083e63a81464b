"""The window's end of the sound process."""

import sys
import time
from math import inf

from PySide6.QtCore import QObject, QProcess

from baker.ui.child_process import start_child

# With no device the process ends at once. A later sound tries again, but no more often than this.
RETRY_SECONDS = 20
# A sound waits this long for a new process. Any later, it would seem to belong to another move.
WAIT_SECONDS = 1.0


class Speaker(QObject):
    """Starts the sound process and sends it sounds to play. Call `stop` before dropping it."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._volume = 0
        self._may_start_at = self._ready_at = -inf
        self._last_sound, self._asked_at = "", -inf
        self._process = process = QProcess(self)
        process.setStandardErrorFile(QProcess.nullDevice())
        process.readyReadStandardOutput.connect(self._on_ready)
        process.finished.connect(self._on_finished)

    @property
    def is_ready(self) -> bool:
        return self.is_running and self._process.bytesAvailable() > 0

    @property
    def is_running(self) -> bool:
        return self._process.state() != QProcess.ProcessState.NotRunning

    def set_volume(self, volume: int) -> None:
        """From 0 to 100. The process is not started until this is above 0."""
        self._volume = volume
        self._send("")

    def play(self, name: str) -> None:
        if self._volume:
            self._last_sound, self._asked_at = name, time.monotonic()
            self._send(name)

    def stop(self) -> None:
        self._volume = 0
        if self.is_running:
            self._process.kill()
            self._process.waitForFinished(1000)

    def _on_ready(self) -> None:
        self._ready_at = time.monotonic()
        self._repeat_last_sound()

    def _on_finished(self) -> None:
        """A device that fails some time after it was opened has usually made way for another."""
        had_device = bool(self._process.readAllStandardOutput().size())
        if had_device and self._asked_at >= self._ready_at:
            self._may_start_at = -inf
            self._repeat_last_sound()

    def _repeat_last_sound(self) -> None:
        if self._volume and time.monotonic() - self._asked_at < WAIT_SECONDS:
            self._send(self._last_sound)

    def _send(self, name: str) -> None:
        if self.is_ready:
            self._process.write(f"{self._volume} {name}\n".encode())
            if sys.platform != "win32":  # where Qt has already begun to write
                self._process.waitForBytesWritten(0)  # Now, and not after the next paint.
        elif self._volume and not self.is_running and time.monotonic() >= self._may_start_at:
            self._may_start_at = time.monotonic() + RETRY_SECONDS
            start_child(self._process, "--sound-output")
