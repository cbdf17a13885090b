"""Writing a game, with all the rows that are derived from it."""

import json
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from engine import Mode, Record, RecordError
from game.play.modes import DAILY
from game.play.results import Result, Victory
from game.play.seats import own_seat
from game.play.standings import SeatResult, group_of, keys_of
from game.storage.household import enrol
from game.storage.rows import RESULT_COLUMNS, Entry, checksum, column_for, dump, load


def put(connection: sqlite3.Connection, entry: Entry, touched: int) -> None:
    """Write a game, in place of any with its id. Its result waits to be graded."""
    household, record = enrol(connection, entry.record)
    text, keys, seat = dump(record), keys_of(record, household), own_seat(record)
    owner, held = None if seat is None else keys[seat], "".join(map(str, sorted(entry.held)))
    connection.execute(
        "INSERT INTO games (id, slot, touched, held, record, checksum, owner) VALUES (?, ?, ?, ?, ?, ?, ?)"
        " ON CONFLICT (id) DO UPDATE SET (slot, touched, held, record, checksum, owner) = (excluded.slot,"
        " excluded.touched, excluded.held, excluded.record, excluded.checksum, excluded.owner)",
        (entry.id, entry.slot, touched, held, text, checksum(text), owner),
    )
    if record.corrected:
        forget_results(connection, [entry.id])
    if entry.result:
        result = entry.result._replace(id=entry.id, hinted=record.hinted, player=owner)
        row = result._asdict() | {
            "rules": column_for(result.rules),
            "victory": victory_column(result.victory, entry.seats, keys),
        }
        connection.execute(
            f"REPLACE INTO results ({RESULT_COLUMNS}, graded) VALUES ({', '.join('?' for _ in row)}, 0)",
            list(row.values()),
        )
        put_seats(connection, record, result, entry.seats, keys)
        if result.board == DAILY.board:
            keep_first_daily(connection, owner, result.seed)


def victory_column(
    victory: Victory | None, seats: Sequence[SeatResult], keys: Mapping[int, str]
) -> str | None:
    """The winners' ids follow their names, so that a list can call them what they are called today."""
    winners = [keys.get(seat) for seat, each in enumerate(seats) if each.rank == 1]
    return json.dumps([*victory, winners]) if victory else None


def put_seats(
    connection: sqlite3.Connection,
    record: Record,
    result: Result,
    seats: Sequence[SeatResult],
    keys: Mapping[int, str],
) -> None:
    """A player who has two seats, as after a merge, counts in the first."""
    game = result.finished, result.real_dice, group_of(keys.values()), record.rules.fingerprint
    connection.execute("DELETE FROM seats WHERE game = ?", (result.id,))
    connection.executemany(
        "INSERT OR IGNORE INTO seats (game, seat, player, hinted, total, rank, yachts, finished, real_dice,"
        " company, fingerprint) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [(result.id, seat, key, record.is_hinted(seat), *seats[seat], *game) for seat, key in keys.items()],
    )


def forget_results(connection: sqlite3.Connection, ids: Iterable[str]) -> None:
    rows = [(game_id,) for game_id in ids]
    for table, column in (("results", "id"), ("seats", "game"), ("mistakes", "game")):
        connection.executemany(f"DELETE FROM {table} WHERE {column} = ?", rows)


def delete_games(connection: sqlite3.Connection, ids: Sequence[str]) -> None:
    forget_results(connection, ids)
    connection.executemany("DELETE FROM games WHERE id = ?", [(game_id,) for game_id in ids])


def keep_first_daily(connection: sqlite3.Connection, player: str | None, day: str) -> None:
    """Of a player's finished dailies of one day the earliest is their score, and any other is practice."""
    later = connection.execute(
        "SELECT id, CAST(record AS BLOB) FROM results JOIN games USING (id)"
        " WHERE mode = 'daily' AND player IS ? AND seed = ?"
        " ORDER BY finished IS NULL, finished, results.rowid LIMIT -1 OFFSET 1",
        (player, day),
    )
    for game_id, data in later.fetchall():
        connection.execute("UPDATE results SET mode = 'practice', board = NULL WHERE id = ?", (game_id,))
        with suppress(RecordError):  # a damaged record is left as it is
            text = dump(replace(load(data), mode=Mode.PRACTICE))
            connection.execute(
                "UPDATE games SET record = ?, checksum = ? WHERE id = ?", (text, checksum(text), game_id)
            )
