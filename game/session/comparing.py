"""Choosing the pair of moves that a hint or a review compares, in order to explain the better one."""

from collections.abc import Sequence

import ai
from engine import Move, Position


def opponent(choices: Sequence[ai.Choice], chosen: Move | None) -> ai.Choice | None:
    """Pick from a ranked list of moves the one to compare with the best, or None if there is no other.

    That is the player's chosen move, unless they chose the best or nothing: then it is the second best.
    """
    others = choices[1:]
    return next(
        (choice for choice in others if chosen and choice.matches(chosen)), others[0] if others else None
    )


def weigh(position: Position, chosen: Move | None = None) -> ai.Comparison | None:
    """Return an `ai.Comparison` of a position's best move with the chosen move, or else the second best.

    Returns None if the position has only one legal move.
    """
    choices = ai.rank(position)
    other = opponent(choices, chosen)
    return ai.compare(position, choices[0], other) if other else None


def compare_played(position: Position, grade: ai.Grade) -> ai.Comparison | None:
    """Compare a played move with the best, or with the next best if it lost nothing.

    The better move comes first in the comparison. Returns None if there was only one move.
    """
    if grade.lost:
        return ai.compare(position, grade.best, grade.played)
    other = next((choice for choice in ai.rank(position) if choice != grade.played), None)
    return ai.compare(position, grade.played, other) if other else None
