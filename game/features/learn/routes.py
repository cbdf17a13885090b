"""The routes that open the Learn menu, the lesson, the ideas, the puzzles and the position editor."""

from typing import TYPE_CHECKING

from engine import Record, Rules
from game.platform.solver.requests import SolverRequest
from game.ui.routes import Route

if TYPE_CHECKING:
    from ai import Idea
    from game.features.learn.model import puzzle_bank
    from game.features.learn.model.attempt import Attempt
    from game.features.learn.model.rounds import Round


class Learn(Route):
    """Opens the Learn screen, which offers the lesson, the help, puzzles and the position editor."""


class Lesson(Route):
    """Opens the tutorial, in which the rival Minnow guides a new player through four turns."""


class Ideas(Route):
    """Opens the list of the ideas that a built-in rule set has puzzles for or, with no rules, of all."""

    rules: Rules | None = None


class IdeaCard(Route):
    """Opens the card of an idea of `ai.ideas.LESSONS`. With no rules, it takes those chosen in Learn.

    If the rules have no puzzles on the idea, the example and the puzzles are from rules that do.
    """

    idea: "Idea"
    rules: Rules | None = None


class IdeaExample(Route):
    """Opens an idea's card, once its example has been chosen."""

    puzzle: "puzzle_bank.Puzzle"

    def solver_request(self) -> SolverRequest:
        return SolverRequest(self.puzzle.position.sheet.rules, reasons=True)


class Puzzles(Route):
    """Opens the next puzzle of the player's unfinished set on an idea, or else starts a new set.

    With no idea, the set is a mix.
    """

    rules: Rules
    idea: "Idea | None" = None


class Practice(Route):
    """Opens a set of puzzles made from the current player's mistakes in past games."""


class TryAgain(Route):
    """Opens a puzzle on the position before one move of a past game, to let the player find a better move."""

    record: Record
    ply: int


class SetUp(Route):
    """Opens the editor in which the player enters any dice and sheet, to compare the possible moves."""


class Puzzle(Route):
    """Opens the screen for one puzzle, which may belong to a set."""

    attempt: "Attempt"
    round: "Round | None" = None

    def solver_request(self) -> SolverRequest:
        return SolverRequest(self.attempt.state.rules, reasons=True)


class SetOver(Route):
    """Opens the dialog with the score of a finished set of puzzles."""

    round: "Round"
