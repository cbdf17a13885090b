"""The save file on disk: its format, and making, checking and setting aside one."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from game.storage.folders import free_name

FORMAT = 1
APPLICATION_ID = int.from_bytes(b"Ycht")

SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE games (
    id TEXT PRIMARY KEY, slot TEXT, touched INTEGER NOT NULL, held TEXT NOT NULL, record TEXT NOT NULL
);
CREATE INDEX games_waiting ON games (slot, touched) WHERE slot IS NOT NULL;
CREATE TABLE results (
    id TEXT PRIMARY KEY, finished REAL, rules TEXT NOT NULL, mode TEXT NOT NULL, seed TEXT NOT NULL,
    board TEXT, total INTEGER NOT NULL, hinted INTEGER NOT NULL, par INTEGER, on_time INTEGER NOT NULL,
    rival TEXT, outcome INTEGER, accuracy REAL
);
CREATE INDEX results_by_time ON results (finished);
CREATE INDEX results_by_board ON results (board, hinted, total);
CREATE INDEX results_by_day ON results (seed, on_time) WHERE mode = 'daily';
CREATE INDEX results_by_rival ON results (rival, outcome) WHERE rival IS NOT NULL;
CREATE TABLE mistakes (
    game TEXT NOT NULL, ply INTEGER NOT NULL, slip TEXT NOT NULL, lost REAL NOT NULL,
    tries INTEGER NOT NULL DEFAULT 0, solved INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (game, ply)
) WITHOUT ROWID;
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
"""


class DamagedError(sqlite3.DatabaseError):
    """The file is empty, cut short or no save file at all."""


class NewerFormatError(Exception):
    """The file is from a later release, and must not be touched."""


def is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, DamagedError) or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def connect(path: Path, patience: float) -> sqlite3.Connection:
    """Open the file for writing, making it first if need be. ``patience`` is how long to wait on a lock."""
    if not path.exists():
        _create(path)
    with closing(open_read_only(path)):
        pass
    connection = sqlite3.connect(path, timeout=patience, isolation_level=None)
    # With a write-ahead log a commit survives a kill without waiting for the disk.
    connection.execute("PRAGMA synchronous = NORMAL")
    return connection


def open_read_only(path: Path) -> sqlite3.Connection:
    """Open the file without changing it, and check that it is a whole save file that this release knows."""
    size = path.stat().st_size
    if not size:
        raise DamagedError("the file is empty")
    try:
        return _checked(f"{path.as_uri()}?mode=ro", size)
    except sqlite3.OperationalError:  # no room or no right to make the log's index beside it
        return _checked(f"{path.as_uri()}?immutable=1", size)


def _checked(uri: str, size: int) -> sqlite3.Connection:
    # SQLite takes no host name in a URI, so a Windows network path goes in as a path.
    connection = sqlite3.connect(uri if uri.startswith("file:///") else f"file://{uri[5:]}", uri=True)
    try:
        maker, version, page = (
            connection.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("application_id", "user_version", "page_size")
        )
        if version > FORMAT:
            raise NewerFormatError
        tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        whole = {name for (name,) in tables} >= {"games", "results", "mistakes", "settings"}
        if maker != APPLICATION_ID or version < 1 or size % page or not whole:
            raise DamagedError("the file is not a whole save file")
    except BaseException:
        connection.close()
        raise
    return connection


def _create(path: Path) -> None:
    """Build the file under another name, so that no other window ever finds it empty or half made."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.new")
    try:
        draft.unlink(missing_ok=True)
        with closing(sqlite3.connect(draft, isolation_level=None)) as connection:
            connection.executescript(f"BEGIN; {SCHEMA} COMMIT; PRAGMA journal_mode = WAL;")
        try:
            os.link(draft, path)
        except OSError:  # another window won the race, or the file system has no links
            if not path.exists():
                draft.rename(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def set_aside(path: Path) -> Path:
    """Rename a damaged file, with its log, and return where it went."""
    aside = free_name(path, "damaged")
    path.rename(aside)
    for suffix in ("-wal", "-shm"):
        with suppress(FileNotFoundError):
            path.with_name(path.name + suffix).rename(aside.with_name(aside.name + suffix))
    return aside
