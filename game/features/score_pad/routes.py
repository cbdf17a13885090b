"""The route that opens the score pad."""

from game.session.store.games import Saved
from game.ui.routes import Route


class KeepScore(Route):
    """The route that opens the score pad, to keep the score of a game played with real dice."""

    saved: Saved
    closes_others = True
