"""What makes a puzzle, the points for an answer, and the player's rating."""

from engine import Position

SET_SIZE = 10
POINTS = 10, 5
"""The points for a right answer to a puzzle at the first try, and at the second."""
GOOD_MOVE_MAX_LOSS = 0.5
"""The most expected points that a move can lose and still count as a right answer."""
FIRST_RATING = 900
_ELO_K_FACTOR = 40
_ELO_SCALE = 400


def has_enough_moves(position: Position) -> bool:
    """Return whether a position has more legal moves than a puzzle has tries."""
    return position.rolls_left > 0 or len(position.options()) > len(POINTS)


def rating_after(rating: int, difficulty: int, points: int) -> int:
    """Return a player's Elo rating after a puzzle, with its difficulty as the opponent's rating.

    A right answer at the second try counts as a draw.
    """
    expected: float = 1 / (1 + 10 ** ((difficulty - rating) / _ELO_SCALE))
    return rating + round(_ELO_K_FACTOR * (points / POINTS[0] - expected))
