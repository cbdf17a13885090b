"""The routes that open the review's screens, and the entry by which a feature extends ``yacht replay``."""

from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from engine import Record, Sheet
from game.platform.solver.requests import SolverRequest
from game.ui.routes import Route

if TYPE_CHECKING:
    from ai import Comparison


class GameAnalysis(Route):
    """The analysis of every move of a finished game."""

    record: Record
    ply: int | None = None
    """The index in the record of the move to open at. Without it, the first person's first is shown."""
    target: int | None = None
    """The total that a solo game was played for. Moves are then graded by their chance of reaching it."""
    title: str = ""
    """The game's name, in place of its player's."""

    def solver_request(self) -> SolverRequest | None:
        return SolverRequest(self.record.rules, reasons=True) if self.target is None else None


class MoveParts(Route):
    """The dialog that splits two moves' points into this turn, the bonus and later turns."""

    comparison: "Comparison"
    sheet: Sheet


class SideBySide(Route):
    """Opens the screen that compares a finished game, turn by turn, with another on the same dice.

    The other game is a challenger's, another local player's daily, or the solver's (par).
    """

    record: Record

    def solver_request(self) -> SolverRequest:
        return SolverRequest(self.record.rules, reasons=True)


class Replayer(NamedTuple):
    """A feature's entry that lets ``yacht replay`` print its own kind of record."""

    kind: str
    """The name of the kind of record, which is also the flag that chooses one by its number."""
    find: Callable[[Path | None, int], Any]
    """Takes a file and a number, and returns that record of the file, or of the history for None."""
    show: Callable[[Namespace, Any], None]
    """Prints a record."""
