"""The save file on disk: making, checking, copying and setting aside one."""

import os
import shutil
import sqlite3
import stat
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from game.storage import copies
from game.storage.folders import free_name
from game.storage.migrations import APPLICATION_ID, FORMAT, migrate

_LOG, _LOG_INDEX = "-wal", "-shm"
_TABLES = {
    **dict.fromkeys(("games", "results", "mistakes", "settings"), 1),
    **{"rule_sets": 3, "answers": 4, "people": 5, "seats": 5, "voyages": 6},
}
"""The format in which each first came."""


class DamagedError(sqlite3.DatabaseError):
    """The file is empty, cut short or no save file at all."""


class NewerFormatError(Exception):
    """The file is from a later release, and must not be touched."""


def is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, DamagedError) or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def connect(path: Path, patience: float) -> sqlite3.Connection:
    """Open the file for writing, making or migrating it first. ``patience`` is how long to wait on a lock."""
    if not path.exists():
        _create(path)
    _unlock_side_files(path)
    _open_read_only(path).close()
    connection = sqlite3.connect(path, timeout=patience, isolation_level=None)
    try:
        # With a write-ahead log a commit survives a kill without waiting for the disk.
        connection.execute("PRAGMA synchronous = NORMAL")
        # On macOS a plain sync leaves data in the drive's cache, where a power cut could tear the file.
        connection.execute("PRAGMA checkpoint_fullfsync = ON")
        migrate(connection, lambda old: keep_copy(path, f"format-{old}"))
    except BaseException:
        connection.close()
        raise
    return connection


def keep_copy(path: Path, name: str) -> None:
    """Copy all that has been committed to the file into its automatic backups."""
    with closing(_open_read_only(path)) as source:
        copies.write(source, copies.path_for(path, name))


def in_memory(source: Path | sqlite3.Connection | None) -> sqlite3.Connection:
    """Return a working copy of all that is in a save file and its log, or with no source an empty one."""
    connection = sqlite3.connect(":memory:", isolation_level=None)
    try:
        if source:
            _copy_into(connection, source) if isinstance(source, Path) else source.backup(connection)
            if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise DamagedError("the file fails its check")
        migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def set_aside(path: Path) -> Path:
    """Rename a damaged file, with its log, and return where it went."""
    aside = free_name(path, "damaged")
    path.rename(aside)
    for suffix in (_LOG, _LOG_INDEX):
        with suppress(FileNotFoundError):
            _beside(path, suffix).rename(_beside(aside, suffix))
    return aside


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def _unlock_side_files(path: Path) -> None:
    """SQLite makes these with the main file's permissions, and they stay read-only after it is freed."""
    if path.stat().st_mode & stat.S_IWUSR:
        for side in (_beside(path, _LOG), _beside(path, _LOG_INDEX)):
            with suppress(OSError):
                if not (mode := side.stat().st_mode) & stat.S_IWUSR:
                    side.chmod(mode | stat.S_IWUSR)


def _copy_into(memory: sqlite3.Connection, path: Path) -> None:
    try:
        with closing(_open_read_only(path)) as source:
            source.backup(memory)
    except sqlite3.OperationalError:  # there is no room or no right to make the log's index beside it
        log = _beside(path, _LOG)
        if not log.exists() or not log.stat().st_size:
            with closing(_open_read_only(path, "immutable=1")) as source:  # this would not read a log
                source.backup(memory)
            return
        with TemporaryDirectory() as folder:
            for file in (path, log):
                shutil.copyfile(file, Path(folder, file.name))
            with closing(_open_read_only(Path(folder, path.name))) as source:
                source.backup(memory)


def _open_read_only(path: Path, option: str = "mode=ro") -> sqlite3.Connection:
    """Open the file without changing it, and check that it is a whole save file that this release knows."""
    size, uri = path.stat().st_size, f"{path.as_uri()}?{option}"
    if not size:
        raise DamagedError("the file is empty")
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
        needed = {name for name, since in _TABLES.items() if since <= version}
        whole = {name for (name,) in tables} >= needed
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
            migrate(connection)
            connection.execute("PRAGMA journal_mode = WAL")
        try:
            os.link(draft, path)
        except OSError:  # another window won the race, or the file system has no links
            if not path.exists():
                draft.rename(path)
    finally:
        with suppress(OSError):
            draft.unlink()
