"""The awards that each player has been given, and the felt and dice that they have chosen."""

import json
import sqlite3
import time
from collections.abc import Generator

from game.features.awards.model import AwardProgress, Kind, Outfit, Prize, prizes_of
from game.features.awards.routes import Award
from game.features.awards.store import feats
from game.platform.database.settings import put_setting
from game.session.players.people import Person
from game.session.store.player_settings import own_key, own_settings
from game.session.store.store import Store

_AWARD = "award/"
"""The prefix of an earned award's key. Each is a separate setting, so merging backups loses no award."""


class Awards:
    """The stored awards of every player, and the current player's felt and dice."""

    def __init__(self, store: Store) -> None:
        self._database = store.database
        self._people = store.people
        self.reload()

    def reload(self) -> None:
        """Read the current player's felt and dice from the save file into ``outfit``."""
        me = self._people.current
        own = self._database.with_connection(lambda connection: own_settings(connection, me))
        self.outfit = Outfit()
        for kind in Kind:
            for prize in prizes_of(kind):
                if own.get(kind) == json.dumps(prize.id):
                    self.outfit = self.outfit.with_prize(prize)

    def choose(self, prize: Prize) -> None:
        """Save a felt or style of dice as the current player's choice, and update ``outfit``."""
        if prize not in self.outfit:
            key = own_key(self._people.current.id, prize.kind)
            now = time.time()
            self._database.write(lambda connection: put_setting(connection, key, prize.id, now))
            self.reload()

    def kept_by(self, person: Person) -> AwardProgress:
        """Return an `AwardProgress` with only a person's stored awards. It is quick, as it scans no games."""
        return AwardProgress(self._database.with_connection(lambda connection: _kept(connection, person)))

    def survey(self, person: Person) -> Generator[None, None, AwardProgress]:
        """Scan a person's stored play, and return their `AwardProgress` toward every award.

        This is a generator that yields between batches of rows, so that it can run between frames. An award
        that has been lost is forgotten, so that it can be won again.
        """
        measured = yield from feats.measure(self._database, person)
        progress = self.kept_by(person)._replace(feats=measured)
        if keys := [(own_key(each, _AWARD + award.id),) for award in progress.lost for each in person.ids]:
            sql = "DELETE FROM settings WHERE key = ?"
            self._database.write(lambda connection: connection.executemany(sql, keys))
        return progress

    def keep(self, person: Person, progress: AwardProgress) -> list[Award]:
        """Store the awards that a person has earned, and return those that were not stored already.

        The check and the write are one transaction, so two windows never both get the same award as new.
        """

        def operation(connection: sqlite3.Connection) -> list[Award]:
            new = progress._replace(kept=_kept(connection, person)).new
            for award in new:
                put_setting(connection, own_key(person.id, _AWARD + award.id), True, time.time())
            return new

        return self._database.write(operation) if progress.new else []


def _kept(connection: sqlite3.Connection, person: Person) -> frozenset[str]:
    """Return the ids of the awards that are stored for a person."""
    names = own_settings(connection, person)
    return frozenset(name.removeprefix(_AWARD) for name in names if name.startswith(_AWARD))
