"""The `Advisor` protocol, which supplies hints and warnings, and the advisor for ordinary games."""

from typing import NamedTuple, Protocol

import ai
from engine import Move, Position, Rules
from game.platform.language import _
from game.platform.solver import text as solver_text
from game.platform.solver.requests import SolverRequest
from game.platform.solver.solver import Solver
from game.session.text.coach import instruct

COACH_SPEAKS_AT = ai.Severity.MISTAKE, ai.Severity.BLUNDER


class MoveWarning(NamedTuple):
    """What a dialog says when it asks the player to confirm a move that looks like a mistake."""

    title: str
    text: str = ""
    reason: ai.Reason | None = None
    """The coach's reason for a better move. With one, the player may also ask for the figures."""


class Advisor(Protocol):
    """The protocol for a source of hints: a position's best move, the reason for it, and warnings."""

    @property
    def target(self) -> int | None:
        """The total that is played for, or None if the aim is the most points."""

    def solver_requests(self) -> list[SolverRequest]: ...

    def wait_text(self) -> str:
        """Return a message that the solver is not ready to give hints, or an empty string if it is ready."""

    def reason_wait_text(self) -> str:
        """Return a message that the solver cannot explain its hint yet, or an empty string if it can."""

    def rank(self, position: Position) -> list[ai.Choice]:
        """List a position's moves, the best first."""

    def warning(self, position: Position, move: Move, coached: bool) -> MoveWarning | None:
        """Return a warning to show before a poor move is played, or None if the move needs none.

        ``coached`` is whether the player has turned on the coach, which warns of costly moves.
        """


class PointsAdvisor:
    """Gives advice for the highest average score, from the solver's tables."""

    target: int | None = None

    def __init__(self, solver: Solver, rules: Rules) -> None:
        self._solver = solver
        self.for_moves = SolverRequest(rules)
        self._for_reasons = SolverRequest(rules, reasons=True)

    def solver_requests(self) -> list[SolverRequest]:
        return [self.for_moves, self._for_reasons]

    def wait_text(self) -> str:
        wait = self._solver.wait_for(self.for_moves)
        return solver_text.hint_waits(wait.done, wait.failed) if wait else ""

    def reason_wait_text(self) -> str:
        wait = self._solver.wait_for(self._for_reasons)
        return solver_text.reason_waits(wait.done, wait.failed) if wait else ""

    def rank(self, position: Position) -> list[ai.Choice]:
        return ai.rank(position)

    def warning(self, position: Position, move: Move, coached: bool) -> MoveWarning | None:
        grade = ai.grade(position, move) if coached else None
        if not grade or grade.severity not in COACH_SPEAKS_AT:
            return None
        if self._solver.wait_for(self._for_reasons):
            return MoveWarning(_("A second look?"), _("The hint says: {move}", move=instruct(grade.best)))
        return MoveWarning(_("A second look?"), reason=ai.reason_for(position, grade.played))
