"""Remake assets/sounds: every sound is synthesised here, from sine waves and seeded noise."""

import wave
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

import assets
from game.devices.audio import TAKES, Sound
from game.devices.speakers import RATE

Samples = NDArray[np.float64]

MALLET = ((1, 1.0), (2, 0.18), (4, 0.22))
BELL = ((1, 1.0), (2, 0.45), (3, 0.22), (4.2, 0.08))
HORN = ((1, 1.0), (2, 0.6), (3, 0.42), (4, 0.22), (5, 0.1))


def _times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _ends(samples: Samples, attack: float = 0.002, release: float = 0.02) -> Samples:
    """Start and end at silence, so that nothing clicks."""
    times = np.arange(len(samples)) / RATE
    shaped: Samples = samples * np.minimum(1, times / attack) * np.minimum(1, times[::-1] / release)
    return shaped


def note(key: float, seconds: float, voice: tuple[tuple[float, float], ...] = MALLET) -> Samples:
    """``key`` is a MIDI number: 72 is the C above middle C. The higher partials die first."""
    times, pitch = _times(seconds), 440 * 2 ** ((key - 69) / 12)
    partials = [
        level * np.sin(2 * np.pi * pitch * ratio * times) * np.exp(-times * (3.2 + ratio) / seconds)
        for ratio, level in voice
    ]
    return _ends(np.sum(partials, axis=0), attack=0.012 if voice is HORN else 0.003)


def mixed(parts: Iterable[tuple[float, Samples]]) -> Samples:
    """Add sounds together, each from its own moment."""
    placed = [(round(start * RATE), samples) for start, samples in parts]
    total = np.zeros(max(start + len(samples) for start, samples in placed))
    for start, samples in placed:
        total[start : start + len(samples)] += samples
    return total


def run(keys: Iterable[float], gap: float, ring: float, voice: tuple[tuple[float, float], ...]) -> Samples:
    return mixed((step * gap, note(key, ring, voice)) for step, key in enumerate(keys))


def knock(rng: Generator, thud: float) -> Samples:
    """A die striking: a few short, unrelated resonances and a puff of noise, over the thud of the tray."""
    times = _times(0.1)
    pitches = np.array([1150, 1900, 2750, 3900, 5200]) * rng.uniform(0.85, 1.15, 5)
    ring = np.sin(2 * np.pi * np.outer(times, pitches)) * np.exp(-np.outer(times, rng.uniform(140, 260, 5)))
    puff = np.convolve(rng.normal(size=len(times)), np.hanning(9), "same") * np.exp(-times * 330)
    tray = np.sin(2 * np.pi * rng.uniform(150, 215) * times) * np.exp(-times * 55)
    return _ends(ring @ np.array([0.9, 1, 0.7, 0.45, 0.25]) + 0.4 * puff + thud * tray, attack=0.0006)


def rattle(rng: Generator) -> Samples:
    return mixed((start, knock(rng, 0.2) * rng.uniform(0.4, 1)) for start in (0, *rng.uniform(0.01, 0.17, 9)))


def fanfare(lead: Iterable[float], chord: Iterable[float], gap: float) -> Samples:
    lead, chord = list(lead), list(chord)
    arrival = gap * len(lead)
    sparkle = 0.3 * run([key + 24 for key in chord] * 2, 0.06, 0.45, BELL)
    return mixed(
        [(0, run(lead, gap, 0.36, HORN)), (arrival, 0.6 * run(chord, 0, 1.3, HORN)), (arrival, sparkle)]
    )


def synthesise(sound: Sound, rng: Generator) -> tuple[Samples, float]:
    """Return a sound and its peak level. The levels leave room for five dice to land during a fanfare."""
    recipes = {
        Sound.RATTLE: lambda: (rattle(rng), 0.22),
        Sound.CLACK: lambda: (knock(rng, 2.2), 0.2),
        Sound.HOLD: lambda: (run((76, 83), 0.035, 0.11, MALLET), 0.2),
        Sound.RELEASE: lambda: (run((76, 71), 0.035, 0.1, MALLET), 0.15),
        Sound.TICK: lambda: (note(88, 0.04), 0.06),
        Sound.PRESS: lambda: (note(79, 0.1), 0.14),
        Sound.REFUSE: lambda: (run((52, 52), 0.08, 0.09, MALLET), 0.18),
        Sound.HINT: lambda: (run((86, 93), 0.07, 0.4, BELL), 0.14),
        Sound.SCORE: lambda: (run((72, 76, 79), 0.05, 0.32, MALLET), 0.24),
        Sound.ZERO: lambda: (run((58, 53), 0.13, 0.3, MALLET), 0.22),
        Sound.STRAIGHT: lambda: (run((72, 74, 76, 79, 84), 0.07, 0.5, BELL), 0.26),
        Sound.BONUS: lambda: (run((79, 84, 88, 91), 0.08, 0.7, BELL), 0.26),
        Sound.YACHT: lambda: (fanfare((55, 60, 64, 67, 64, 67), (60, 64, 67, 72), 0.1), 0.36),
        Sound.WIN: lambda: (fanfare((67, 67, 69, 71), (64, 67, 72), 0.11), 0.32),
        Sound.BEST: lambda: (fanfare((62, 66, 69), (66, 69, 74), 0.1), 0.32),
        Sound.FINISH: lambda: (run((67, 64, 62, 60), 0.16, 0.7, MALLET), 0.22),
    }
    return recipes[sound]()


def every_take() -> Iterator[tuple[str, NDArray[np.int16]]]:
    for sound in Sound:
        for take in range(TAKES.get(sound, 1)):
            samples, peak = synthesise(sound, np.random.default_rng([take, *sound.encode()]))
            yield f"{sound}-{take}", np.rint(samples / np.abs(samples).max() * peak * 32767).astype("<i2")


def main() -> None:
    folder = assets.path("sounds")
    folder.mkdir(exist_ok=True)
    for name, samples in every_take():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(samples.tobytes())
    print(f"Wrote the sounds to {folder}")


if __name__ == "__main__":
    main()
