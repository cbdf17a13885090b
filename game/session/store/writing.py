"""Writing and deleting a record, with the rows that sum it up."""

import sqlite3
from collections.abc import Sequence

from game.session.players.enrolment import SeatMatcher
from game.session.players.household import Household
from game.session.store.kinds import Kind, R
from game.session.store.rows import checksum, held_column
from game.session.store.summaries import Owners, forget_summaries

_PUT = (
    "INSERT INTO games (id, kind, slot, touched, held, record, checksum, people)"
    " VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
    " ON CONFLICT (id) DO UPDATE SET duplicate = 0, (slot, touched, held, record, checksum, people) ="
    " (excluded.slot, excluded.touched, excluded.held, excluded.record, excluded.checksum, excluded.people)"
)


def enrolled(kind: Kind[R], record: R, enrolment: SeatMatcher) -> R:
    """Return a copy of a record in which every person has a player id. Nothing is saved.

    Valid ids are kept. A person with no id gets that of the known player with the same name, or else a new
    id. The profiles of new players are collected in ``enrolment.newcomers``, for the caller to save.
    """
    return kind.with_ids(record, enrolment.ids_for(kind.seats(record), kind.id_of(record)))


def put(
    connection: sqlite3.Connection,
    kind: Kind[R],
    record: R,
    household: Household,
    touched: int,
    held: frozenset[int] = frozenset(),
) -> None:
    """Write a record and its summary rows, replacing any with its id. The record's player ids must be set."""
    put_record(connection, kind, record, touched, held)
    kind.sum_up(connection, record, Owners(household, kind.ids(record)))


def put_record(
    connection: sqlite3.Connection, kind: Kind[R], record: R, touched: int, held: frozenset[int] = frozenset()
) -> None:
    """Write a record's row in the ``games`` table, without updating its summary rows, such as its result."""
    text = kind.dump(record)
    slot = kind.slot(record)
    held_places = held_column(held) if slot else ""
    people = " ".join(kind.ids(record))
    connection.execute(_PUT, (record.id, kind.name, slot, touched, held_places, text, checksum(text), people))


def delete(connection: sqlite3.Connection, ids: Sequence[str]) -> None:
    forget_summaries(connection, ids)
    connection.executemany("DELETE FROM games WHERE id = ?", [(game_id,) for game_id in ids])
