"""The save file on disk: making, opening, checking, copying and replacing one."""

import os
import shutil
import sqlite3
import stat
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from game.platform.database import copies
from game.platform.database.maintenance import Operation
from game.platform.database.migrations import APPLICATION_ID, FORMAT, format_of, migrate
from game.platform.database.migrations.schema import tables_in
from game.platform.database.tables import table_names

LOG = "-wal"
LOG_INDEX = "-shm"

Identity = dict[Path, tuple[int, int] | None]
"""The device and inode of a save file and of each file beside it, or None for one that is missing."""


class DamagedError(sqlite3.DatabaseError):
    """The error for a file that is empty, is cut short, fails its check or is no save file at all."""


class NewerFormatError(Exception):
    """The error for a save file from a later release, which must not be touched."""


FAULTS = (sqlite3.DatabaseError, OSError, NewerFormatError)
"""The errors that opening, reading or writing the save file can raise."""


def is_damage(error: Exception) -> bool:
    """Say whether an error means that the file is damaged, and not just locked or out of reach."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, DamagedError) or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def connect(path: Path, timeout: float, after_migration: Operation[None]) -> sqlite3.Connection:
    """Return a writable connection to the save file, creating or migrating the file first if need be.

    ``timeout`` is the seconds to wait for a lock.
    """
    if not path.exists():
        _create(path)
    _unlock_side_files(path)
    with reading(path) as reader:
        _check_header(reader, path)
    connection = sqlite3.connect(path, timeout=timeout, isolation_level=None)
    try:
        connection.execute("PRAGMA journal_mode = WAL")
        # On macOS a plain sync leaves data in the drive's cache, where a power cut could tear the file.
        connection.execute("PRAGMA checkpoint_fullfsync = ON")
        _upgrade(connection, lambda old: keep_copy(path, f"format-{old}"), after_migration)
    except BaseException:
        connection.close()
        raise
    return connection


def settings_if_old(path: Path) -> list[tuple[str, str]] | None:
    """Return the settings of a save file in an older format, as (key, JSON) pairs, without migrating it.

    Returns None if the file needs no migration or cannot be read.
    """
    with suppress(*FAULTS), reading(path) as reader:
        if 0 < format_of(reader) < FORMAT:
            return reader.execute("SELECT key, value FROM settings").fetchall()
    return None


def _upgrade(connection: sqlite3.Connection, before: Callable[[int], object], after: Operation[None]) -> None:
    """Migrate a database to the current `FORMAT`, in one transaction so that a crash changes nothing.

    Inside that transaction, ``before(old_format)`` is called first and ``after(connection)`` last. If the
    database is already up to date, neither is called.
    """
    if format_of(connection) < FORMAT:
        connection.execute("BEGIN IMMEDIATE")
        with connection:
            # Asked again under the lock, since another window may have got there first.
            if (old := format_of(connection)) < FORMAT:
                before(old)
                migrate(connection, FORMAT)
                after(connection)


def keep_copy(path: Path, name: str) -> Path:
    """Copy the save file to the backups folder, and return the copy's path. Raises if it is damaged."""
    with reading(path) as source:
        _check_pages(source, "quick_check")
        copies.write(source, target := copies.path_for(path, name))
    return target


def check(path: Path, is_damaged_record: Callable[[bytes, int | None], bool]) -> None:
    """Read every page, index and record of the save file, and raise a database error if one is corrupt."""
    with reading(path) as connection:
        _check_pages(connection, "integrity_check")
        sql = "SELECT CAST(record AS BLOB), checksum FROM games WHERE checksum NOTNULL"
        if any(is_damaged_record(*row) for row in connection.execute(sql)):
            raise DamagedError("a record has been damaged")


def in_memory(
    source: Path | sqlite3.Connection | None, after_migration: Operation[None]
) -> sqlite3.Connection:
    """Return an in-memory copy of a save file, migrated to the current format.

    The source is a path or a connection. With None, the database is new and empty.
    """
    connection = sqlite3.connect(":memory:", isolation_level=None)
    try:
        if isinstance(source, Path):
            with reading(source) as reader:
                _check_header(reader, source)
                reader.backup(connection)
        elif source:
            source.backup(connection)
        _check_pages(connection, "quick_check")
        _upgrade(connection, lambda _old: None, after_migration)
    except BaseException:
        connection.close()
        raise
    return connection


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Open a read-only connection to a save file for a ``with`` block, even in a read-only folder."""
    log = beside(path, LOG)
    with ExitStack() as stack:
        path.stat()  # this names the cause, if there is no such file
        try:
            connection = stack.enter_context(_reader(path, "mode=ro"))
        except sqlite3.OperationalError:  # there is no room or no right to make the log's index beside it
            if log.exists() and log.stat().st_size:
                folder = Path(stack.enter_context(TemporaryDirectory()))
                for file in (path, log):
                    shutil.copyfile(file, folder / file.name)
                connection = stack.enter_context(_reader(folder / path.name, "mode=ro"))
            else:
                connection = stack.enter_context(_reader(path, "immutable=1"))  # this would not read a log
        yield connection


def replace_damaged(path: Path, aside: Path, repaired: sqlite3.Connection) -> None:
    """Move a damaged save file and its write-ahead log aside, and write a repaired database in its place.

    The damaged file must be closed.
    """
    draft = path.with_name(f"{path.name}.{os.getpid()}.new")
    try:
        copies.write(repaired, draft)
        try:
            os.link(path, aside)  # so that a kill never finds no save file
        except OSError:
            path.rename(aside)
        for suffix in (LOG, LOG_INDEX):
            with suppress(FileNotFoundError):
                beside(path, suffix).rename(beside(aside, suffix))
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def identity_of(path: Path) -> Identity:
    """Return the device and inode of a save file and of its ``-wal`` and ``-shm`` files, by path.

    Comparing two results shows whether any of the files has been replaced.
    """
    identity: Identity = dict.fromkeys((path, beside(path, LOG), beside(path, LOG_INDEX)))
    for file in identity:
        with suppress(OSError):
            status = file.stat()
            identity[file] = status.st_dev, status.st_ino
    return identity


def beside(path: Path, suffix: str) -> Path:
    """Return a database's path with a suffix such as ``-wal`` added, which names one of SQLite's files."""
    return path.with_name(path.name + suffix)


@contextmanager
def _reader(path: Path, option: str) -> Iterator[sqlite3.Connection]:
    uri = f"{path.absolute().as_uri()}?{option}"
    # SQLite takes no host name in a URI, so a Windows network path goes in as a path.
    with closing(
        sqlite3.connect(uri if uri.startswith("file:///") else f"file://{uri[5:]}", uri=True)
    ) as reader:
        reader.execute("PRAGMA writable_schema = ON")  # without this, nothing is read of a file cut short
        format_of(reader)
        yield reader


def _check_header(connection: sqlite3.Connection, path: Path) -> None:
    """Raise an error if a file is from a later release, is cut short, lacks a table or is no save file."""
    (maker,) = connection.execute("PRAGMA application_id").fetchone()
    (page,) = connection.execute("PRAGMA page_size").fetchone()
    version = format_of(connection)
    if version > FORMAT:
        raise NewerFormatError
    if maker != APPLICATION_ID or version < 1 or path.stat().st_size % page:
        raise DamagedError("the file is not a whole save file")
    if not tables_in(version) <= set(table_names(connection)):
        raise DamagedError("the file lacks a table")


def _check_pages(connection: sqlite3.Connection, pragma: str) -> None:
    if connection.execute(f"PRAGMA {pragma}(1)").fetchall() != [("ok",)]:
        raise DamagedError("the file fails its check")


def _unlock_side_files(path: Path) -> None:
    """Make SQLite's ``-wal`` and ``-shm`` files writable if the save file is.

    SQLite creates them with the save file's permissions, and does not update them when those change.
    """
    if path.stat().st_mode & stat.S_IWUSR:
        for side in (beside(path, LOG), beside(path, LOG_INDEX)):
            with suppress(OSError):
                if not (mode := side.stat().st_mode) & stat.S_IWUSR:
                    side.chmod(mode | stat.S_IWUSR)


def _create(path: Path) -> None:
    """Create an empty save file. It is built under a temporary name, so no process sees it half made."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.new")
    try:
        draft.unlink(missing_ok=True)
        with closing(sqlite3.connect(draft, isolation_level=None)) as connection:
            _upgrade(connection, lambda _old: None, lambda _connection: None)
            connection.execute("PRAGMA journal_mode = WAL")
        try:
            os.link(draft, path)
        except OSError:  # another window won the race, or the file system has no links
            if not path.exists():
                draft.rename(path)
    finally:
        with suppress(OSError):
            draft.unlink()
