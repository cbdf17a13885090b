"""The routes that open the results screen, and the advice for one player of a group."""

from engine import Record
from game.platform.solver.requests import SolverRequest
from game.ui.routes import Route


class Results(Route):
    """The route that opens a finished game's results on top of the current screen."""

    record: Record


class GameOver(Route):
    """The route that closes the table and opens the results, when a game has just ended.

    Unlike `Results`, it celebrates a win or a new best score with a sound and confetti.
    """

    record: Record
    closes_others = True


class PlayerAdvice(Route):
    """The route to the dialog with the idea that cost one seat most in a finished game."""

    record: Record
    seat: int

    def solver_request(self) -> SolverRequest:
        return SolverRequest(self.record.rules, reasons=True)
