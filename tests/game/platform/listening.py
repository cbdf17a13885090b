"""Measuring sound from its samples."""

import wave

import numpy as np

import assets
from game.platform.devices.speakers import RATE


def stored(name, rate=RATE):
    with wave.open(str(assets.path(f"sounds/{name}.wav"))) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, rate)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32767


def levels(samples, length):
    """The RMS of every stretch of this many samples, in decibels below full scale."""
    energy = np.cumsum(np.r_[0, samples**2])
    return 10 * np.log10((energy[length:] - energy[:-length]) / length + 1e-12)


def loudest(samples, rate):
    """The level of the loudest twentieth of a second."""
    return levels(samples, rate // 20).max()


def pitch_of(samples, rate):
    """The strongest frequency, as a MIDI number."""
    spectrum = np.abs(np.fft.rfft(samples * np.hanning(len(samples)), rate))
    return 69 + 12 * np.log2(spectrum.argmax() / 440)
