"""What other features may know of backups."""

from pathlib import Path

from game.ui.routes import Route


class Backups(Route):
    """The screen for saving a backup, with the list of those that can be restored."""


class SaveBackup(Route):
    """The dialogs that save a backup to a file."""

    path: Path


class Restore(Route):
    """The dialogs that show what a backup would change, and restore it if the player agrees."""

    path: Path
