"""Finding stored voyages."""

from collections.abc import Iterable
from typing import NamedTuple

from game.features.voyage.model.record import Voyage
from game.session.players.people import Person
from game.session.store.kinds import VOYAGE
from game.session.store.records import Records, Stored
from game.session.store.store import Store

SavedVoyage = Stored[Voyage]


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


class Voyages(Records[Voyage]):
    def __init__(self, store: Store) -> None:
        super().__init__(VOYAGE, store.database, store.people)

    def port_ahead(self) -> int | None:
        """Give the number of the port that the voyage last sailed is bound for, without replaying it."""
        for voyage_id in self._slots(VOYAGE.name):
            for (ports,) in self._database.read("SELECT ports FROM voyages WHERE id = ?", voyage_id):
                return int(ports) + 1
        return None

    def sailed(self, person: Person | None) -> list[Sailed]:
        """List one person's voyages that have ended, or everyone's, the newest first."""
        sql = f"SELECT {', '.join(Sailed._fields)} FROM voyages WHERE finished NOT NULL AND NOT hidden"
        sql += " AND player = coalesce(?, player) ORDER BY finished DESC, rowid DESC"
        return [
            Sailed._make((*row, bool(made))) for *row, made in self._database.read(sql, person and person.id)
        ]
