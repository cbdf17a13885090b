"""The routes that open the choice of rival and rules, and the list of unfinished games."""

from game.ui.routes import Route


class ChangeGame(Route):
    """The screen for choosing the Play door's rival and rules, and playing them."""


class Unfinished(Route):
    """The screen that lists the unfinished games, to go on with one or give it up."""
