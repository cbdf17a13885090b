"""The constructors of the screens that are not yet trees of widgets."""

# mypy: ignore-errors
from game.platform.folders import documents_folder


def backups(ui, route):
    from game.features.backup.screens.backups import BackupsScene

    return BackupsScene(ui, documents_folder(), ui.store.database.path, ui.clock)
