"""Saving, loading and listing the records of any kind, such as games, in the save file."""

import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, Generic, NamedTuple

from engine import RecordError
from game.platform.database.database import Database
from game.platform.database.notices import Notice
from game.session.players.enrolment import SeatMatcher
from game.session.store.household import add_newcomers, read_household
from game.session.store.kinds import Kind, R
from game.session.store.people import People
from game.session.store.rows import checksum, held_in, json_in
from game.session.store.summaries import forget_summaries
from game.session.store.writing import delete, enrolled, put


class Stored(NamedTuple, Generic[R]):
    """A record, with the positions (1 to 5) of the dice that are held for its next roll."""

    record: R
    held: frozenset[int] = frozenset()


class Records(Generic[R]):
    """Saves, loads and lists the stored records of one kind, such as games.

    An unfinished record with one person is listed only for that person; one with several, for anyone.
    """

    def __init__(self, kind: Kind[R], database: Database, people: People) -> None:
        self.kind: Kind[R] = kind
        self._database = database
        self._people = people
        self.unreadable: list[str] = []
        """The ids of the records found so far that cannot be read. A warning is queued once for each."""

    def save(self, saved: Stored[R], base: R) -> tuple[Stored[R], bool]:
        """Save a changed record with its held dice, and return what is now stored and whether it was saved.

        ``base`` is the record before the change. If another window has changed the stored copy since then,
        that copy is kept, and is returned with False.
        """
        kind = self.kind
        change = saved.record if saved.record.id else saved.record.amended(id=kind.id_of(saved.record))
        now = time.time()
        shown = False

        def operation(connection: sqlite3.Connection) -> tuple[Stored[R], bool]:
            if ahead := self._moved_on(connection, base, kind.id_of(change)):
                if shown:  # this write had to wait for the disk, and the player has long since played on
                    from game.session.store.merging import merge  # kept out of the launch

                    merge(connection, kind, [change])
                return ahead, False
            return Stored(self._replace(connection, change, base, saved.held, now), saved.held), True

        stored, shown = self._database.write(operation)
        is_as_given = stored.record is saved.record
        return Stored(self._as_shown(stored.record, renaming=not is_as_given), stored.held), shown

    def discard(self, record: R) -> None:
        """Delete an unfinished record from the save file, unless another window has since changed it."""
        game_id = self.kind.id_of(record)

        def operation(connection: sqlite3.Connection) -> None:
            sql = "SELECT 1 FROM games WHERE id = ? AND slot IS NOT NULL"
            is_unfinished = connection.execute(sql, (game_id,)).fetchone()
            if is_unfinished and not self._moved_on(connection, record, game_id):
                delete(connection, [game_id])

        self._database.write(operation)

    def get(self, game_id: str) -> R | None:
        """Return the record with an id, or None if it is missing or cannot be read."""
        stored = self._read(game_id)
        return stored.record if stored else None

    def unfinished(self, slot: str | None = None) -> Iterator[Stored[R]]:
        """Yield the unfinished records of one slot or of all, the last played first."""
        return filter(None, map(self._read, self._slots(slot)))

    def readable_records(self, watch: Callable[[Sequence[Any]], Iterable[Any]] = iter) -> list[str]:
        """Return the stored JSON text of every readable record, in order, for an export.

        ``watch`` may wrap the loop in a progress bar.
        """
        sql = "SELECT id, CAST(record AS BLOB), checksum FROM games WHERE kind = ?"
        texts = []
        verified = []
        rows = self._database.read(f"{sql} ORDER BY min(touched, 0), rowid", self.kind.name)
        for game_id, data, stored_sum in watch(rows):
            try:
                if stored_sum != checksum(data):
                    self.kind.load(data, None)
                    verified.append((checksum(data), game_id))
                texts.append(data.decode())
            except RecordError as error:
                self._report(game_id, error)
        if verified:  # so that the next export need not replay them
            update = "UPDATE games SET checksum = ? WHERE id = ?"
            self._database.write(lambda connection: connection.executemany(update, verified))
        return texts

    def _as_shown(self, record: R, renaming: bool = True) -> R:
        """Return a loaded record unchanged. Subclasses override this to adjust it for display."""
        return record

    def _slots(self, slot: str | None = None) -> dict[str, str]:
        """Return a dict from id to slot of the records that the current player can resume, latest first."""
        household = self._people.household
        mine = self._people.current.ids

        def is_available(ids: list[str]) -> bool:
            return ids[0] in mine if len(ids) == 1 else not household.are_all_removed(ids)

        where = "slot = ?" if slot else "slot IS NOT NULL AND ? ISNULL"
        sql = f"SELECT id, slot, people FROM games WHERE {where} AND +kind = ? AND NOT duplicate"
        rows = self._database.read(f"{sql} ORDER BY touched DESC", slot, self.kind.name)
        return {
            game_id: its_slot
            for game_id, its_slot, people in rows
            if is_available(people.split()) and game_id not in self.unreadable
        }

    def _read(self, game_id: str) -> Stored[R] | None:
        sql = "SELECT CAST(record AS BLOB), CAST(held AS BLOB) FROM games WHERE id = ? AND kind = ?"
        for data, held in self._database.read(sql, game_id, self.kind.name):
            try:
                record = self.kind.load(data, None).amended(id=game_id)
                return Stored(self._as_shown(record), held_in(held))
            except RecordError as error:
                self._report(game_id, error)
        return None

    def _replace(
        self, connection: sqlite3.Connection, record: R, base: R, held: frozenset[int], now: float
    ) -> R:
        """Write a record as the most recently played, and return it with a player id for each person."""
        enrolment = SeatMatcher(read_household(connection))
        record = enrolled(self.kind, record, enrolment)
        add_newcomers(connection, enrolment.newcomers.values())
        game_id = self.kind.id_of(record)
        if record.moves != base.moves:
            forget_summaries(connection, [game_id])
        connection.execute("DELETE FROM games WHERE id = ?", (game_id,))  # rows are in order of play
        (latest,) = connection.execute("SELECT max(touched) FROM games WHERE slot IS NOT NULL").fetchone()
        put(connection, self.kind, record, enrolment.household, max(latest or 0, 0) + 1, held)
        connection.execute("UPDATE games SET changed = ? WHERE id = ?", (now, game_id))
        return record

    def _moved_on(self, connection: sqlite3.Connection, base: R, game_id: str) -> Stored[R] | None:
        """Return the stored copy of a record if another window has changed it, or else None.

        The copy counts as changed if its moves differ from those of ``base``, this window's version, or if it
        records hints that ``base`` lacks. A damaged copy gives None.
        """
        kind = self.kind
        sql = "SELECT CAST(record AS BLOB), CAST(held AS BLOB) FROM games WHERE id = ?"
        for data, held in connection.execute(sql, (game_id,)).fetchall():
            with suppress(RecordError):
                if data != kind.dump(base).encode():
                    stored = kind.from_json(json_in(data))
                    if stored.moves != base.moves or kind.joined(base, stored) != base:
                        return Stored(kind.checked(stored), held_in(held))
        return None

    def _report(self, game_id: str, error: RecordError) -> None:
        """Queue a warning for the player that a record cannot be read, once for each record."""
        if game_id not in self.unreadable:
            self.unreadable.append(game_id)
            code = error.code if error.code == "unknown-rules" else "damaged-game"
            facts = {**error.facts, "game": game_id, "path": self._database.path}
            self._database.notices.append(Notice(code, facts))
