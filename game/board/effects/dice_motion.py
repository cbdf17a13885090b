"""The effect that moves the dice as they are thrown, held and let go."""

from collections.abc import Callable

from game.board.effects.effect import BoardParts, Effect
from game.platform.database.settings import REDUCED_MOTION
from game.session.events import Event, Held, Jumped, Rolled, Scored


class DiceMotion(Effect):
    """Throws, lifts and lowers the dice as the game announces rolls and holds."""

    def __init__(
        self, parts: BoardParts, slow_die: Callable[[Rolled], int | None] = lambda roll: None
    ) -> None:
        """Set up the effect. ``slow_die`` gives the place of any die of a roll that should land last."""
        self._slow_die = slow_die
        self._tray = parts.tray
        self._settings = parts.settings
        self._timer = parts.timer

    def hear(self, event: Event) -> None:
        tray = self._tray
        now = self._timer.now
        tempo = self._settings.tempo
        match event:
            case Rolled(skipped=True):
                tray.lay(event.after.dice)
            case Rolled():
                haste = min(1, self._settings.rival_pace + 0.2) if event.by_rival else 1
                gentle = self._settings[REDUCED_MOTION]
                tray.throw(event.after.dice, event.held, now, tempo * haste, gentle, self._slow_die(event))
            case Held():
                tray.hold(event.held, now, tempo)
            case Scored():
                tray.hold(frozenset(), now, tempo)
            case Jumped(state) if not state.dice:
                tray.hold(frozenset(), now, tempo)
            case Jumped():
                tray.lay(event.state.dice, event.held)
