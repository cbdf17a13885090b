"""What other features may know of More games."""

from game.ui.routes import Route


class MoreGames(Route):
    """The screen for choosing the rules and who plays."""
