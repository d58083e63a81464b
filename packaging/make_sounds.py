"""Make the files in resources/sounds:  python packaging/make_sounds.py

Card sounds are filtered noise over a low thump. Tones are a struck wooden bar. They all belong
to one pentatonic scale, so any that overlap agree.
"""

import random
import struct
import sys
import wave
from math import cos, exp, pi, sin, tau
from pathlib import Path

RATE = 48_000  # what most devices run at, so that nothing is resampled
FOLDER = Path(__file__).resolve().parents[1] / "resources" / "sounds"
_MIDDLE_C = 261.63
_PENTATONIC = (0, 2, 4, 7, 9)  # semitones

Samples = list[float]


def pitch(step: int) -> float:
    """Returns the frequency in hertz, this many steps of the scale above middle C."""
    octave, degree = divmod(step, len(_PENTATONIC))
    return _MIDDLE_C * 2 ** (octave + _PENTATONIC[degree] / 12)


def with_envelope(samples: Samples, rise: float, decay: float) -> Samples:
    """Returns the samples swelling for `rise` seconds, dying away by `decay`, and ending at 0."""

    def ease(share: float) -> float:
        return (1 - cos(pi * min(share, 1))) / 2

    last = len(samples) - 1
    return [
        sample
        * ease(i / RATE / rise)
        * exp(-max(i / RATE - rise, 0) / decay)
        * ease((last - i) / (last * 0.3))
        for i, sample in enumerate(samples)
    ]


def normalised(samples: Samples, peak: float) -> Samples:
    scale = peak / max(map(abs, samples))
    return [sample * scale for sample in samples]


def mixed(*parts: tuple[float, float, Samples]) -> Samples:
    """Returns the sum of the parts. Each is its start in seconds, its peak, and its samples."""
    total = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, peak, samples in parts:
        for i, sample in enumerate(normalised(samples, peak), round(start * RATE)):
            total[i] += sample
    return total


def filtered_noise(seed: int, seconds: float, first_hertz: float, last_hertz: float) -> Samples:
    """Returns noise through two band-pass filters, whose centre slides between two pitches."""
    chance = random.Random(seed)
    samples = [chance.random() * 2 - 1 for _ in range(round(seconds * RATE))]
    for _ in range(2):
        low = band = 0.0
        for i, sample in enumerate(samples):
            hertz = first_hertz * (last_hertz / first_hertz) ** (i / len(samples))
            step = 2 * sin(pi * hertz / RATE)
            low += step * band
            band += step * (sample - low - 1.1 * band)
            samples[i] = band
    return samples


def sine(hertz: float, seconds: float) -> Samples:
    return [sin(tau * hertz * i / RATE) for i in range(round(seconds * RATE))]


def marimba_note(hertz: float, seconds: float) -> Samples:
    """Returns a note whose overtones die sooner than it does."""
    overtones = [(1, 1.0, 0.24), (2, 0.16, 0.13), (4, 0.07, 0.045)]
    return mixed(
        *(
            (0, peak, with_envelope(sine(hertz * multiple, seconds), 0.004, seconds * decay))
            for multiple, peak, decay in overtones
        )
    )


def lift() -> Samples:
    return normalised(with_envelope(filtered_noise(1, 0.09, 1300, 2600), 0.014, 0.024), 0.2)


def place() -> Samples:
    edge = with_envelope(filtered_noise(2, 0.05, 2300, 1500), 0.0015, 0.007)
    felt = with_envelope(filtered_noise(3, 0.11, 800, 420), 0.003, 0.02)
    table = with_envelope(sine(165, 0.11), 0.003, 0.018)
    return normalised(mixed((0, 0.5, edge), (0.002, 0.9, felt), (0.002, 0.55, table)), 0.5)


def refusal() -> Samples:
    """Two low, damped notes that fall."""
    return normalised(
        mixed((0, 1, marimba_note(pitch(0), 0.13)), (0.09, 0.9, marimba_note(pitch(-1), 0.18))), 0.4
    )


def home(rank: int) -> Samples:
    # The ear hears a higher note as louder.
    return normalised(marimba_note(pitch(rank - 1), 0.38), 0.36 - 0.012 * rank)


def deal() -> Samples:
    """A riffle that lasts as long as the cards take to fly out."""
    chance, flicks = random.Random(4), []
    for index in range(17):
        hertz = 1100 + 900 * chance.random()
        flick = with_envelope(filtered_noise(10 + index, 0.05, hertz, hertz * 0.6), 0.002, 0.009)
        peak = (0.55 + 0.45 * sin(pi * index / 17)) * (0.75 + 0.25 * chance.random())
        flicks.append((index * (0.03 + 0.0003 * chance.random()), peak, flick))
    return normalised(mixed(*flicks, (0.53, 0.8, place())), 0.36)


def win() -> Samples:
    """A rising C major chord that is left to ring."""
    run = [(0.1 * i, 0.7, marimba_note(pitch(step), 0.7)) for i, step in enumerate((3, 5, 7, 8))]
    chord = [
        (0.46 + 0.02 * i, 0.55, marimba_note(pitch(step), 1.3))
        for i, step in enumerate((0, 3, 7, 10))
    ]
    return normalised(mixed(*run, *chord), 0.55)


def sounds() -> dict[str, Samples]:
    homes = {f"home-{rank}": home(rank) for rank in range(1, 14)}
    return {make.__name__: make() for make in (lift, place, refusal, deal, win)} | homes


def write(folder: Path) -> None:
    for name, samples in sounds().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, len(samples), "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *(round(s * 32767) for s in samples)))


if __name__ == "__main__":
    write(Path(sys.argv[1]) if sys.argv[1:] else FOLDER)
