"""The routes that open the results screen."""

from engine import Record
from game.ui.routes import Route


class Results(Route):
    """The route that opens a finished game's results on top of the current screen."""

    record: Record


class GameOver(Route):
    """The route that closes the table and opens the results, when a game has just ended.

    Unlike `Results`, it celebrates a win or a new best score with a sound and confetti.
    """

    record: Record
    closes_others = True
