"""What the effects and the music are both made of."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Samples = NDArray[np.float64]
Recording = NDArray[np.int16]
Voice = tuple[tuple[float, float], ...]
"""The partials of a note: each one's ratio to the pitch, and its level."""


def hertz(key: float) -> float:
    """``key`` is a MIDI number: 72 is the C above middle C."""
    return float(440 * 2 ** ((key - 69) / 12))


def times_of(seconds: float, rate: int) -> Samples:
    return np.arange(round(seconds * rate), dtype=np.float64) / rate


def faded(samples: Samples, rate: int, attack: float, release: float) -> Samples:
    """Start and end at silence, so that nothing clicks."""
    times = np.arange(len(samples)) / rate
    shaped: Samples = samples * np.minimum(1, times / attack) * np.minimum(1, times[::-1] / release)
    return shaped


def struck(key: float, seconds: float, voice: Voice, rate: int) -> Samples:
    """A note that dies away, its higher partials first."""
    times, pitch = times_of(seconds, rate), hertz(key)
    partials = [
        level * np.sin(2 * np.pi * pitch * ratio * times) * np.exp(-times * (3.2 + ratio) / seconds)
        for ratio, level in voice
    ]
    total: Samples = np.sum(partials, axis=0)
    return total


def noise(rng: Generator, length: int, rate: int, low: float, high: float) -> Samples:
    """Noise that is mostly between two frequencies, with an RMS of 1. Its end runs on into its start."""
    pitches = np.fft.rfftfreq(length, 1 / rate)
    band = pitches**2 / (pitches**2 + low**2) / (1 + (pitches / high) ** 2)
    samples: Samples = np.fft.irfft(np.fft.rfft(rng.normal(size=length)) * band, length)
    return samples / float(samples.std())


def recorded(samples: Samples, peak: float) -> Recording:
    recording: Recording = np.rint(samples / np.abs(samples).max() * peak * 32767).astype("<i2")
    return recording
