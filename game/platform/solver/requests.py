"""What a scene or a command asks of the solver, and how long it has to wait."""

from typing import NamedTuple

from engine import Rules

SOLVER_FLAG = "--be-the-solver"
ERRAND_FLAG = "--run-the-errand"
"""They make the program solve one table for a window, or see to one backup. Neither is for people."""


class SolverRequest(NamedTuple):
    """Advice by some rules; perhaps also the chance to win, or the reasons for moves."""

    rules: Rules
    chances: bool = False
    reasons: bool = False


class SolverProgress(NamedTuple):
    """A need that is not yet met."""

    done: float = 0.0
    """The share of the work."""
    failed: bool = False
