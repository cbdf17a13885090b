"""A computer's turn, played out beat by beat so that it can be followed."""

from collections.abc import Iterator

from ai.odds import think_ahead
from engine import Move, Roll
from game.matches.computer import computer_move
from game.matches.match import Match
from game.play.rivals import rival_for
from game.storage.settings import RIVAL_PACE, Settings

BEFORE_TURN, TO_THINK, TO_HOLD = 0.95, 0.55, 0.4


class RivalTurn:
    def __init__(self, match: Match, settings: Settings) -> None:
        self._match, self._settings = match, settings
        self.restart()

    def restart(self) -> None:
        """Begin waiting afresh: the position has changed."""
        state, players = self._match.state, self._match.record.players
        self._planned: Move | None = None
        self._wait = TO_THINK if state.dice else BEFORE_TURN
        weighing = any(rival_for(player).weighs_chances for player in players if not player.is_person)
        self._forethought: Iterator[None] = think_ahead(state.sheets if weighing else ())

    def think(self) -> None:
        """Do a little of the slow part of a coming decision, so that no frame is late."""
        next(self._forethought, None)

    def update(self, seconds: float) -> None:
        self._wait -= seconds / self._settings.rival_pace
        if self._wait > 0:
            return
        if self._settings[RIVAL_PACE] == "instant":
            self.finish()
            return
        move = self._planned or self._decide()
        if isinstance(move, Roll) and move.held != self._match.held:
            self._planned, self._wait = move, TO_HOLD
            self._match.hold(move.held)
        else:
            self._match.play(move)

    def finish(self) -> None:
        """Make the rest of the turn's moves at once, and show only the last."""
        while isinstance(move := self._decide(), Roll):
            if not self._match.play(move, skipped=True):
                return
        self._match.play(move)

    def _decide(self) -> Move:
        return computer_move(rival_for(self._match.player).strategy, self._match.state)
