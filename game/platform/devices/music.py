"""The music: one loop, streamed from its file. Until an audio device is open, it does nothing."""

from functools import partial

import pygame

import assets
from game.platform.devices.audio import gain
from game.platform.devices.speakers import Speakers

LOOP = "sounds/music.wav"
FADE = 1.0
"""Seconds from silence to the full volume, or back."""
VOLUME_CHANGE = 0.15
"""Seconds to follow a change of the volume across its whole range, so that muting is prompt but no click."""

_LEVELS = 128
"""SDL has this many above silence."""


class Music:
    """It only counts. The device's thread opens the file and calls the mixer, so no frame waits for them."""

    def __init__(self, speakers: Speakers) -> None:
        self._speakers = speakers
        self._stream = _Stream()
        self._presence = 0.0
        self._volume = 0.0
        self._level = 0
        self.fading = False
        """Whether it needs more steps. If they stop meanwhile, it stays as loud as it is."""

    def step(self, wanted: bool, volume: float, dt: float) -> None:
        """``volume`` runs from 0 to 1. Once silent the music pauses, and later goes on from there."""
        if not self._speakers.is_open:
            self.fading = False
            return
        presence = float(wanted and volume > 0)
        self._volume = _towards(self._volume, volume, dt / VOLUME_CHANGE) if self._presence else volume
        self._presence = _towards(self._presence, presence, dt / FADE) if self._volume else 0
        self.fading = (self._presence, self._volume) != (presence, volume)
        loudness = gain(self._presence * self._volume)
        level = max(1, round(_LEVELS * loudness)) if loudness else 0
        if level != self._level:
            self._level = level
            self._speakers.ask(partial(self._stream.play_at, level))


class _Stream:
    """Used only in the device's thread. If the file cannot be played, there is no music."""

    def __init__(self) -> None:
        self._tried = False
        self._started = False

    def play_at(self, level: int) -> None:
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
    return min(goal, value + most) if value < goal else max(goal, value - most)
