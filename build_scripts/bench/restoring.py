"""Benchmarks for a history of 30,000 games: restoring it, and opening it in the oldest save format."""

import json
import os
import sqlite3
import subprocess
from collections.abc import Iterator
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from build_scripts.bench import Figure, milliseconds
from build_scripts.bench.launch import BARE, GAME
from build_scripts.bench.saves import store_copies
from build_scripts.driver import NOON
from build_scripts.gallery.games import play
from build_scripts.screens.x11 import x_server
from engine import YACHT_DICE, Record, record_to_json
from game.features.backup.model.backups import save_backup
from game.platform.database import savefile
from game.platform.database.migrations import migrate
from game.platform.database.progress import unwatched
from game.platform.folders import SAVE_NAME
from game.session.modes import VERSUS_PIP
from game.session.store.rows import compact
from game.session.store.store import Store, migrate_file

GAMES = 30_000
_SAMPLES = 100


def _import_seconds(home: Path, backup: Path) -> float:
    def run() -> None:
        environment = os.environ | {"YACHT_HOME": str(home)}
        subprocess.run([*GAME, "import", backup], env=environment, capture_output=True, check=True)

    seconds = milliseconds(run) / 1000
    with closing(Store(home)) as store:
        assert store.stats.of(None).count() == GAMES
    return seconds


def _save_of_format_1(path: Path, records: list[Record]) -> None:
    path.parent.mkdir()
    with closing(sqlite3.connect(path)) as connection:
        migrate(connection, 1)
        connection.execute("PRAGMA journal_mode = WAL")
        for number in range(GAMES):
            finished = NOON - timedelta(hours=number)
            record = records[number % len(records)].amended(id=f"copy-{number}", finished=finished)
            text = compact(record_to_json(record) | {"format": 1})
            connection.execute("INSERT INTO games VALUES (?, NULL, 1, '', ?)", (record.id, text))
            connection.execute(
                "INSERT INTO results VALUES"
                " (?, ?, 'yacht-dice', 'free', ?, 'yacht-dice/pip', ?, 0, NULL, 0, 'pip', 1, 90)",
                (record.id, finished.timestamp(), record.seed, record.state.sheets[0].total),
            )
        connection.commit()


def _migrating(folder: Path, records: list[Record]) -> Iterator[Figure]:
    """Time the launch of a window on an old save file, and then the whole migration.

    Each launch is ended at its first frame, which leaves the file in its old format for the next.
    """
    _save_of_format_1(path := folder / "old" / SAVE_NAME, records)
    with x_server() as screen:
        environment = os.environ | {"SDL_VIDEODRIVER": "x11", "YACHT_HOME": str(path.parent)}
        seconds = screen.first_frames({"bare": (BARE, environment), "old": (GAME, environment)}, 5)
    assert savefile.settings_if_old(path) is not None
    yield Figure(
        f"migration: {GAMES:,} games, to the progress bar", seconds["old"], "s", seconds["bare"], most=1.5
    )
    whole = milliseconds(lambda: migrate_file(path, unwatched)) / 1000
    yield Figure("migration: to its end, against the same", whole, "s", seconds["bare"])


def figures() -> Iterator[Figure]:
    """Time a large restore against parsing its JSON, and then a large migration."""
    records = [play(YACHT_DICE, str(number), VERSUS_PIP.players) for number in range(_SAMPLES)]
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        with closing(Store(folder / "full")) as store:
            store_copies(store, records, GAMES)
            save_backup(store, backup := folder / "backup.json")
        parsing = milliseconds(lambda: json.loads(backup.read_bytes())) / 1000
        yield Figure(
            f"restore: {GAMES:,} games", _import_seconds(folder / "new", backup), "s", parsing, most=20
        )
        yield from _migrating(folder, records)
