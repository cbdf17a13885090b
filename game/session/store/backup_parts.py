"""What a backup holds besides games and voyages: the players, rule sets, settings, puzzles and grades.

A new table joins the backup by an entry in `PARTS`.
"""

import sqlite3
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from engine import Rules, rules_from_json, rules_to_json
from engine.fields import Fields, check_text, entries_in, fields_of, get
from game.platform.database.settings import OF_THIS_COMPUTER
from game.session.players.household import Household
from game.session.players.profiles import Link, Profile
from game.session.store.grades import grades_to_json
from game.session.store.household import read_household
from game.session.store.people import ids_in_use, without_blanks
from game.session.store.players_json import (
    link_from_json,
    links_to_json,
    number_in,
    player_from_json,
    players_to_json,
)
from game.session.store.rule_sets import is_among, stored_rules

_LONGEST_VALUE = 10_000


class Part(NamedTuple):
    """A table's rows that are backed up as they are."""

    columns: Mapping[str, type]
    identity: int
    """How many of the columns, from the first, tell one row from another."""
    select: str
    merge: str
    """It must come to the same in any order, and change no row that it need not."""


_NOT_LOCAL = f"{{0}} NOT IN {OF_THIS_COMPUTER!r} AND {{0}} NOT GLOB 'lost/*'"
_ANSWER = "answered, points, player, theme, puzzle, rating"
_NEW_ANSWER = ":" + _ANSWER.replace(", ", ", :")
PARTS = {
    "settings": Part(
        {"key": str, "value": str, "changed": float},
        1,
        f"SELECT key, value, changed FROM settings WHERE {_NOT_LOCAL.format('key')} ORDER BY key",
        f"INSERT INTO settings SELECT :key, :value, :changed WHERE {_NOT_LOCAL.format(':key')}"
        " ON CONFLICT (key) DO UPDATE SET value = :value, changed = :changed"
        " WHERE (:changed, :value) > (changed, value)",
    ),
    "answers": Part(
        {"round": str, "number": int, "player": str, "theme": str, "puzzle": str}
        | {"points": int, "rating": int, "answered": float},
        2,
        "SELECT round, number, player, theme, puzzle, points, rating, answered FROM answers"
        " ORDER BY answered, rowid",
        f"INSERT INTO answers (round, number, {_ANSWER}) VALUES (:round, :number, {_NEW_ANSWER})"
        f" ON CONFLICT (round, number) DO UPDATE SET ({_ANSWER}) = ({_NEW_ANSWER})"
        f" WHERE ({_NEW_ANSWER}) > ({_ANSWER})",
    ),
    "practice": Part(
        {"game": str, "ply": int, "tries": int, "solved": int},
        2,
        "SELECT game, ply, tries, solved FROM mistakes WHERE tries ORDER BY game, ply",
        # A game that has just come may still be ungraded. Grading then fills in the rest of the row.
        "INSERT INTO mistakes (game, ply, slip, lost, tries, solved)"
        " VALUES (:game, :ply, '', 0, :tries, :solved) ON CONFLICT (game, ply) DO UPDATE"
        " SET tries = max(tries, :tries), solved = max(solved, :solved)"
        " WHERE :tries > tries OR :solved > solved",
    ),
}


class BackupParts(NamedTuple):
    profiles: Sequence[Profile] = ()
    links: Sequence[Link] = ()
    rule_sets: Sequence[Rules] = ()
    rows: Mapping[str, Sequence[Fields]] = {}
    """By the key of their part."""
    grades: Sequence[object] = ()

    @property
    def household(self) -> Household:
        return Household(self.profiles, self.links)

    def to_json(self) -> dict[str, Sequence[object]]:
        lists = {
            "players": players_to_json(self.household),
            "links": links_to_json(self.links),
            **self.rows,
            "rule_sets": [rules_to_json(rules, every_id=True) for rules in self.rule_sets],
            "grades": self.grades,
        }
        return {key: items for key, items in lists.items() if items}

    def covers(self, other: "BackupParts") -> bool:
        """Whether it has some version of every named player, link, rule set and row that the other has."""

        def identities(some: BackupParts) -> set[object]:
            rows = {
                (key, *[*row.values()][: PARTS[key].identity])
                for key, rows in some.rows.items()
                for row in rows
            }
            players = {profile.id for profile in some.profiles if some is self or not profile.is_untouched}
            return {*rows, *players, *(link.pair for link in some.links)}

        has_rules = all(is_among(rules, self.rule_sets) for rules in other.rule_sets)
        return has_rules and identities(self) >= identities(other)


def gather(connection: sqlite3.Connection) -> BackupParts:
    """Read the belongings of a save file. An unused first player is left out, if there are others."""
    household = read_household(connection)
    profiles = list(household.profiles.values())
    rows = {
        key: [dict(zip(part.columns, row, strict=True)) for row in connection.execute(part.select)]
        for key, part in PARTS.items()
    }
    return BackupParts(
        without_blanks(profiles, household.links, ids_in_use(connection)) or profiles,
        household.links,
        [rules for _id, rules in sorted(stored_rules(connection).items()) if rules],
        rows,
        grades_to_json(connection),
    )


def belongings_in(export: Fields) -> BackupParts:
    """Read the lists of an export. Raises `RecordError`, which names the entry at fault."""
    players = entries_of(export, "players", player_from_json)
    return BackupParts(
        [profile for profiles, _links in players for profile in profiles],
        [
            *(link for _profiles, links in players for link in links),
            *entries_of(export, "links", link_from_json),
        ],
        entries_in(get(export, "rule_sets", list, []), "rule_sets", rules_from_json),
        {key: entries_of(export, key, _reader_of(part)) for key, part in PARTS.items()},
        get(export, "grades", list, []),
    )


def entries_of(export: Fields, key: str, read: Callable[[Fields], Any]) -> list[Any]:
    return entries_in(get(export, key, list, []), key, lambda item: read(fields_of(item, "it")))


def _reader_of(part: Part) -> Callable[[Fields], Fields]:
    return lambda fields: {key: _value(fields, key, kind) for key, kind in part.columns.items()}


def _value(fields: Fields, key: str, kind: type) -> object:
    if kind is str:
        return check_text(get(fields, key, str), f"'{key}'", _LONGEST_VALUE, key=key)
    return number_in(fields, key, kind)
