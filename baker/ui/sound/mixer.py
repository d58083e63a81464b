"""Adds up the sounds that are playing. It knows nothing of devices."""

import wave
from array import array
from collections import deque
from collections.abc import Sequence
from itertools import zip_longest
from math import copysign, tanh

from baker.resource_files import resource_path

RATE = 48_000
_FULL_SCALE = 32767
_KNEE = 0.7 * _FULL_SCALE  # Louder than this, a sum is rounded off so that it never clips.
# Copies of one sound that start closer together than this are heard as one harsh sound.
_SHORTEST_REPEAT = RATE // 40


def load_sounds() -> dict[str, Sequence[int]]:
    sounds: dict[str, Sequence[int]] = {}
    for path in resource_path("sounds").glob("*.wav"):
        with wave.open(str(path)) as file:
            sounds[path.stem] = array("h", file.readframes(file.getnframes()))
    return sounds


class Mixer:
    """Mixes sounds. One thread may call `play` and set `volume` while another calls `mix`."""

    def __init__(self, sounds: dict[str, Sequence[int]]) -> None:
        self.volume = 100
        self.frames_mixed = 0
        self._sounds = sounds
        self._asked: deque[str] = deque()
        self._playing: list[tuple[str, int]] = []  # each with the frames already played
        self._gain = 0.0

    @property
    def is_silent(self) -> bool:
        return not (self._asked or self._playing)

    def play(self, name: str) -> None:
        self._asked.append(name)

    def mix(self, frames: int) -> "array[int]":
        self.frames_mixed += frames
        gain = (self.volume / 100) ** 2  # Squared, equal steps of volume sound about equal.
        old_gain, self._gain = self._gain if self._playing else gain, gain
        while self._asked:
            name = self._asked.popleft()
            if all(other != name or at >= _SHORTEST_REPEAT for other, at in self._playing):
                self._playing.append((name, 0))
        if not self._playing:
            return array("h", bytes(2 * frames))
        parts = [self._sounds[name][at : at + frames] for name, at in self._playing]
        self._playing = [
            (name, at + frames)
            for name, at in self._playing
            if at + frames < len(self._sounds[name])
        ]
        slope = (gain - old_gain) / frames  # A sudden change of volume would click.
        columns = zip_longest(bytes(frames), *parts, fillvalue=0)
        return array("h", [_limit(sum(c) * (old_gain + slope * i)) for i, c in enumerate(columns)])


def _limit(sample: float) -> int:
    if abs(sample) > _KNEE:
        room = _FULL_SCALE - _KNEE
        sample = copysign(_KNEE + room * tanh((abs(sample) - _KNEE) / room), sample)
    return round(sample)
