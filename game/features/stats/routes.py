"""What other features may know of Stats."""

from engine import Record
from game.ui.routes import Route


class Stats(Route):
    """The current player's statistics."""


class Standings(Route):
    """Stats, opened at the standings of the people who played a game."""

    record: Record
