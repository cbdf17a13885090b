"""The file that keeps open tables through a restart. It holds secrets, so it is no part of any backup."""

import json
import secrets
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from engine import YachtError
from game.features.party.model.table import Table
from game.features.party.model.table_json import table_from_json
from game.platform.database.savefile import LOG, beside, is_damage
from game.platform.database.syncing import Syncer
from game.platform.folders import free_name

WINDOWS_FILE = "open-table.sqlite3"
SERVERS_FILE = "served-tables.sqlite3"
FORMAT = 1
_SCHEMA = f"""
    BEGIN;
    CREATE TABLE tables (code TEXT PRIMARY KEY, used REAL NOT NULL, data TEXT NOT NULL);
    CREATE TABLE facts (name TEXT PRIMARY KEY, value NOT NULL);
    PRAGMA application_id = {int.from_bytes(b"YchT")};
    PRAGMA user_version = {FORMAT};
    COMMIT
"""
_LOG_PAGES = 900
"""The length at which SQLite moves its log into the file. It is below that at which `Syncer` would."""


class TableFile:
    """The stored tables of one host, which has the file to itself. Any method may raise `YachtError`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with self._faults():
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)
            self._connection = sqlite3.connect(path, timeout=0)
        self._syncer = Syncer(path, path.exists)
        try:
            with self._faults():
                self._prepare()
        except YachtError:
            self._connection.close()
            raise

    def _prepare(self) -> None:
        execute = self._connection.execute
        execute("PRAGMA locking_mode = EXCLUSIVE")
        (version,) = execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            cause = "it is from a newer release"
            raise YachtError(f"cannot use {self.path}: {cause}", code="not-saved", cause=cause)
        execute("PRAGMA journal_mode = WAL")
        execute("PRAGMA synchronous = NORMAL")
        execute(f"PRAGMA wal_autocheckpoint = {_LOG_PAGES}")
        if not version:
            self._connection.executescript(_SCHEMA)
        with self._connection:
            execute("INSERT OR IGNORE INTO facts VALUES ('key', ?)", (secrets.token_urlsafe(16),))

    @property
    def key(self) -> str:
        """The secret that opens a table. It was made with the file."""
        return str(self._fact("key"))

    @property
    def port(self) -> int | None:
        """The port that the host last listened on."""
        port = self._fact("port")
        return port if isinstance(port, int) else None

    def remember_port(self, port: int) -> None:
        with self._writing():
            self._connection.execute("REPLACE INTO facts VALUES ('port', ?)", (port,))

    def times(self) -> dict[str, float]:
        """Return when each table was last changed, by its code."""
        with self._faults():
            return dict(self._connection.execute("SELECT code, used FROM tables"))

    def text_of(self, code: str) -> str:
        with self._faults():
            return str(
                self._connection.execute("SELECT data FROM tables WHERE code = ?", (code,)).fetchone()[0]
            )

    def table_in(self, text: str) -> Table:
        """Read a stored table's text."""
        try:
            return table_from_json(json.loads(text))
        except (ValueError, LookupError, TypeError, StopIteration) as error:
            cause = f"a table in it cannot be read ({error})"
            raise YachtError(f"cannot use {self.path}: {cause}", code="damaged-tables", cause=cause) from None

    def save(self, texts: Mapping[str, str], now: float) -> None:
        """Store tables' texts by their codes, all or none. They then survive a kill."""
        with self._writing():
            self._connection.executemany(
                "INSERT INTO tables VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET used = ?2, data = ?3",
                [(code, now, text) for code, text in texts.items()],
            )

    def delete(self, codes: list[str]) -> None:
        with self._writing():
            self._connection.executemany("DELETE FROM tables WHERE code = ?", [(code,) for code in codes])

    def close(self) -> None:
        self._syncer.close()
        self._connection.close()

    def _fact(self, name: str) -> object:
        with self._faults():
            rows = self._connection.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchall()
        return rows[0][0] if rows else None

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with self._faults(), self._syncer.writing:
            with self._connection:
                yield
            self._syncer.note_commit()

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY:
                raise YachtError(f"another yacht is using {self.path}", code="table-in-use") from None
            cause = getattr(error, "strerror", None) or str(error)
            code = "damaged-tables" if is_damage(error) else "not-saved"
            raise YachtError(f"cannot use {self.path}: {cause}", code=code, cause=cause) from None


def set_aside(path: Path) -> Path:
    """Give a damaged file and its log new names, and return the file's. Raises `OSError`."""
    aside = free_name(path, "damaged")
    if beside(path, LOG).exists():
        beside(path, LOG).rename(beside(aside, LOG))
    return path.rename(aside)
