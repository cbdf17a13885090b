"""The route that opens the More games screen."""

from game.ui.routes import Route


class MoreGames(Route):
    """The screen for choosing the rules and who plays."""
