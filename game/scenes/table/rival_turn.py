"""A computer's turn, played out beat by beat so that it can be followed."""

from typing import TYPE_CHECKING

from engine import Move, Roll
from game.audio import Sound
from game.play.computer import computer_move
from game.play.lineups import strategy_of
from game.scenes.table.remarks import Cue
from game.storage.settings import RIVAL_PACE

if TYPE_CHECKING:
    from game.scenes.table.scene import TableScene

PACES = {"relaxed": 1.6, "normal": 1.0, "quick": 0.45, "instant": 0.45}
BEFORE_TURN, TO_THINK, TO_HOLD = 0.95, 0.55, 0.4


class RivalTurn:
    def __init__(self, table: "TableScene") -> None:
        self._table, self._app = table, table.app
        self.restart()

    @property
    def pace(self) -> float:
        return PACES[self._app.settings[RIVAL_PACE]]

    def restart(self) -> None:
        """Begin waiting afresh: the position has changed."""
        self._planned: Move | None = None
        self._wait = TO_THINK if self._table.state.dice else BEFORE_TURN

    def update(self, seconds: float) -> None:
        table, app = self._table, self._app
        self._wait -= seconds / self.pace
        if self._wait > 0:
            return
        if app.settings[RIVAL_PACE] == "instant":
            self.finish()
            return
        move = self._planned or self._decide()
        if isinstance(move, Roll) and move.held != table.tray.held:
            table.tray.hold(move.held, app.now, app.tempo)
            app.audio.play(Sound.HOLD, 0.6)
            self._planned, self._wait = move, TO_HOLD
            return
        if not table.state.dice:
            table.companion.react(Cue.MY_TURN, app.now, table.state.seat, chance=0.4)
        table.play(move)

    def finish(self) -> None:
        """Make the rest of the turn's moves at once, and show only the last."""
        while isinstance(move := self._decide(), Roll):
            self._table.match.play(move)
        self._table.tray.lay(self._table.state.dice)
        self._table.play(move)

    def _decide(self) -> Move:
        return computer_move(strategy_of(self._table.match.player), self._table.state)
