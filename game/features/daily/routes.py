"""What other features may know of the daily."""

from datetime import date

from engine import Record
from game.ui.routes import Route


class Calendar(Route):
    """The calendar of dailies."""


class Daily(Route):
    """A day's daily: its results if it has been played, and otherwise its table."""

    day: date


class ShareDaily(Route):
    """The dialog that copies a finished daily's result for a friend."""

    record: Record
