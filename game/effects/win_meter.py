"""The chance to win, on the sheet of a game for two."""

from collections.abc import Iterator

from ai.odds import think_ahead
from engine import State
from game.gfx.motion import Glide
from game.matches.computer import chance_for
from game.matches.events import Event, Revealed, Scored, Undone
from game.ui.scene import Timer
from game.widgets.effect import Effect
from game.widgets.sheet import SheetView


class WinMeter(Effect):
    def __init__(self, state: State, timer: Timer) -> None:
        self._timer, self._chance = timer, Glide(chance_for(state, 0))
        self._reading: Iterator[None] = iter(())

    def hear(self, event: Event) -> None:
        match event:
            case Revealed(state) | Scored(after=state) | Undone(state):
                self._reading = self._read(state)

    def update(self) -> None:
        next(self._reading, None)

    def _read(self, state: State) -> Iterator[None]:
        """The work is spread over many steps, so that no frame is late."""
        yield from think_ahead(state.sheets)
        self._chance.go(chance_for(state, 0), self._timer.now, 0.5)

    def dress(self, view: SheetView, time: float) -> SheetView:
        return view._replace(win_chance=self._chance.at(time))
