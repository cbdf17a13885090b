"""The routes that open the dialogs for sending and taking a challenge."""

from engine import Record
from game.ui.routes import Route


class SendChallenge(Route):
    """The dialog that copies a finished game's code for a friend."""

    record: Record
    asks_name: bool = True
    """Whether a sender who is still called "You" is first asked for their name."""


class TakeChallenge(Route):
    """The dialog for pasting or typing a friend's code."""
