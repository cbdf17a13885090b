"""Merging a backup into the save file."""

import json
import sqlite3
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from engine.fields import Fields
from game.platform.database.progress import Watch, unwatched
from game.session.players.enrolment import SeatMatcher
from game.session.players.household import Household
from game.session.players.people import Person, name_key
from game.session.players.profiles import Profile
from game.session.players.seats import YOU
from game.session.store import merging
from game.session.store.backup import Backup, backup_of, new_records
from game.session.store.backup_parts import SETTINGS, backup_tables
from game.session.store.entries import BackupTable
from game.session.store.grades import take_grades
from game.session.store.household import read_household
from game.session.store.kinds import GAME, Kind, R, other_kinds
from game.session.store.ownership import change_household
from game.session.store.people import ids_in_use, new_link, time_after, without_blanks
from game.session.store.player_settings import is_own_key
from game.session.store.rule_sets import add_all


class Restored(NamedTuple):
    """The counts of the games, rule sets, rows and settings that restoring a backup added or updated."""

    games: merging.Merged = merging.Merged()
    rule_sets: int = 0
    """How many rule sets were added. `Restore.apply` leaves this at 0, for its caller to fill in."""
    rows: Mapping[str, int] = {}
    """How many other records and rows were new or newer, by their key in an export."""
    settings: int = 0
    """How many of the backup's settings were taken."""
    other_settings: int = 0
    """How many of the backup's settings differ from those here, and were left."""

    @classmethod
    def nothing(cls) -> "Restored":
        """Return a `Restored` in which every count is 0, including one for each table and kind of record."""
        keys = [*(kind.plural for kind in other_kinds()), *(table.key for table in backup_tables())]
        return cls(rows=dict.fromkeys(keys, 0))


class Namesake(NamedTuple):
    """A pair who may be one person: a new player in a backup, and a local player with the same name."""

    theirs: Person
    ours: Person
    games: int
    """How many records the newcomer has in the backup."""


class Restore:
    """A backup that has been checked against a save file, and is ready to be merged into it."""

    def __init__(self, connection: sqlite3.Connection, backup: Backup, watch: Watch = unwatched) -> None:
        """Replay the backup's new records. Raises `RecordError` if a move is illegal."""
        self._backup = backup
        self._watch = watch
        self._new = [
            (kind, new_records(connection, kind, records, watch)) for kind, records in backup.by_kind
        ]
        self._games_by_id: Counter[str] = Counter()
        self._profiles = self._profiles_in_use(read_household(connection))
        self._links = list(backup.parts.links)
        self.nicknames: dict[str, str] = {}
        """A mapping from names in the backup's records to local player ids, for seats that have no id."""
        self.asked_for: set[str] = set()
        """The ids of removed players whom this restore is to bring back."""
        self.takes_settings = False
        """Whether the backup's settings overwrite local ones. If not, only an unused save file takes any."""

    @property
    def people(self) -> Sequence[Person]:
        """Every `Person` in the backup, named as in the backup rather than as on this computer."""
        parts = self._backup.parts
        profiles = {each.id: each for each in (*parts.profiles, *self._profiles)}
        return Household(profiles.values(), parts.links).everyone if profiles else ()

    @property
    def seats(self) -> list[tuple[str | None, str]]:
        """The id and the name of each person in each of the backup's records."""
        return [
            seat for kind, records in self._backup.by_kind for each in records for seat in kind.seats(each)
        ]

    def next_namesake(self, connection: sqlite3.Connection) -> Namesake | None:
        """Return the next backup player and local player who share a name, to ask if they are one person.

        Returns None when every such pair has been answered, or if the save file is still unused.
        """
        here = read_household(connection)
        if _is_new(connection, here):
            return None
        joined = here.joined(self._profiles, self._links)
        answered = {frozenset(map(joined.lead_id, link.pair)) for link in joined.links}
        by_name: dict[str, list[Person]] = {}
        for person in joined.present:
            by_name.setdefault(name_key(joined.chosen_name(person)), []).append(person)
        for people in by_name.values():
            newcomers = [person for person in people if person.ids.isdisjoint(here.profiles)]
            for ours in (person for person in people if not person.ids.isdisjoint(here.profiles)):
                for theirs in newcomers:
                    if frozenset((theirs.id, ours.id)) not in answered:
                        games = sum(self._games_by_id[each] for each in theirs.ids)
                        return Namesake(theirs._replace(name=joined.chosen_name(theirs)), ours, games)
        return None

    def answer(self, connection: sqlite3.Connection, theirs: Person, ours: Person, same: bool) -> None:
        """Note the user's answer to whether a person in the backup and a local player are the same.

        If they are, `apply` will merge them under the local name, or under the backup's if the local one is
        "You".
        """
        joined = read_household(connection).joined(self._profiles, self._links)
        if not same or joined.lead_id(theirs.id) != joined.lead_id(ours.id):
            keeps_theirs = same and ours.unnamed and not theirs.unnamed
            merged = ours if keeps_theirs else theirs
            kept = theirs if keeps_theirs else ours
            self._links.append(new_link(joined, joined.lead_id(merged.id), joined.lead_id(kept.id), same))

    def apply(self, connection: sqlite3.Connection, is_trial: bool = False) -> Restored:
        """Merge the backup into the save file, in the caller's transaction, and return what was added.

        ``is_trial`` is for a dry run on a throwaway copy, and skips the new games' summary rows to save time.
        """
        parts = self._backup.parts
        here = read_household(connection)
        is_new = _is_new(connection, here)
        is_moving_in = is_new and bool(parts.profiles and self._profiles)
        if is_moving_in:  # the unused first player gives way, and removals and numbers come along
            change_household(connection, Household(self._profiles, self._links))
        else:
            change_household(
                connection, here.joined(self._profiles, self._links).with_removed(self.asked_for, False)
            )
        merged = {
            kind.plural: self._merge(connection, kind, records, is_trial) for kind, records in self._new
        }
        games = merged.pop(GAME.plural)
        take_grades(connection, parts.grades, self._backup.games)
        rows = {
            table.key: connection.executemany(table.merge, self._rows(connection, table)).rowcount
            for table in backup_tables()
        }
        rows |= {key: counts.added + counts.updated for key, counts in merged.items()}
        taken, left = self._take_settings(connection, is_new, add_all(connection, parts.rule_sets))
        rows[SETTINGS.key] += taken
        known = len(self._backup.games) - len(dict(self._new)[GAME])
        return Restored(
            games._replace(known=games.known + known), rows=rows, settings=taken, other_settings=left
        )

    def _merge(
        self, connection: sqlite3.Connection, kind: Kind[R], records: Sequence[R], is_trial: bool
    ) -> merging.Merged:
        return merging.merge(
            connection, kind, records, lambda items: self._watch(items, "merging"), self.nicknames, is_trial
        )

    def _profiles_in_use(self, here: Household) -> list[Profile]:
        """List the profiles to import: the backup's own, without any default "You" that was never used.

        A profile is also made for any player id that the backup's data uses but that has no profile yet.
        """
        parts = self._backup.parts
        listed: dict[str, Profile] = {}
        for profile in parts.profiles:
            listed[profile.id] = listed.get(profile.id, profile).joined(profile)
        seats = self.seats
        self._games_by_id.update(person_id for person_id, _name in seats if person_id)
        for table in backup_tables():
            if table.player_column:
                seats += [(row[table.player_column], YOU.name) for row in parts.rows.get(table.key, ())]
        enrolment = SeatMatcher(here)
        for person_id, name in seats:
            if person_id and person_id not in listed:
                enrolment.meet(person_id, name)
        in_use = {person_id for person_id, _name in seats if person_id}
        return [*without_blanks(listed.values(), parts.links, in_use), *enrolment.newcomers.values()]

    def _rows(self, connection: sqlite3.Connection, table: BackupTable) -> Sequence[Fields]:
        """Return the backup's rows for one table, with their player and game ids changed to local ones."""
        rows = self._backup.parts.rows.get(table.key, ())
        if table is SETTINGS:  # `_take_settings` deals with the rest
            return [row for row in rows if is_own_key(row["key"])]
        if column := table.player_column:
            enrolment = SeatMatcher(read_household(connection))
            first = enrolment.household.first.id
            rows = [row | {column: enrolment.meet(row[column] or first, YOU.name)} for row in rows]
        if column := table.game_column:
            named = {row[column] for row in rows}
            games = (game for game in self._backup.games if game.id in named)
            ids_here = {game.id: merging.holder_of(connection, GAME, game) for game in games}
            rows = [row | {column: ids_here[row[column]]} for row in rows if ids_here.get(row[column])]
        return rows

    def _take_settings(
        self, connection: sqlite3.Connection, is_new: bool, rules_ids: Mapping[str, str]
    ) -> tuple[int, int]:
        """Copy the backup's shared settings into the save file, and return (number copied, number skipped).

        Only values that differ from the local ones count. All are copied if `takes_settings` is set.
        Otherwise only settings with no local value are copied, and only into a save file that has never been
        used. ``rules_ids`` gives the id here of each of the backup's rule sets.
        """
        ours = {key: (value, at) for key, value, at in connection.execute("SELECT * FROM settings")}
        taken = 0
        left = 0
        for theirs in self._backup.parts.rows.get(SETTINGS.key, ()):
            row = theirs | {"value": _with_local_rules(theirs["value"], rules_ids)}
            value, changed = ours.get(row["key"], (None, None))
            if is_own_key(row["key"]) or value == row["value"]:
                continue
            if self.takes_settings or (is_new and value is None):
                later = {} if changed is None else {"changed": time_after(changed)}
                taken += connection.execute(SETTINGS.merge, row | later).rowcount
            else:
                left += 1
        return taken, left


def _with_local_rules(value: str, rules_ids: Mapping[str, str]) -> str:
    """Return a setting's JSON, in which a rule set that it names under "rules" has its id here."""
    with suppress(ValueError, RecursionError):
        match json.loads(value):
            case {"rules": str(theirs)} as fields if rules_ids.get(theirs, theirs) != theirs:
                return json.dumps({**fields, "rules": rules_ids[theirs]})
    return value


def _is_new(connection: sqlite3.Connection, here: Household) -> bool:
    """Return whether a save file is unused: its only player is the default "You", with no games."""
    return len(here.profiles) == 1 and not without_blanks(here.profiles.values(), (), ids_in_use(connection))


def rescue(source: sqlite3.Connection) -> Callable[[sqlite3.Connection], None]:
    """Read a whole save file, and return a function that merges its contents into a given SQLite connection.

    When saving fails, play goes on in a database in memory. This moves that play to disk once saving works.
    """
    backup = backup_of(source)
    sql = "SELECT touched, held, changed, id, checksum, changed FROM games WHERE changed"
    places = source.execute(sql).fetchall()

    def operation(connection: sqlite3.Connection) -> None:
        restore = Restore(connection, backup)
        restore.takes_settings = True
        restore.apply(connection)
        connection.executemany(
            "UPDATE games SET touched = ?, held = ?, changed = ?"
            " WHERE id = ? AND checksum = ? AND changed < ?",
            places,
        )

    return operation
