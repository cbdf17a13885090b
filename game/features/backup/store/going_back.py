"""Undoing a restore: the save file returns to the copy from before it, but keeps any later local changes."""

import sqlite3
import time

from game.platform.database.tables import put_rows, table_names
from game.platform.registry import registered
from game.session.players.profiles import FIELDS
from game.session.store.entries import BackupTable
from game.session.store.household import read_household
from game.session.store.ownership import reassign, sum_up_again
from game.session.store.people import ids_in_use
from game.session.store.summaries import forget_summaries

_A_MOMENT = 0.001
"""The seconds after a copy in which a change still counts as the restore's own, on a coarse clock."""
_SINCE = "BETWEEN :then AND :now"
"""The SQL test for a time between the copy and now.

A time in the future came from a computer whose clock is fast, and so was not made here.
"""
_DONE_HERE = {
    "games": f"changed {_SINCE}",
    "links": f"changed {_SINCE}",
    "rule_sets": f"changed {_SINCE}",
    "settings": f"changed {_SINCE} AND key NOT GLOB 'player/*/award/*'",  # awards follow from the games
}
"""The SQL condition, for each table, for the rows that were written here since the restore."""


def go_back(connection: sqlite3.Connection, copy: sqlite3.Connection, made: float) -> None:
    """Undo a restore, by replacing every table of the save file with that of a copy from before the restore.

    Games, players, rule sets and settings that were changed on this computer after the time ``made`` are
    kept. The copy must have the same format, and the caller must have opened a transaction.
    """
    times = {"then": made + _A_MOMENT, "now": time.time()}
    timed = (entry for entry in registered(BackupTable) if entry.time_column)
    done_here = _DONE_HERE | {entry.table: f"{entry.time_column} {_SINCE}" for entry in timed}
    kept = {
        table: connection.execute(f"SELECT * FROM {table} WHERE {condition}", times).fetchall()
        for table, condition in done_here.items()
    }
    people = connection.execute("SELECT * FROM people ORDER BY rowid").fetchall()
    profiles = read_household(connection).profiles
    for table in table_names(connection):
        connection.execute(f"DELETE FROM {table}")
        put_rows(connection, table, copy.execute(f"SELECT * FROM {table}").fetchall())
    for table, rows in kept.items():
        put_rows(connection, table, rows, "REPLACE")
    in_use = ids_in_use(connection)
    added_since = {each.id for each in profiles.values() if times["then"] <= each.changed <= times["now"]}
    put_rows(connection, "people", [row for row in people if row[0] in in_use | added_since])
    for profile in profiles.values():
        for field in FIELDS:
            if times["then"] <= profile.choices[field].changed <= times["now"]:
                sql = f"UPDATE people SET {field}_changed = ?, {field} = ? WHERE id = ?"
                connection.execute(sql, (*profile.choices[field], profile.id))
    played = [(row[0],) for row in kept["games"]]
    forget_summaries(connection, (game_id for (game_id,) in played))
    connection.executemany("UPDATE games SET people = NULL WHERE id = ?", played)
    sum_up_again(connection)
    if kept["links"]:
        household = read_household(connection)
        reassign(connection, household, set(household.profiles))
