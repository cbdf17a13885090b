"""What a screen or a command asks of the solver, and how far the solver has got with it."""

from typing import NamedTuple

from engine import Rules


class SolverRequest(NamedTuple):
    """A request for the tables that give advice by some rules, and perhaps win chances or reasons."""

    rules: Rules
    chances: bool = False
    reasons: bool = False


class SolverProgress(NamedTuple):
    """How far the solver has got with a request that is not yet met."""

    done: float = 0.0
    """The share of the work that is done, from 0 to 1."""
    failed: bool = False
