"""A record as rows of the save file, and back."""

import json
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from typing import Any, NamedTuple
from zlib import crc32

from engine import Mode, Record, RecordError, record_from_json, record_to_json
from engine.record_json import unplayed_record
from game.play.modes import DAILY, slot_of
from game.play.results import Result, Victory, result_of

RESULT_COLUMNS = ", ".join(Result._fields)


class Entry(NamedTuple):
    """A game that has been replayed and is ready to store: with its slot, or its result if it is over."""

    record: Record
    slot: str | None
    result: Result | None
    held: frozenset[int] = frozenset()

    @property
    def id(self) -> str:
        return id_of(self.record)

    def stored_as(self, game_id: str, hinted: bool) -> "Entry":
        result = self.result._replace(id=game_id, hinted=hinted) if self.result else None
        return self._replace(record=replace(self.record, id=game_id, hinted=hinted), result=result)


def entry_for(record: Record, held: frozenset[int] = frozenset()) -> Entry:
    """Raises `RecordError` if the record has an illegal move."""
    game_id, finished = id_of(record), record.state.finished
    bare = replace(record, id=game_id)  # without the replayed states, which a large import has no room for
    return (
        Entry(bare, None, result_of(record, game_id))
        if finished
        else Entry(bare, slot_of(record), None, held)
    )


def id_of(record: Record) -> str:
    """A record with no id gets one from its content, so that importing it twice adds nothing."""
    return record.id or sha256(dump(record).encode()).hexdigest()[:32]


def dump(record: Record) -> str:
    return json.dumps(record_to_json(record), ensure_ascii=False, separators=(",", ":"))


def checksum(text: str | bytes) -> int:
    """A stored record that still has its checksum is known to be sound, without a replay."""
    return crc32(text.encode() if isinstance(text, str) else text)


def _fields(data: bytes) -> object:
    try:
        return json.loads(data.decode())
    except (ValueError, RecursionError):
        raise RecordError("the record is not JSON", code="not-json") from None


def load_unplayed(data: bytes) -> Record:
    """Read a stored record without checking its moves. Raises `RecordError` if it is damaged."""
    return unplayed_record(_fields(data))


def load(data: bytes) -> Record:
    return record_from_json(_fields(data))


def result_from(row: Sequence[Any]) -> Result:
    """Read a row of `RESULT_COLUMNS`."""
    *columns, text = row
    match text and json.loads(text):
        case [[*winners], int(top), int(seats)]:
            return Result._make([*columns, Victory(tuple(winners), top, seats)])
    return Result._make([*columns, None])


def put(connection: sqlite3.Connection, entry: Entry, touched: int) -> None:
    """Write a game, in place of any unfinished one with its id. Its result waits to be graded."""
    text, result = dump(entry.record), entry.result
    connection.execute(
        "INSERT INTO games (id, slot, touched, held, record, checksum) VALUES (?, ?, ?, ?, ?, ?)"
        " ON CONFLICT (id) DO UPDATE SET (slot, touched, held, record, checksum)"
        " = (excluded.slot, excluded.touched, excluded.held, excluded.record, excluded.checksum)",
        (entry.id, entry.slot, touched, "".join(map(str, sorted(entry.held))), text, checksum(text)),
    )
    if result:
        connection.execute(
            f"REPLACE INTO results ({RESULT_COLUMNS}, graded) VALUES ({', '.join('?' for _ in result)}, 0)",
            (*result[:-1], json.dumps(result.victory) if result.victory else None),
        )
        if result.board == DAILY.id:
            _keep_first_daily(connection, result.seed)


def amend(connection: sqlite3.Connection, game_id: str, **changes: Any) -> None:
    """Change fields of a stored record other than its moves. A damaged record is left as it is."""
    query = "SELECT CAST(record AS BLOB) FROM games WHERE id = ?"
    for (data,) in connection.execute(query, (game_id,)).fetchall():
        with suppress(RecordError):
            text = dump(replace(load(data), **changes))
            connection.execute(
                "UPDATE games SET record = ?, checksum = ? WHERE id = ?", (text, checksum(text), game_id)
            )


def _keep_first_daily(connection: sqlite3.Connection, day: str) -> None:
    """Of a day's finished dailies the earliest is its score, and any other becomes practice."""
    later = connection.execute(
        "SELECT id FROM results WHERE mode = 'daily' AND seed = ?"
        " ORDER BY finished IS NULL, finished, rowid LIMIT -1 OFFSET 1",
        (day,),
    ).fetchall()
    connection.executemany("UPDATE results SET mode = 'practice', board = NULL WHERE id = ?", later)
    for (game_id,) in later:
        amend(connection, game_id, mode=Mode.PRACTICE)
