"""Merging games from elsewhere, so that no line of play is ever lost.

One game can be played on differently on two computers. Each way is a *line*, and every line is kept. The
first to arrive has the game's id, and the others have that id with a suffix. Together they are a *family*,
and a game is matched against its whole family, under whichever id each computer has it.

A game with real dice was played only once, so there a corrected copy takes the place of the earlier one.
"""

import re
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from itertools import count
from typing import NamedTuple

from engine import Record, RecordError
from game.play.people import Household
from game.play.seats import people
from game.storage.household import read_household
from game.storage.rows import Entry, checksum, entry_for, held_in, id_of, load, load_unplayed
from game.storage.writing import delete_games, forget_results, put

_SUFFIX = re.compile(r"~[0-9a-f]{12}\Z")
_NEVER, _A_MOMENT = datetime.min.replace(tzinfo=UTC), timedelta(milliseconds=1)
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
    held: frozenset[int]
    record: Record | None


def family_of(game_id: str) -> str:
    return _SUFFIX.sub("", game_id)[:_LONGEST_FAMILY]


def leads_to(earlier: Record, later: Record) -> bool:
    """Whether ``later`` is the same game as ``earlier``, with all its moves or more, or corrected."""
    if not _same_table(earlier, later):
        return False
    if earlier.has_real_dice and later.has_real_dice and len(later.moves) >= len(earlier.moves):
        was, now = _version(earlier), _version(later)
        if now > was or was[0] > now[0]:
            return now > was
    return earlier.moves == later.moves[: len(earlier.moves)]


def _same_table(one: Record, other: Record) -> bool:
    kinds = [[player.kind for player in record.players] for record in (one, other)]
    return (one.rules, one.seed, kinds[0]) == (other.rules, other.seed, kinds[1])


def _version(record: Record) -> tuple[datetime, datetime]:
    return record.corrected or _NEVER, record.finished or _NEVER


def has_hints_of(record: Record, other: Record) -> bool:
    return not other.hinted or all(record.is_hinted(seat) for seat in _hinted_seats(other))


def _hinted_seats(record: Record) -> list[int]:
    return [seat for seat in people(record) or [0] if record.is_hinted(seat)]


def is_held_by(record: Record, others: Iterable[Record]) -> bool:
    """Whether one of the others has all that a record has: its moves, and its marks for hints."""
    return any(leads_to(record, other) and has_hints_of(other, record) for other in others)


def is_stored(connection: sqlite3.Connection, record: Record) -> bool:
    """Whether merging a record is sure to change nothing. It need not have been replayed."""

    def has_its_people(stored: Record) -> bool:
        if record.player_ids in ((), stored.player_ids):
            return True
        household = read_household(connection)
        return household.seated(record) == household.seated(stored)

    kin = (each.record for each in _relatives(connection, record) if each.record)
    return is_held_by(record, filter(has_its_people, kin))


def holder_of(connection: sqlite3.Connection, record: Record) -> str | None:
    """Give the id under which a game that has been merged is stored here."""
    kin = _relatives(connection, record)
    return next((each.id for each in kin if each.record and leads_to(record, each.record)), None)


def merge(
    connection: sqlite3.Connection,
    entries: Sequence[Entry],
    watch: Callable[[Sequence[Entry]], Iterable[Entry]] = iter,
) -> Merged:
    """Add games. They wait behind any unfinished ones that are here, and keep their own order."""
    (lowest,) = connection.execute("SELECT min(touched) FROM games WHERE slot IS NOT NULL").fetchone()
    first = 1 if lowest is None else min(lowest, 0) - len(entries)
    tally: Counter[str] = Counter()
    added = set()
    for touched, entry in enumerate(watch(entries), first):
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
    sound = [(kin, kin.record) for kin in relatives if kin.record]
    if further := [(kin, stored) for kin, stored in sound if leads_to(record, stored)]:
        household = read_household(connection)
        kin, stored = further[0]
        if any(_joined(each, record, household) == each for _kin, each in further):
            return "known", kin.id
        put(
            connection, entry_for(_joined(stored, record, household), kin.held).stored_as(kin.id), kin.touched
        )
        return "updated", kin.id
    earlier = [(kin, stored) for kin, stored in sound if leads_to(stored, record)]
    if not earlier and (earlier := [pair for pair in sound if _is_retyped(pair[1], entry)]):
        record = replace(record, corrected=max(datetime.now(UTC), _version(record)[0] + _A_MOMENT))
    if earlier:
        (kin, _stored), *outdone = earlier
        for _kin, stored in earlier:
            record = _joined(record, stored, read_household(connection))
        delete_games(connection, [each.id for each, _stored in outdone])
        put(connection, entry._replace(record=record).stored_as(kin.id), kin.touched)
        return "updated", kin.id
    taken = {kin.id for kin in relatives}
    game_id = _free_id(entry, taken) if entry.id in taken else entry.id
    if entry.result and entry.id in taken - {kin.id for kin, _stored in sound}:
        _move_damaged(connection, entry.id, game_id)
        game_id = entry.id
    put(connection, entry.stored_as(game_id), touched if entry.slot else 1)
    return "forked" if sound else "added", game_id


def _is_retyped(stored: Record, entry: Entry) -> bool:
    """Whether a finished game with real dice has been corrected in its file, where nothing says when."""
    record = entry.record
    alike = _same_table(stored, record) and _version(stored) == _version(record)
    return alike and stored.has_real_dice and record.has_real_dice and entry.result is not None


def _joined(record: Record, other: Record, household: Household) -> Record:
    """Add another copy's marks for hints, and its people.

    If two computers give one seat to different people, both come to give it to the same one of them.
    """
    if not has_hints_of(record, other):
        record = record.with_hints(_hinted_seats(other))
    mine, ids = household.seated(record), list(record.player_ids or (None,) * len(record.players))
    for seat, theirs in household.seated(other).items():
        claims = sorted({mine.get(seat, theirs), theirs}, key=lambda each: (each.unnamed, min(each.ids)))
        ids[seat] = ids[seat] if mine.get(seat) == claims[0] else other.player_ids[seat]
    return replace(record, player_ids=tuple(ids)) if any(ids) else record


def _relatives(connection: sqlite3.Connection, record: Record) -> list[_Relative]:
    family = family_of(id_of(record))
    start = family if len(family) == _LONGEST_FAMILY else f"{family}~"
    rows = connection.execute(
        "SELECT id, touched, CAST(held AS BLOB), CAST(record AS BLOB), checksum FROM games"
        " WHERE id = ? OR id BETWEEN ? AND ? ORDER BY id",
        (family, start, f"{start}\U0010ffff"),
    )
    return [
        _Relative(game_id, touched, held_in(held), _checked(data, stored_sum, record))
        for game_id, touched, held, data, stored_sum in rows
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
    forget_results(connection, [game_id])
