"""Hints and warnings at a port, which maximise the chance of reaching the goal and not the average score."""

from collections.abc import Iterator

import ai
from ai.target import is_worked_out, work_out
from engine import Move, Position, Rules, Sheet
from game.board.advice import MoveWarning
from game.features.voyage.model.odds import HOPELESS, WORTH_A_WORD
from game.platform.language import _
from game.platform.language.numbers import chance
from game.platform.solver.requests import SolverRequest
from game.session.text import reviews


class PortAdvisor:
    """The `Advisor` that ranks moves by their chance of reaching a port's goal."""

    def __init__(self, rules: Rules, goal: int) -> None:
        self.target: int | None = goal
        self._goal = goal
        self._blank = Sheet.blank(rules)

    def work(self) -> Iterator[None]:
        """Return a generator that computes the chances of reaching this port's goal, a small step at a time.

        Hints are not available until it has finished.
        """
        return work_out(self._blank, self._goal)

    def chance(self, position: Position) -> float | None:
        """Return the chance of the goal with best play, or None until the odds have been worked out."""
        return ai.chance_to_reach(position, self._goal) if self._is_ready else None

    def solver_requests(self) -> list[SolverRequest]:
        return []

    def wait_text(self) -> str:
        return "" if self._is_ready else _("The odds are still being worked out.")

    def rank(self, position: Position) -> list[ai.Choice]:
        return ai.rank_to_reach(position, self._goal)

    def reason_wait_text(self) -> str:
        return ""

    def warning(self, position: Position, move: Move, coached: bool) -> MoveWarning | None:
        """Return a warning to show before a poor move is played, or None if the move needs none.

        With coaching on, a move that loses over 10 percentage points of the chance of the goal gets one. Even
        without, so does a move that takes the chance from 10% or more to under 1%.
        """
        choices = self.rank(position)
        best = choices[0]
        own = next(choice for choice in choices if choice.matches(move))
        if coached and best.expected - own.expected > WORTH_A_WORD:
            return MoveWarning(_("A second look?"), reason=ai.reason_for(position, own, self._goal))
        if own.expected < HOPELESS and best.expected >= WORTH_A_WORD:
            text = _(
                "“{move}” leaves you a chance of {own}.", move=reviews.describe(own), own=chance(own.expected)
            )
            return MoveWarning(_("Give up the port?"), text)
        return None

    @property
    def _is_ready(self) -> bool:
        return is_worked_out(self._blank, self._goal)
