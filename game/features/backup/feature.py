"""The entries that backups add to the game."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.features.backup.routes import Backups, Restore, SaveBackup
from game.platform.registry import LazyImports
from game.platform.terminal.command import Command
from game.ui.routes import Importer, Opens, QuitWithUnsavedMoves, StartUpChore

if TYPE_CHECKING:
    from game.context import Context

lazy = LazyImports(__package__)


def _daily_copy(context: "Context") -> Callable[[], object]:
    """Return a function, run at start-up, that checks the save file for damage and makes today's backup.

    No backup is made until someone has played a game.
    """
    store = context.store
    today = context.lobby.today if store.stats.of(None).has_played() else None
    return partial(lazy("store.backup_files:check_and_keep_daily_copy"), store.database, today)


ENTRIES = [
    Opens(Backups, lazy("screens.backups:BackupsScreen")),
    Opens(SaveBackup, lazy("screens.flows:save_backup")),
    Opens(Restore, lazy("screens.flows:restore")),
    Opens(QuitWithUnsavedMoves, lazy("screens.flows:ask_before_quitting")),
    Importer(lazy("screens.flows:route_for")),
    StartUpChore(_daily_copy),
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
