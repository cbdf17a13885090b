"""The table of people."""

import sqlite3
from functools import lru_cache
from typing import Any

from engine import Record
from game.play.people import Household, Person
from game.play.seats import YOU

_COLUMNS = ", ".join(Person._fields)
_STAND_IN = Person("first", YOU.name)
"""For a table that has been emptied by hand."""


def read_household(connection: sqlite3.Connection) -> Household:
    """Another window may change it at any time, so it is read afresh for each question."""
    return _household(tuple(connection.execute(f"SELECT {_COLUMNS} FROM people ORDER BY rowid")))


@lru_cache(maxsize=2)
def _household(rows: tuple[tuple[Any, ...], ...]) -> Household:
    everyone = [Person.read(*row) for row in ((*each[:-1], each[-1].split()) for each in rows)]
    return Household(everyone if any(not person.removed for person in everyone) else [*everyone, _STAND_IN])


def write_household(connection: sqlite3.Connection, household: Household) -> None:
    connection.execute("DELETE FROM people")
    connection.executemany(
        f"INSERT INTO people ({_COLUMNS}) VALUES ({', '.join('?' for _ in Person._fields)})",
        [(*person[:-1], " ".join(person.also)) for person in household.everyone],
    )


def enrol(connection: sqlite3.Connection, record: Record) -> tuple[Household, Record]:
    """Give everyone in a game an id, and make players of any names that are new."""
    before = read_household(connection)
    household, record = before.enrolled(record)
    if household is not before:
        write_household(connection, household)
    return household, record
