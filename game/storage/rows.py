"""A record as rows of the save file, and back."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256
from typing import Any, NamedTuple
from zlib import crc32

from engine import (
    RULES,
    Mode,
    Record,
    RecordError,
    Rules,
    YachtError,
    record_from_json,
    record_to_json,
    rules_from_json,
    rules_to_json,
)
from engine.built_in import is_built_in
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
    return _compact(record_to_json(record))


def dump_rules(rules: Rules) -> str:
    return _compact(rules_to_json(rules, every_id=True))


def _compact(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


@lru_cache(maxsize=256)
def load_rules(data: bytes) -> Rules | None:
    """Return None if they are damaged."""
    with suppress(YachtError):
        return rules_from_json(_fields(data))
    return None


def column_for(rules: Rules) -> str:
    return rules.id if is_built_in(rules) else dump_rules(rules)


def rules_in_column(text: str) -> Rules | None:
    """A result's ``rules`` is a built-in id, or else the whole rule set. Returns None for anything else."""
    return RULES.get(text) or load_rules(text.encode())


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


def results_from(rows: Iterable[Sequence[Any]]) -> Iterator[Result]:
    """Read rows of `RESULT_COLUMNS`, leaving out any whose rules cannot be read."""
    for game_id, finished, column, *others, text in rows:
        if rules := rules_in_column(column):
            yield Result._make([game_id, finished, rules, *others, _victory(text)])


def _victory(text: str | None) -> Victory | None:
    match text and json.loads(text):
        case [[*winners], int(top), int(seats)]:
            return Victory(tuple(winners), top, seats)
    return None


def _row(result: Result) -> tuple[object, ...]:
    game_id, finished, rules, *others, victory = result
    return game_id, finished, column_for(rules), *others, json.dumps(victory) if victory else None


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
            _row(result),
        )
        if result.board == DAILY.board:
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
