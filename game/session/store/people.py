"""The players of this computer: who is playing now, and adding, changing, merging and removing them."""

import secrets
import sqlite3
import time
from collections.abc import Callable, Iterable

from game.platform.database import copies
from game.platform.database.database import Database
from game.platform.database.settings import PLAYER, Settings
from game.session.players.enrolment import Enrolment
from game.session.players.household import Household
from game.session.players.people import Person
from game.session.players.profiles import FIELDS, Choice, Link, Profile
from game.session.store.household import read_household
from game.session.store.ownership import change_household

_A_MOMENT = 0.001


class People:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._settings = settings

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
        profile = Enrolment(self.household).profile_for(secrets.token_hex(8), name, time.time())
        return self._update(profile.id, lambda household: household.joined([profile]))

    def change(self, person: Person) -> Person:
        """Store those of a person's name, colour, badge and help that differ from what they are now."""
        household = self.household
        stored = household.find(person.id) or person
        before = household.combined[stored.id][0]
        changes = {
            field: Choice(after(before.choices[field].changed), str(getattr(person, field)))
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
        """Make two players one, under the name and looks of ``into``. `separate` undoes it."""
        link = new_link(self.household, other.id, into.id, same=True)
        return self._update(into.id, lambda household: household.joined([], [link]))

    def separate(self, merged: Person) -> Person:
        """Undo a merge, given one of `Household.merged_into`."""
        household = self.household
        kept = next(link.kept for link in reversed(household.merges) if link.merged == merged.id)
        link = new_link(household, merged.id, kept, same=False)
        return self._update(merged.id, lambda household: household.joined([], [link]))

    def remove(self, person: Person) -> None:
        """Hide a player and their own games on this computer. The last player stays.

        Raises `YachtError`, with nothing changed, if the safety copy or the change cannot be written.
        """

        def job(connection: sqlite3.Connection) -> None:
            household = read_household(connection)
            if any(each.id != person.id for each in household.present):
                self._database.keep_safety_copy(copies.BEFORE_REMOVAL)
                change_household(connection, household.with_removed(person.ids, True))

        self._database.write_now(job)

    def bring_back(self, person: Person) -> Person:
        return self._update(person.id, lambda household: household.with_removed(person.ids, False))

    def have_met(self, one: Person, other: Person) -> bool:
        sql = "SELECT 1 FROM seats AS one CROSS JOIN seats AS other USING (game)"
        sql += " WHERE one.player = ? AND one.company NOT NULL AND other.player = ? LIMIT 1"
        return bool(self._database.read(sql, one.id, other.id))

    def is_blank(self, person: Person) -> bool:
        """Whether this is a first player who has neither a name nor anything stored."""
        return person.unnamed and person.ids.isdisjoint(self._database.look(ids_in_use))

    def _update(self, person_id: str, change: Callable[[Household], Household]) -> Person:
        """Change the household, and return who has an id afterwards."""
        self._database.write(
            lambda connection: change_household(connection, change(read_household(connection)))
        )
        household = self.household
        return household.find(person_id) or household.first


def after(*times: float) -> float:
    """Return the time for a change: now, or just after those that it replaces if their clock was fast."""
    return max([time.time(), *(each + _A_MOMENT for each in times)])


def new_link(household: Household, merged: str, kept: str, same: bool) -> Link:
    """Make a link that is later than everything known about the two people."""
    ids = {each for end in (merged, kept) if (person := household.find(end)) for each in person.ids}
    links = (link.changed for link in household.links if link.pair & ids)
    return Link(after(*links, *(household.profiles[each].changed for each in ids)), same, merged, kept)


def ids_in_use(connection: sqlite3.Connection) -> set[str]:
    """Return the ids of all who have a game, a voyage or an answer to a puzzle."""
    sql = "SELECT DISTINCT people FROM games UNION SELECT DISTINCT player FROM answers"
    return {each for (ids,) in connection.execute(sql) for each in (ids or "").split()}


def without_blanks(profiles: Iterable[Profile], links: Iterable[Link], in_use: set[str]) -> list[Profile]:
    """Leave out any first player who has had no use. Every save file makes its own."""
    used = in_use.union(*(link.pair for link in links))
    return [profile for profile in profiles if profile.id in used or not profile.is_untouched]
