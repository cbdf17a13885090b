"""Merging a backup into the save file."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from engine.fields import Fields
from game.platform.database.progress import Watch, unwatched
from game.platform.database.settings import is_own_key
from game.session.players.enrolment import Enrolment
from game.session.players.household import Household
from game.session.players.people import Person, name_key
from game.session.players.profiles import Profile
from game.session.players.seats import YOU
from game.session.store import merging
from game.session.store.backup import Backup, backup_of, new_records
from game.session.store.backup_parts import PARTS
from game.session.store.grades import take_grades
from game.session.store.household import read_household
from game.session.store.kinds import GAME
from game.session.store.ownership import change_household
from game.session.store.people import after, ids_in_use, new_link, without_blanks
from game.session.store.rule_sets import add_all


class Restored(NamedTuple):
    games: merging.Merged = merging.Merged()
    rule_sets: int = 0
    """How many more there are. It is counted by the caller, as it is for going back."""
    rows: Mapping[str, int] = dict.fromkeys(("voyages", *PARTS), 0)
    """How many were new or newer, by their key in an export."""
    settings: int = 0
    """How many of the backup's settings were taken."""
    other_settings: int = 0
    """How many differ from those here, and were left."""


class Namesake(NamedTuple):
    """Someone new in a backup who has the name of a player here."""

    theirs: Person
    ours: Person
    games: int
    """How many games and voyages they have in the backup."""


class Restore:
    """A backup that has been checked against a save file, and is ready to be merged into it."""

    def __init__(self, connection: sqlite3.Connection, backup: Backup, watch: Watch = unwatched) -> None:
        """Replay what is new. Raises `RecordError` if a move is illegal."""
        self._backup = backup
        self._watch = watch
        self._new = {kind: new_records(connection, kind, records, watch) for kind, records in backup.by_kind}
        self._games_by_id: Counter[str] = Counter()
        self._profiles = self._profiles_in_use(read_household(connection))
        self._links = list(backup.belongings.links)
        self.nicknames: dict[str, str] = {}
        """The ids of players here, by the other names that records with no ids have for them."""
        self.asked_for: set[str] = set()
        """The ids of those who are to come back, if they have been removed here."""
        self.takes_settings = False
        """Whether the backup's settings replace those here. A new save takes any that it lacks."""

    @property
    def people(self) -> Sequence[Person]:
        """Everyone in the backup, under the names that it shows."""
        belongings = self._backup.belongings
        profiles = {each.id: each for each in (*belongings.profiles, *self._profiles)}
        return Household(profiles.values(), belongings.links).everyone if profiles else ()

    @property
    def seats(self) -> list[tuple[str | None, str]]:
        """The id and the name of each person in each of its games and voyages."""
        return [
            seat for kind, records in self._backup.by_kind for each in records for seat in kind.seats(each)
        ]

    def next_namesake(self, connection: sqlite3.Connection) -> Namesake | None:
        """Find a newcomer who may be a player here, unless that has been answered or the save is new."""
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
        """Say whether a person of the backup is one who is here. If so, a real name wins over "You"."""
        joined = read_household(connection).joined(self._profiles, self._links)
        if not same or joined.lead_id(theirs.id) != joined.lead_id(ours.id):
            merged, kept = (ours, theirs) if same and ours.unnamed and not theirs.unnamed else (theirs, ours)
            self._links.append(new_link(joined, joined.lead_id(merged.id), joined.lead_id(kept.id), same))

    def apply(self, connection: sqlite3.Connection, is_trial: bool = False) -> Restored:
        """Merge it all, inside the caller's transaction. What is here already is not written again.

        A trial, on a copy that is then thrown away, leaves out the new games' summaries to save time.
        """
        belongings = self._backup.belongings
        here = read_household(connection)
        is_new = _is_new(connection, here)
        is_moving_in = is_new and bool(belongings.profiles and self._profiles)
        if is_moving_in:  # the unused first player gives way, and removals and numbers come along
            change_household(connection, Household(self._profiles, self._links))
        else:
            change_household(
                connection, here.joined(self._profiles, self._links).with_removed(self.asked_for, False)
            )
        games, voyages = (
            merging.merge(
                connection,
                kind,
                records,
                lambda items: self._watch(items, "merging"),
                self.nicknames,
                is_trial,
            )
            for kind, records in self._new.items()
        )
        take_grades(connection, belongings.grades, self._backup.games)
        rows = {
            key: connection.executemany(part.merge, self._rows(connection, key)).rowcount
            for key, part in PARTS.items()
        }
        taken, left = self._take_settings(connection, is_new)
        rows["settings"] += taken
        add_all(connection, belongings.rule_sets)
        return Restored(
            games._replace(known=games.known + len(self._backup.games) - len(self._new[GAME])),
            rows=rows | {"voyages": voyages.added + voyages.updated},
            settings=taken,
            other_settings=left,
        )

    def _profiles_in_use(self, here: Household) -> list[Profile]:
        """List the backup's profiles, with one made up for each id that only its records name."""
        belongings = self._backup.belongings
        listed: dict[str, Profile] = {}
        for profile in belongings.profiles:
            listed[profile.id] = listed.get(profile.id, profile).joined(profile)
        seats = self.seats
        self._games_by_id.update(person_id for person_id, _name in seats if person_id)
        seats += [(row["player"], YOU.name) for row in belongings.rows.get("answers", ())]
        enrolment = Enrolment(here)
        for person_id, name in seats:
            if person_id and person_id not in listed:
                enrolment.meet(person_id, name)
        in_use = {person_id for person_id, _name in seats if person_id}
        return [*without_blanks(listed.values(), belongings.links, in_use), *enrolment.newcomers.values()]

    def _rows(self, connection: sqlite3.Connection, key: str) -> Sequence[Fields]:
        """Give a part's rows to be merged: with the ids that they have here, and no local setting."""
        rows = self._backup.belongings.rows.get(key, ())
        if key == "settings":
            return [row for row in rows if is_own_key(row["key"])]
        if key == "answers":
            enrolment = Enrolment(read_household(connection))
            first = enrolment.household.first.id
            return [row | {"player": enrolment.meet(row["player"] or first, YOU.name)} for row in rows]
        practised = {row["game"] for row in rows}
        games = (game for game in self._backup.games if game.id in practised)
        ids_here = {game.id: merging.holder_of(connection, GAME, game) for game in games}
        return [row | {"game": ids_here[row["game"]]} for row in rows if ids_here.get(row["game"])]

    def _take_settings(self, connection: sqlite3.Connection, is_new: bool) -> tuple[int, int]:
        """Return how many of the backup's settings were taken, and how many that differ were left."""
        ours = {key: (value, at) for key, value, at in connection.execute("SELECT * FROM settings")}
        taken = 0
        left = 0
        for row in self._backup.belongings.rows.get("settings", ()):
            value, changed = ours.get(row["key"], (None, None))
            if is_own_key(row["key"]) or value == row["value"]:
                continue
            if self.takes_settings or (is_new and value is None):
                later = {} if changed is None else {"changed": after(changed)}
                taken += connection.execute(PARTS["settings"].merge, row | later).rowcount
            else:
                left += 1
        return taken, left


def _is_new(connection: sqlite3.Connection, here: Household) -> bool:
    """Whether a save file has nobody but its first player, who has neither a name nor a game."""
    return len(here.profiles) == 1 and not without_blanks(here.profiles.values(), (), ids_in_use(connection))


def rescue(source: sqlite3.Connection) -> Callable[[sqlite3.Connection], None]:
    """Read a whole save file, and return the job that merges it into one that has taken its place."""
    backup = backup_of(source)
    sql = "SELECT touched, held, changed, id, checksum, changed FROM games WHERE changed"
    places = source.execute(sql).fetchall()

    def job(connection: sqlite3.Connection) -> None:
        restore = Restore(connection, backup)
        restore.takes_settings = True
        restore.apply(connection)
        connection.executemany(
            "UPDATE games SET touched = ?, held = ?, changed = ?"
            " WHERE id = ? AND checksum = ? AND changed < ?",
            places,
        )

    return job
