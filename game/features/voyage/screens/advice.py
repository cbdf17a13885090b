"""Hints and warnings at a port, which maximise the chance of reaching the goal and not the average score."""

from collections.abc import Callable

import ai
from ai.target import is_worked_out
from engine import Move, Position
from game.board.advice import MoveWarning
from game.features.voyage.model.odds import HOPELESS, WORTH_A_WORD
from game.features.voyage.model.stage import Stage
from game.platform.language import _
from game.platform.language.numbers import chance
from game.platform.solver.requests import SolverRequest
from game.session.text import reviews
from game.session.text.names import box_name


class PortAdvisor:
    """The `Advisor` that ranks moves by their chance of reaching a port's goal."""

    def __init__(self, stage: Callable[[], Stage]) -> None:
        self._stage = stage

    @property
    def target(self) -> int:
        return self._stage().goal

    @property
    def is_ready(self) -> bool:
        """Whether the odds of the present sheet have been worked out."""
        return is_worked_out(self._stage().game.sheet, self.target)

    def solver_requests(self) -> list[SolverRequest]:
        return []

    def wait_text(self) -> str:
        return "" if self.is_ready else _("The odds are still being worked out.")

    def rank(self, position: Position) -> list[ai.Choice]:
        return ai.rank_to_reach(position, self.target)

    def reason_wait_text(self) -> str:
        return ""

    def warning(self, position: Position, move: Move, coached: bool) -> MoveWarning | None:
        """Return a warning to show before a poor move is played, or None if the move needs none.

        A move that risks a sure win gets one, and so does a move that takes the chance from 10% or more to
        under 1%. With coaching on, so does any that loses over 10 percentage points.
        """
        choices = self.rank(position)
        best = choices[0]
        own = next(choice for choice in choices if choice.matches(move))
        if (box := self._stage().winning_box) and own.expected < 1:
            text = _(
                "{box} would make the port. This leaves a chance of {own}.",
                box=box_name(box.box),
                own=chance(own.expected),
            )
            return MoveWarning(_("Give up a sure win?"), text)
        if coached and best.expected - own.expected > WORTH_A_WORD:
            return MoveWarning(_("A second look?"), reason=ai.reason_for(position, own, self.target))
        if own.expected < HOPELESS and best.expected >= WORTH_A_WORD:
            text = _(
                "“{move}” leaves you a chance of {own}.", move=reviews.describe(own), own=chance(own.expected)
            )
            return MoveWarning(_("Give up the port?"), text)
        return None
