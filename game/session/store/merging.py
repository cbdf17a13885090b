"""Merging imported records into the save file, without losing any version of a game.

One game can be continued differently on two computers. Each version is a *line*, and every line is kept. The
first to arrive has the game's id, and the others have that id with a suffix. Together they are a *family*. A
family is merged as a whole, so the result does not depend on which computer had which line.

Copies that name different player ids are different lines too. While those ids are linked as one person, only
one of the copies counts, and the other is a *duplicate*.
"""

import re
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from hashlib import sha256
from itertools import count
from math import inf
from typing import Any, Generic, NamedTuple

from engine import Record, RecordError
from game.session.corrections import NEVER
from game.session.players.enrolment import SeatMatcher
from game.session.players.household import Household
from game.session.store.household import add_newcomers, read_household
from game.session.store.kinds import Kind, R
from game.session.store.rows import checksum, held_in
from game.session.store.summaries import Owners, forget_summaries, hand_over
from game.session.store.writing import delete, enrolled, put, put_record

_SUFFIX = re.compile(r"~[0-9a-f]{12}\Z")
_LONGEST_FAMILY = 180
"""The longest name of a family, which leaves room for the suffix within the limit on an id."""


class Merged(NamedTuple):
    """The counts of records that a merge added, updated, or found to be already stored."""

    added: int = 0
    updated: int = 0
    known: int = 0
    forked: int = 0
    """How many of the added records are a stored game continued with different moves or players."""
    waiting: int = 0
    """How many of the added records are unfinished, in a slot where another game is resumed first."""


class _Row(NamedTuple, Generic[R]):
    """A stored record, with the columns of its row that a merge needs."""

    id: str
    touched: int
    held: frozenset[int]
    record: R
    duplicate: bool


class _Family(NamedTuple, Generic[R]):
    """The stored versions of one game, with the ids of its unreadable rows and all the ids in use."""

    rows: list[_Row[R]]
    damaged: set[str]
    """The ids of the rows that cannot be read."""
    taken: set[str]
    """The ids in the family that are in use, by a record of any kind."""


@dataclass
class _Line(Generic[R]):
    """One version of a game during a merge: its record, and the stored rows that it will replace."""

    record: R
    rows: list[_Row[R]] = field(default_factory=list)
    """The stored rows whose records are this version, or are superseded by it."""


def family_of(game_id: str) -> str:
    """Return a game's id without the "~…" suffix that marks a diverged copy, so that all copies share it."""
    return _SUFFIX.sub("", game_id)[:_LONGEST_FAMILY]


def holds(kind: Kind[R], record: R, other: R) -> bool:
    """Return whether a record contains everything in another copy: its moves, player ids and hint flags."""
    return _replaces(kind, record, other) and kind.joined(record, other) == record


def is_stored(connection: sqlite3.Connection, kind: Kind[R], record: R) -> bool:
    """Return whether this exact record is already stored under its id, so that an import can skip it."""
    sql = "SELECT CAST(record AS BLOB), checksum FROM games WHERE id = ? AND kind = ?"
    for data, stored_sum in connection.execute(sql, (kind.id_of(record), kind.name)):
        if data == kind.dump(record).encode():
            return bool(stored_sum == checksum(data))
        with suppress(RecordError):
            if not any(kind.ids(record)):
                stored = kind.load(data, stored_sum)
                return stored.moves == record.moves and holds(kind, stored, record)
    return False


def holder_of(connection: sqlite3.Connection, kind: Kind[R], record: R) -> str | None:
    """Return the id of the stored copy of a record that has the same moves and people, or None."""
    rows = _read_family(connection, kind, family_of(kind.id_of(record))).rows
    same = (row for row in rows if row.record.moves == record.moves and _replaces(kind, row.record, record))
    return next((row.id for row in same), None)


def merge(
    connection: sqlite3.Connection,
    kind: Kind[R],
    records: Sequence[R],
    watch: Callable[[Sequence[Any]], Iterable[Any]] = iter,
    nicknames: Mapping[str, str] = {},
    is_trial: bool = False,
) -> Merged:
    """Merge checked records into the save file, and return the counts of added, updated and known ones.

    Imported unfinished games keep their order, and are offered for resuming after those already stored.
    """
    if not records:
        return Merged()
    families: dict[str, list[R]] = defaultdict(list)
    for record in records:
        game_id = kind.id_of(record)
        families[family_of(game_id)].append(record if record.id else record.amended(id=game_id))
    merger = _Merger(connection, kind, len(records), nicknames, is_trial)
    for name, incoming in watch(list(families.items())):
        merger.merge_family(name, incoming)
    add_newcomers(connection, merger.enrolment.newcomers.values())
    behind = connection.execute(
        "SELECT id FROM games AS game WHERE slot IS NOT NULL"
        " AND touched < (SELECT max(touched) FROM games WHERE slot = game.slot)"
    )
    waiting = sum(game_id in merger.added for (game_id,) in behind)
    added = len(merger.added)
    updated = merger.tally["updated"]
    return Merged(added, updated, max(0, len(records) - added - updated), merger.tally["forked"], waiting)


def mark_duplicates(
    connection: sqlite3.Connection, kind: Kind[R], name: str, household: Household
) -> set[str]:
    """Flag as duplicates the stored copies of one game that add nothing, and return their ids.

    A copy is a duplicate if another has all its moves and the same people. Duplicates are left out of lists
    and statistics. Of two equal copies, the one that was last set aside or put back stands for both.
    """

    def persons(row: _Row[R]) -> list[str]:
        return [household.lead_id(each) for each in kind.ids(row.record)]

    rows = _read_family(connection, kind, name).rows
    counted = list(rows)
    best_first = sorted(rows, key=lambda row: _last_set_aside_or_back(row.record), reverse=True)
    for row in reversed(best_first):
        alike = (other for other in counted if other.record.seed == row.record.seed and other is not row)
        others = (other for other in alike if _are_same_people(persons(other), persons(row)))
        if any(_has_moves_of(kind, other.record, row.record) for other in others):
            counted.remove(row)
    duplicates = {row.id for row in rows} - {row.id for row in counted}
    for row in rows:
        if row.duplicate != (duplicate := row.id in duplicates):
            connection.execute("UPDATE games SET duplicate = ? WHERE id = ?", (duplicate, row.id))
            hand_over(connection, [row.id], Owners(household, kind.ids(row.record), duplicate))
    return duplicates


def _last_set_aside_or_back(record: object) -> datetime:
    return max(record.set_aside or NEVER, record.put_back or NEVER) if isinstance(record, Record) else NEVER


class _Merger(Generic[R]):
    """Merges imported records into the save file one game at a time, and counts those added and updated."""

    def __init__(
        self,
        connection: sqlite3.Connection,
        kind: Kind[R],
        size: int,
        nicknames: Mapping[str, str],
        is_trial: bool,
    ) -> None:
        self._connection = connection
        self._kind: Kind[R] = kind
        self._household = read_household(connection)
        self.enrolment = SeatMatcher(self._household, nicknames)
        self._stored_families = {family_of(each) for (each,) in connection.execute("SELECT id FROM games")}
        self._is_trial = is_trial
        self.added: set[str] = set()
        self.tally: Counter[str] = Counter()
        (lowest,) = connection.execute("SELECT min(touched) FROM games WHERE slot IS NOT NULL").fetchone()
        self._places = count(1 if lowest is None else min(lowest, 0) - size)

    def merge_family(self, name: str, incoming: Sequence[R]) -> None:
        family: _Family[R] = _Family([], set(), set())
        if name in self._stored_families:
            family = _read_family(self._connection, self._kind, name)
        lines = [_Line(row.record, [row]) for row in family.rows]
        for record in incoming:
            lines.append(_Line(self._with_people(record, lines)))
        unclaimed = {row.id for row in family.rows}
        new_ids = []
        for line in _fewest_lines(self._kind, lines):
            if row := next((row for row in line.rows if row.id in unclaimed), None):
                unclaimed.remove(row.id)
                self._update(row, line.record.amended(id=row.id))
            else:
                new_ids.append(self._add(line.record, family))
        if unclaimed:
            delete(self._connection, sorted(unclaimed))
        if len(family.rows) + len(new_ids) > 1:
            duplicates = mark_duplicates(self._connection, self._kind, name, self._household)
            new_ids = [each for each in new_ids if each not in duplicates]
            self.tally["forked"] += len(new_ids if family.rows else new_ids[1:])
        self.added.update(new_ids)

    def _with_people(self, record: R, lines: Sequence[_Line[R]]) -> R:
        """Return an imported record with a player id for each person in it.

        A record with no ids takes them from another copy of the same game, or else by matching names.
        """
        kind = self._kind
        if not any(kind.ids(record)):
            for copy in (line.record for line in lines):
                if _has_moves_of(kind, copy, record) or _has_moves_of(kind, record, copy):
                    if copy.moves == record.moves:
                        return kind.joined(copy, record)
                    blanks = kind.ids(record)  # anyone who joined late is left to be matched by name
                    record = kind.with_ids(record, (kind.ids(copy) + blanks)[: len(blanks)])
                    break
        return enrolled(kind, record, self.enrolment)

    def _update(self, row: _Row[R], record: R) -> None:
        if record == row.record:
            return
        has_moved = record.moves != row.record.moves
        if has_moved:
            forget_summaries(self._connection, [row.id])
        held = frozenset() if has_moved else row.held
        put(self._connection, self._kind, self._kind.checked(record), self._household, row.touched, held)
        self.tally["updated"] += 1

    def _add(self, record: R, family: _Family[R]) -> str:
        """Store a version of a game as a new row, and return its id, which gets a suffix if it was taken.

        A finished game replaces an unreadable row that has its id.
        """
        kind = self._kind
        game_id = kind.id_of(record)
        is_finished = kind.slot(record) is None
        if game_id in family.damaged and is_finished:
            family.damaged.remove(game_id)
            delete(self._connection, [game_id])
        elif game_id in family.taken:
            game_id = _free_id(kind, record, family.taken)
            record = record.amended(id=game_id)
        family.taken.add(game_id)
        touched = 1 if is_finished else next(self._places)
        if self._is_trial:
            put_record(self._connection, kind, record, touched)
        else:
            put(self._connection, kind, record, self._household, touched)
        return game_id


def _fewest_lines(kind: Kind[R], lines: list[_Line[R]]) -> list[_Line[R]]:
    """Return the versions of a game that no other version supersedes, in their original order.

    Each one inherits the metadata and the stored rows of the versions that it supersedes.
    """
    if len(lines) == 1:
        return lines
    kept = list(lines)
    by_seed = defaultdict(list)
    for line in lines:
        by_seed[line.record.seed].append(line)
    for alike in by_seed.values():
        alike.sort(key=lambda line: _precedence(kind, line.record), reverse=True)
        while dropped := _drop_one(kind, alike):
            kept = [line for line in kept if line is not dropped]
    return kept


def _drop_one(kind: Kind[R], lines: list[_Line[R]]) -> _Line[R] | None:
    """Remove from a list the first version of a game that another supersedes, and return it, or None.

    Its metadata and its stored rows pass to the versions that supersede it.
    """
    for place, line in enumerate(lines):
        heirs: list[_Line[R]] = [
            other for other in lines if other is not line and _replaces(kind, other.record, line.record)
        ]
        is_passed_on = any(holds(kind, heir.record, line.record) for heir in heirs)
        for heir in heirs:
            heir.record = heir.record if is_passed_on else kind.joined(heir.record, line.record)
            same_moves = heir.record.moves == line.record.moves
            heir.rows = line.rows + heir.rows if same_moves else heir.rows + line.rows
        if heirs:
            return lines.pop(place)
    return None


def _precedence(kind: Kind[R], record: R) -> tuple[object, ...]:
    """Return the sort key that decides which of several copies with the same moves is kept: the least.

    The earliest to be finished comes first, and ties break the same way on every computer.
    """
    finished = record.finished.timestamp() if record.finished else inf
    lacks_challenge = isinstance(record, Record) and not record.challenge
    return finished, lacks_challenge, kind.dump(record.amended(id=""))


def _replaces(kind: Kind[R], record: R, other: R) -> bool:
    """Return whether ``record`` makes ``other``, another copy of the same game, unnecessary.

    It does if it repeats, continues or corrects the other's moves, and the other has the same player ids or
    none.
    """
    ids = kind.ids(other)
    return (not any(ids) or _are_same_people(ids, kind.ids(record))) and _has_moves_of(kind, record, other)


def _are_same_people(ids: Sequence[str], others: Sequence[str]) -> bool:
    """Return whether two copies of a game name the same people, apart from any who joined only one late."""
    return all(one == other for one, other in zip(ids, others, strict=False))


def _has_moves_of(kind: Kind[R], record: R, other: R) -> bool:
    return kind.start(record) == kind.start(other) and kind.replaces(record, other)


def _read_family(connection: sqlite3.Connection, kind: Kind[R], name: str) -> _Family[R]:
    start = name if len(name) == _LONGEST_FAMILY else f"{name}~"
    stored = connection.execute(
        "SELECT id, kind, touched, CAST(held AS BLOB), CAST(record AS BLOB), checksum, duplicate"
        " FROM games WHERE id = ? OR id BETWEEN ? AND ? ORDER BY +rowid",
        (name, start, f"{start}\U0010ffff"),
    )
    family: _Family[R] = _Family([], set(), set())
    for game_id, kind_name, touched, held, data, stored_sum, duplicate in stored:
        family.taken.add(game_id)
        if kind_name == kind.name and family_of(game_id) == name:
            try:
                record = kind.load(data, stored_sum).amended(id=game_id)
                family.rows.append(_Row(game_id, touched, held_in(held), record, bool(duplicate)))
            except RecordError:
                family.damaged.add(game_id)
    return family


def _free_id(kind: Kind[R], record: R, taken: set[str]) -> str:
    """Return an unused id for a diverged copy of a game: its base id, "~", and a hash of its content."""
    line = [record.seed, *kind.ids(record), *map(str, record.moves)]
    suffixes = (sha256(f"{salt}{line}".encode()).hexdigest()[:12] for salt in count())
    names = (f"{family_of(kind.id_of(record))}~{suffix}" for suffix in suffixes)
    return next(name for name in names if name not in taken)
