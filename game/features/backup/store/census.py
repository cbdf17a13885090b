"""What each person has in the save file, and how a restore changes that."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.features.backup.routes import PlayerCount
from game.platform.registry import registered
from game.session.players.household import Household
from game.session.players.people import Person
from game.session.store.household import read_household
from game.session.store.kinds import GAME

_GAMES_BY_PLAYERS = (
    f"SELECT people, count(*) FROM games WHERE people NOTNULL AND kind = '{GAME.name}' AND NOT duplicate"
    " GROUP BY 1"
)


class Census(NamedTuple):
    """The counts of what each player has in a save file."""

    household: Household
    counts: Counter[tuple[str, str]]
    """How many of each thing each player has, by the player's id and the thing's key."""
    rule_sets: int

    def of(self, person: Person, key: str) -> int:
        """Return how many of one thing a person has, under all their ids."""
        return sum(self.counts[each, key] for each in person.ids)


class Change(NamedTuple):
    """What a restore does to one person."""

    name: str
    counts: Mapping[str, int]
    """How many games and other things the person gains, by key. A loss is below zero."""
    is_new: bool = False
    is_back: bool = False
    is_gone: bool = False
    is_removed: bool = False
    """Whether the person stays hidden on this computer."""
    old_names: Sequence[str] = ()
    """The person's earlier name if that differs, or several names if several players become one."""
    has_new_looks: bool = False
    """Whether the person's colour, badge or kind of help changes."""

    def to_json(self) -> dict[str, object]:
        """Return the fields as JSON data, with each count under its own key."""
        fields = self._asdict()
        return {"name": self.name, **fields.pop("counts"), **fields}


def take_census(connection: sqlite3.Connection) -> Census:
    """Count what each player has in a save file."""
    counts: Counter[tuple[str, str]] = Counter()
    for key, query in _queries().items():
        for ids, count in connection.execute(query):
            counts.update({(each, key): count for each in (ids or "").split()})
    (rule_sets,) = connection.execute("SELECT count(*) FROM rule_sets").fetchone()
    return Census(read_household(connection), counts, rule_sets)


def _queries() -> dict[str, str]:
    """Return the query for each count, by its key."""
    return {GAME.plural: _GAMES_BY_PLAYERS} | {entry.key: entry.query for entry in registered(PlayerCount)}


def changes_between(before: Census, after: Census, in_backup: Iterable[Person] = ()) -> list[Change]:
    """List each person to whom something happens, and each removed one whom the backup has as present."""
    offered = {each for person in in_backup if not person.removed for each in person.ids}
    keys = [*_queries()]
    changes = []
    for person in after.household.everyone:
        was = list(dict.fromkeys(filter(None, map(before.household.find, (person.id, *person.also)))))
        change = Change(
            person.name,
            {key: after.of(person, key) - before.of(person, key) for key in keys},
            is_new=not was and not person.unnamed,
            is_back=bool(was) and all(each.removed for each in was) and not person.removed,
            is_removed=person.removed
            and (not all(each.removed for each in was) or not was or bool(person.ids & offered)),
            old_names=[] if [each.name for each in was] == [person.name] else [each.name for each in was],
            has_new_looks=len(was) == 1 and _choices(was[0]) != _choices(person),
        )
        if change != Change(person.name, dict.fromkeys(keys, 0), old_names=[]):
            changes.append(change)
    for person in before.household.everyone:
        if person.ids.isdisjoint(after.household.profiles):
            losses = {key: -before.of(person, key) for key in keys}
            if any(losses.values()) or not person.unnamed:
                changes.append(Change(person.name, losses, is_gone=True))
    return changes


def _choices(person: Person) -> tuple[str, ...]:
    return person.colour, person.badge, person.help
