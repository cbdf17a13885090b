"""What other features may know of the results."""

from engine import Record
from game.ui.routes import Route


class Results(Route):
    """The results of a finished game, over the screen that is open."""

    record: Record


class GameOver(Route):
    """The results of a game that has just ended, with any celebration."""

    record: Record
    closes_others = True
