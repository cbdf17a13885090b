"""The value types for asking the solver for a rule set's tables, and for reporting its progress."""

from typing import NamedTuple

from engine import Rules


class SolverRequest(NamedTuple):
    """A request for a rule set's solver tables. The table of average scores is always included.

    ``chances`` adds the table for chances to win, and ``reasons`` the upper bonus's table, which explains
    hints.
    """

    rules: Rules
    chances: bool = False
    reasons: bool = False


class SolverProgress(NamedTuple):
    """The progress on a `SolverRequest` whose tables are not all ready: the share done, and any failure."""

    done: float = 0.0
    """The share of the work that is done, from 0 to 1."""
    failed: bool = False
