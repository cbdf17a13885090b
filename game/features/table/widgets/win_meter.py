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
from game.session.events import Event, Jumped, Revealed, Scored
from game.ui.context import Timer


class WinMeter(Effect):
    """Keeps the first seat's chance to win up to date, and puts it on the sheet."""

    def __init__(self, state: State, timer: Timer, solving: Solver) -> None:
        self._timer = timer
        self._solver = solving
        self._request = SolverRequest(state.rules, chances=True)
        self._chance = None if solving.wait_for(self._request) else Glide(seat_win_chance(state, 0))
        self._work = self._work_out_chance(state)

    def solver_requests(self) -> list[SolverRequest]:
        return [self._request]

    def hear(self, event: Event) -> None:
        match event:
            case Revealed(state) | Scored(after=state) | Jumped(state):
                self._work = self._work_out_chance(state)

    def update(self) -> None:
        if not self._solver.wait_for(self._request):
            next(self._work, None)

    def _work_out_chance(self, state: State) -> Iterator[None]:
        """Compute the first player's chance to win, and then animate the meter to that value.

        It is a generator that yields between steps, so that the work is spread over several frames.
        """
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
