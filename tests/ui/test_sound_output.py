"""When the sound process stops its device."""

import threading
from array import array

import pytest

from baker.ui.sound import output
from baker.ui.sound.mixer import RATE, Mixer


class Device:
    """It takes a second of samples for each second that the process sleeps."""

    def __init__(self):
        self.taken, self.is_running = [], False

    def start(self, source):
        self.source, self.is_running = source, True

    def stop(self):
        self.is_running = False

    def sleep(self, seconds):
        self.taken += self.source.send(round(seconds * RATE))


@pytest.mark.parametrize("seconds", [0.1, 1.49, 1.8, 2.99])
def test_the_end_of_a_sound_has_left_the_buffer_before_the_device_stops(seconds, monkeypatch):
    sound, device, asked = array("h", [99]) * round(seconds * RATE), Device(), threading.Event()
    monkeypatch.setattr(output, "time", device)
    mixer = Mixer({"tone": sound})
    mixer.play("tone")
    asked.set()
    output._play_until_silent(device, mixer, asked)
    assert not device.is_running
    assert device.taken[: len(sound)] == list(sound)
    assert 0.5 * RATE < len(device.taken) - len(sound) <= 3 * RATE
