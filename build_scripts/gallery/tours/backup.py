"""Saving a backup, restoring one, and undoing that."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from build_scripts.driver import Driver
from build_scripts.gallery.games import (
    FOUR,
    FRIENDS,
    LONG_PATH,
    evening,
    play,
    store_games,
)
from engine import YACHT
from game.features.backup.model.backups import save_backup
from game.platform.database import settings
from game.session.store.store import Store
from game.ui.progress import ProgressDialog

FRIENDS_BACKUP = "yacht-backup-2026-12-24-183000.json"


def finish_job(game: Driver) -> None:
    """Wait until the job on show has ended or has a question, and its dialog takes presses."""
    assert isinstance(game.app.scene, ProgressDialog), game.app.scene
    job = game.app.scene.job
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
    app = game.app
    store_games(app.store, evening(FOUR, 2))
    app.go.menu()
    game.click("settings", "backups")
    yield "backups"
    app.go.restore(_friends_backup(app.store.database.path.parent))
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
    app.go.menu()
    app.go.backups.ask_before_quitting(app.go.menu, LONG_PATH.parent)
    yield "dialog-quit"
    app.go.menu()
