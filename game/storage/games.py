"""Saving, finding and merging games."""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any, NamedTuple

from engine import Mode, Record, record_from_json
from game.play.lineups import outcome_of
from game.storage.database import Database, Notice
from game.storage.rows import Result, Rows, put, rows_of


class Saved(NamedTuple):
    record: Record
    held: frozenset[int] = frozenset()


class Merge(NamedTuple):
    added: int
    updated: int
    known: int


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._unreadable: set[str] = set()

    def save(self, saved: Saved, base: Record) -> tuple[Saved, bool]:
        """Store a change made to ``base``. Returns what is now stored, and whether that is the change.

        It is not if another window has moved the game on since ``base``: then that window's moves stand.
        """
        rows, base_moves = rows_of(*saved), [str(move) for move in base.moves]

        def job(connection: sqlite3.Connection) -> tuple[Any, bool]:
            query = "SELECT record, held FROM games WHERE id = ?", (rows.id,)
            stored = connection.execute(*query).fetchone()
            if stored:
                known = json.loads(stored[0])
                if known["moves"] != base_moves or known["hinted"] > base.hinted:
                    return stored, False
            put(connection, rows)
            return connection.execute(*query).fetchone(), True

        stored, accepted = self._database.write(job)
        return saved if accepted and stored[0] == rows.record else _saved(*stored), accepted

    def discard(self, record: Record) -> None:
        """Give up an unfinished game, unless another window has finished it."""
        sql = "DELETE FROM games WHERE id = ? AND slot IS NOT NULL"
        self._database.write(lambda connection: connection.execute(sql, (record.id,)))

    def waiting(self, slot: str) -> Saved | None:
        """Return the unfinished game last played in a slot."""
        return self._first("slot = ? ORDER BY touched DESC", slot)

    def waiting_elsewhere(self, slots: Sequence[str]) -> Saved | None:
        """Return the unfinished game last played outside these slots and the dailies."""
        return self._first(
            f"slot IS NOT NULL AND slot NOT IN ({', '.join('?' * len(slots))})"
            " AND slot NOT GLOB 'daily/*' AND slot NOT GLOB 'practice/*' ORDER BY touched DESC",
            *slots,
        )

    def days_waiting(self) -> set[str]:
        rows = self._database.read("SELECT slot FROM games WHERE slot > 'daily/' AND slot < 'daily0'")
        return {slot.removeprefix("daily/") for (slot,) in rows}

    def get(self, game_id: str) -> Record | None:
        saved = self._first("id = ?", game_id)
        return saved.record if saved else None

    def daily(self, day: date) -> Record | None:
        """Return the game that is a day's score."""
        rows = self._database.read(
            "SELECT id FROM results WHERE mode = 'daily' AND seed = ?", day.isoformat()
        )
        return self.get(rows[0][0]) if rows else None

    def outcomes(self, results: Iterable[Result]) -> dict[str, str]:
        """Say who won each of these games that has no one player's score to stand for it, by id."""
        shared = (self.get(row.id) for row in results if row.accuracy is None or row.mode == Mode.FRIENDS)
        return {record.id: outcome_of(record) for record in shared if record and record.id}

    def every_record(self) -> list[str]:
        """Return every game, finished or not, as the JSON of its record."""
        return [text for (text,) in self._database.read("SELECT record FROM games ORDER BY rowid")]

    def merge(self, games: Sequence[Rows]) -> Merge:
        """Add games in one transaction. A known game changes only if it is unfinished and has got further."""

        def job(connection: sqlite3.Connection) -> Merge:
            added = updated = 0
            for rows in games:
                stored = connection.execute(
                    "SELECT slot, record FROM games WHERE id = ?", (rows.id,)
                ).fetchone()
                if not stored or (stored[0] and _is_further(rows, stored[1])):
                    put(connection, rows)
                    added, updated = added + (not stored), updated + bool(stored)
            return Merge(added, updated, len(games) - added - updated)

        return self._database.write(job)

    def _first(self, condition: str, *values: object) -> Saved | None:
        for game_id, *row in self._database.read(
            f"SELECT id, record, held FROM games WHERE {condition}", *values
        ):
            try:
                return _saved(*row)
            except (ValueError, TypeError) as error:
                if game_id not in self._unreadable:
                    self._unreadable.add(game_id)
                    text = f"One saved game cannot be read ({error}). It has been left as it is in"
                    self._database.notices.append(Notice("A damaged game", text, self._database.path))
        return None


def _saved(record: str, held: str) -> Saved:
    return Saved(record_from_json(json.loads(record)), frozenset(map(int, held)))


def _is_further(rows: Rows, stored: str) -> bool:
    return bool(rows.result) or len(json.loads(rows.record)["moves"]) > len(json.loads(stored)["moves"])
