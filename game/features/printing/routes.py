"""The routes that save a score sheet or the finished games in the Documents folder, and say where."""

from engine import Record, Rules
from game.ui.routes import Route


class SaveHistory(Route):
    """The route that saves everyone's finished games as a CSV file."""


class SaveSheet(Route):
    """The route that saves a score sheet as a page to print: a game's, or with no record a blank one."""

    rules: Rules
    record: Record | None = None
