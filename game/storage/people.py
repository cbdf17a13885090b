"""The players of this computer: who is playing now, and adding, changing, merging and removing them."""

import secrets
import sqlite3
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from engine import RecordError
from game.play.people import Household, Person
from game.play.standings import group_of
from game.storage.database import Database
from game.storage.household import read_household, write_household
from game.storage.rows import load_unplayed
from game.storage.settings import PLAYER, Settings, forget_own_settings
from game.storage.writing import delete_games, keep_first_daily

_OWNED = (
    ("games", "owner"),
    ("results", "player"),
    ("seats", "player"),
    ("answers", "player"),
    ("voyages", "player"),
)
"""Each table that has rows of one player, and the column that says whose they are."""


class Holdings(NamedTuple):
    own: int
    """Voyages, and games with no other person in them, finished or not."""
    shared: int


class People:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database, self._settings = database, settings

    @property
    def household(self) -> Household:
        return self._database.look(read_household)

    @property
    def current(self) -> Person:
        return self.household.or_first(self._settings[PLAYER])

    def switch_to(self, person: Person) -> None:
        if person.id != self.current.id:
            self._settings[PLAYER] = person.id

    def add(self, name: str) -> Person:
        return self.change(self.household.newcomer(name, secrets.token_hex(8)))

    def change(self, person: Person) -> Person:
        """Store a person's name, colour, badge and help. Any other id that they are given is merged in."""
        known = [each.changed for each in self.household.everyone if each.ids & person.ids]
        person = person._replace(changed=max([time.time(), *(changed + 0.001 for changed in known)]))
        self._database.write(lambda connection: take_in(connection, [person]))
        return self.household.or_first(person.id)

    def merge(self, other: Person, into: Person) -> Person:
        return self.change(into._replace(also=(*into.also, other.id)))

    def holdings(self, person: Person) -> Holdings:
        ((own, shared),) = self._database.read(
            "SELECT (SELECT count(*) FROM games WHERE owner = ?)"
            " + (SELECT count(*) FROM voyages WHERE player = ?),"
            " (SELECT count(*) FROM seats WHERE player = ? AND company NOT NULL)",
            *[person.id] * 3,
        )
        return Holdings(own, shared)

    def have_met(self, one: Person, other: Person) -> bool:
        sql = "SELECT 1 FROM seats AS one CROSS JOIN seats AS other USING (game)"
        sql += " WHERE one.player = ? AND one.company NOT NULL AND other.player = ? LIMIT 1"
        return bool(self._database.read(sql, one.id, other.id))

    def is_blank(self, person: Person) -> bool:
        """Whether this is a first player who has neither a name nor anything stored."""
        return person.unnamed and not self._database.look(
            lambda connection: _has_anything(connection, person)
        )

    def remove(self, person: Person) -> None:
        """Delete what is this person's alone. Games that they shared stay, for the others' sake."""
        self._database.keep_copy("before-removal")
        self._database.write(lambda connection: _remove(connection, person.id))


def take_in(connection: sqlite3.Connection, others: Sequence[Person]) -> None:
    """Join people to those who are here. Where two become one, so do their games and answers."""
    _become(connection, read_household(connection).joined(others))


def take_in_backup(connection: sqlite3.Connection, others: Sequence[Person]) -> set[str]:
    """Return the ids of those who were here. A first player who has had no use gives way to the backup's."""
    here = read_household(connection)
    theirs = [other for other in others if not other.removed][:1]
    if theirs and _is_unused(connection, here.first) and not any(here.first.ids & o.ids for o in others):
        here = Household(each for each in here.everyone if each is not here.first)
        _become(connection, Household(theirs).joined([*here.everyone, *others]))
    else:
        take_in(connection, others)
    return {each for person in here.present for each in person.ids}


def drop_if_unused(connection: sqlite3.Connection, others: Sequence[Person]) -> Household:
    """Leave out a backup's first player again, if they have turned out to bring nothing."""
    household, theirs = read_household(connection), {other.id for other in others}
    for person in household.present[1:]:
        if person.id in theirs and _is_unused(connection, person):
            write_household(connection, Household(each for each in household.everyone if each != person))
    return read_household(connection)


def _become(connection: sqlite3.Connection, after: Household) -> None:
    before = read_household(connection)
    write_household(connection, after)
    for person in before.everyone:
        if (now := after.find(person.id)) and now.id != person.id:
            _hand_over(connection, person.id, now.id)


def _is_unused(connection: sqlite3.Connection, person: Person) -> bool:
    return person.unnamed and not person.changed and not _has_anything(connection, person)


def _has_anything(connection: sqlite3.Connection, person: Person) -> bool:
    owned = (f"SELECT 1 FROM {table} WHERE {column} = ? LIMIT 1" for table, column in _OWNED)
    return any(connection.execute(sql, (person.id,)).fetchone() for sql in owned) or any(
        person.ids & ids for ids in _unfinished_shared(connection).values()
    )


def _unfinished_shared(connection: sqlite3.Connection) -> dict[str, set[str]]:
    """Give the ids of the people in each."""
    games = {}
    sql = "SELECT id, CAST(record AS BLOB) FROM games WHERE slot IS NOT NULL AND owner IS NULL"
    for game_id, data in connection.execute(sql):
        with suppress(RecordError):
            games[game_id] = set(filter(None, load_unplayed(data).player_ids))
    return games


def _companies(connection: sqlite3.Connection, person_id: str) -> dict[str, set[str]]:
    """Give the players at one table of each group that a person is in."""
    sql = "SELECT company, max(game) FROM seats WHERE player = ? AND company NOT NULL GROUP BY 1"
    return {
        company: {key for (key,) in connection.execute("SELECT player FROM seats WHERE game = ?", (game,))}
        for company, game in connection.execute(sql, (person_id,)).fetchall()
    }


def _hand_over(connection: sqlite3.Connection, old: str, new: str) -> None:
    for company, keys in _companies(connection, old).items():
        sql = "UPDATE seats SET company = ? WHERE company = ?"
        connection.execute(sql, (group_of(keys - {old} | {new}), company))
    connection.execute(
        "DELETE FROM seats WHERE player IN (:old, :new) AND seat >"
        " (SELECT min(seat) FROM seats AS other WHERE game = seats.game AND +player IN (:old, :new))",
        {"old": old, "new": new},
    )
    for table, column in _OWNED:
        connection.execute(f"UPDATE {table} SET {column} = ? WHERE {column} = ?", (new, old))
    twice = "SELECT seed FROM results WHERE mode = 'daily' AND player = ? GROUP BY seed HAVING count(*) > 1"
    for (day,) in connection.execute(twice, (new,)).fetchall():
        keep_first_daily(connection, new, day)


def _remove(connection: sqlite3.Connection, person_id: str) -> None:
    household = read_household(connection)
    person = household.find(person_id)
    if not person or not (staying := {i for each in household.present if each != person for i in each.ids}):
        return
    alone = "SELECT id FROM games WHERE owner = :id"
    alone += " UNION SELECT game FROM seats WHERE player = :id AND company ISNULL"
    games = [game for (game,) in connection.execute(alone, {"id": person.id})]
    games += [game for game, ids in _unfinished_shared(connection).items() if ids and not ids & staying]
    for company, keys in _companies(connection, person.id).items():
        if not keys & staying:
            sql = "SELECT DISTINCT game FROM seats WHERE company = ?"
            games += [game for (game,) in connection.execute(sql, (company,))]
    delete_games(connection, games)
    forget_own_settings(connection, person)
    for table in ("answers", "voyages"):
        connection.execute(f"DELETE FROM {table} WHERE player = ?", (person.id,))
    everyone = (each._replace(removed=True) if each == person else each for each in household.everyone)
    write_household(
        connection,
        Household(each for each in everyone if not each.removed or _has_anything(connection, each)),
    )
