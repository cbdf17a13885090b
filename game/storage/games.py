"""Saving and finding games."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from engine import Mode, Record, RecordError, Rules
from engine.errors import QUOTE_LIMIT
from game.play.results import Grades
from game.storage import merging
from game.storage.database import Database
from game.storage.notices import Notice
from game.storage.people import People
from game.storage.rows import (
    Entry,
    checksum,
    dump,
    entry_for,
    held_in,
    id_of,
    load,
    load_unplayed,
    rules_in_column,
)
from game.storage.writing import delete_games, put

_SELECT = "SELECT id, CAST(record AS BLOB), CAST(held AS BLOB) FROM games"
_AT_HAND = "(+owner = ? OR +owner ISNULL)"


class Saved(NamedTuple):
    record: Record
    held: frozenset[int] = frozenset()


class Games:
    """Unfinished games and dailies are the current player's. Anyone can take up a game of several people."""

    def __init__(self, database: Database, people: People) -> None:
        self._database, self._people = database, people
        self.unreadable: list[str] = []
        """The ids of the stored games found so far that cannot be read. Each has had a notice."""

    def save(self, saved: Saved, base: Record) -> tuple[Saved, bool]:
        """Store a change made to ``base``. Returns what is now stored, and whether that is the change.

        It is not if another window has moved the game on since ``base``: then that window's moves stand.
        """
        entry, shown = entry_for(*saved), False

        def job(connection: sqlite3.Connection) -> tuple[Any, bool]:
            query = f"{_SELECT} WHERE id = ?", (entry.id,)
            stored = connection.execute(*query).fetchone()
            if stored and _has_moved_on(stored[1], base):
                if shown:  # this write had to wait for the disk, and the player has long since played on
                    merging.merge(connection, [entry])
                return stored, False
            connection.execute("DELETE FROM games WHERE id = ?", (entry.id,))  # rows are in order of play
            (latest,) = connection.execute("SELECT max(touched) FROM games WHERE slot IS NOT NULL").fetchone()
            put(connection, entry, max(latest or 0, 0) + 1)
            return connection.execute(*query).fetchone(), True

        (_, data, held), shown = self._database.write(job)
        return saved if shown and data == dump(entry.record).encode() else self._saved(data, held), shown

    def discard(self, record: Record) -> None:
        """Give up an unfinished game, unless another window has played on in it."""

        def job(connection: sqlite3.Connection) -> None:
            stored = connection.execute(
                f"{_SELECT} WHERE id = ? AND slot IS NOT NULL", (record.id,)
            ).fetchone()
            if stored and not _has_moved_on(stored[1], record):
                delete_games(connection, [id_of(record)])

        self._database.write(job)

    def waiting(self, slot: str) -> Saved | None:
        """Return the unfinished game at the front of a slot: the one last played."""
        return self._first(f"slot = ? AND {_AT_HAND} ORDER BY touched DESC", slot, self._me)

    def unfinished(self, slot: str | None = None) -> Iterator[Saved]:
        """Give the unfinished games of one slot or of all, the last played first."""
        condition = f"slot IS NOT NULL AND slot = coalesce(?, slot) AND {_AT_HAND} ORDER BY touched DESC"
        return self._each(condition, slot, self._me)

    def count_unfinished(self) -> int:
        """Leave out those that have been found to be unreadable."""
        rows = self._database.read(f"SELECT id FROM games WHERE slot IS NOT NULL AND {_AT_HAND}", self._me)
        return sum(game_id not in self.unreadable for (game_id,) in rows)

    def days_waiting(self) -> set[str]:
        sql = f"SELECT slot FROM games WHERE slot > 'daily/' AND slot < 'daily0' AND {_AT_HAND}"
        rows = self._database.read(sql, self._me)
        return {slot.removeprefix(f"{Mode.DAILY}/") for (slot,) in rows}

    def get(self, game_id: str) -> Record | None:
        saved = self._first("id = ?", game_id)
        return saved.record if saved else None

    def daily(self, day: date) -> Record | None:
        """Return the game that is a day's score."""
        rows = self._database.read(
            "SELECT id FROM results WHERE mode = 'daily' AND player = ? AND seed = ?",
            self._me,
            day.isoformat(),
        )
        return self.get(rows[0][0]) if rows else None

    def played_on(self, rules: Rules, seed: str) -> Record | None:
        """Return the first game that the current player finished on these dice, in the first seat."""
        sql = "SELECT id FROM seats CROSS JOIN results ON id = game WHERE seats.player = ? AND seat = 0"
        sql += " AND fingerprint = ? AND seed = ? AND NOT seats.real_dice ORDER BY seats.finished LIMIT 1"
        rows = self._database.read(sql, self._me, rules.fingerprint, seed)
        return self.get(rows[0][0]) if rows else None

    def ungraded(self, shared: bool = True) -> list[str]:
        """List the finished games that the solver has not seen yet, those by the same rules together."""
        sql = "SELECT id FROM results WHERE NOT graded AND (? OR player NOT NULL) ORDER BY +rules"
        rows = self._database.read(sql, shared)
        return [game_id for (game_id,) in rows]

    def store_grades(self, game_id: str, grades: Grades) -> None:
        def job(connection: sqlite3.Connection) -> None:
            sql = "UPDATE results SET par = ?, graded = 1 WHERE id = ? AND NOT graded"
            if connection.execute(sql, (grades.par, game_id)).rowcount:
                connection.executemany(
                    "UPDATE seats SET accuracy = ? WHERE game = ? AND seat = ?",
                    [(accuracy, game_id, seat) for seat, accuracy in grades.accuracies],
                )
                connection.execute(
                    "UPDATE results SET accuracy ="
                    " (SELECT accuracy FROM seats WHERE game = id AND seats.player = results.player)"
                    " WHERE id = ?",
                    (game_id,),
                )
                connection.executemany(
                    "INSERT INTO mistakes (game, ply, seat, slip, lost) VALUES (?, ?, ?, ?, ?)"
                    " ON CONFLICT (game, ply)"
                    " DO UPDATE SET (seat, slip, lost) = (excluded.seat, excluded.slip, excluded.lost)",
                    [(game_id, *mistake) for mistake in grades.mistakes],
                )

        self._database.write(job)

    def sound_records(self, watch: Callable[[Sequence[Any]], Iterable[Any]] = iter) -> list[str]:
        """Return the JSON of every game that can be read, in an order that an import keeps.

        ``watch`` may wrap the work in a progress bar.
        """
        sql = "SELECT id, CAST(record AS BLOB), checksum FROM games ORDER BY min(touched, 0), rowid"
        texts, vouched = [], []
        for game_id, data, stored_sum in watch(self._database.read(sql)):
            try:
                if stored_sum != checksum(data):
                    load(data)
                    vouched.append((checksum(data), game_id))
                texts.append(data.decode())
            except RecordError as error:
                self._report(game_id, error)
        if vouched:  # so that the next export need not replay them
            sql = "UPDATE games SET checksum = ? WHERE id = ?"
            self._database.write(lambda connection: connection.executemany(sql, vouched))
        return texts

    def report_unknown_rules(self) -> None:
        """Give a notice for each game that lists leave out because this release lacks its rules."""
        sql = "SELECT DISTINCT rules FROM results"
        for (rules,) in self._database.read(sql):
            if not rules_in_column(rules):
                for (game_id,) in self._database.read("SELECT id FROM results WHERE rules = ?", rules):
                    self._report(game_id, RecordError(code="unknown-rules", rules=rules[:QUOTE_LIMIT]))
        for game_id, data, _ in self._database.read(f"{_SELECT} WHERE slot IS NOT NULL"):
            try:
                load_unplayed(data)
            except RecordError as error:
                self._report(game_id, error)

    def is_stored(self, record: Record) -> bool:
        return self._database.look(lambda connection: merging.is_stored(connection, record))

    def merge(self, entries: Sequence[Entry]) -> merging.Merged:
        """Add games from elsewhere, all or none."""
        return self._database.write(lambda connection: merging.merge(connection, entries))

    @property
    def _me(self) -> str:
        return self._people.current.id

    def _saved(self, data: bytes, held: bytes) -> Saved:
        return Saved(self._people.household.dressed(load(data)), held_in(held))

    def _first(self, condition: str, *values: object) -> Saved | None:
        return next(self._each(condition, *values), None)

    def _each(self, condition: str, *values: object) -> Iterator[Saved]:
        for game_id, data, held in self._database.read(f"{_SELECT} WHERE {condition}", *values):
            try:
                yield self._saved(data, held)
            except RecordError as error:
                self._report(game_id, error)

    def _report(self, game_id: str, error: RecordError) -> None:
        if game_id not in self.unreadable:
            self.unreadable.append(game_id)
            code = error.code if error.code == "unknown-rules" else "damaged-game"
            self._database.notices.append(
                Notice(code, {**error.facts, "game": game_id, "path": self._database.path})
            )


def _has_moved_on(stored: bytes, base: Record) -> bool:
    """A stored copy that has been damaged has not: the game in play is the better one."""
    with suppress(RecordError):
        record = load_unplayed(stored)
        return (record.moves != base.moves or not merging.has_hints_of(base, record)) and bool(record.states)
    return False
