"""Saving and finding voyages."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from itertools import count
from typing import Any, NamedTuple

from engine import RecordError
from game.play.people import Person
from game.play.voyage.record import Voyage
from game.play.voyage.record_json import voyage_from_json, voyage_to_json
from game.storage.database import Database
from game.storage.household import read_household
from game.storage.merging import family_of
from game.storage.notices import Notice
from game.storage.people import People
from game.storage.rows import checksum, compact, held_in, json_in

_SELECT = "SELECT id, CAST(record AS BLOB), CAST(held AS BLOB), checksum, touched FROM voyages"


class SavedVoyage(NamedTuple):
    voyage: Voyage
    held: frozenset[int] = frozenset()


class Sailed(NamedTuple):
    """A voyage that has ended, as its columns sum it up."""

    id: str
    finished: float
    """It is 0 if the record does not say."""
    sea: int
    boat: str
    ports: int
    lifebuoys: int
    best_box: int
    completed: bool


def hardest_finished(sailed: Iterable[Sailed]) -> int:
    return max((each.sea for each in sailed if each.completed), default=0)


class Voyages:
    def __init__(self, database: Database, people: People) -> None:
        self._database, self._people = database, people
        self.unreadable: list[str] = []
        """The ids of those found so far that cannot be read. Each has had a notice."""

    def save(self, saved: SavedVoyage, base: Voyage) -> tuple[SavedVoyage, bool]:
        """Store a change made to ``base``, as `Games.save` does: another window's moves stand."""
        shown = False

        def job(connection: sqlite3.Connection) -> SavedVoyage | None:
            if ahead := _moved_on(connection, base):
                if shown:  # this write had to wait for the disk, and the player has long since played on
                    merge(connection, [saved.voyage])
                return ahead
            (latest,) = connection.execute("SELECT max(touched) FROM voyages").fetchone()
            _put(connection, saved, (latest or 0) + 1)
            return None

        ahead = self._database.write(job)
        shown = ahead is None
        return ahead or saved, shown

    def discard(self, voyage: Voyage) -> None:
        """Give up an unfinished voyage, unless another window has played on in it."""

        def job(connection: sqlite3.Connection) -> None:
            if not _moved_on(connection, voyage):
                connection.execute("DELETE FROM voyages WHERE id = ? AND finished ISNULL", (voyage.id,))

        self._database.write(job)

    def waiting(self) -> Iterator[SavedVoyage]:
        """Give the current player's unfinished voyages, the last sailed first."""
        condition = "player = ? AND finished ISNULL ORDER BY touched DESC"
        return self._each(condition, self._people.current.id)

    def port_ahead(self) -> int | None:
        """Give the number of the port that the first of those is bound for, without replaying it."""
        sql = "SELECT id, ports FROM voyages WHERE player = ? AND finished ISNULL ORDER BY touched DESC"
        rows = self._database.read(sql, self._people.current.id)
        return next((ports + 1 for key, ports in rows if key not in self.unreadable), None)

    def get(self, voyage_id: str) -> Voyage | None:
        return next((saved.voyage for saved in self._each("id = ?", voyage_id)), None)

    def sailed(self, person: Person | None) -> list[Sailed]:
        """List one person's voyages that have ended, or everyone's, the newest first."""
        sql = f"SELECT {', '.join(Sailed._fields)} FROM voyages WHERE finished NOT NULL"
        sql += " AND player = coalesce(?, player) ORDER BY finished DESC, touched DESC"
        return [
            Sailed._make((*row, bool(made))) for *row, made in self._database.read(sql, person and person.id)
        ]

    def sound(self) -> list[Voyage]:
        """List every voyage that can be read. One that still has its checksum is not replayed."""
        return [saved.voyage for saved in self._each("1 ORDER BY touched, id", replay=False)]

    def is_stored(self, voyage: Voyage) -> bool:
        family = self._database.look(lambda connection: _family(connection, voyage))
        return any(voyage.is_held_by(kin.voyage) for kin, _touched in family)

    def _each(self, condition: str, *values: object, replay: bool = True) -> Iterator[SavedVoyage]:
        for row in self._database.read(f"{_SELECT} WHERE {condition}", *values):
            try:
                yield _read(row, replay)
            except RecordError:
                if row[0] not in self.unreadable:
                    self.unreadable.append(row[0])
                    facts = {"game": row[0], "path": self._database.path}
                    self._database.notices.append(Notice("damaged-game", facts))


def merge(connection: sqlite3.Connection, voyages: Iterable[Voyage]) -> int:
    """Return how many were new or newer. One that was sailed differently here and there is kept both ways.

    They must have been replayed. Those that are unfinished wait behind any that are here.
    """
    changed = 0
    for voyage in reversed(list(voyages)):
        family = _family(connection, voyage)
        if any(voyage.is_held_by(kin.voyage) for kin, _touched in family):
            continue
        changed += 1
        for kin, touched in family:
            if voyage.leads_to(kin.voyage) or kin.voyage.leads_to(voyage):
                longer = kin if voyage.leads_to(kin.voyage) else SavedVoyage(voyage)
                joined = longer.voyage.amended(id=kin.voyage.id, hinted=voyage.hinted or kin.voyage.hinted)
                _put(connection, longer._replace(voyage=joined), touched)
                break
        else:
            (lowest,) = connection.execute("SELECT min(touched) FROM voyages").fetchone()
            _put(connection, SavedVoyage(voyage.amended(id=_free_id(connection, voyage))), (lowest or 0) - 1)
    return changed


def _read(row: Any, replay: bool) -> SavedVoyage:
    voyage_id, data, held, stored_sum, _touched = row
    voyage = replace(voyage_from_json(json_in(data)), id=voyage_id)
    return SavedVoyage(voyage.checked() if replay or stored_sum != checksum(data) else voyage, held_in(held))


def _put(connection: sqlite3.Connection, saved: SavedVoyage, touched: int) -> None:
    voyage, stage, text = saved.voyage, saved.voyage.stage, compact(voyage_to_json(saved.voyage))
    when = voyage.finished or voyage.started
    row = {
        "id": voyage.id,
        "player": read_household(connection).or_first(voyage.player).id,
        "record": text,
        "checksum": checksum(text),
        "held": json.dumps(sorted(saved.held)),
        "touched": touched,
        "finished": (when.timestamp() if when else 0) if voyage.is_over else None,
        "sea": voyage.chart.sea,
        "boat": voyage.chart.boat,
        "ports": stage.ports_made,
        "lifebuoys": stage.lifebuoys,
        "best_box": voyage.best_box,
        "completed": stage.completed,
    }
    connection.execute(f"REPLACE INTO voyages ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)


def _moved_on(connection: sqlite3.Connection, base: Voyage) -> SavedVoyage | None:
    """Return the stored copy, if it has other moves. A damaged one gives way to the voyage in play."""
    row = connection.execute(f"{_SELECT} WHERE id = ?", (base.id,)).fetchone()
    if row and row[1] != compact(voyage_to_json(base)).encode():
        with suppress(RecordError):
            stored = _read(row, replay=True)
            if stored.voyage.moves != base.moves or stored.voyage.hinted > base.hinted:
                return stored
    return None


def _family(connection: sqlite3.Connection, voyage: Voyage) -> list[tuple[SavedVoyage, int]]:
    name, family = _family_name(voyage), []
    sql = f"{_SELECT} WHERE id = ? OR id BETWEEN ? AND ? ORDER BY id"
    for row in connection.execute(sql, (name, f"{name}~", f"{name}~\U0010ffff")):
        with suppress(RecordError):
            family.append((_read(row, replay=False), row[-1]))
    return family


def _family_name(voyage: Voyage) -> str:
    """A record with no id goes by its seed."""
    return family_of(voyage.id) or sha256(voyage.seed.encode()).hexdigest()[:32]


def _free_id(connection: sqlite3.Connection, voyage: Voyage) -> str:
    name = _family_name(voyage)
    line = [*map(str, voyage.moves)]
    ids = (f"{name}~{sha256(f'{n}{line}'.encode()).hexdigest()[:12]}" if n else name for n in count())
    sql = "SELECT 1 FROM voyages WHERE id = ?"
    return next(each for each in ids if not connection.execute(sql, (each,)).fetchone())
