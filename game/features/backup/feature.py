"""The entries that backups add to the game."""

from game.features.backup.routes import Backups, Restore, SaveBackup
from game.platform.registry import LazyImports
from game.platform.terminal.command import Command
from game.ui.routes import Importer, Opens, QuitWithUnsavedMoves

lazy = LazyImports(__package__)

ENTRIES = [
    Opens(Backups, lazy("opening:backups")),
    Opens(SaveBackup, lazy("screens.flows:save_backup")),
    Opens(Restore, lazy("screens.flows:restore")),
    Opens(QuitWithUnsavedMoves, lazy("screens.flows:ask_before_quitting")),
    Importer(lazy("opening:route_for")),
    Command(
        "export",
        "back up all players, games, rule sets and settings",
        lazy("commands:add_export_arguments"),
        lazy("commands:run_export"),
        order=100,
    ),
    Command(
        "import",
        "merge a backup, or one record, into the saved games",
        lazy("commands:add_import_arguments"),
        lazy("commands:run_import"),
        order=110,
    ),
]
