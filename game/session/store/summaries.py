"""The rows that sum up a game or a voyage, so that no list has to replay one. All derive from its record.

A record keeps the ids of those who played it. Here its figures go to whoever has each id today, so a merge
of players can be undone. The rows are *hidden* if all its people are removed, or if it is a duplicate.
"""

import json
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from engine import Mode, Record
from game.features.voyage.model.record import Voyage
from game.session.modes import DAILY
from game.session.players.household import Household
from game.session.results import Result, result_of
from game.session.standings import group_of, keys_of, seat_results
from game.session.store.rows import column_for


class Owners(NamedTuple):
    """Whose a game's figures are today."""

    household: Household
    ids: Sequence[str]
    """The ids that the record has for its people."""
    duplicate: bool = False
    """Whether another stored copy of the game counts in its place."""

    @property
    def sole(self) -> str | None:
        return self.household.lead_id(self.ids[0]) if len(self.ids) == 1 and not self.duplicate else None

    @property
    def hidden(self) -> bool:
        return self.duplicate or self.household.are_all_removed(self.ids)

    def of_seats(self, keys: Mapping[int, str]) -> dict[int, tuple[str | None, str | None]]:
        """Give each seat's player and group. Who has two seats, after a merge, counts in the first."""
        players = {seat: self.household.lead_id(key) for seat, key in sorted(keys.items())}
        group = None if self.hidden else group_of(players.values())
        first_seats = {player: seat for seat, player in reversed(players.items())}
        return {
            seat: (player, group) if first_seats[player] == seat and not self.duplicate else (None, None)
            for seat, player in players.items()
        }


def _upsert(table: str, key: Sequence[str], columns: Sequence[str], fresh: Mapping[str, int] = {}) -> str:
    """Make the SQL that writes these columns and leaves any others, such as grades, as they are."""
    names = [*key, *columns, *fresh]
    values = ["?"] * (len(key) + len(columns)) + [*map(str, fresh.values())]
    return (
        f"INSERT INTO {table} ({', '.join(names)}) VALUES ({', '.join(values)})"
        f" ON CONFLICT ({', '.join(key)})"
        f" DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in columns)}"
    )


_RESULT = (*(name for name in Result._fields if name not in ("id", "par", "accuracy")), "hidden", "daily")
_PUT_RESULT = _upsert("results", ["id"], _RESULT, {"graded": 0})
_PUT_SEAT = _upsert(
    "seats",
    ["game", "seat"],
    "person player company total rank yachts hinted hidden finished real_dice fingerprint".split(),  # noqa: SIM905
)
_PUT_VOYAGE = _upsert(
    "voyages",
    ["id"],
    ["player", "hidden", "finished", "sea", "boat", "ports", "lifebuoys", "best_box", "completed"],
)


def sum_up_game(connection: sqlite3.Connection, record: Record, owners: Owners) -> None:
    """Write a finished game's result and seats. It waits to be graded, unless it has been already."""
    if not record.outcome.finished:
        return
    result = result_of(record, record.id or "")
    keys = keys_of(record)
    seats = seat_results(record)
    winners = [keys.get(seat) for seat, each in enumerate(seats) if each.rank == 1]
    row = result._asdict() | {
        "rules": column_for(result.rules),
        # The winners' ids follow their names, so that a list can call them what they are called today.
        "victory": json.dumps([*result.victory, winners]) if result.victory else None,
        "player": owners.sole,
        "hidden": owners.hidden,
        "daily": record.mode is Mode.DAILY,
    }
    connection.execute(_PUT_RESULT, [result.id, *(row[name] for name in _RESULT)])
    shared = row["hidden"], result.finished, result.real_dice, record.rules.fingerprint
    connection.executemany(
        _PUT_SEAT,
        [
            (result.id, seat, keys[seat], *owner, *seats[seat], record.is_hinted(seat), *shared)
            for seat, owner in owners.of_seats(keys).items()
        ],
    )
    if record.mode is Mode.DAILY:
        settle_daily(connection, owners.sole, record.seed)


def sum_up_voyage(connection: sqlite3.Connection, voyage: Voyage, owners: Owners) -> None:
    when = voyage.finished or voyage.started
    finished = (when.timestamp() if when else 0) if voyage.is_over else None
    chart = voyage.chart
    stage = voyage.stage
    figures = chart.sea, chart.boat, stage.ports_made, stage.lifebuoys, voyage.best_box, stage.completed
    connection.execute(_PUT_VOYAGE, (voyage.id, owners.sole, owners.hidden, finished, *figures))


def hand_over(connection: sqlite3.Connection, ids: Iterable[str], owners: Owners) -> None:
    """Give the figures of stored games and voyages, all played by the same people, to their owners."""
    sole = owners.sole
    hidden = owners.hidden
    days = set()
    for game_id in ids:
        days |= {*connection.execute("SELECT player, seed FROM results WHERE id = ? AND daily", (game_id,))}
        for table in ("results", "voyages"):
            sql = f"UPDATE {table} SET player = ?, hidden = ? WHERE id = ?"
            connection.execute(sql, (sole, hidden, game_id))
        keys = dict(connection.execute("SELECT seat, person FROM seats WHERE game = ?", (game_id,)))
        connection.executemany(
            "UPDATE seats SET player = ?, company = ?, hidden = ? WHERE game = ? AND seat = ?",
            [(*owner, hidden, game_id, seat) for seat, owner in owners.of_seats(keys).items()],
        )
    for player, day in days | {(sole, day) for _player, day in days}:
        settle_daily(connection, player, day)


def settle_daily(connection: sqlite3.Connection, player: str | None, day: str) -> None:
    """Make a player's earliest finished daily of a day their score, and count any other as practice."""
    sql = "SELECT id, mode FROM results WHERE daily AND player = ? AND seed = ?"
    rows = connection.execute(f"{sql} ORDER BY finished IS NULL, finished, id", (player, day)).fetchall()
    for place, (game_id, stored_mode) in enumerate(rows):
        mode, board = (Mode.PRACTICE, None) if place else (Mode.DAILY, DAILY.board)
        if stored_mode != mode:
            sql = "UPDATE results SET mode = ?, board = ? WHERE id = ?"
            connection.execute(sql, (mode.value, board, game_id))


def forget_summaries(connection: sqlite3.Connection, ids: Iterable[str]) -> None:
    rows = [(game_id,) for game_id in ids]
    for table, column in (("results", "id"), ("seats", "game"), ("mistakes", "game"), ("voyages", "id")):
        connection.executemany(f"DELETE FROM {table} WHERE {column} = ?", rows)
