"""A computer's turn, played out beat by beat so that it can be followed."""

from collections.abc import Iterator

from ai.odds import think_ahead
from engine import Move, Roll
from game.matches.computer import computer_move, need_of
from game.matches.match import Match
from game.matches.needs import Need, Wait
from game.matches.solving import Solving
from game.play.rivals import rival_for
from game.storage.settings import RIVAL_PACE, Settings

BEFORE_TURN, TO_THINK, TO_HOLD = 0.95, 0.55, 0.4


class RivalTurn:
    def __init__(self, match: Match, settings: Settings, solving: Solving) -> None:
        self._match, self._settings, self._solving = match, settings, solving
        rivals = [rival_for(player) for player in match.record.players if not player.is_person]
        self._weighing = any(rival.weighs_chances for rival in rivals)
        self.need = Need(match.state.rules, self._weighing)
        """All that any rival at the table has to have."""
        self.restart()

    def restart(self) -> None:
        """Begin waiting afresh: the position has changed."""
        state = self._match.state
        self._planned: Move | None = None
        self._pause = TO_THINK if state.dice else BEFORE_TURN
        self._forethought: Iterator[None] = think_ahead(state.sheets if self._weighing else ())

    @property
    def wait(self) -> Wait | None:
        """What keeps the rival whose turn it is from moving."""
        match = self._match
        need = need_of(rival_for(match.player).strategy, match.state.rules) if match.rivals_turn else None
        return self._solving.wait_for(need) if need else None

    def think(self) -> None:
        """Do a little of the slow part of a coming decision, so that no frame is late."""
        if self._weighing and not self._solving.wait_for(self.need):
            next(self._forethought, None)

    def update(self, seconds: float) -> None:
        self._pause -= seconds / self._settings.rival_pace
        if self._pause > 0 or self.wait:
            return
        if self._settings[RIVAL_PACE] == "instant":
            self.finish()
            return
        move = self._planned or self._decide()
        if isinstance(move, Roll) and move.held != self._match.held:
            self._planned, self._pause = move, TO_HOLD
            self._match.hold(move.held)
        else:
            self._match.play(move)

    def finish(self) -> None:
        """Make the rest of the turn's moves at once, and show only the last."""
        if self.wait:
            self._solving.try_again()
            return
        while isinstance(move := self._decide(), Roll):
            if not self._match.play(move, skipped=True):
                return
        self._match.play(move)

    def _decide(self) -> Move:
        return computer_move(rival_for(self._match.player).strategy, self._match.state)
