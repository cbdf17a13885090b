"""Merging a backup into the save file, all or nothing."""

import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from engine import Record, Rules
from game.storage import merging, voyages
from game.storage.belongings import Belongings, merge_rows
from game.storage.database import Database
from game.storage.people import drop_if_unused, take_in_backup
from game.storage.rows import Entry, id_of
from game.storage.rule_sets import add_all


class Restored(NamedTuple):
    games: merging.Merged
    players: Sequence[str]
    """The names of those who are new."""
    rule_sets: int
    rows: Mapping[str, int]
    """How many were new or newer, by their key in an export."""


class Backup(NamedTuple):
    records: Sequence[Record]
    entries: Sequence[Entry]
    """Of those records, the ones that may bring something new."""
    rule_sets: Sequence[Rules]
    belongings: Belongings


def restore(
    database: Database, backup: Backup, watch: Callable[[Sequence[Entry]], Iterable[Entry]]
) -> Restored:
    practised = {row.get("game") for rows in backup.belongings.rows.values() for row in rows}
    records = {id_of(record): record for record in backup.records if record.id in practised}

    def job(connection: sqlite3.Connection) -> Restored:
        def game_here(game_id: str) -> str | None:
            return merging.holder_of(connection, records[game_id]) if game_id in records else None

        known = take_in_backup(connection, backup.belongings.players)
        merged = merging.merge(connection, backup.entries, watch)
        rows = merge_rows(connection, backup.belongings, game_here)
        rows["voyages"] = voyages.merge(connection, backup.belongings.voyages)
        present = drop_if_unused(connection, backup.belongings.players).present
        return Restored(
            merged._replace(known=merged.known + len(backup.records) - len(backup.entries)),
            [person.name for person in present if not person.ids & known and not person.unnamed],
            add_all(connection, backup.rule_sets),
            rows,
        )

    return database.write(job)
