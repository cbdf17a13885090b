"""What a backup holds besides records: the players, rule sets, settings, grades and registered tables."""

import sqlite3
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from engine import Rules, rules_from_json, rules_to_json
from engine.fields import Fields, check_text, entries_in, fields_of, get
from game.platform.database.settings import OF_THIS_COMPUTER
from game.platform.registry import registered
from game.session.players.household import Household
from game.session.players.profiles import Link, Profile
from game.session.store.entries import BackupTable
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


_NOT_LOCAL = f"{{0}} NOT IN {OF_THIS_COMPUTER!r} AND {{0}} NOT GLOB 'lost/*'"
SETTINGS = BackupTable(
    key="settings",
    table="settings",
    columns={"key": str, "value": str, "changed": float},
    key_columns=1,
    select=f"SELECT key, value, changed FROM settings WHERE {_NOT_LOCAL.format('key')} ORDER BY key",
    merge=f"INSERT INTO settings SELECT :key, :value, :changed WHERE {_NOT_LOCAL.format(':key')}"
    " ON CONFLICT (key) DO UPDATE SET value = :value, changed = :changed"
    " WHERE (:changed, :value) > (changed, value)",
)


def backup_tables() -> list[BackupTable]:
    """List the `BackupTable` of each SQL table that is copied into backups: settings, then features'."""
    return [SETTINGS, *registered(BackupTable)]


class BackupParts(NamedTuple):
    """A backup's data other than records: profiles, links, rule sets, table rows and grades."""

    profiles: Sequence[Profile] = ()
    links: Sequence[Link] = ()
    rule_sets: Sequence[Rules] = ()
    rows: Mapping[str, Sequence[Fields]] = {}
    """The rows of each `BackupTable`, by its key."""
    grades: Sequence[object] = ()

    @property
    def household(self) -> Household:
        return Household(self.profiles, self.links)

    def to_json(self) -> dict[str, Sequence[object]]:
        """Return a dict from export keys, such as "players", to JSON lists, leaving out empty lists."""
        lists = {
            "players": players_to_json(self.household),
            "links": links_to_json(self.links),
            **self.rows,
            "rule_sets": [rules_to_json(rules, every_id=True) for rules in self.rule_sets],
            "grades": self.grades,
        }
        return {key: items for key, items in lists.items() if items}

    def covers(self, other: "BackupParts") -> bool:
        """Return whether every player, link, rule set and row in another backup is also in this one.

        Players, links and rows are compared by id or key only. An unchanged default profile is ignored.
        """

        def identities(some: BackupParts) -> set[object]:
            rows = {
                (table.key, *[*row.values()][: table.key_columns])
                for table in backup_tables()
                for row in some.rows.get(table.key, ())
            }
            players = {profile.id for profile in some.profiles if some is self or not profile.is_untouched}
            return {*rows, *players, *(link.pair for link in some.links)}

        has_rules = all(is_among(rules, self.rule_sets) for rules in other.rule_sets)
        return has_rules and identities(self) >= identities(other)


def read_parts(connection: sqlite3.Connection) -> BackupParts:
    """Read a save file's players, rule sets, settings, grades and feature tables into `BackupParts`.

    The default player "You" is left out if they were never used and there are other players.
    """
    household = read_household(connection)
    profiles = list(household.profiles.values())
    rows = {
        table.key: [dict(zip(table.columns, row, strict=True)) for row in connection.execute(table.select)]
        for table in backup_tables()
    }
    return BackupParts(
        without_blanks(profiles, household.links, ids_in_use(connection)) or profiles,
        household.links,
        [rules for _id, rules in sorted(stored_rules(connection).items()) if rules],
        rows,
        grades_to_json(connection),
    )


def parts_from_json(export: Fields) -> BackupParts:
    """Parse an export's JSON, apart from its records, into `BackupParts`.

    Raises `RecordError`, which names the invalid item.
    """
    players = _entries_of(export, "players", player_from_json)
    return BackupParts(
        [profile for profiles, _links in players for profile in profiles],
        [
            *(link for _profiles, links in players for link in links),
            *_entries_of(export, "links", link_from_json),
        ],
        entries_in(get(export, "rule_sets", list, []), "rule_sets", rules_from_json),
        {table.key: _entries_of(export, table.key, _reader_of(table)) for table in backup_tables()},
        get(export, "grades", list, []),
    )


def _entries_of(export: Fields, key: str, read: Callable[[Fields], Any]) -> list[Any]:
    return entries_in(get(export, key, list, []), key, lambda item: read(fields_of(item, "it")))


def _reader_of(table: BackupTable) -> Callable[[Fields], Fields]:
    return lambda fields: {key: _value(fields, key, kind) for key, kind in table.columns.items()}


def _value(fields: Fields, key: str, kind: type) -> object:
    if kind is str:
        return check_text(get(fields, key, str), f"'{key}'", _LONGEST_VALUE, key=key)
    return number_in(fields, key, kind)
