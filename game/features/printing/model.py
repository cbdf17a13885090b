"""Turning the finished games into CSV in a worker process, since each game has to be replayed."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from game.features.printing.store import listed_games
from game.features.printing.text.spreadsheet import spreadsheet_of
from game.platform.database import copies
from game.platform.database.database import Database
from game.platform.folders import SAVE_NAME
from game.platform.jobs.job import Job
from game.platform.jobs.worker import Link
from game.session.store.store import Store


class HistoryJob(Job):
    """A job whose result has the CSV ``text``, its count of ``games``, and how many were ``damaged``."""

    def __init__(self, database: Database, separator: str) -> None:
        super().__init__("reading")
        self._separator = separator
        self._folder = database.path.parent
        self._scratch = TemporaryDirectory(ignore_cleanup_errors=True)
        if database.problem:  # the latest games are in this window's memory alone
            self._folder = Path(self._scratch.name)
            database.with_connection(lambda connection: copies.write(connection, self._folder / SAVE_NAME))

    def work(self) -> object:
        with self._scratch:
            return self.run_worker(_read_history, {"folder": self._folder, "separator": self._separator})


def _read_history(link: Link, request: dict[str, Any]) -> dict[str, object] | None:
    with closing(Store(Path(request["folder"]))) as store:
        spreadsheet = spreadsheet_of(listed_games(store, None, link.watch), request["separator"])
        result = spreadsheet._asdict() | {"damaged": len(store.games.unreadable)}
        return result if store.database.readable else None
