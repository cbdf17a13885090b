"""The entries with which a feature adds its own data to the save file and to backups."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple


class RecordKind(NamedTuple):
    """A feature's entry for records that are stored, merged and backed up beside the games."""

    make: Callable[[], Any]
    """Returns the `game.session.store.kinds.Kind` that reads, writes and compares the records."""
    summary_table: str
    """The table with one row for each record, and the columns ``id``, ``player`` and ``hidden``."""


class BackupTable(NamedTuple):
    """A feature's entry that has one of its SQL tables copied into backups and merged back on restore."""

    key: str
    """The permanent name of the rows' list in an export."""
    table: str
    columns: Mapping[str, type]
    key_columns: int
    """How many of the leading columns make up a row's unique key."""
    select: str
    """The query that reads the rows, with the columns in order."""
    merge: str
    """The SQL that inserts or updates one row from a backup, with a named parameter for each column.

    It must give the same result in any order of rows, and must not rewrite a row that is up to date.
    """
    player_column: str = ""
    """The column that holds a player's id, if there is one. A player who has rows counts as in use."""
    game_column: str = ""
    """The column that holds a game's id, if there is one. A row is left out if its game is not stored."""
    time_column: str = ""
    """The column that says when a row was written, if there is one. Undoing a restore keeps newer rows."""
