"""How soon a sound is heard, whether it has gaps, and what the sound process costs."""

import os
import time
from statistics import median

from PySide6.QtCore import QCoreApplication

from baker.ui.sound.mixer import load_sounds
from baker.ui.sound.speaker import Speaker
from tests.benchmarks.measuring import children, cpu_seconds, pause, resident_mib
from tests.sound_server import SoundServer, missing_sound_tools


def delay(server, speaker):
    """Milliseconds from asking for a sound until the recorder has its first sample."""
    asked = time.monotonic()
    speaker.play("place")
    while server.first_heard_at is None:
        time.sleep(0.005)
    heard = server.first_heard_at
    server.listen()
    return (heard - asked) * 1000


def main(argv):
    if missing_sound_tools():
        print(f"This needs {' and '.join(missing_sound_tools())}.")
        return
    runs = int(argv[0]) if argv else 10
    application = QCoreApplication.instance() or QCoreApplication([])
    with SoundServer() as server:
        os.environ.update(server.start().environment)
        others, speaker = set(children(os.getpid())), Speaker(application)
        speaker.set_volume(100)
        while not speaker.is_ready:
            pause(0.05)
        (process,) = set(children(os.getpid())) - others
        for state, rest in (("stopped", 3.5), ("running", 0)):
            delays = [time.sleep(rest) or delay(server, speaker) for _ in range(runs)]
            print(f"Device {state}: median {median(delays):.0f} ms, worst {max(delays):.0f} ms")
        win = bytes(load_sounds()["win"]).strip(b"\0")
        whole = sum(speaker.play("win") or win in bytes(server.listen()) for _ in range(runs))
        print(f"The longest sound arrived without a gap {whole} times in {runs}")
        time.sleep(4)
        before = cpu_seconds(process)
        time.sleep(5)
        print(f"Idle: {(cpu_seconds(process) - before) * 200:.2f} ms of CPU a second")
        print(f"Memory of the sound process: {resident_mib(process):.0f} MiB")
        speaker.stop()
