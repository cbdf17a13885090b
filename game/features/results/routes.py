"""The routes that open the results screen."""

from engine import Record
from game.ui.routes import Route


class Results(Route):
    """The route that opens a finished game's results on top of the current screen."""

    record: Record


class GameOver(Route):
    """The route that replaces the table with the results when a game ends, and celebrates a win or best."""

    record: Record
    closes_others = True
