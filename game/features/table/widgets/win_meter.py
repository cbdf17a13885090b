"""The chance to win, on the sheet of a game for two."""

from collections.abc import Iterator

from ai.odds import think_ahead
from engine import State
from game.board.effects.effect import Effect
from game.board.sheet import SheetView
from game.platform.drawing.motion import Glide
from game.platform.solver.requests import SolverRequest
from game.platform.solver.solver import Solver
from game.session.computer import seat_win_chance
from game.session.events import Event, Revealed, Scored, Undone
from game.ui.context import Timer


class WinMeter(Effect):
    def __init__(self, state: State, timer: Timer, solving: Solver) -> None:
        self._timer = timer
        self._solving = solving
        self._need = SolverRequest(state.rules, chances=True)
        self._chance = None if solving.wait_for(self._need) else Glide(seat_win_chance(state, 0))
        self._reading = self._read(state)

    def solver_requests(self) -> list[SolverRequest]:
        return [self._need]

    def hear(self, event: Event) -> None:
        match event:
            case Revealed(state) | Scored(after=state) | Undone(state):
                self._reading = self._read(state)

    def update(self) -> None:
        if not self._solving.wait_for(self._need):
            next(self._reading, None)

    def _read(self, state: State) -> Iterator[None]:
        """The work is spread over many steps, so that no frame is late."""
        yield from think_ahead(state.sheets)
        chance = seat_win_chance(state, 0)
        self._chance = self._chance or Glide(chance)
        self._chance.go(chance, self._timer.now, 0.5)

    def adjust_sheet(self, view: SheetView, time: float) -> SheetView:
        return (
            view._replace(win_chance=self._chance.at(time))
            if self._chance
            else view._replace(meter_waits=True)
        )
