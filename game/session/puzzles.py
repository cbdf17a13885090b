"""The themes of puzzles, the points for an answer, and the player's rating."""

from enum import StrEnum

SET_SIZE = 10
POINTS = 10, 5
"""The points for a right answer to a puzzle at the first try, and at the second."""
GOOD_MOVE_MAX_LOSS = 0.5
"""The most expected points that a move can lose and still count as a right answer."""
FIRST_RATING = 900
_ELO_K_FACTOR = 40
_ELO_SCALE = 400


class Theme(StrEnum):
    """The subject of a set of puzzles. The values are saved with answers, and must not change."""

    MIXED = "mixed"
    BONUS = "bonus"
    STRAIGHTS = "straights"
    GIVING_UP = "giving-up"
    JOKERS = "jokers"
    LAST_TURNS = "last-turns"


def rating_after(rating: int, difficulty: int, points: int) -> int:
    """Return a player's Elo rating after a puzzle, with its difficulty as the opponent's rating.

    A right answer at the second try counts as a draw.
    """
    expected: float = 1 / (1 + 10 ** ((difficulty - rating) / _ELO_SCALE))
    return rating + round(_ELO_K_FACTOR * (points / POINTS[0] - expected))
