"""The advice at a port, which plays for the goal and not for the most points."""

from collections.abc import Iterator

import ai
from ai.target import is_worked_out, work_out
from engine import Move, Position, Rules, Sheet
from game.board.advice import MoveWarning
from game.features.voyage.model.odds import HOPELESS, WORTH_A_WORD
from game.features.voyage.text.voyage import chance
from game.platform.language import _
from game.platform.solver.requests import SolverRequest
from game.session.text import reviews


class PortAdvisor:
    """The `Advisor` that ranks moves by their chance of reaching a port's goal."""

    def __init__(self, rules: Rules, goal: int) -> None:
        self.target: int | None = goal
        self._goal = goal
        self._blank = Sheet.blank(rules)

    def work(self) -> Iterator[None]:
        """Work out the odds of the whole port, yielding often."""
        return work_out(self._blank, self._goal)

    def chance(self, position: Position) -> float | None:
        """Return the chance of the goal with best play, or None until the odds have been worked out."""
        return ai.chance_to_reach(position, self._goal) if self._is_ready else None

    def solver_requests(self) -> list[SolverRequest]:
        return []

    def wait_text(self) -> str:
        return "" if self._is_ready else _("The odds are still being worked out.")

    def best(self, position: Position) -> ai.Choice:
        return ai.rank_to_reach(position, self._goal)[0]

    def reason(self, position: Position, against: Move | None) -> str:
        best, own = self._best_and(position, against)
        if own and own is not best:
            gaps = {"best": chance(best.expected), "move": reviews.describe(own), "own": chance(own.expected)}
            return _("That makes the goal {best} of the time. “{move}”: {own}.", **gaps)
        return _("That makes the goal {best} of the time.", best=chance(best.expected))

    def reason_wait_text(self) -> str:
        return ""

    def warning(self, position: Position, move: Move, coached: bool) -> MoveWarning | None:
        """Return the coach's warning or, even with no coach, one for a move that throws the port away."""
        best, own = self._best_and(position, move)
        if not own:
            return None
        gaps = {"move": reviews.describe(own), "own": chance(own.expected)}
        if coached and best.expected - own.expected > WORTH_A_WORD:
            text = _(
                "“{move}” takes your chance from {best} down to {own}.", best=chance(best.expected), **gaps
            )
            return MoveWarning(_("A second look?"), text)
        if own.expected < HOPELESS and best.expected >= WORTH_A_WORD:
            return MoveWarning(_("Give up the port?"), _("“{move}” leaves you a chance of {own}.", **gaps))
        return None

    @property
    def _is_ready(self) -> bool:
        return is_worked_out(self._blank, self._goal)

    def _best_and(self, position: Position, move: Move | None) -> tuple[ai.Choice, ai.Choice | None]:
        """Return the best choice in a position, and the choice that a move makes."""
        choices = ai.rank_to_reach(position, self._goal)
        return choices[0], next((choice for choice in choices if move and choice.matches(move)), None)
