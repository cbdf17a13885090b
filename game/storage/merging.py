"""Merging games from elsewhere, so that no line of play is ever lost.

One game can be played on differently on two computers. Each way is a *line*, and every line is kept. The
first to arrive has the game's id, and the others have that id with a suffix. Together they are a *family*,
and a game is matched against its whole family, under whichever id each computer has it.
"""

import re
import sqlite3
from collections import Counter
from collections.abc import Iterable, Sequence
from hashlib import sha256
from itertools import count
from typing import NamedTuple

from engine import Record, RecordError
from game.storage.rows import Entry, amend, checksum, id_of, load, load_unplayed, put

_SUFFIX = re.compile(r"~[0-9a-f]{12}\Z")
_LONGEST_FAMILY = 180
"""Leaves room for the suffix within the limit on an id."""


class Merged(NamedTuple):
    added: int = 0
    updated: int = 0
    known: int = 0
    forked: int = 0
    """Of those added, how many are another line of a game that was here."""
    waiting: int = 0
    """Of those added, how many are unfinished and wait behind another game."""


class _Relative(NamedTuple):
    """A stored game of the same family. ``record`` is None if it is damaged."""

    id: str
    touched: int
    record: Record | None


def family_of(game_id: str) -> str:
    return _SUFFIX.sub("", game_id)[:_LONGEST_FAMILY]


def leads_to(earlier: Record, later: Record) -> bool:
    """Whether ``later`` is the same game as ``earlier``, with all its moves and perhaps more."""
    return (
        (earlier.rules, earlier.seed) == (later.rules, later.seed)
        and [player.kind for player in earlier.players] == [player.kind for player in later.players]
        and earlier.moves == later.moves[: len(earlier.moves)]
    )


def is_held_by(record: Record, others: Iterable[Record]) -> bool:
    """Whether one of the others has all that a record has: its moves, and its mark for hints."""
    return any(leads_to(record, other) and other.hinted >= record.hinted for other in others)


def is_stored(connection: sqlite3.Connection, record: Record) -> bool:
    """Whether merging a record would change nothing. It need not have been replayed."""
    return is_held_by(record, (kin.record for kin in _relatives(connection, record) if kin.record))


def merge(connection: sqlite3.Connection, entries: Sequence[Entry]) -> Merged:
    """Add games. They wait behind any unfinished ones that are here, and keep their own order."""
    (lowest,) = connection.execute("SELECT min(touched) FROM games WHERE slot IS NOT NULL").fetchone()
    first = 1 if lowest is None else min(lowest, 0) - len(entries)
    tally: Counter[str] = Counter()
    added = set()
    for touched, entry in enumerate(entries, first):
        outcome, game_id = _merge_one(connection, entry, touched)
        tally[outcome] += 1
        if outcome in ("added", "forked"):
            added.add(game_id)
    behind = connection.execute(
        "SELECT id FROM games AS game WHERE slot IS NOT NULL"
        " AND touched < (SELECT max(touched) FROM games WHERE slot = game.slot)"
    )
    waiting = sum(game_id in added for (game_id,) in behind)
    return Merged(len(added), tally["updated"], tally["known"], tally["forked"], waiting)


def _merge_one(connection: sqlite3.Connection, entry: Entry, touched: int) -> tuple[str, str]:
    """Return what became of a game, and the id that holds it."""
    record, relatives = entry.record, _relatives(connection, entry.record)
    sound = {kin.id: kin.record for kin in relatives if kin.record}
    if further := [game_id for game_id, stored in sound.items() if leads_to(record, stored)]:
        if is_held_by(record, sound.values()):
            return "known", further[0]
        amend(connection, further[0], hinted=True)
        connection.execute("UPDATE results SET hinted = 1 WHERE id = ?", (further[0],))
        return "updated", further[0]
    for kin in relatives:
        if kin.record and leads_to(kin.record, record):
            put(connection, entry.stored_as(kin.id, record.hinted or kin.record.hinted), kin.touched)
            return "updated", kin.id
    taken = {kin.id for kin in relatives}
    game_id = _free_id(entry, taken) if entry.id in taken else entry.id
    if entry.result and entry.id in taken - sound.keys():
        _move_damaged(connection, entry.id, game_id)
        game_id = entry.id
    put(connection, entry.stored_as(game_id, record.hinted), touched if entry.slot else 1)
    return "forked" if sound else "added", game_id


def _relatives(connection: sqlite3.Connection, record: Record) -> list[_Relative]:
    family = family_of(id_of(record))
    start = family if len(family) == _LONGEST_FAMILY else f"{family}~"
    rows = connection.execute(
        "SELECT id, touched, CAST(record AS BLOB), checksum FROM games WHERE id = ? OR id BETWEEN ? AND ?"
        " ORDER BY id",
        (family, start, f"{start}\U0010ffff"),
    )
    return [
        _Relative(game_id, touched, _checked(data, stored_sum, record))
        for game_id, touched, data, stored_sum in rows
        if family_of(game_id) == family
    ]


def _checked(data: bytes, stored_sum: int | None, incoming: Record) -> Record | None:
    """Read a stored game, replaying it only if neither its checksum nor the incoming copy vouches for it."""
    try:
        stored = load_unplayed(data)
        return stored if stored_sum == checksum(data) or stored == incoming else load(data)
    except RecordError:
        return None


def _free_id(entry: Entry, taken: set[str]) -> str:
    line = [entry.record.seed, *map(str, entry.record.moves)]
    hashes = (sha256(f"{salt}{line}".encode()).hexdigest()[:12] for salt in count())
    return next(
        name for name in (f"{family_of(entry.id)}~{suffix}" for suffix in hashes) if name not in taken
    )


def _move_damaged(connection: sqlite3.Connection, game_id: str, aside: str) -> None:
    """A sound, finished copy takes over from a damaged game. The damaged text stays, under another id."""
    connection.execute("UPDATE games SET id = ?, slot = NULL WHERE id = ?", (aside, game_id))
    connection.execute("DELETE FROM results WHERE id = ?", (game_id,))
    connection.execute("DELETE FROM mistakes WHERE game = ?", (game_id,))
