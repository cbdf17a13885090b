"""What other features may know of the review."""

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
    """A finished game beside others on the same dice: par's, a challenger's or the family's."""

    record: Record

    def solver_request(self) -> SolverRequest:
        return SolverRequest(self.record.rules, reasons=True)


class Replayer(NamedTuple):
    """A feature's entry that lets ``yacht replay`` print its own kind of record."""

    kind: str
    """The name of the kind of record, which is also the flag that chooses one by its number."""
    find: Callable[[Path | None, int], Any]
    """Returns the record with a number: in an export, or with no file in ``yacht history``."""
    show: Callable[[Namespace, Any], None]
    """Prints a record."""
