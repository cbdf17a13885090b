"""The routes that open the backup screens, and the entries by which features add to a backup's reports."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.ui.routes import Route


class Backups(Route):
    """The route to the screen that saves a backup and lists the backups that can be restored."""


class SaveBackup(Route):
    """The route that saves a backup to ``path``, with dialogs for the progress and the result."""

    path: Path


class Restore(Route):
    """The route to the dialogs that show what a backup would change, and restore it if the player agrees."""

    path: Path


class PlayerCount(NamedTuple):
    """An entry that adds a count for each player to the report of a restore, such as "3 more puzzles"."""

    key: str
    """The permanent name of the count in ``yacht import --json``."""
    query: str
    """The SQL that returns rows of a player's id and how many that player has."""
    describe: Callable[[int, bool], str]
    """Takes the change in the count and whether the player is new, and returns text like "3 more puzzles"."""


class BackupWords(NamedTuple):
    """An entry with the sentences that report how many of a feature's records were exported or imported."""

    key: str
    """The plural of the kind of record."""
    exported: Callable[[int], str]
    """Takes a number of records, and returns the line that ``yacht export`` prints about them."""
    imported: Callable[[int], str]
    """Takes a number of records, and returns the line that ``yacht import`` prints about them."""
    contents: Callable[[int], str]
    """Returns the window's sentence about all that a saved backup holds, given the number of games."""
