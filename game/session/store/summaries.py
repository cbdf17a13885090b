"""Writing the summary rows (results and seats) that let lists show records without replaying them.

A record keeps its original player ids. Its summary rows name the person who has each id today, so a merge of
players can be undone. The rows are *hidden* if all the record's people are removed, or if it is
*uncounted*: a duplicate, or set aside.
"""

import json
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from engine import Mode, Record
from game.platform.registry import registered
from game.session.modes import DAILY
from game.session.players.household import Household
from game.session.results import Result, result_of
from game.session.standings import group_of, keys_of, seat_results
from game.session.store.entries import RecordKind
from game.session.store.household import read_household
from game.session.store.parties import parties_of, settle_party
from game.session.store.rows import column_for


class Owners(NamedTuple):
    """Works out whose statistics a stored record counts for, from its player ids and the household."""

    household: Household
    ids: Sequence[str]
    """The ids that the record has for its people."""
    uncounted: bool = False
    """Whether the game has been set aside, or another stored copy of it counts in its place."""

    @property
    def sole(self) -> str | None:
        """The id of the only person in the record, or None if there are several or it is uncounted."""
        return self.household.lead_id(self.ids[0]) if len(self.ids) == 1 and not self.uncounted else None

    @property
    def hidden(self) -> bool:
        """Whether lists of games omit the record, because it is uncounted or all its people are removed."""
        return self.uncounted or self.household.are_all_removed(self.ids)

    def of_seats(self, keys: Mapping[int, str]) -> dict[int, tuple[str | None, str | None]]:
        """Return a dict from seat to the (player id, group id) that the seat's result counts for.

        A seat that counts for nobody has (None, None). That is every seat of an uncounted game and, if
        merging players has put one person in several seats, all of those but the first.
        """
        players = {seat: self.household.lead_id(key) for seat, key in sorted(keys.items())}
        group = None if self.hidden else group_of(players.values())
        first_seats = {player: seat for seat, player in reversed(players.items())}
        return {
            seat: (player, group) if first_seats[player] == seat and not self.uncounted else (None, None)
            for seat, player in players.items()
        }


def upsert(table: str, key: Sequence[str], columns: Sequence[str], fresh: Mapping[str, int] = {}) -> str:
    """Return SQL that inserts a row or, if its key exists, updates only the given columns.

    ``fresh`` maps further columns to values that are set only on insert.
    """
    names = [*key, *columns, *fresh]
    values = ["?"] * (len(key) + len(columns)) + [*map(str, fresh.values())]
    return (
        f"INSERT INTO {table} ({', '.join(names)}) VALUES ({', '.join(values)})"
        f" ON CONFLICT ({', '.join(key)})"
        f" DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in columns)}"
    )


_FLAGS = "hidden", "daily", "set_aside", "corrected", "served_win"
_RESULT = (*(name for name in Result._fields if name not in ("id", "par", "accuracy")), *_FLAGS)
_PUT_RESULT = upsert("results", ["id"], _RESULT, {"graded": 0})
_PUT_SEAT = upsert(
    "seats",
    ["game", "seat"],
    (
        *("person", "player", "company", "total", "rank", "final_rank", "yachts", "hinted", "stood_in"),
        *("hidden", "finished", "real_dice", "fingerprint", "party", "served_win"),
    ),
)


def summary_tables() -> list[str]:
    """List the names of the SQL tables with one summary row per record: "results", then those of features."""
    return ["results", *(entry.summary_table for entry in registered(RecordKind))]


def derived_tables() -> dict[str, str]:
    """Return a dict from the name of each SQL table that is derived from records to its record-id column."""
    return dict.fromkeys(summary_tables(), "id") | {"seats": "game", "mistakes": "game"}


def sum_up_game(connection: sqlite3.Connection, record: Record, owners: Owners) -> None:
    """Write a finished game's rows in the ``results`` and ``seats`` tables, keeping any grades."""
    if not record.outcome.finished:
        return
    result = result_of(record, record.id or "")
    keys = keys_of(record)
    seats = seat_results(record)
    winners = [keys.get(seat) for seat, rank in enumerate(record.ranks) if rank == 1]
    if record.is_set_aside:
        owners = owners._replace(uncounted=True)
    row = result._asdict() | {
        "rules": column_for(result.rules),
        # The winners' ids follow their names, so that a list can call them what they are called today.
        "victory": json.dumps([*result.victory, winners]) if result.victory else None,
        "player": owners.sole,
        "hidden": owners.hidden or bool(record.party and not owners.ids),  # lists leave out a rival's sheet
        "daily": record.mode is Mode.DAILY,
        "set_aside": record.is_set_aside,
        "corrected": record.corrected is not None,
        "served_win": record.outcome.served_winner is not None,
    }
    connection.execute(_PUT_RESULT, [result.id, *(row[name] for name in _RESULT)])
    shared = row["hidden"], result.finished, result.real_dice, record.rules.fingerprint, record.party
    helped = record.stood_in_for
    connection.executemany(
        _PUT_SEAT,
        [
            (
                result.id,
                seat,
                keys[seat],
                *owner,
                *seats[seat],
                record.is_hinted(seat),
                seat in helped,
                *shared,
                row["served_win"],
            )
            for seat, owner in owners.of_seats(keys).items()
        ],
    )
    if record.mode is Mode.DAILY:
        settle_daily(connection, owners.sole, record.seed)
    if record.party:
        settle_party(connection, record.party, owners.household)


def hand_over(connection: sqlite3.Connection, ids: Sequence[str], owners: Owners) -> None:
    """Update the summary rows of the records with these ids, so that they count for ``owners``.

    This sets each row's player, group and hidden flag, and decides again which dailies count as practice.
    """
    sole = owners.sole
    hidden = owners.hidden
    tables = summary_tables()
    days = set()
    for game_id in ids:
        if connection.execute("SELECT 1 FROM results WHERE id = ? AND set_aside", (game_id,)).fetchone():
            continue  # it counts for nobody, whoever its people are today
        days |= {*connection.execute("SELECT player, seed FROM results WHERE id = ? AND daily", (game_id,))}
        for table in tables:
            sql = f"UPDATE {table} SET player = ?, hidden = ? WHERE id = ?"
            connection.execute(sql, (sole, hidden, game_id))
        keys = dict(connection.execute("SELECT seat, person FROM seats WHERE game = ?", (game_id,)))
        connection.executemany(
            "UPDATE seats SET player = ?, company = ?, hidden = ? WHERE game = ? AND seat = ?",
            [(*owner, hidden, game_id, seat) for seat, owner in owners.of_seats(keys).items()],
        )
    for player, day in days | {(sole, day) for _player, day in days}:
        settle_daily(connection, player, day)
    for party in parties_of(connection, ids):
        settle_party(connection, party, owners.household)


def settle_daily(connection: sqlite3.Connection, player: str | None, day: str) -> None:
    """Mark a player's first finished daily for a date as the one that counts, and any others as practice."""
    sql = "SELECT id, mode FROM results WHERE daily AND player = ? AND seed = ?"
    rows = connection.execute(f"{sql} ORDER BY finished IS NULL, finished, id", (player, day)).fetchall()
    for place, (game_id, stored_mode) in enumerate(rows):
        mode = Mode.PRACTICE if place else Mode.DAILY
        board = None if place else DAILY.board
        if stored_mode != mode:
            sql = "UPDATE results SET mode = ?, board = ? WHERE id = ?"
            connection.execute(sql, (mode.value, board, game_id))


def forget_summaries(connection: sqlite3.Connection, ids: Iterable[str]) -> None:
    """Delete all the rows that derive from these records, and rank what is left of their parties."""
    rows = [(game_id,) for game_id in ids]
    parties = parties_of(connection, (game_id for (game_id,) in rows))
    for table, column in derived_tables().items():
        connection.executemany(f"DELETE FROM {table} WHERE {column} = ?", rows)
    for party in parties:
        settle_party(connection, party, read_household(connection))
