"""The routes that open the dialogs for sending and taking a challenge."""

from engine import Record
from game.ui.routes import Route


class SendChallenge(Route):
    """The dialog that copies a finished game's code for a friend."""

    record: Record


class TakeChallenge(Route):
    """The dialog for pasting or typing a friend's code."""
