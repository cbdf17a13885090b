"""Reading every row that SQLite can still reach in a damaged save file."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.platform.database import savefile
from game.platform.database.migrations import APPLICATION_ID, FORMAT, format_of, migrate
from game.platform.database.tables import put_rows, table_names

_FURTHEST_GAP = 2_000
"""How many row numbers to try past the last readable row, if a table's end cannot be found."""


@dataclass
class Salvage:
    """The rows that could be read from a damaged save file, and a note of those that could not."""

    connection: sqlite3.Connection
    """A database in memory, of the file's own format, with the rows that could be read."""
    lost: dict[str, set[Any] | None] = field(default_factory=dict)
    """The keys of the lost rows of each table that was not read whole, or None if they are unknown."""
    is_empty: bool = False
    """Whether nothing at all could be read."""


def salvage(path: Path) -> Salvage:
    """Copy every readable row of a damaged save file into memory, and return that as a `Salvage`.

    Raises `OSError` or `sqlite3.Error` if the file cannot be opened for some other cause than damage.
    """
    try:
        with savefile.reading(path) as source:
            version = format_of(source)
            if version > FORMAT:
                raise savefile.NewerFormatError
            if version > 0 and source.execute("PRAGMA application_id").fetchone() == (APPLICATION_ID,):
                return _read_tables(source, _empty_database(version))
    except sqlite3.DatabaseError as error:
        if not savefile.is_damage(error):
            raise
    connection = _empty_database(FORMAT)
    return Salvage(connection, dict.fromkeys(table_names(connection)), is_empty=True)


def _empty_database(version: int) -> sqlite3.Connection:
    connection = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    migrate(connection, version)
    for table in table_names(connection):
        connection.execute(f"DELETE FROM {table}")
    return connection


def _read_tables(source: sqlite3.Connection, target: sqlite3.Connection) -> Salvage:
    source.text_factory = lambda data: data.decode(errors="replace")
    source.execute("BEGIN")  # one lock, and one state of the file, for all the look-ups
    found = Salvage(target)
    for table in table_names(target):
        rows = _ask(source, f"SELECT * FROM {table}")
        if rows is None:
            rows = _mistakes_by_game(source, target) if table == "mistakes" else _row_by_row(source, table)
            keys = _keys(source, target, table)
            found.lost[table] = None if keys is None else keys - {row[0] for row in rows}
        put_rows(target, table, rows)
    return found


def _ask(source: sqlite3.Connection, sql: str, *values: object) -> list[Any] | None:
    """Return a query's rows, or None if it runs into damage."""
    with suppress(sqlite3.DatabaseError):
        return source.execute(sql, values).fetchall()
    return None


def _row_by_row(source: sqlite3.Connection, table: str) -> list[Any]:
    """Return a damaged table's readable rows, fetched one by one so that a bad page loses only its own."""
    top = _ask(source, f"SELECT rowid FROM {table} NOT INDEXED ORDER BY rowid DESC LIMIT 1")
    rows = []
    number = 1
    end = min(top[0][0], 2**24) if top else _FURTHEST_GAP
    while number <= end:
        if row := _ask(source, f"SELECT * FROM {table} WHERE rowid = ?", number):
            rows += row
            end = end if top else number + _FURTHEST_GAP
        number += 1
    return rows


def _mistakes_by_game(source: sqlite3.Connection, target: sqlite3.Connection) -> list[Any]:
    """Return the readable rows of a damaged ``mistakes`` table, fetched by game since it has no rowids."""
    games: Iterable[Any] = target.execute("SELECT id FROM games UNION SELECT id FROM results").fetchall()
    return [
        row for game in games for row in _ask(source, "SELECT * FROM mistakes WHERE game = ?", *game) or ()
    ]


def _keys(source: sqlite3.Connection, target: sqlite3.Connection, table: str) -> set[Any] | None:
    """Return a table's primary keys, read from their index, or None if that is damaged or compound."""
    columns = target.execute(f"PRAGMA table_info({table})").fetchall()
    if [number for number, *_about, is_key in columns if is_key] != [0]:
        return None
    keys = _ask(source, f"SELECT {columns[0][1]} FROM {table} INDEXED BY sqlite_autoindex_{table}_1")
    return None if keys is None else {key for (key,) in keys}
