"""The music: a tune in 6/8 for music box, harp and strings, over the sea.

Everything is laid on a circle, so that what still rings at the end is heard at the start. The key is C, like
that of the effects.
"""

from collections.abc import Iterable, Iterator
from functools import cache

import numpy as np
from numpy.random import Generator

from build_scripts.sounds.synthesis import (
    Recording,
    Samples,
    Voice,
    faded,
    hertz,
    noise,
    recorded,
    struck,
    times_of,
)

RATE = 22_050
PEAK = 0.16
QUAVER = 0.32
BAR = 6 * QUAVER

SCORE = """
    C  E5 - D5 C5 - E5 | Em G5 - -  -  - E5 | F  A5 - G5 F5 - A5 | C  G5 - - -  -  E5
    Dm F5 - E5 D5 - F5 | Am E5 - C5 A4 - C5 | F  D5 - C5 A4 - C5 | G  D5 - - -  -  G4
    Am A4 - C5 E5 - A5 | Em G5 - -  E5 - G5 | F  A5 - B5 C6 - A5 | C  G5 - - -  -  E5
    Dm F5 - A5 F5 - D5 | Am E5 - -  C5 - E5 | Bb D5 - F5 D5 - C5 | G  B4 - - -  C5 D5
    C  E5 - D5 C5 - E5 | Em G5 - -  -  - E5 | F  A5 - G5 F5 - A5 | C  G5 - - C6 -  G5
    Dm F5 - E5 D5 - F5 | G  E5 - D5 B4 - D5 | C  C5 - -  -  - -  | F  -  - - -  C5 D5
"""
"""Each bar is its chord and the melody's six quavers. A dash lets the last note ring."""
BARS = [bar.split() for line in SCORE.strip().splitlines() for bar in line.split("|")]
LENGTH = round(len(BARS) * BAR * RATE)
CHORDS = {
    "C": (48, 55, 60, 64),
    "Dm": (50, 57, 62, 65),
    "Em": (52, 55, 59, 64),
    "F": (41, 53, 57, 60),
    "G": (43, 55, 59, 62),
    "Am": (45, 52, 57, 60),
    "Bb": (46, 53, 58, 62),
}
"""The bass, and the three notes above it."""

MUSIC_BOX = ((1, 1.0), (2, 0.2), (3, 0.07), (4, 0.05), (6.27, 0.012))
HARP = ((1, 1.0), (2, 0.42), (3, 0.2), (4, 0.08), (5, 0.04), (6, 0.015))
STRINGS = ((1, 1.0), (2, 0.3), (3, 0.12), (4, 0.04))

_STRESS = (1, 0.7, 0.76, 0.9, 0.7, 0.78)
_ROCKING = (0, 1, 2, 3, 2, 1)
"""The note of the chord that the harp plays on each quaver."""
_LAST_VERSE = 16
_WAVES = ((0.0, 0.9), (0.17, 0.65), (0.32, 1.0), (0.51, 0.7), (0.66, 0.95), (0.84, 0.6))
"""How far round the loop each wave begins, and its size."""
LEAD_IN = 5.5 * QUAVER
"""The file starts this long before the first bar, so that the music has faded in by the melody's upbeat."""

Part = Iterator[tuple[float, Samples]]


def key_of(name: str) -> int:
    return 12 * (int(name[1]) + 1) + "C D EF G A B".index(name[0])


def _on_the_circle(sounds: Iterable[tuple[float, Samples]]) -> Samples:
    circle = np.zeros(LENGTH)
    for start, samples in sounds:
        first = round((start + LEAD_IN) * RATE) % LENGTH
        before, after = np.split(samples, [LENGTH - first])
        circle[first : first + len(before)] += before
        circle[: len(after)] += after
    return circle


@cache
def _plucked(key: int, seconds: float, voice: Voice) -> Samples:
    return faded(struck(key, seconds, voice, RATE), RATE, attack=0.005, release=0.4)


@cache
def _bowed(key: int) -> Samples:
    """Three players a little out of tune, who swell in as the last chord dies."""
    times = times_of(BAR + 0.6, RATE)
    partials = [
        share * level * np.sin(2 * np.pi * hertz(key + off) * ratio * times + 40 * off)
        for off, share in ((-0.05, 0.4), (0, 1), (0.06, 0.4))
        for ratio, level in STRINGS
    ]
    return faded(np.sum(partials, axis=0), RATE, attack=0.7, release=0.8)


def _as_played(rng: Generator, bar: int, quaver: int, note: Samples) -> tuple[float, Samples]:
    """No two notes are quite on the beat, or quite as loud, and each phrase of four bars swells and falls."""
    swell = 0.88 + 0.12 * np.sin(np.pi * (bar % 4 + quaver / 6) / 4)
    force = _STRESS[quaver] * swell * rng.uniform(0.93, 1.07)
    return bar * BAR + quaver * QUAVER + rng.uniform(-0.006, 0.006), force * note


def _melody(rng: Generator) -> Part:
    """In the last verse a second voice joins on the beats, with a note of the chord a third or more below."""
    for bar, (chord, *names) in enumerate(BARS):
        for quaver, name in enumerate(names):
            if name == "-":
                continue
            key, is_long = key_of(name), names[quaver + 1 : quaver + 3] == ["-", "-"]
            yield _as_played(rng, bar, quaver, _plucked(key, 3.2 if is_long else 2.0, MUSIC_BOX))
            if bar >= _LAST_VERSE and quaver % 3 == 0:
                in_chord = {note % 12 for note in CHORDS[chord]}
                second = next(below for below in range(key - 3, 0, -1) if below % 12 in in_chord)
                yield _as_played(rng, bar, quaver, 0.4 * _plucked(second, 2.0, MUSIC_BOX))


def _harp(rng: Generator) -> Part:
    """The later a note is in its bar, the sooner it is damped, so that chords do not run together."""
    for bar, (chord, *_) in enumerate(BARS):
        for quaver, place in enumerate(_ROCKING):
            note = _plucked(CHORDS[chord][place], 3.0 - quaver * QUAVER, HARP)
            yield _as_played(rng, bar, quaver, note if place else 1.3 * note)


def _strings() -> Part:
    """They are fullest in the middle of the tune."""
    for bar, (chord, *_) in enumerate(BARS):
        level = 0.65 + 0.35 * np.sin(np.pi * bar / len(BARS)) ** 2
        for key in CHORDS[chord]:
            yield bar * BAR - 0.2, level * _bowed(key)


def _in_a_hall(rng: Generator, dry: Samples) -> Samples:
    times = times_of(2.4, RATE)
    echoes = faded(noise(rng, len(times), RATE, 250, 2500) * np.exp(-times * 3), RATE, 0.04, 0.5)
    wet: Samples = np.fft.irfft(np.fft.rfft(dry) * np.fft.rfft(echoes, LENGTH), LENGTH)
    return dry + 0.3 * wet * float(dry.std() / wet.std())


def band(rng: Generator) -> Samples:
    melody, harp, strings = map(_on_the_circle, (_melody(rng), _harp(rng), _strings()))
    return _in_a_hall(rng, melody + 0.42 * harp + 0.05 * strings)


def sea(rng: Generator) -> Samples:
    """Each wave gathers as a low swell, breaks, and draws back in a hiss."""
    times = times_of(14, RATE)

    def waves(low: float, high: float, delay: float, rise: float, calm: float) -> Samples:
        shape = faded((times / rise) ** 3 * np.exp(3 - 3 * times / rise), RATE, 0.1, 2)
        heights = _on_the_circle((place * LENGTH / RATE + delay, size * shape) for place, size in _WAVES)
        return noise(rng, LENGTH, RATE, low, high) * (calm + heights)

    swell, surf = waves(70, 260, 0, 2.4, 0.3), waves(300, 1000, 1.2, 1.7, 0.1)
    return swell + 0.8 * surf + 0.3 * waves(1500, 3200, 2.0, 2.0, 0.05)


def loop() -> Recording:
    rng = np.random.default_rng(list(b"voyage"))
    music, water = band(rng), sea(rng)
    return recorded(music / music.std() + 0.2 * water / water.std(), PEAK)
