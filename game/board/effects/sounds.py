"""The effect that plays a game's sounds."""

from random import Random

from engine.scoring import is_yacht
from game.board.effects.effect import BoardParts, Effect
from game.platform.devices.audio import Sound
from game.platform.drawing.motion import clamp
from game.session.events import Event, Held, Hinted, Jumped, Revealed, Rolled, Scored
from game.session.first_roll import best_served


class Sounds(Effect):
    """Plays the sound of each event, and the clatter of the dice."""

    def __init__(self, parts: BoardParts, of_scores: bool = True) -> None:
        """Set up the effect. If ``of_scores`` is False, it plays no sound when a box is scored."""
        self._play = parts.audio.play
        self._tray = parts.tray
        self._timer = parts.timer
        self._of_scores = of_scores
        self._rng = Random()

    def hear(self, event: Event) -> None:
        match event:
            case Rolled(skipped=False):
                self._play(Sound.RATTLE, 1 - 0.1 * len(event.held))
            case Revealed(state) if is_yacht(state.dice):
                self._play(Sound.YACHT)
            case Revealed(state) if state.sheet.fits_top_straight(state.dice) or best_served(state.position):
                self._play(Sound.STRAIGHT)
            case Held(by_rival=True):
                self._play(Sound.HOLD, 0.6)
            case Held(before, held):
                self._play(Sound.HOLD if held - before else Sound.RELEASE)
            case Scored(option=option) if self._of_scores:
                self._play(Sound.BONUS if option.upper_bonus else Sound.SCORE if option.gain else Sound.ZERO)
            case Jumped():
                self._play(Sound.RELEASE)
            case Hinted():
                self._play(Sound.HINT)

    def update(self) -> None:
        for bounce in self._tray.take_bounces(self._timer.now):
            self._play(Sound.CLACK, bounce.force * self._rng.uniform(0.7, 1), clamp(bounce.across * 1.6))
