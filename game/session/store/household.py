"""Reading and writing the household in the save file's SQL tables of profiles and links."""

import sqlite3
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from game.session.players.household import Household
from game.session.players.people import BADGES, COLOURS, Help
from game.session.players.profiles import FIELDS, Choice, Link, Profile
from game.session.players.seats import YOU

_COLUMNS = ("id", "number", "removed", *(name for field in FIELDS for name in (f"{field}_changed", field)))
_SELECT = f"SELECT {', '.join(_COLUMNS)} FROM people ORDER BY rowid"
_PUT = (
    f"INSERT INTO people ({', '.join(_COLUMNS)}) VALUES ({', '.join('?' for _ in _COLUMNS)})"
    f" ON CONFLICT (id) DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in _COLUMNS[1:])}"
)
_STAND_IN = Profile.of("first", (YOU.name, COLOURS[0], BADGES[0], Help.HINTS.value), 0)
"""The profile that is used if the table of people has been emptied by hand or by damage."""

_Rows = tuple[tuple[Any, ...], ...]


def read_household(connection: sqlite3.Connection) -> Household:
    """Read the household from the save file, which another window may change at any time."""
    links = connection.execute(f"SELECT {', '.join(Link._fields)} FROM links")
    return _household(tuple(connection.execute(_SELECT)), tuple(links))


@lru_cache(maxsize=2)
def _household(profiles: _Rows, links: _Rows) -> Household:
    return Household(
        [_profile(*row) for row in profiles] or [_STAND_IN],
        [Link(changed, bool(same), merged, kept) for changed, same, merged, kept in links],
    )


def _profile(person_id: str, number: int, removed: int, *columns: Any) -> Profile:
    choices = map(Choice, columns[::2], columns[1::2])
    return Profile(person_id, dict(zip(FIELDS, choices, strict=True)), number, bool(removed))


def write_household(connection: sqlite3.Connection, after: Household) -> None:
    """Write a household to the save file, touching only the profiles and links that have changed.

    To update whose statistics each game counts for as well, call
    `game.session.store.ownership.change_household` instead.
    """
    before = read_household(connection)
    gone = before.profiles.keys() - after.profiles.keys()
    connection.executemany("DELETE FROM people WHERE id = ?", [(each,) for each in gone])
    changed = (each for each in after.profiles.values() if each != before.profiles.get(each.id))
    connection.executemany(_PUT, map(_row, changed))
    connection.executemany(
        "DELETE FROM links WHERE merged = ? AND kept = ?",
        [(link.merged, link.kept) for link in set(before.links) - set(after.links)],
    )
    connection.executemany(
        "REPLACE INTO links VALUES (?, ?, ?, ?)", sorted(set(after.links) - set(before.links))
    )


def add_newcomers(connection: sqlite3.Connection, profiles: Iterable[Profile]) -> None:
    """Add profiles to the stored household."""
    if newcomers := list(profiles):
        write_household(connection, read_household(connection).joined(newcomers))


def _row(profile: Profile) -> tuple[object, ...]:
    columns = (each for field in FIELDS for each in profile.choices[field])
    return profile.id, profile.number, profile.removed, *columns
