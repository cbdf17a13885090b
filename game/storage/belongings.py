"""What a backup holds besides games and rule sets: the players, and their voyages and other rows.

A new table joins the backup by an entry in `PARTS`.
"""

import re
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from engine import RecordError, YachtError
from engine.fields import Fields, check_text, entries_in, fields_of, get, get_text
from game.play.people import Person
from game.play.voyage.record import Voyage
from game.play.voyage.record_json import voyage_from_json, voyage_to_json
from game.storage.household import read_household
from game.storage.settings import OF_THIS_COMPUTER

MOST_PLAYERS = 2000
_ID = re.compile(r"[\w-]{1,64}", re.ASCII)
_LARGEST = {int: 100_000, float: 1e12}
_LONGEST_VALUE = 10_000


class Part(NamedTuple):
    """Rows that are backed up. A column ``player`` or ``game`` is given the id that it has here."""

    columns: Mapping[str, type]
    identity: int
    """How many of the columns, from the first, tell one row from another."""
    select: str
    merge: str
    """It must come to the same in any order, and change no row that it need not."""


_NOT_LOCAL = f"NOT IN {OF_THIS_COMPUTER!r}"
PARTS = {
    "settings": Part(
        {"key": str, "value": str, "changed": float},
        1,
        f"SELECT key, value, changed FROM settings WHERE key {_NOT_LOCAL} ORDER BY key",
        f"INSERT INTO settings SELECT :key, :value, :changed WHERE :key {_NOT_LOCAL} ON CONFLICT (key)"
        " DO UPDATE SET value = :value, changed = :changed WHERE (:changed, :value) > (changed, value)",
    ),
    "answers": Part(
        {"round": str, "number": int, "player": str, "theme": str, "puzzle": str}
        | {"points": int, "rating": int, "answered": float},
        2,
        "SELECT round, number, player, theme, puzzle, points, rating, answered FROM answers"
        " ORDER BY answered, rowid",
        "INSERT INTO answers VALUES (:round, :number, :theme, :puzzle, :points, :rating, :answered, :player)"
        " ON CONFLICT (round, number) DO UPDATE SET (puzzle, points, rating, answered)"
        " = (:puzzle, :points, :rating, :answered) WHERE (:answered, :points) > (answered, points)",
    ),
    "practice": Part(
        {"game": str, "ply": int, "tries": int, "solved": int},
        2,
        "SELECT game, ply, tries, solved FROM mistakes WHERE tries ORDER BY game, ply",
        # A game that has just come is still to be graded, which then fills in the rest of the row.
        "INSERT INTO mistakes (game, ply, slip, lost, tries, solved)"
        " SELECT :game, :ply, '', 0, :tries, :solved WHERE :game NOT NULL ON CONFLICT (game, ply) DO UPDATE"
        " SET tries = max(tries, :tries), solved = max(solved, :solved)"
        " WHERE :tries > tries OR :solved > solved",
    ),
}


class Belongings(NamedTuple):
    players: Sequence[Person] = ()
    rows: Mapping[str, Sequence[Fields]] = {}
    """By the key of their part."""
    voyages: Sequence[Voyage] = ()

    def to_json(self) -> dict[str, Sequence[Fields]]:
        lists = {"players": [person._asdict() for person in self.players], **self.rows}
        lists["voyages"] = [*map(voyage_to_json, self.voyages)]
        return {key: items for key, items in lists.items() if items}

    def covers(self, other: "Belongings") -> bool:
        """Whether it has some version of every player and row that the other has, and all of its voyages."""

        def identities(some: Belongings) -> set[object]:
            return {each for person in some.players for each in person.ids} | {
                (key, *[*row.values()][: PARTS[key].identity])
                for key, rows in some.rows.items()
                for row in rows
            }

        by_seed = defaultdict(list)
        for voyage in self.voyages:
            by_seed[voyage.seed].append(voyage)
        return identities(self) >= identities(other) and all(
            any(map(voyage.is_held_by, by_seed[voyage.seed])) for voyage in other.voyages
        )


def gather(connection: sqlite3.Connection) -> Belongings:
    """Leave out the voyages, which `Voyages.sound` checks."""
    rows = {
        key: [dict(zip(part.columns, row, strict=True)) for row in connection.execute(part.select)]
        for key, part in PARTS.items()
    }
    return Belongings(read_household(connection).everyone, rows)


def merge_rows(
    connection: sqlite3.Connection, belongings: Belongings, game_here: Callable[[str], str | None]
) -> dict[str, int]:
    """Return how many rows of each part were new or newer. The players and the games must be in already."""
    household, changed = read_household(connection), dict.fromkeys(PARTS, 0)
    for key, rows in belongings.rows.items():
        for row in rows:
            here = {
                "player": household.or_first(row.get("player")).id,
                "game": game_here(row.get("game", "")),
            }
            changed[key] += connection.execute(PARTS[key].merge, row | here).rowcount
    return changed


def belongings_in(export: object) -> Belongings:
    """Raises `RecordError`, which names the entry at fault."""
    fields = fields_of(export, "an export")
    if "games" not in fields:  # a lone record, whose players are its seats
        return Belongings()
    if len(get(fields, "players", list, [])) > MOST_PLAYERS:
        raise RecordError(f"'players' lists more than the limit of {MOST_PLAYERS:,}", code="too-many-players")
    rows = {key: _each(fields, key, _reader_of(part)) for key, part in PARTS.items()}
    return Belongings(_each(fields, "players", _person), rows, _each(fields, "voyages", voyage_from_json))


def _each(fields: Fields, key: str, read: Callable[[Fields], Any]) -> list[Any]:
    return entries_in(get(fields, key, list, []), key, lambda item: read(fields_of(item, "it")))


def _reader_of(part: Part) -> Callable[[Fields], Fields]:
    return lambda fields: {key: _value(fields, key, kind) for key, kind in part.columns.items()}


def _value(fields: Fields, key: str, kind: type) -> Any:
    if kind is str:
        return check_text(get(fields, key, str), f"'{key}'", _LONGEST_VALUE, key=key)
    value = fields.get(key)
    number = value if kind is float and isinstance(value, float) else get(fields, key, int)
    if not abs(number) <= _LARGEST[kind]:  # so written that NaN fails too
        raise YachtError(f"'{key}' is out of range", code="bad-number", key=key)
    return number


def _person(fields: Fields) -> Person:
    person_id, *also = ids = [get_text(fields, "id"), *get(fields, "also", list, [])]
    if not all(isinstance(each, str) and _ID.fullmatch(each) for each in ids):
        raise YachtError("an id is up to 64 letters, digits and hyphens", code="bad-id")
    if not (name := get_text(fields, "name").strip()):
        raise YachtError("'name' is empty", code="empty-text", key="name")
    colour, badge, aid = (get_text(fields, key, "").lower() for key in ("colour", "badge", "help"))
    changed = float(_value({"changed": 0} | fields, "changed", float))
    return Person.read(
        person_id, name, colour, badge, aid, changed, get(fields, "removed", bool, False), also
    )
