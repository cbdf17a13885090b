"""How well a player plays: by their recent games, or by a level that they have chosen."""

from enum import StrEnum
from typing import NamedTuple

RECENT_GAMES = 50
FEWEST_GAMES = 3
"""How many graded games it takes before they count in place of a chosen level."""


class Level(StrEnum):
    """How well someone new says that they play. The values are saved, and must not change."""

    BEGINNER = "beginner"
    CASUAL = "casual"
    GOOD = "good"
    EXPERT = "expert"


LEVEL_ACCURACY = {Level.BEGINNER: 67, Level.CASUAL: 78, Level.GOOD: 87, Level.EXPERT: 96}
RIVAL_ACCURACY = {"gentle": LEVEL_ACCURACY[Level.BEGINNER], "pip": LEVEL_ACCURACY[Level.GOOD], "champion": 99}


class Strength(NamedTuple):
    """How well a player plays, and how that is known."""

    accuracy: float
    games: int = 0
    """The number of recent games that it comes from, if it does."""
    level: Level | None = None
    """The level that it comes from, for a person with too few games."""
