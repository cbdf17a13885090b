"""Storing and finding voyages."""

import sqlite3
from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import NamedTuple

from engine.fields import Fields
from game.features.voyage.model.record import Voyage
from game.features.voyage.model.record_json import is_voyage, voyage_from_json, voyage_to_json
from game.session.players.people import Person
from game.session.players.seats import YOU
from game.session.store.kinds import Kind
from game.session.store.records import Records, Stored
from game.session.store.store import Store
from game.session.store.summaries import Owners, upsert

SavedVoyage = Stored[Voyage]

_PUT_SUMMARY = upsert(
    "voyages",
    ["id"],
    [
        *("player", "hidden", "finished", "sea", "boat", "ports", "lifebuoys", "best_box", "completed"),
        *("score", "helped", "seed", "collected"),
    ],
)


class VoyageKind(Kind[Voyage]):
    """The kind of record for voyages, which tells the store how to read, write and merge them."""

    name = "voyage"
    plural = "voyages"

    def recognises(self, data: object) -> bool:
        return is_voyage(data)

    def from_json(self, data: object) -> Voyage:
        return voyage_from_json(data)

    def to_json(self, record: Voyage) -> Fields:
        return voyage_to_json(record)

    def checked(self, record: Voyage) -> Voyage:
        return record.checked()

    def id_of(self, record: Voyage) -> str:
        return record.id or sha256(record.seed.encode()).hexdigest()[:32]

    def slot(self, record: Voyage) -> str | None:
        return None if record.is_over else self.name

    def seats(self, record: Voyage) -> list[tuple[str | None, str]]:
        return [(record.player or None, YOU.name)]

    def with_ids(self, record: Voyage, ids: Sequence[str]) -> Voyage:
        return record if record.player == ids[0] else record.amended(player=ids[0])

    def start(self, record: Voyage) -> object:
        return record.chart, record.seed

    def joined(self, record: Voyage, other: Voyage) -> Voyage:
        return record.amended(hinted=True) if other.hinted and not record.hinted else record

    def sum_up(self, connection: sqlite3.Connection, record: Voyage, owners: Owners) -> None:
        when = record.finished or record.started
        finished = (when.timestamp() if when else 0) if record.is_over else None
        chart = record.chart
        stage = record.stage
        lifebuoys = next((each for each in record.stages if each.completed), stage).lifebuoys
        figures = chart.sea, chart.boat, stage.ports_made, lifebuoys, record.best_box, stage.completed
        chase = stage.score, record.is_helped, record.seed, " ".join(sorted(record.collected))
        connection.execute(_PUT_SUMMARY, (record.id, owners.sole, owners.hidden, finished, *figures, *chase))


class Sailed(NamedTuple):
    """A voyage's stored summary."""

    id: str
    finished: float | None
    """The Unix time at which the voyage ended, 0 if its record does not say, or None if it goes on."""
    sea: int
    boat: str
    ports: int
    lifebuoys: int
    """Those left when it was completed, or else at its end."""
    best_box: int
    score: int
    seed: str
    completed: bool
    helped: bool


def hardest_finished(sailed: Iterable[Sailed]) -> int:
    """Return the highest sea (level of difficulty) among the voyages that were won, or 0 if none was."""
    return max((each.sea for each in sailed if each.completed), default=0)


def counting(sailed: Sequence[Sailed]) -> list[Sailed]:
    """Return the voyages that can set a best: each the first on its seed, and sailed without help.

    ``sailed`` is one person's voyages, the newest first.
    """
    firsts = {each.seed: each for each in sailed}
    return [each for each in firsts.values() if not each.helped]


def is_repeat(voyage: Voyage, sailed: Sequence[Sailed]) -> bool:
    """Return whether one person's voyages, the newest first, have an earlier one on a voyage's seed."""
    return next((each.id for each in reversed(sailed) if each.seed == voyage.seed), voyage.id) != voyage.id


def best_score(sailed: Iterable[Sailed], sea: int, boat: str) -> int:
    return max((each.score for each in sailed if (each.sea, each.boat) == (sea, boat)), default=0)


class Voyages(Records[Voyage]):
    """The store's access to saved voyages, with queries for the finished ones and the one in progress."""

    def __init__(self, store: Store) -> None:
        super().__init__(VoyageKind(), store.database, store.people)

    def port_ahead(self) -> int | None:
        """Return the number, from 1, of the unfinished voyage's next port to win, or None if none is saved.

        It reads the stored summary, and so needs no replay.
        """
        for voyage_id in self._slots(self.kind.name):
            for (ports,) in self._database.read("SELECT ports FROM voyages WHERE id = ?", voyage_id):
                return int(ports) + 1
        return None

    def sailed(self, person: Person | None) -> list[Sailed]:
        """Return summaries of a person's finished voyages, or of everyone's for None, the newest first."""
        return self._summaries("finished NOT NULL", person)

    def decided(self, person: Person) -> list[Sailed]:
        """Return what `sailed` does, after any of the person's completed voyages that are sailing on."""
        return self._summaries("(finished NOT NULL OR completed)", person)

    def collected(self, person: Person) -> set[str]:
        """Return the ids of all that a person has taken aboard, and of the creatures they have beaten."""
        rows = self._database.read("SELECT collected FROM voyages WHERE player = ? AND NOT hidden", person.id)
        return {each for (ids,) in rows for each in ids.split()}

    def _summaries(self, condition: str, person: Person | None) -> list[Sailed]:
        sql = f"SELECT {', '.join(Sailed._fields)} FROM voyages WHERE {condition} AND NOT hidden"
        sql += " AND player = coalesce(?, player) ORDER BY finished DESC NULLS FIRST, rowid DESC"
        rows = self._database.read(sql, person and person.id)
        return [Sailed._make((*row, bool(completed), bool(helped))) for *row, completed, helped in rows]
