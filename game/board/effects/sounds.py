"""The sounds of a game."""

from random import Random

from engine.scoring import is_yacht
from game.board.effects.effect import Effect
from game.board.tray import Tray
from game.platform.devices.audio import Audio, Sound
from game.platform.drawing.motion import clamp
from game.session.events import Answered, Event, Held, Hinted, Revealed, Rolled, Scored, Undone
from game.ui.context import Timer


class Sounds(Effect):
    def __init__(self, audio: Audio, tray: Tray, timer: Timer) -> None:
        self._play, self._tray, self._timer, self._rng = audio.play, tray, timer, Random()

    def hear(self, event: Event) -> None:
        match event:
            case Rolled(skipped=False):
                self._play(Sound.RATTLE, 1 - 0.1 * len(event.held))
            case Revealed(state) if is_yacht(state.dice):
                self._play(Sound.YACHT)
            case Revealed(state) if state.sheet.fits_top_straight(state.dice):
                self._play(Sound.STRAIGHT)
            case Held(by_rival=True):
                self._play(Sound.HOLD, 0.6)
            case Held(before, held):
                self._play(Sound.HOLD if held - before else Sound.RELEASE)
            case Scored(option=option):
                self._play(Sound.BONUS if option.upper_bonus else Sound.SCORE if option.gain else Sound.ZERO)
            case Undone():
                self._play(Sound.RELEASE)
            case Hinted():
                self._play(Sound.HINT)
            case Answered(right):
                self._play(Sound.STRAIGHT if right else Sound.ZERO)

    def update(self) -> None:
        for bounce in self._tray.take_bounces(self._timer.now):
            self._play(Sound.CLACK, bounce.force * self._rng.uniform(0.7, 1), clamp(bounce.across * 1.6))
