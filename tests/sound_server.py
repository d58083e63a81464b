"""A real PulseAudio server with no hardware, and a recording of all that is played to it."""

import shutil
import subprocess
import tempfile
import threading
import time
from array import array
from contextlib import ExitStack
from pathlib import Path

from tests.desktop import wait_for

RATE = 48_000
TOOLS = ("pulseaudio", "parec")


def missing_sound_tools():
    return [tool for tool in TOOLS if not shutil.which(tool)]


class SoundServer(ExitStack):
    """`environment` sends a program's sound to it. It can be stopped, and started again."""

    def __init__(self):
        super().__init__()
        self._folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        # Without its settings ALSA has no device, so nothing falls back to real speakers.
        self.environment = {
            "PULSE_SERVER": f"unix:{self._folder}/socket",
            "ALSA_CONFIG_PATH": str(self._folder / "none"),
        }
        self._running = self.enter_context(ExitStack())
        self._recording = bytearray()
        self.first_heard_at = None

    def start(self):
        socket = self._folder / "socket"
        socket.unlink(missing_ok=True)
        self._run(
            *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"),
            *("-L", f"module-null-sink sink_name=t rate={RATE} channels=1 norewinds=1"),
            *("-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"),
        )
        wait_for(socket.exists)
        form = "--format=s16ne", "--channels=1", f"--rate={RATE}", "--latency-msec=5"
        recorder = self._run("parec", "-d", "t.monitor", *form)
        reader = threading.Thread(target=self._record, args=(recorder.stdout,), daemon=True)
        self._running.callback(reader.join)
        self._running.callback(recorder.kill)
        self.forget()
        reader.start()
        wait_for(lambda: self._recording)
        return self

    def stop(self):
        self._running.close()

    def forget(self):
        del self._recording[: len(self._recording) // 2 * 2]
        self.first_heard_at = None

    def heard(self):
        """The samples since `forget`, without the silence at either end."""
        recording = bytes(self._recording)
        start = (len(recording) - len(recording.lstrip(b"\0"))) // 2
        end = min((len(recording.rstrip(b"\0")) + 1) // 2, len(recording) // 2)
        return array("h", recording[start * 2 : end * 2])

    def listen(self):
        """Wait for a sound and for its end, and return it."""
        wait_for(lambda: self.first_heard_at and not any(self._recording[-RATE // 2 :]))
        samples = self.heard()
        self.forget()
        return samples

    def _run(self, program, *arguments):
        home = {"HOME": str(self._folder), "XDG_RUNTIME_DIR": str(self._folder)}
        process = subprocess.Popen(
            [shutil.which(program), *arguments],
            env=home | self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self._running.enter_context(process)
        self._running.callback(process.kill)
        return process

    def _record(self, stream):
        while chunk := stream.read1():
            self._recording += chunk
            if self.first_heard_at is None and any(chunk):
                self.first_heard_at = time.monotonic()
