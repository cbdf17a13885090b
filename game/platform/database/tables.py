"""Helpers for copying rows between databases: listing the tables, and inserting rows in bulk."""

import sqlite3
from collections.abc import Sequence
from typing import Any


def table_names(connection: sqlite3.Connection) -> list[str]:
    return [name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]


def put_rows(
    connection: sqlite3.Connection, table: str, rows: Sequence[Sequence[Any]], on_conflict: str = "IGNORE"
) -> int:
    """Insert rows into a table, by default skipping those that conflict, and return how many went in."""
    if not rows:
        return 0
    places = ", ".join("?" for _ in rows[0])
    return connection.executemany(f"INSERT OR {on_conflict} INTO {table} VALUES ({places})", rows).rowcount
