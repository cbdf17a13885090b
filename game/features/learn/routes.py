"""What other features may know of Learn."""

from typing import TYPE_CHECKING

from engine import Record
from game.platform.solver.requests import SolverRequest
from game.session.puzzles import Theme
from game.ui.routes import Route

if TYPE_CHECKING:
    from game.features.learn.model.attempt import Attempt
    from game.features.learn.model.rounds import Round


class Learn(Route):
    """The list of ways to get better at the game."""


class Lesson(Route):
    """The first lesson, with Minnow."""


class Puzzles(Route):
    """A theme's unfinished set of puzzles, or else a new set."""

    theme: Theme


class Practice(Route):
    """A set of puzzles made from the current player's own mistakes."""


class TryAgain(Route):
    """The position before one move of a game, as a puzzle."""

    record: Record
    ply: int


class SetUp(Route):
    """The board on which a position is set up by hand."""


class Puzzle(Route):
    """One puzzle, alone or as the next of a set."""

    attempt: "Attempt"
    round: "Round | None" = None

    def solver_request(self) -> SolverRequest:
        return SolverRequest(self.attempt.state.rules, reasons=True)


class SetOver(Route):
    """The score of a finished set of puzzles."""

    round: "Round"
