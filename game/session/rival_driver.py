"""The driver that makes the rivals' moves, with pauses between them so that a person can follow."""

from collections.abc import Iterator
from itertools import chain, repeat

from ai.odds import prepare_champion, think_ahead
from engine import Move, Record, Roll, Sheet
from game.platform.database.settings import RIVAL_PACE, Settings
from game.platform.solver.requests import SolverProgress, SolverRequest
from game.platform.solver.solver import Solver
from game.session.computer import computer_move, solver_request_for
from game.session.events import Event, Jumped, Rolled, Scored
from game.session.players.rivals import rival_for
from game.session.session import Session, held_by, keep_held

BEFORE_TURN = 0.95
TO_THINK = 0.55
TO_HOLD = 0.4
AFTER_THINKING = 0.03
"""The seconds between the end of a rival's calculation and its move, so that they are in two frames."""
_STEPS_BEFORE_THINKING = 2
"""How many steps of the loop a rival's calculation waits after a turn, while the sheet is redrawn."""


class RivalDriver:
    """Makes the moves of every rival in a session, at the pace that the player has set."""

    def __init__(self, session: Session[Record], settings: Settings, solver: Solver) -> None:
        """Register as the driver of every rival's seat in the session, and listen to its events."""
        self._session = session
        self._settings = settings
        self._solver = solver
        rivals = {
            seat: rival_for(each) for seat, each in enumerate(session.game.players) if not each.is_person
        }
        self._weighs_chances = any(rival.weighs_chances for rival in rivals.values())
        self.request = SolverRequest(session.state.rules, self._weighs_chances)
        """The request for all the solver tables that this game's rivals need."""
        self._sheets: tuple[Sheet, ...] = ()
        self._thinking: Iterator[None] = iter(())
        self._is_ready = True
        """Whether the next move can be found without making a frame late."""
        self._planned: Move | None = None
        self._pause = 0.0
        session.drivers.update(dict.fromkeys(rivals, self))
        session.subscribe(self._hear)
        self._restart()

    @property
    def wait(self) -> SolverProgress | None:
        """The solver's progress on the table that the rival needs in order to move now.

        It is None if that table is ready, if no table is needed, or if it is not a rival's turn.
        """
        session = self._session
        request = (
            solver_request_for(rival_for(session.player).strategy, session.state.rules)
            if session.rivals_turn
            else None
        )
        return self._solver.wait_for(request) if request else None

    def think(self) -> None:
        if self._weighs_chances and not self._solver.wait_for(self.request):
            try:
                next(self._thinking)
            except StopIteration:
                self._is_ready = True

    def take_turn(self, seconds: float) -> None:
        self._pause -= seconds / self._settings.rival_pace
        if not self._is_ready:
            self._pause = max(self._pause, AFTER_THINKING)
        if self._pause > 0 or self.wait:
            return
        if self._skipping or self._settings[RIVAL_PACE] == "instant":
            self.finish_turn()
            return
        move = self._planned or self._decide()
        if isinstance(move, Roll) and move.held != self._session.held:
            self._planned = move
            self._pause = TO_HOLD
            self._session.hold(move.held)
        else:
            self._submit(move)

    def finish_turn(self) -> None:
        """Play the rest of the rival's turn at once, with no pauses and no animation of its rolls.

        If the rival is still calculating its chances to win, the turn is played once that is done. If the
        rival's solver table is not ready, nothing is played, and the solver is asked to retry.
        """
        if self.wait:
            self._solver.try_again()
            return
        if not self._is_ready:
            self._skipping = True
            self._pause = 0
            return
        while isinstance(move := self._decide(), Roll):
            if not self._submit(move, skipped=True) or self._session.state.finished:
                return
        self._submit(move)

    def complete_skip(self) -> None:
        """If a skipped turn is waiting for the rival's calculation, finish both at once."""
        if self._skipping:
            for _step in self._thinking:
                pass
            self._is_ready = True
            self.finish_turn()

    def _hear(self, event: Event) -> None:
        if isinstance(event, Rolled | Scored | Jumped):
            self._restart()

    def _restart(self) -> None:
        """Forget the rival's planned move, and reset the delay before it moves.

        If a rival plays for its chance to win and any sheet has changed, that calculation is started again.
        """
        state = self._session.state
        self._planned = None
        self._pause = TO_THINK if state.dice else BEFORE_TURN
        self._skipping = False
        if self._weighs_chances and state.sheets != self._sheets:
            self._start_thinking()

    def _start_thinking(self) -> None:
        """Create the generator that calculates chances to win, which `think` runs a step at a time.

        If the champion (the rival that plays for its chance to win) is to move, the generator prepares this
        turn, and the move waits for it. Otherwise it prepares the champion's next turn in advance.
        """
        session = self._session
        state = session.state
        self._sheets = state.sheets
        if session.rivals_turn and rival_for(session.player).weighs_chances:
            work = prepare_champion(state.sheet, state.other_sheets)
            self._is_ready = False
        else:
            work = think_ahead(state.sheets)
            self._is_ready = True
        self._thinking = chain(repeat(None, _STEPS_BEFORE_THINKING), work)

    def _decide(self) -> Move:
        """Return the rival's move, which depends only on the record, and lets a die that is held stay."""
        record = self._session.game
        move = computer_move(rival_for(self._session.player).strategy, record.state)
        return keep_held(move, record.state.dice, held_by(record.moves[-1])) if record.state.dice else move

    def _submit(self, move: Move, skipped: bool = False) -> bool:
        session = self._session
        return session.submit(session.state.seat, session.step, move, skipped=skipped)
