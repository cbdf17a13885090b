"""Counting each player's games and other saved items, to report how a restore changes them."""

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
    """A snapshot of a save file's players, and its counts of their games, other items and rule sets."""

    household: Household
    counts: Counter[tuple[str, str]]
    """How many of each thing each player has, by the player's id and the thing's key."""
    rule_sets: int

    def of(self, person: Person, key: str) -> int:
        """Return a person's count for one key, such as "games", summed over all their profile ids."""
        return sum(self.counts[each, key] for each in person.ids)


class Change(NamedTuple):
    """How a restore changes one player: games gained or lost, and being added, renamed or removed."""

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
    """Return a `Census` of a save file: its players, and its counts of games, other items and rule sets."""
    counts: Counter[tuple[str, str]] = Counter()
    for key, query in _queries().items():
        for ids, count in connection.execute(query):
            counts.update({(each, key): count for each in (ids or "").split()})
    (rule_sets,) = connection.execute("SELECT count(*) FROM rule_sets").fetchone()
    return Census(read_household(connection), counts, rule_sets)


def _queries() -> dict[str, str]:
    """Return a mapping from each count's key, such as "games", to the SQL that counts it for each player."""
    return {GAME.plural: _GAMES_BY_PLAYERS} | {entry.key: entry.query for entry in registered(PlayerCount)}


def changes_between(before: Census, after: Census, in_backup: Iterable[Person] = ()) -> list[Change]:
    """Return a `Change` for each player whom a restore affects, given a `Census` from before and after it.

    The list also has any player who was removed on this computer and stays removed, although the backup has
    them as a current player.
    """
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
