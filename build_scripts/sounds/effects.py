"""The short sounds."""

from collections.abc import Iterable, Iterator, Sequence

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
from game.platform.devices.audio import COUNT_NOTES, TAKES, Sound
from game.platform.devices.speakers import RATE

MALLET = ((1, 1.0), (2, 0.18), (4, 0.22))
BELL = ((1, 1.0), (2, 0.45), (3, 0.22), (4.2, 0.08))
HORN = ((1, 1.0), (2, 0.6), (3, 0.42), (4, 0.22), (5, 0.1))
BRONZE = ((0.5, 0.3), (1, 1.0), (1.19, 0.3), (1.5, 0.16), (2, 0.55), (2.66, 0.22), (3.01, 0.2), (4.1, 0.1))
GLASS = ((1, 1.0), (2.32, 0.4), (4.25, 0.15))
SILVER = ((1, 1.0), (1.51, 0.7), (2.33, 0.55), (2.37, 0.3), (3.6, 0.25))
AH = ((800, 170, 1.0), (1150, 190, 0.6), (2900, 350, 0.22))
"""The resonances of a sung vowel: each one's frequency, width and level."""
PENTATONIC = (72, 74, 76, 79, 81, 84, 86, 88)


def _times(seconds: float) -> Samples:
    return times_of(seconds, RATE)


def _ends(samples: Samples, attack: float = 0.002, release: float = 0.02) -> Samples:
    return faded(samples, RATE, attack, release)


def note(key: float, seconds: float, voice: Voice = MALLET) -> Samples:
    return _ends(struck(key, seconds, voice, RATE), attack=0.012 if voice is HORN else 0.003)


def mixed(parts: Iterable[tuple[float, Samples]]) -> Samples:
    """Add sounds together, each from its own moment."""
    placed = [(round(start * RATE), samples) for start, samples in parts]
    total = np.zeros(max(start + len(samples) for start, samples in placed))
    for start, samples in placed:
        total[start : start + len(samples)] += samples
    return total


def run(keys: Iterable[float], gap: float, ring: float, voice: Voice) -> Samples:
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


def flash() -> Samples:
    """A hit, and a bright chord that is there almost at once."""
    return mixed([(0, 0.8 * note(60, 0.2)), (0, run((84, 91, 96), 0.022, 0.45, BELL))])


def ships_bell() -> Samples:
    """Two strokes. Each partial has a twin a little out of tune, which makes the bronze shimmer."""
    stroke = sum(level * struck(key, 1.5, BRONZE, RATE) for key, level in ((84, 1), (84.06, 0.4)))
    rung = _ends(np.asarray(stroke), attack=0.001, release=0.3)
    return mixed([(0, 0.85 * rung), (0.3, rung)])


def bubble(pitch: float, seconds: float) -> Samples:
    """A bubble's note rises as it nears the surface."""
    times = _times(seconds)
    turns = pitch * (times + 0.6 * times**2 / seconds)
    return _ends(np.sin(2 * np.pi * turns) * np.exp(-4 * times / seconds))


def splash(rng: Generator) -> Samples:
    """A plunge, the spray, and the drops that fall back."""
    times = _times(0.8)
    slap = noise(rng, len(times), RATE, 200, 900) * np.exp(-times * 16)
    spray = noise(rng, len(times), RATE, 1200, 3500) * (1 - np.exp(-times * 25)) * np.exp(-times * 7)
    drops = [
        (start, (0.75 - start) * bubble(rng.uniform(600, 1500), 0.06)) for start in rng.uniform(0.14, 0.62, 9)
    ]
    water = _ends(0.4 * slap + 0.3 * spray, attack=0.006, release=0.2)
    return mixed([(0, water), (0.01, 1.3 * bubble(190, 0.2)), *drops])


def setting_sail(rng: Generator) -> Samples:
    """Wind fills the canvas, and a rope creaks: a quickening run of slips, each of which rings the wood."""
    times = _times(1.2)
    low, high = (noise(rng, len(times), RATE, *band) for band in ((150, 500), (700, 1600)))
    swell = np.sin(np.pi * (times / 1.2) ** 0.8) ** 2
    brief = _times(0.03)
    wood = np.sin(2 * np.pi * np.outer(brief, (310, 520, 890))).sum(axis=1) * np.exp(-brief * 190)
    slips = 0.42 + np.cumsum(np.linspace(0.024, 0.011, 24) * rng.uniform(0.92, 1.08, 24))
    creak = [(start, 1.6 * force * wood) for start, force in zip(slips, np.hanning(len(slips)), strict=True)]
    return mixed([(0, _ends(low * swell + 0.55 * high * swell**3)), *creak])


def glide(seconds: float, *keys: float) -> Samples:
    """A pitch in hertz that slides through evenly spaced keys."""
    times = _times(seconds)
    return hertz(0) * 2 ** (np.interp(times, np.linspace(0, seconds, len(keys)), keys) / 12)


def held(pitch: Samples, resonances: Sequence[tuple[float, float, float]]) -> Samples:
    """A held note, as of a throat or a pipe: the harmonics that are near a resonance are the strong ones."""
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    total = np.zeros(len(pitch))
    for harmonic in range(1, int(5000 / pitch.max()) + 1):
        for centre, width, level in resonances:
            strength = level / (1 + ((harmonic * pitch - centre) / width) ** 2) / harmonic**0.5
            total += strength * np.sin(harmonic * phase + harmonic**2)
    return total / float(total.std())


def whistling(rng: Generator, pitch: Samples, width: float) -> Samples:
    """A narrow band of noise that follows a pitch."""
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    band: Samples = noise(rng, len(pitch), RATE, width / 4, width) * np.sin(phase)
    return band


def foghorn() -> Samples:
    """A low blast that ends by dropping a fourth, with a faint echo."""
    pitch = glide(0.6, 47.6, *[48] * 7, *[43] * 4, 42.5)
    pipe = ((220, 160, 1.0), (620, 220, 0.45))
    blast = _ends(held(pitch, pipe) + 0.3 * held(pitch * 1.006, pipe), attack=0.05, release=0.14)
    return mixed([(0, blast), (0.08, 0.2 * blast)])


def gale(rng: Generator) -> Samples:
    """A gust that howls in the rigging."""
    pitch = glide(0.66, 67, 75, 81, 78, 80, 73, 68)
    howl = whistling(rng, pitch, 35) + 0.4 * whistling(rng, 1.52 * pitch, 60)
    return _ends(howl + 0.45 * noise(rng, len(pitch), RATE, 200, 1300), attack=0.2, release=0.3)


def whirlpool(rng: Generator) -> Samples:
    """Water that circles ever faster and lower, and gurgles."""
    times = _times(0.6)
    circling = np.sin(2 * np.pi * (5 * times + 6 * times**2))
    swirl = whistling(rng, glide(0.6, 81, 72, 57) * (1 + 0.25 * circling), 140) * (1 + 0.5 * circling)
    gurgles = [
        (start, 2 * bubble((720 - 950 * start) * rng.uniform(0.85, 1.15), 0.08))
        for start in np.linspace(0.08, 0.51, 8)
    ]
    return mixed([(0, _ends(swirl, attack=0.08, release=0.2)), *gurgles])


def frost(rng: Generator) -> Samples:
    """Ice crackles, and icicles tinkle."""
    times = _times(0.012)
    cracks = [
        (start, (0.45 - start) * noise(rng, len(times), RATE, 2500, 7000) * np.exp(-times * 420))
        for start in rng.uniform(0, 0.3, 14)
    ]
    return _ends(mixed([(0.02, run((100, 95, 99, 92, 96), 0.05, 0.28, GLASS)), *cracks]))


def leviathan(rng: Generator) -> Samples:
    """A whale's moan over a deep growl."""
    times = _times(0.7)
    growl = held(glide(0.7, 33, 38, 39, 36, 29), ((160, 110, 1.0), (480, 160, 0.6)))
    moan = held(glide(0.7, 50, 60, 63, 62, 57, 48), ((380, 200, 1.0),))
    breath = noise(rng, len(times), RATE, 90, 500)
    rough = 1 + 0.4 * np.sin(2 * np.pi * 23 * times)
    return _ends(growl * rough + 0.7 * moan + 0.25 * breath, attack=0.09, release=0.25)


def siren(rng: Generator) -> Samples:
    """A high voice sings three notes on "ah", with a vibrato that grows, and an echo."""
    times = _times(0.72)
    vibrato = 1 + 0.03 * times / 0.72 * np.sin(2 * np.pi * 6.2 * times)
    pitch = glide(0.72, 68, *[69] * 3, *[76] * 4, *[75] * 9) * vibrato
    voice = held(pitch, ((500, 250, 0.5), *AH)) + 0.03 * noise(rng, len(times), RATE, 2000, 4000)
    sung = _ends(voice, attack=0.08, release=0.2)
    return mixed([(0, sung), (0.08, 0.18 * sung)])


def sea_serpent(rng: Generator) -> Samples:
    """A short snarl that turns into a flickering hiss."""
    times = _times(0.5)
    snarl = _ends(held(glide(0.24, 50, 57, 46), ((600, 250, 1.0), (1700, 300, 0.5))), 0.03, 0.14)
    hiss = whistling(rng, glide(0.5, 104, 111, 109), 900) * (1 + 0.35 * np.sin(2 * np.pi * 21 * times))
    return mixed([(0, 0.7 * snarl), (0.03, _ends(hiss, attack=0.14, release=0.24))])


def giant_crab(rng: Generator) -> Samples:
    """Legs scuttle, and two hollow claws snap."""
    times = _times(0.09)
    shell = np.sin(2 * np.pi * np.outer(times, (430, 790, 1260))).sum(axis=1) * np.exp(-times * 48)
    steps = [(0.03 * step, 0.4 * knock(rng, 0)) for step in range(5)]
    snaps = [(start, part) for start in (0.17, 0.3) for part in (_ends(shell), 0.6 * knock(rng, 1))]
    return mixed([*steps, *snaps])


def shark(rng: Generator) -> Samples:
    """A low pulse that quickens as water rushes nearer, and a bite."""
    bow = ((170, 140, 1.0), (700, 350, 0.3))
    pulses = [
        (start, _ends(held(glide(seconds, 40, 40), bow), attack=0.012, release=0.05))
        for start, seconds in ((0, 0.13), (0.17, 0.1), (0.3, 0.08))
    ]
    rush = _ends(whistling(rng, glide(0.42, 66, 88), 400), attack=0.4)
    return mixed([*pulses, (0, 0.5 * rush), (0.41, 1.2 * knock(rng, 2)), (0.44, knock(rng, 2))])


def drumroll(rng: Generator) -> Samples:
    """A roll on a snare drum that grows louder, quicker and higher."""
    times = _times(0.1)
    strokes = []
    for step, share in enumerate(np.linspace(0, 1, 36)):
        skin = np.sin(2 * np.pi * (170 + 90 * share) * times) * np.exp(-times * 45)
        snares = noise(rng, len(times), RATE, 900 + 700 * share, 4500) * np.exp(-times * 42)
        force = (0.2 + 0.8 * share**1.4) * (0.85, 1)[step % 2]
        strokes.append((1.4 * share * (1.2 - 0.2 * share), force * _ends(skin + 0.55 * snares, attack=0.001)))
    return mixed(strokes)


def cheer() -> Samples:
    """A quick climb to a high chord, with bells."""
    lead = run((72, 76, 79), 0.065, 0.2, HORN)
    chord = 0.7 * run((76, 79, 84), 0, 0.5, HORN)
    return mixed([(0, lead), (0.2, chord), (0.2, 0.35 * run((96, 100, 103, 108), 0.055, 0.32, BELL))])


def coins() -> Samples:
    """Three coins land on a heap."""
    drops = ((0, 99, 0.1, 0.8), (0.055, 102.4, 0.1, 0.6), (0.1, 100.7, 0.2, 1))
    return mixed(
        (start, force * _ends(struck(key, seconds, SILVER, RATE), attack=0.0006))
        for start, key, seconds, force in drops
    )


def synthesise(sound: Sound, rng: Generator) -> tuple[Samples, float]:
    """Return a sound and its peak level. The levels leave room for five dice to land during a fanfare."""
    if sound in COUNT_NOTES:
        return note(PENTATONIC[COUNT_NOTES.index(sound)], 0.26), 0.17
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
        Sound.MULTIPLY: lambda: (flash(), 0.26),
        Sound.BELL: lambda: (ships_bell(), 0.28),
        Sound.SPLASH: lambda: (splash(rng), 0.26),
        Sound.CHIME: lambda: (run((88, 91, 96), 0.06, 0.6, BELL), 0.18),
        Sound.SAIL: lambda: (setting_sail(rng), 0.18),
        Sound.AWARD: lambda: (fanfare((67, 72, 76), (72, 76, 79), 0.09), 0.3),
        Sound.FOG: lambda: (foghorn(), 0.22),
        Sound.GALE: lambda: (gale(rng), 0.24),
        Sound.WHIRLPOOL: lambda: (whirlpool(rng), 0.24),
        Sound.FROST: lambda: (frost(rng), 0.2),
        Sound.LEVIATHAN: lambda: (leviathan(rng), 0.28),
        Sound.SIREN: lambda: (siren(rng), 0.17),
        Sound.SEA_SERPENT: lambda: (sea_serpent(rng), 0.3),
        Sound.GIANT_CRAB: lambda: (giant_crab(rng), 0.28),
        Sound.SHARK: lambda: (shark(rng), 0.28),
        Sound.DRUMROLL: lambda: (drumroll(rng), 0.28),
        Sound.CHEER: lambda: (cheer(), 0.3),
        Sound.COINS: lambda: (coins(), 0.2),
    }
    return recipes[sound]()


def every_take() -> Iterator[tuple[str, Recording]]:
    for sound in Sound:
        for take in range(TAKES.get(sound, 1)):
            samples, peak = synthesise(sound, np.random.default_rng([take, *sound.encode()]))
            yield f"{sound}-{take}", recorded(samples, peak)
