"""How well a player plays: by their recent games, or by a level that they have chosen."""

from enum import StrEnum
from typing import NamedTuple

from engine import Order, Rules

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
_USUAL = RIVAL_ACCURACY["gentle"], RIVAL_ACCURACY["pip"]
"""Minnow's and Pip's accuracy in most rules. See docs/strategy.md."""
_IN_ORDER = 92, 95
_UNUSUAL = {"generala": (80, 86), "colours": (72, 88)}


class Strength(NamedTuple):
    """How well a player plays, and how that is known."""

    accuracy: float
    games: int = 0
    """The number of recent games that it comes from, if it does."""
    level: Level | None = None
    """The level that it comes from, for a person with too few games."""


def accuracy_in(rules: Rules, usual_accuracy: float) -> float:
    """Return the accuracy to expect of a player in some rules, given theirs in most others.

    Some rules leave less room for mistakes. The scale is bent so that it is right for Minnow and Pip.
    """
    import numpy as np  # here, so that the menu opens without it

    rivals = _IN_ORDER if rules.order is Order.DOWN else _UNUSUAL.get(rules.id, _USUAL)
    return float(np.interp(usual_accuracy, (0, *_USUAL, 100), (0, *rivals, 100)))
