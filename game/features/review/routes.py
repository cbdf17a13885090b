"""The routes that open the review's screens, and the entry by which a feature extends ``yacht replay``."""

from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from engine import Record
from game.platform.solver.requests import SolverRequest
from game.ui.routes import Route


class Review(Route):
    """The review of every move of a finished game."""

    record: Record

    def solver_request(self) -> SolverRequest:
        return SolverRequest(self.record.rules, reasons=True)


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
