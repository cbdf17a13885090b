"""What other features may know of the review."""

from engine import Record
from game.platform.solver.requests import SolverRequest
from game.ui.routes import Route


class Review(Route):
    """The review of every move of a finished game."""

    record: Record

    def solver_request(self) -> SolverRequest:
        return SolverRequest(self.record.rules, reasons=True)


class SideBySide(Route):
    """A finished game beside others on the same dice: par's, a challenger's or the family's."""

    record: Record

    def solver_request(self) -> SolverRequest:
        return SolverRequest(self.record.rules, reasons=True)
