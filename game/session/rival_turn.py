"""A computer's turn, played out beat by beat so that it can be followed."""

from collections.abc import Iterator
from itertools import chain, repeat

from ai.odds import prepare_champion, think_ahead
from engine import Move, Roll, Sheet
from game.platform.database.settings import RIVAL_PACE, Settings
from game.platform.solver.requests import SolverProgress, SolverRequest
from game.platform.solver.solver import Solver
from game.session.computer import computer_move, need_of
from game.session.match import Match
from game.session.players.rivals import rival_for

BEFORE_TURN = 0.95
TO_THINK = 0.55
TO_HOLD = 0.4
AFTER_THINKING = 0.03
"""Long enough that the last of the thinking and the move fall in different frames."""
_STEPS_BEFORE_THINKING = 2
"""The frame in which a turn ends has the whole sheet to draw, so thinking starts after it."""


class RivalTurn:
    def __init__(self, match: Match, settings: Settings, solving: Solver) -> None:
        self._match = match
        self._settings = settings
        self._solving = solving
        rivals = [rival_for(player) for player in match.record.players if not player.is_person]
        self._weighing = any(rival.weighs_chances for rival in rivals)
        self.need = SolverRequest(match.state.rules, self._weighing)
        """All that any rival at the table has to have."""
        self._sheets: tuple[Sheet, ...] = ()
        self._thinking: Iterator[None] = iter(())
        self._is_ready = True
        """Whether the rival's next move can be found without making a frame late."""
        self.restart()

    def restart(self) -> None:
        """Begin waiting afresh: the position has changed."""
        state = self._match.state
        self._planned: Move | None = None
        self._pause = TO_THINK if state.dice else BEFORE_TURN
        self._skipping = False
        if self._weighing and state.sheets != self._sheets:
            self._start_thinking()

    def _start_thinking(self) -> None:
        """Line up the slow work for this turn, or for the champion's next if someone else is to move."""
        match = self._match
        state = match.state
        self._sheets = state.sheets
        if match.rivals_turn and rival_for(match.player).weighs_chances:
            work = prepare_champion(state.sheet, state.other_sheets)
            self._is_ready = False
        else:
            work = think_ahead(state.sheets)
            self._is_ready = True
        self._thinking = chain(repeat(None, _STEPS_BEFORE_THINKING), work)

    @property
    def wait(self) -> SolverProgress | None:
        """What keeps the rival whose turn it is from moving."""
        match = self._match
        need = need_of(rival_for(match.player).strategy, match.state.rules) if match.rivals_turn else None
        return self._solving.wait_for(need) if need else None

    def think(self) -> None:
        """Do a little of the slow part of a coming decision, so that no frame is late."""
        if self._weighing and not self._solving.wait_for(self.need):
            try:
                next(self._thinking)
            except StopIteration:
                self._is_ready = True

    def update(self, seconds: float) -> None:
        self._pause -= seconds / self._settings.rival_pace
        if not self._is_ready:
            self._pause = max(self._pause, AFTER_THINKING)
        if self._pause > 0 or self.wait:
            return
        if self._skipping or self._settings[RIVAL_PACE] == "instant":
            self.finish()
            return
        move = self._planned or self._decide()
        if isinstance(move, Roll) and move.held != self._match.held:
            self._planned = move
            self._pause = TO_HOLD
            self._match.hold(move.held)
        else:
            self._match.play(move)

    def finish(self) -> None:
        """Make the rest of the turn's moves as soon as they are worked out, and show only the last."""
        if self.wait:
            self._solving.try_again()
            return
        if not self._is_ready:
            self._skipping = True
            self._pause = 0
            return
        while isinstance(move := self._decide(), Roll):
            if not self._match.play(move, skipped=True):
                return
        self._match.play(move)

    def _decide(self) -> Move:
        return computer_move(rival_for(self._match.player).strategy, self._match.state)
