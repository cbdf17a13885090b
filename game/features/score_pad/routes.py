"""What other features may know of the score pad."""

from game.session.store.games import Saved
from game.ui.routes import Route


class KeepScore(Route):
    """The score pad with a game of real dice on it."""

    saved: Saved
    closes_others = True
