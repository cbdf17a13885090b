"""The players of this computer: who is playing now, and adding, changing, merging and removing them."""

import secrets
import sqlite3
import time
from collections.abc import Callable, Iterable, Sequence

from game.platform.database import copies
from game.platform.database.database import Database
from game.platform.database.settings import PLAYER, Settings
from game.platform.registry import registered
from game.session.players.enrolment import SeatMatcher
from game.session.players.household import Household
from game.session.players.people import Person
from game.session.players.profiles import FIELDS, Choice, Link, Profile
from game.session.store.entries import BackupTable
from game.session.store.household import read_household
from game.session.store.ownership import change_household
from game.session.store.parties import SAME_GAME

_A_MOMENT = 0.001


class People:
    """The stored players, and which of them is playing now."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._settings = settings

    @property
    def household(self) -> Household:
        return self._database.with_connection(read_household)

    @property
    def current(self) -> Person:
        return self.household.or_first(self._settings[PLAYER])

    def switch_to(self, person: Person) -> None:
        if person.id != self.current.id:
            self._settings[PLAYER] = person.id

    def add(self, name: str) -> Person:
        profile = SeatMatcher(self.household).profile_for(secrets.token_hex(8), name, time.time())
        return self._update(profile.id, lambda household: household.joined([profile]))

    def add_guests(self, guests: Sequence[Person]) -> None:
        """Store people who are hidden from the start, as removed players are. Known ids are left alone."""
        household = self.household
        new = {guest.id: guest for guest in guests if not household.find(guest.id)}
        values = ((each.id, (each.name, each.colour, each.badge, each.help.value)) for each in new.values())
        profiles = [Profile.of(guest_id, own, time.time()) for guest_id, own in values]
        if new:
            self._update(guests[0].id, lambda household: household.joined(profiles).with_removed(new, True))

    def change(self, person: Person) -> Person:
        """Save the changed name, colour, badge or help level of an edited `Person`, and return them."""
        household = self.household
        stored = household.find(person.id) or person
        before = household.combined[stored.id][0]
        changes = {
            field: Choice(time_after(before.choices[field].changed), str(getattr(person, field)))
            for field in FIELDS
            if getattr(person, field) != getattr(stored, field)
        }

        def changed(household: Household) -> Household:
            profiles = dict(household.profiles)
            for each in stored.ids if "name" in changes else ():
                profiles[each] = profiles[each]._replace(number=0)
            lead = profiles[stored.id]
            profiles[stored.id] = lead._replace(choices={**lead.choices, **changes})
            return Household(profiles.values(), household.links)

        return self._update(person.id, changed)

    def merge(self, other: Person, into: Person) -> Person:
        """Make two players one, with the name, colour and badge of the second. `separate` undoes it."""
        link = new_link(self.household, other.id, into.id, same=True)
        return self._update(into.id, lambda household: household.joined([], [link]))

    def separate(self, merged: Person) -> Person:
        """Split a player off from the person that they were merged into, and return them."""
        household = self.household
        kept = next(link.kept for link in reversed(household.merges) if link.merged == merged.id)
        link = new_link(household, merged.id, kept, same=False)
        return self._update(merged.id, lambda household: household.joined([], [link]))

    def remove(self, person: Person) -> None:
        """Mark a player as removed, which hides them and the games in which no remaining person played.

        Nothing is deleted, and the only remaining player cannot be removed. A copy of the save file is made
        first. Raises `YachtError`, with nothing changed, if that copy or the change cannot be written.
        """

        def operation(connection: sqlite3.Connection) -> None:
            household = read_household(connection)
            if any(each.id != person.id for each in household.present):
                self._database.keep_safety_copy(copies.BEFORE_REMOVAL)
                change_household(connection, household.with_removed(person.ids, True))

        self._database.write_now(operation)

    def bring_back(self, person: Person) -> Person:
        """Undo a player's removal."""
        return self._update(person.id, lambda household: household.with_removed(person.ids, False))

    def have_met(self, one: Person, other: Person) -> bool:
        """Say whether two players have finished a game together."""
        sql = f"SELECT 1 FROM seats AS one CROSS JOIN seats AS other ON {SAME_GAME}"
        sql += " WHERE one.player = ? AND one.company NOT NULL AND other.player = ? LIMIT 1"
        return bool(self._database.read(sql, one.id, other.id))

    def is_blank(self, person: Person) -> bool:
        """Return whether a person still has the default name "You", and has no games or other stored data."""
        return person.unnamed and person.ids.isdisjoint(self._database.with_connection(ids_in_use))

    def _update(self, person_id: str, change: Callable[[Household], Household]) -> Person:
        """Apply a function to the stored household, save the result, and return the person with this id."""
        self._database.write(
            lambda connection: change_household(connection, change(read_household(connection)))
        )
        household = self.household
        return household.find(person_id) or household.first


def time_after(*times: float) -> float:
    """Return a timestamp that is later than all those given: now, unless one of them is in the future."""
    return max([time.time(), *(each + _A_MOMENT for each in times)])


def new_link(household: Household, merged: str, kept: str, same: bool) -> Link:
    """Return a `Link` that says that two player ids are, or are not, the same person.

    Its timestamp is later than that of any of their links or profiles, so that it overrides them.
    """
    ids = {each for end in (merged, kept) if (person := household.find(end)) for each in person.ids}
    links = (link.changed for link in household.links if link.pair & ids)
    return Link(time_after(*links, *(household.profiles[each].changed for each in ids)), same, merged, kept)


def ids_in_use(connection: sqlite3.Connection) -> set[str]:
    """Return the ids of all players who have a record, or a row in a registered table."""
    sql = "SELECT DISTINCT people FROM games"
    for entry in registered(BackupTable):
        if entry.player_column:
            sql += f" UNION SELECT DISTINCT {entry.player_column} FROM {entry.table}"
    return {each for (ids,) in connection.execute(sql) for each in (ids or "").split()}


def without_blanks(profiles: Iterable[Profile], links: Iterable[Link], in_use: set[str]) -> list[Profile]:
    """Return the profiles, leaving out any default "You" that was never edited, linked or used."""
    used = in_use.union(*(link.pair for link in links))
    return [profile for profile in profiles if profile.id in used or not profile.is_untouched]
