"""Sound effects. Until an audio device is open, playing one does nothing."""

from enum import StrEnum, auto
from random import Random

import pygame

import assets
from game.platform.database.settings import MUTED, VOLUME, Settings
from game.platform.devices.speakers import Speakers


class Sound(StrEnum):
    """A sound effect. The value is the stem of its files under ``assets/sounds``."""

    RATTLE = auto()
    CLACK = auto()
    HOLD = auto()
    RELEASE = auto()
    TICK = auto()
    PRESS = auto()
    REFUSE = auto()
    HINT = auto()
    SCORE = auto()
    ZERO = auto()
    STRAIGHT = auto()
    BONUS = auto()
    YACHT = auto()
    WIN = auto()
    BEST = auto()
    FINISH = auto()
    COUNT_1 = auto()
    COUNT_2 = auto()
    COUNT_3 = auto()
    COUNT_4 = auto()
    COUNT_5 = auto()
    COUNT_6 = auto()
    COUNT_7 = auto()
    COUNT_8 = auto()
    MULTIPLY = auto()
    BELL = auto()
    SPLASH = auto()
    CHIME = auto()
    SAIL = auto()
    AWARD = auto()
    FOG = auto()
    GALE = auto()
    WHIRLPOOL = auto()
    FROST = auto()
    LEVIATHAN = auto()
    SIREN = auto()
    SEA_SERPENT = auto()
    GIANT_CRAB = auto()
    SHARK = auto()
    DRUMROLL = auto()
    CHEER = auto()
    COINS = auto()


TAKES = {Sound.RATTLE: 4, Sound.CLACK: 8}
"""The number of recorded variants of each sound that has more than one."""
FANFARES = (
    Sound.STRAIGHT,
    Sound.BONUS,
    Sound.YACHT,
    Sound.WIN,
    Sound.BEST,
    Sound.FINISH,
    Sound.AWARD,
    Sound.CHEER,
    Sound.DRUMROLL,
)
"""The long, tuneful sounds. Starting one fades out any other."""

COUNT_NOTES = tuple(sound for sound in Sound if sound.startswith("count_"))
"""The notes of a rising scale, played as a score counts up."""


def gain(volume: float) -> float:
    """Convert a volume from 0 to 1 into an amplitude, so that equal steps of volume sound about equal."""
    return float(volume**1.5)


class Audio:
    """Plays sound effects, at the volume in the settings."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._random = Random()
        self._takes: dict[Sound, list[pygame.mixer.Sound]] = {}
        self.speakers = Speakers(self._load)

    def _load(self) -> None:
        for sound in Sound:
            names = (f"sounds/{sound}-{take}.wav" for take in range(TAKES.get(sound, 1)))
            self._takes[sound] = [pygame.mixer.Sound(assets.path(name)) for name in names]

    def play(self, sound: Sound, level: float = 1, pan: float = 0.5) -> None:
        """Play a random variant of a sound, unless the game is muted.

        ``level`` scales the volume. ``pan`` runs from 0 at the left to 1 at the right.
        """
        takes = self._takes.get(sound)
        if not takes or self._settings[MUTED]:
            return
        if sound in FANFARES:  # two at once would clash, and could clip
            self.fade()
        # The take just played goes to the back, where it cannot be picked next.
        takes.append(takes.pop(self._random.randrange(max(1, len(takes) - 1))))
        takes[-1].set_volume(gain(self._settings[VOLUME] / 100))
        if channel := takes[-1].play():
            channel.set_volume(level * min(1, 1.4 - 0.8 * pan), level * min(1, 0.6 + 0.8 * pan))

    def fade(self) -> None:
        """Quickly fade out any fanfare that is playing, such as the tune for a Yacht or for a win."""
        for fanfare in FANFARES:
            for take in self._takes.get(fanfare, ()):
                take.fadeout(80)
