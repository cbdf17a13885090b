"""Saving a backup, restoring one, and undoing that."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from build_scripts.driver import Driver
from build_scripts.gallery.games import FOUR, FRIENDS, LONG_PATH, evening, play, store_games
from engine import YACHT
from game.features.backup.model.backups import save_backup
from game.features.backup.routes import Restore
from game.platform.database import settings
from game.session.store.store import Store
from game.ui.dialogs.progress import ProgressDialog
from game.ui.routes import QuitWithUnsavedMoves

FRIENDS_BACKUP = "yacht-backup-2026-12-24-183000.json"


def finish_job(game: Driver) -> None:
    """Wait until the job on show has ended or has a question, and its dialog takes presses."""
    assert isinstance(game.screen, ProgressDialog), game.screen
    job = game.screen.job
    while job.is_working:
        job.join(0.01)
    game.frame()
    game.wait(0.8)


def _friends_backup(folder: Path) -> Path:
    """Save a backup of another household, which has an Ana too."""
    with closing(Store(None)) as friends:
        games = [*evening((FOUR[0], *FRIENDS[:2]), 2), *(play(YACHT, "a", [each]) for each in FRIENDS[2:])]
        store_games(friends, [replace(game, id=f"theirs-{number}") for number, game in enumerate(games)])
        friends.settings[settings.VOLUME] = 10
        save_backup(friends, path := folder / FRIENDS_BACKUP)
    return path


def tour(game: Driver) -> Iterator[str]:
    store_games(game.store, evening(FOUR, 2))
    game.home()
    game.click("settings", "backups")
    yield "backups"
    game.open(Restore(_friends_backup(game.store.database.path.parent)))
    finish_job(game)
    yield "dialog-namesake"
    game.click("apart")
    finish_job(game)
    yield "dialog-restore"
    game.click("restore")
    finish_job(game)
    yield "dialog-restored"
    game.click("undo")
    finish_job(game)
    yield "dialog-undo-restore"
    game.click("restore")
    finish_job(game)
    game.click("ok")
    game.home()
    with patch("game.features.backup.screens.flows.documents_folder", lambda: LONG_PATH.parent):
        game.open(QuitWithUnsavedMoves(game.home))
    yield "dialog-quit"
    game.home()
