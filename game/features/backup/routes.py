"""What other features may know of backups."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.ui.routes import Route


class Backups(Route):
    """The screen for saving a backup, with the list of those that can be restored."""


class SaveBackup(Route):
    """The dialogs that save a backup to a file."""

    path: Path


class Restore(Route):
    """The dialogs that show what a backup would change, and restore it if the player agrees."""

    path: Path


class PlayerCount(NamedTuple):
    """A feature's entry for things that the report of a restore counts for each player."""

    key: str
    """The permanent name of the count in ``yacht import --json``."""
    query: str
    """The SQL that returns rows of a player's id and how many that player has."""
    describe: Callable[[int, bool], str]
    """Returns the words for a gain, or a loss if below zero, given whether the player is new here."""


class BackupWords(NamedTuple):
    """A feature's entry for what is said about its own kind of record in a backup."""

    key: str
    """The plural of the kind of record."""
    exported: Callable[[int], str]
    """Returns the line of ``yacht export`` for so many records."""
    imported: Callable[[int], str]
    """Returns the line of ``yacht import`` for so many records."""
    contents: Callable[[int], str]
    """Returns the window's sentence about all that a saved backup holds, given the number of games."""
