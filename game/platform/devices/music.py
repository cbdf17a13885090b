"""The background music: one loop, streamed from its file. It is silent until an audio device is open."""

from functools import partial

import pygame

import assets
from game.platform.devices.audio import gain
from game.platform.devices.speakers import Speakers

LOOP = "sounds/music.wav"
FADE = 1.0
"""The seconds that the music takes to fade in from silence, or to fade out."""
VOLUME_CHANGE = 0.15
"""The seconds that a change across the whole range of volume takes: prompt, but with no click."""

_LEVELS = 128
"""The number of volume levels above silence in SDL's mixer."""


class Music:
    """Plays the background music, and fades its volume in and out.

    The audio thread opens the file and calls the mixer, so that no frame has to wait.
    """

    def __init__(self, speakers: Speakers) -> None:
        self._speakers = speakers
        self._stream = _Stream()
        self._fade_level = 0.0
        self._volume = 0.0
        self._level = 0
        self.fading = False
        """Whether the volume is still changing. It changes only while `step` is called."""

    def step(self, wanted: bool, volume: float, dt: float) -> None:
        """Fade the music for ``dt`` seconds: toward ``volume`` (0 to 1) if ``wanted``, or else to silence.

        Once silent the music pauses, and it later resumes from the same place.
        """
        if not self._speakers.is_open:
            self.fading = False
            return
        fade_goal = float(wanted and volume > 0)
        self._volume = _towards(self._volume, volume, dt / VOLUME_CHANGE) if self._fade_level else volume
        self._fade_level = _towards(self._fade_level, fade_goal, dt / FADE) if self._volume else 0
        self.fading = (self._fade_level, self._volume) != (fade_goal, volume)
        loudness = gain(self._fade_level * self._volume)
        level = max(1, round(_LEVELS * loudness)) if loudness else 0
        if level != self._level:
            self._level = level
            self._speakers.ask(partial(self._stream.play_at, level))


class _Stream:
    """The music file in the mixer, for use in the audio thread only. An unplayable file stays silent."""

    def __init__(self) -> None:
        self._tried = False
        self._started = False

    def play_at(self, level: int) -> None:
        """Set the mixer's volume level. The first call starts the music, and a later level of 0 pauses it."""
        music = pygame.mixer.music
        music.set_volume(level / _LEVELS)
        if not self._tried:
            self._tried = True
            music.load(assets.path(LOOP))
            music.play(loops=-1)
            self._started = True
        elif self._started:
            (music.unpause if level else music.pause)()


def _towards(value: float, goal: float, most: float) -> float:
    """Move a value toward a goal by no more than ``most``."""
    return min(goal, value + most) if value < goal else max(goal, value - most)
