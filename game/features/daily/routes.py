"""The routes that open the calendar, one day's daily game, and the dialog for sharing its result."""

from datetime import date

from engine import Record
from game.ui.routes import Route


class Calendar(Route):
    """The route to the calendar screen, where the player picks a day's daily game."""


class Daily(Route):
    """The route that opens a date's daily game to play, or its results if it is already finished."""

    day: date


class ShareDaily(Route):
    """The dialog that copies a finished daily's result for a friend."""

    record: Record
