"""Repairing a damaged save file: its readable rows are kept, and the automatic backups fill the gaps."""

import json
import secrets
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.platform.database import copies, savefile
from game.platform.database.migrations import FORMAT, format_of, migrate
from game.platform.database.migrations.schema import FIRST_WITH_CHECKSUMS, record_tables_in
from game.platform.database.notices import Notice
from game.platform.database.progress import Watch, unwatched
from game.platform.database.salvage import Salvage, salvage
from game.platform.database.tables import put_rows
from game.session.players.enrolment import SeatMatcher
from game.session.players.household import Household
from game.session.players.seats import YOU
from game.session.store.household import read_household, write_household
from game.session.store.kinds import all_kinds, is_damaged_record
from game.session.store.ownership import reassign, sum_up_again
from game.session.store.summaries import derived_tables, forget_summaries, summary_tables

_LOST = "lost/"
"""The key prefix of the setting that lists the games lost in a repair. The damaged file's name follows."""


class Repair(NamedTuple):
    """A repaired save file, with the counts of what was kept, recovered and lost."""

    connection: sqlite3.Connection
    """The repaired save file, in memory."""
    kept: int
    """How many records were read from the damaged file."""
    recovered: int
    """How many records came from the automatic backups."""
    missing: dict[str, bool]
    """The ids of the records that are lost, and whether each is known to have been finished."""
    is_uncertain: bool
    """Whether data may have been lost besides the records that are listed in `missing`."""

    def notice(self, damaged_file: Path) -> Notice:
        counts = {"kept": self.kept, "recovered": self.recovered, "missing": len(self.missing)}
        return Notice("repaired", {**counts, "is_uncertain": self.is_uncertain, "path": damaged_file})

    def note_losses(self, damaged_file: Path) -> None:
        """Save the ids of the lost records as a setting in the repaired file, for `still_missing`."""
        if self.missing:
            row = _LOST + damaged_file.name, json.dumps(self.missing)
            self.connection.execute("REPLACE INTO settings VALUES (?, ?, 0)", row)


def still_missing(connection: sqlite3.Connection, save_file: Path) -> list[str]:
    """List the ids of the games that were lost in a repair and have not been restored since.

    A repair's losses are no longer listed once its damaged file has been deleted.
    """
    missing: dict[str, bool] = {}
    for key, ids in connection.execute("SELECT key, value FROM settings WHERE key GLOB ?", (f"{_LOST}*",)):
        if (save_file.parent / key.removeprefix(_LOST)).exists():
            missing.update(json.loads(ids))
    sql = "SELECT 1 FROM games WHERE id = ? AND (slot ISNULL OR NOT ?)"
    return [entry[0] for entry in sorted(missing.items()) if not connection.execute(sql, entry).fetchone()]


def repair(path: Path, watch: Watch = unwatched) -> Repair:
    """Make a repaired copy of a save file in memory. Any thread may call this, and no file is changed."""
    found = salvage(path)
    connection = found.connection
    record_tables = record_tables_in(format_of(connection))
    damaged = {table: _take_out_damaged(found, table) for table in record_tables}
    broken = set(found.lost)
    read = _ids(connection, record_tables)
    finished = _ids(connection, ["results"])
    listed = finished.union(*(found.lost.get(table) or () for table in record_tables))
    irreplaceable = broken - (derived_tables().keys() - set(record_tables))
    is_uncertain = any(found.lost[table] is None for table in irreplaceable)
    for copy_path in copies.listed(path):
        if any(keys is None or keys for keys in found.lost.values()):
            with suppress(*savefile.FAULTS):
                _fill_gaps(found, copy_path, record_tables)
    is_uncertain |= any(found.lost[table] for table in irreplaceable - set(record_tables))
    whole = _ids(connection, record_tables)
    behind = finished & {
        game_id for (game_id,) in connection.execute("SELECT id FROM games WHERE slot NOTNULL")
    }
    for table, rows in damaged.items():  # what nothing replaces stays, with no checksum to find it by again
        if left := [row for row in rows if row[0] not in whole]:
            put_rows(connection, table, left)
            connection.executemany(f"UPDATE {table} SET checksum = NULL WHERE id = ?", [r[:1] for r in left])
    connection.execute("BEGIN")
    with connection:
        migrate(connection, FORMAT)
        forget_summaries(connection, behind)
        _mend_summaries(connection, set() if found.is_empty else broken, whole - read, watch)
    missing = {game_id: game_id in finished for game_id in sorted((listed - whole) | behind)}
    return Repair(connection, len(read), len(whole - read - behind), missing, is_uncertain)


def _ids(connection: sqlite3.Connection, tables: list[str]) -> set[str]:
    return {game_id for table in tables for (game_id,) in connection.execute(f"SELECT id FROM {table}")}


def _take_out_damaged(found: Salvage, table: str) -> list[Any]:
    """Delete and return a salvaged table's rows whose records are unreadable, noting their ids as lost."""
    connection = found.connection
    if format_of(connection) < FIRST_WITH_CHECKSUMS:
        return []
    sums = connection.execute(f"SELECT id, CAST(record AS BLOB), checksum FROM {table}").fetchall()
    ids = [game_id for game_id, *record in sums if is_damaged_record(*record)]
    rows: list[Any] = []
    for game_id in ids:
        rows += connection.execute(f"SELECT * FROM {table} WHERE id = ?", (game_id,))
        connection.execute(f"DELETE FROM {table} WHERE id = ?", (game_id,))
    if ids and (keys := found.lost.setdefault(table, set())) is not None:
        keys.update(ids)
    return rows


def _fill_gaps(found: Salvage, copy_path: Path, record_tables: list[str]) -> None:
    """Recover a damaged save file's lost rows by copying them from one automatic backup.

    They go into the repaired copy in memory. Where the lost rows of a table cannot be identified, every row
    of that table in the backup is tried.
    """
    copy = salvage(copy_path)
    with closing(copy.connection):
        version = format_of(found.connection)
        if copy.is_empty or format_of(copy.connection) > version:
            return
        migrate(copy.connection, version)
        for table in record_tables:
            _take_out_damaged(copy, table)
        for table, keys in found.lost.items():
            rows = copy.connection.execute(f"SELECT * FROM {table}").fetchall()
            if table == "people":  # their order says who is first
                ours = {row[0]: row for row in found.connection.execute("SELECT * FROM people")}
                theirs = {row[0]: row for row in rows if keys is None or row[0] in keys or row[0] in ours}
                found.connection.execute("DELETE FROM people")
                put_rows(found.connection, table, [*(theirs | ours).values()])
            else:
                put_rows(found.connection, table, [row for row in rows if keys is None or row[0] in keys])
            if keys is not None:
                keys -= {row[0] for row in rows}
            elif not copy.lost:
                found.lost[table] = set()


def _mend_summaries(
    connection: sqlite3.Connection, broken: set[str], recovered: set[str], watch: Watch
) -> None:
    """After a repair, rebuild missing or stale summary rows, delete orphans, and add missing profiles."""
    derived = " UNION ".join(f"SELECT {column} FROM {table}" for table, column in derived_tables().items())
    orphans = connection.execute(f"{derived} EXCEPT SELECT id FROM games")
    forget_summaries(connection, [game_id for (game_id,) in orphans])
    known_kinds = ", ".join(repr(kind.name) for kind in all_kinds())
    mark_stale = f"UPDATE games SET people = NULL WHERE +kind IN ({known_kinds})"
    summed_up = " UNION ".join(f"SELECT id FROM {table}" for table in summary_tables())
    changed = connection.execute(
        "SELECT id FROM results JOIN games USING (id) WHERE corrected OR slot NOTNULL"
    )
    forget_summaries(connection, recovered & {each for (each,) in changed})  # they sum up a later version
    connection.executemany(f"{mark_stale} AND id = ?", [(each,) for each in recovered])
    connection.execute(f"{mark_stale} AND id NOT IN ({summed_up})")
    if broken & {"seats", "people"}:
        connection.execute(mark_stale)
    if broken & {"seats", "mistakes"}:
        connection.execute("UPDATE results SET graded = 0")
    sum_up_again(connection, watch)
    household = read_household(connection)
    if not connection.execute("SELECT 1 FROM people").fetchone():
        household = Household([SeatMatcher(household).profile_for(secrets.token_hex(8), YOU.name, 0)])
        write_household(connection, household)
    if broken & {"links", *summary_tables()}:
        reassign(connection, household, set(household.profiles))
