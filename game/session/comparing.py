"""Choosing what the best move is explained against."""

from collections.abc import Sequence

import ai
from engine import Move, Position


def opponent(choices: Sequence[ai.Choice], chosen: Move | None) -> ai.Choice | None:
    """Return the player's own choice; or the runner-up, if that is the best or they have made none."""
    others = choices[1:]
    return next(
        (choice for choice in others if chosen and choice.matches(chosen)), others[0] if others else None
    )


def weigh(position: Position, chosen: Move | None = None) -> ai.Comparison | None:
    """Compare the best move with its `opponent`. Returns None if there is only one move."""
    choices = ai.rank(position)
    other = opponent(choices, chosen)
    return ai.compare(position, choices[0], other) if other else None


def weigh_played(position: Position, grade: ai.Grade) -> ai.Comparison | None:
    """A move that is as good as any is itself the one to explain."""
    if grade.lost:
        return ai.compare(position, grade.best, grade.played)
    other = next((choice for choice in ai.rank(position) if choice != grade.played), None)
    return ai.compare(position, grade.played, other) if other else None
