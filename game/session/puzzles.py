"""Puzzles as values: their themes, what an answer scores, and the rating that follows a player."""

from enum import StrEnum

SET_SIZE = 10
POINTS = 10, 5
"""For a right answer at the first try, and at the second."""
NEAR_ENOUGH = 0.5
"""A move that loses no more than this passes."""
FIRST_RATING = 900
_SWING = 40
_ODDS_SCALE = 400


class Theme(StrEnum):
    """The values are permanent: answers are stored under them."""

    MIXED = "mixed"
    BONUS = "bonus"
    STRAIGHTS = "straights"
    GIVING_UP = "giving-up"
    JOKERS = "jokers"
    LAST_TURNS = "last-turns"


def rating_after(rating: int, difficulty: int, points: int) -> int:
    """Elo's rule, with the puzzle as the opponent, and a second try as a draw."""
    expected: float = 1 / (1 + 10 ** ((difficulty - rating) / _ODDS_SCALE))
    return rating + round(_SWING * (points / POINTS[0] - expected))
