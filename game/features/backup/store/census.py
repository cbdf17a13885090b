"""What each person has in the save file, and how a restore changes that."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.session.players.household import Household
from game.session.players.people import Person
from game.session.store.household import read_household
from game.session.store.kinds import GAME, VOYAGE

_ANSWER = "answer"
_THINGS = GAME.name, VOYAGE.name, _ANSWER


class Census(NamedTuple):
    household: Household
    counts: Counter[tuple[str, str]]
    """How many of each kind of thing each player id has."""
    rule_sets: int

    def of(self, person: Person, what: str) -> int:
        return sum(self.counts[each, what] for each in person.ids)


class Change(NamedTuple):
    """What happens to one person. A count is how many they gain, or below zero how many go."""

    name: str
    games: int = 0
    voyages: int = 0
    answers: int = 0
    is_new: bool = False
    is_back: bool = False
    is_gone: bool = False
    is_removed: bool = False
    """Whether they stay hidden here."""
    old_names: Sequence[str] = ()
    """What they were called before, if that differs: by several names if several players become one."""
    has_new_looks: bool = False


def take_census(connection: sqlite3.Connection) -> Census:
    counts: Counter[tuple[str, str]] = Counter()
    for people, kind, count in connection.execute(
        "SELECT people, kind, count(*) FROM games WHERE people NOTNULL AND NOT duplicate GROUP BY 1, 2"
        f" UNION ALL SELECT player, '{_ANSWER}', count(*) FROM answers WHERE player NOTNULL GROUP BY 1"
    ):
        counts.update(dict.fromkeys(((each, kind) for each in people.split()), count))
    (rule_sets,) = connection.execute("SELECT count(*) FROM rule_sets").fetchone()
    return Census(read_household(connection), counts, rule_sets)


def changes_between(before: Census, after: Census, in_backup: Iterable[Person] = ()) -> list[Change]:
    """List each person to whom something happens, and each removed one whom the backup has as present."""
    offered = {each for person in in_backup if not person.removed for each in person.ids}
    changes = []
    for person in after.household.everyone:
        was = list(dict.fromkeys(filter(None, map(before.household.find, (person.id, *person.also)))))
        games, voyages, answers = (after.of(person, what) - before.of(person, what) for what in _THINGS)
        change = Change(
            person.name,
            games,
            voyages,
            answers,
            is_new=not was and not person.unnamed,
            is_back=bool(was) and all(each.removed for each in was) and not person.removed,
            is_removed=person.removed
            and (not all(each.removed for each in was) or not was or bool(person.ids & offered)),
            old_names=[] if [each.name for each in was] == [person.name] else [each.name for each in was],
            has_new_looks=len(was) == 1 and _looks(was[0]) != _looks(person),
        )
        if change != Change(person.name, old_names=[]):
            changes.append(change)
    for person in before.household.everyone:
        if person.ids.isdisjoint(after.household.profiles):
            games, voyages, answers = (-before.of(person, what) for what in _THINGS)
            if games or voyages or answers or not person.unnamed:
                changes.append(Change(person.name, games, voyages, answers, is_gone=True))
    return changes


def _looks(person: Person) -> tuple[str, ...]:
    return person.colour, person.badge, person.help
