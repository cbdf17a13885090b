"""The entries that backups add to the game."""

from game.features.backup.routes import Backups, Restore, SaveBackup
from game.platform.registry import LazyImports
from game.ui.routes import Importer, Opens, QuitWithUnsavedMoves

lazy = LazyImports(__package__)

ENTRIES = [
    Opens(Backups, lazy("opening:backups")),
    Opens(SaveBackup, lazy("screens.flows:save_backup")),
    Opens(Restore, lazy("screens.flows:restore")),
    Opens(QuitWithUnsavedMoves, lazy("screens.flows:ask_before_quitting")),
    Importer(lazy("opening:route_for")),
]
