"""The `Advisor` protocol, which supplies hints and warnings, and the advisor for ordinary games."""

from typing import NamedTuple, Protocol

import ai
from engine import Move, Position, Rules
from game.platform.language import _
from game.platform.solver import text as solver_text
from game.platform.solver.requests import SolverRequest
from game.platform.solver.solver import Solver
from game.session.comparing import compare_played, weigh
from game.session.text import reviews
from game.session.text.reasons import reason_text

COACH_SPEAKS_AT = 4.0
"""The expected points that a move must lose for the coach to mention it."""


class MoveWarning(NamedTuple):
    """The title and text of a dialog that asks the player to confirm a move that looks like a mistake."""

    title: str
    text: str
    can_compare: bool = False
    """Whether it comes from the solver, so that the player may ask to compare the moves."""


class Advisor(Protocol):
    """The protocol for a source of hints: a position's best move, the reason for it, and warnings."""

    target: int | None
    """The total that is played for, or None if the aim is the most points."""

    def solver_requests(self) -> list[SolverRequest]: ...

    def wait_text(self) -> str:
        """Return a message that the solver is not ready to give hints, or an empty string if it is ready."""

    def best(self, position: Position) -> ai.Choice: ...

    def reason(self, position: Position, against: Move | None) -> str:
        """Return text that explains why the best move is better than the move ``against``.

        If ``against`` is None, the second-best move is used. The text is empty until the solver is ready.
        """

    def reason_wait_text(self) -> str:
        """Return a message that the solver cannot explain its hint yet, or an empty string if it can."""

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

    def best(self, position: Position) -> ai.Choice:
        return ai.rank(position)[0]

    def reason(self, position: Position, against: Move | None) -> str:
        return "" if self._solver.wait_for(self._for_reasons) else reason_text(weigh(position, against))

    def reason_wait_text(self) -> str:
        wait = self._solver.wait_for(self._for_reasons)
        return solver_text.reason_waits(wait.done, wait.failed) if wait else ""

    def warning(self, position: Position, move: Move, coached: bool) -> MoveWarning | None:
        grade = ai.grade(position, move) if coached else None
        if not grade or grade.lost <= COACH_SPEAKS_AT or not grade.slip:
            return None
        if self._solver.wait_for(self._for_reasons):
            reason = reviews.SLIP_ADVICE[grade.slip]()
        else:
            reason = reason_text(compare_played(position, grade))
        text = f"{reviews.coach_warning(grade.played, grade.lost)}\n{reason}"
        return MoveWarning(_("A second look?"), text, can_compare=True)
