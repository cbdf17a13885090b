"""The chance of making a port from the dice on the table, and what the hint and the coach make of it."""

from collections.abc import Iterator

import ai
from ai.target import is_worked_out, work_out
from engine import Move, Position, Rules, Sheet
from game.board.hint import Hint
from game.board.second_look import MoveWarning
from game.features.voyage.model.odds import HOPELESS, WORTH_A_WORD
from game.features.voyage.text.voyage import chance
from game.platform.language import _
from game.session.text import reviews


class Odds:
    def __init__(self, rules: Rules, goal: int) -> None:
        self._blank, self._goal = Sheet.blank(rules), goal
        self._position: Position | None = None
        self.chance: float | None = None
        """Of the position last looked at. It is None until the port has been worked out."""

    def work(self) -> Iterator[None]:
        return work_out(self._blank, self._goal)

    @property
    def ready(self) -> bool:
        return is_worked_out(self._blank, self._goal)

    def look_at(self, position: Position) -> None:
        if position != self._position and self.ready:
            self._position, self.chance = position, ai.chance_to_reach(position, self._goal)

    def hint(self, position: Position, against: Move | None) -> Hint:
        """``against`` is what the player has lined up."""
        best, own = self._best_and(position, against)
        if own and own is not best:
            gaps = {"best": chance(best.expected), "move": reviews.describe(own), "own": chance(own.expected)}
            return Hint(best, against, _("That makes the goal {best} of the time. “{move}”: {own}.", **gaps))
        return Hint(best, None, _("That makes the goal {best} of the time.", best=chance(best.expected)))

    def coach_doubt(self, position: Position, move: Move) -> MoveWarning | None:
        best, own = self._best_and(position, move)
        if not own or best.expected - own.expected <= WORTH_A_WORD:
            return None
        gaps = {"move": reviews.describe(own), "best": chance(best.expected), "own": chance(own.expected)}
        return MoveWarning(
            _("A second look?"), _("“{move}” takes your chance from {best} down to {own}.", **gaps)
        )

    def fatal_doubt(self, position: Position, move: Move) -> MoveWarning | None:
        """For a move that throws away a port that could well be made. It names no better one."""
        best, own = self._best_and(position, move)
        if not own or own.expected >= HOPELESS or best.expected < WORTH_A_WORD:
            return None
        gaps = {"move": reviews.describe(own), "own": chance(own.expected)}
        return MoveWarning(_("Give up the port?"), _("“{move}” leaves you a chance of {own}.", **gaps))

    def _best_and(self, position: Position, move: Move | None) -> tuple[ai.Choice, ai.Choice | None]:
        choices = ai.rank_to_reach(position, self._goal)
        return choices[0], next((choice for choice in choices if move and choice.matches(move)), None)
