"""The awards that each player has been given, and the felt and dice that they have chosen."""

import json
import sqlite3
import time
from collections.abc import Generator

from game.features.awards.model import Award, AwardProgress, Kind, Outfit, Prize, prizes_of
from game.features.awards.store import feats
from game.platform.database.settings import own_key, own_settings, put_setting
from game.session.players.people import Person
from game.session.store.store import Store

_AWARD = "award/"
"""Each award has a setting of its own, so that two backups add up."""


class Awards:
    def __init__(self, store: Store) -> None:
        self._database = store.database
        self._people = store.people
        self.reload()

    def reload(self) -> None:
        """Read the current player's `outfit` again. It is kept at hand, since every frame needs it."""
        me = self._people.current
        own = self._database.look(lambda connection: own_settings(connection, me))
        self.outfit = Outfit()
        for kind in Kind:
            for prize in prizes_of(kind):
                if own.get(kind) == json.dumps(prize.id):
                    self.outfit = self.outfit.with_prize(prize)

    def choose(self, prize: Prize) -> None:
        if prize not in self.outfit:
            key = own_key(self._people.current.id, prize.kind)
            now = time.time()
            self._database.write(lambda connection: put_setting(connection, key, prize.id, now))
            self.reload()

    def cabinet(self, person: Person) -> AwardProgress:
        """Give at once what has been kept, with no progress."""
        return AwardProgress(self._database.look(lambda connection: _kept(connection, person)))

    def survey(self, person: Person) -> Generator[None, None, AwardProgress]:
        """Work out the progress too, pausing often."""
        measured = yield from feats.measure(self._database, person)
        return self.cabinet(person)._replace(feats=measured)

    def keep(self, person: Person, cabinet: AwardProgress) -> list[Award]:
        """Store what has been earned, and return what is new: each award once, however many windows ask."""

        def job(connection: sqlite3.Connection) -> list[Award]:
            new = cabinet._replace(kept=_kept(connection, person)).new
            for award in new:
                put_setting(connection, own_key(person.id, _AWARD + award.id), True, time.time())
            return new

        return self._database.write(job) if cabinet.new else []


def _kept(connection: sqlite3.Connection, person: Person) -> frozenset[str]:
    names = own_settings(connection, person)
    return frozenset(name.removeprefix(_AWARD) for name in names if name.startswith(_AWARD))
