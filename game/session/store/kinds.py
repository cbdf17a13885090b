"""The `Kind` interface, through which the store saves and merges any type of record, such as games."""

import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import datetime
from hashlib import sha256
from typing import Any, Generic, Protocol, Self, TypeVar

from engine import YACHT, YACHT_DICE, Mode, Record, RecordError, record_to_json
from engine.fields import Fields
from engine.record import PERSON
from engine.record_json import document_of, unplayed_record
from game.platform.registry import registered
from game.session.corrections import NEVER, corrects
from game.session.modes import slot_of
from game.session.players.seats import people
from game.session.store.entries import RecordKind
from game.session.store.rows import checksum, compact, json_in
from game.session.store.summaries import Owners, sum_up_game

_LATEST_STANDS = "corrected", "head_starts_changed", "set_aside", "put_back"
"""The times in a game's record for which a merge takes the later of two copies' values."""


class Storable(Protocol):
    """What the store needs of any record: an id, a seed and a list of moves."""

    @property
    def id(self) -> str | None: ...

    @property
    def seed(self) -> str: ...

    @property
    def moves(self) -> Sequence[object]: ...

    @property
    def finished(self) -> datetime | None: ...

    def amended(self, **changes: Any) -> Self:
        """Return a copy of the record with new values for metadata fields, such as its id or finish time."""


R = TypeVar("R", bound=Storable)


class Kind(ABC, Generic[R]):
    """The operations that the store needs for one kind of record: reading, writing and comparing."""

    name: str
    """The permanent id of the kind in the save file."""
    plural: str
    """The permanent name of these records' list in an export, and of their count in a report."""

    @abstractmethod
    def recognises(self, data: object) -> bool:
        """Say whether a JSON document is meant as one record of this kind. May raise `YachtError`."""

    @abstractmethod
    def from_json(self, data: object) -> R:
        """Read a record without replaying it. Raises `RecordError`."""

    @abstractmethod
    def to_json(self, record: R) -> Fields: ...

    @abstractmethod
    def checked(self, record: R) -> R:
        """Replay a record and return it. Raises `RecordError` if a move is illegal."""

    @abstractmethod
    def id_of(self, record: R) -> str:
        """Return a record's id or, if it has none, a hash of its content that no release changes."""

    @abstractmethod
    def slot(self, record: R) -> str | None:
        """Return the slot where an unfinished record waits, or None if it is finished."""

    @abstractmethod
    def seats(self, record: R) -> list[tuple[str | None, str]]:
        """List the id and the name of each person in a record."""

    @abstractmethod
    def with_ids(self, record: R, ids: Sequence[str]) -> R:
        """Return a copy of a record in which its people, in order of seat, have these player ids."""

    @abstractmethod
    def start(self, record: R) -> object:
        """Return a record's set-up, without its moves, so that two copies can be compared for equality.

        For a game, that is its rules, its seed, and who begins it: a person or which rival in each seat.
        """

    @abstractmethod
    def joined(self, record: R, other: R) -> R:
        """Return a record with metadata merged in from another copy of it, such as who used hints."""

    @abstractmethod
    def sum_up(self, connection: sqlite3.Connection, record: R, owners: Owners) -> None:
        """Write a record's summary rows, such as its totals, so that lists need not replay it."""

    def replaces(self, later: R, earlier: R) -> bool:
        """Return whether a later copy of a record starts with all the moves of an earlier copy."""
        return later.moves[: len(earlier.moves)] == earlier.moves

    def ids(self, record: R) -> tuple[str, ...]:
        """Return the id of each person in a record, with an empty string for one who has none."""
        return tuple(person_id or "" for person_id, _name in self.seats(record))

    def dump(self, record: R) -> str:
        """Return a record as the JSON text that is stored."""
        return compact(self.to_json(record))

    def load(self, data: bytes, stored_sum: int | None) -> R:
        """Parse a stored record. If its checksum does not match, replay it to check its moves.

        Raises `RecordError` if the record is invalid.
        """
        record = self.from_json(json_in(data))
        return record if stored_sum == checksum(data) else self.checked(record)


class _Games(Kind[Record]):
    """The kind of record for ordinary games."""

    name = "game"
    plural = "games"

    def recognises(self, data: object) -> bool:
        return self.plural not in document_of(data, "a game record or an export")

    def from_json(self, data: object) -> Record:
        return unplayed_record(data)

    def to_json(self, record: Record) -> Fields:
        return record_to_json(record)

    def checked(self, record: Record) -> Record:
        record.outcome  # noqa: B018 - replaying is what checks the moves
        return record

    def id_of(self, record: Record) -> str:
        if record.id:
            return record.id
        data = record_to_json(record)
        # What is hashed names the oldest format that could hold the record, as it always has.
        data["format"] = 1 if data["rules"] in (YACHT.id, YACHT_DICE.id) and not record.has_real_dice else 2
        return sha256(compact(data).encode()).hexdigest()[:32]

    def slot(self, record: Record) -> str | None:
        return None if record.outcome.finished else slot_of(record)

    def seats(self, record: Record) -> list[tuple[str | None, str]]:
        ids = record.player_ids or (None,) * len(record.players)
        return [
            (each, name) for each, (name, kind) in zip(ids, record.players, strict=True) if kind == PERSON
        ]

    def with_ids(self, record: Record, ids: Sequence[str]) -> Record:
        by_seat = dict(zip(people(record), ids, strict=True))
        wanted = tuple(map(by_seat.get, range(len(record.players)))) if ids else ()
        return record if wanted == record.player_ids else record.amended(player_ids=wanted)

    def start(self, record: Record) -> object:
        late = record.late_seats
        kinds = {seat: player.kind for seat, player in enumerate(record.players) if seat not in late}
        return record.rules, record.seed, kinds

    def replaces(self, later: Record, earlier: Record) -> bool:
        """Return whether one copy of a game supersedes another, by continuing its moves or correcting them.

        Only a game with real dice can be corrected. Copies whose head starts differ are both kept, unless
        those of one were changed later.
        """
        seats = range(min(len(later.players), len(earlier.players)))
        agree = all(later.head_start(seat) == earlier.head_start(seat) for seat in seats)
        if not agree and later.head_starts_changed == earlier.head_starts_changed:
            return False
        return corrects(later, earlier) or (super().replaces(later, earlier) and not corrects(earlier, later))

    def joined(self, record: Record, other: Record) -> Record:
        if other.hinted:
            seats = (seat for seat in people(other) or [0] if seat < len(record.players))
            record = record.with_hints(filter(other.is_hinted, seats))
        if (other.head_starts_changed or NEVER) > (record.head_starts_changed or NEVER):
            record = record.with_head_starts(
                (other if seat < len(other.players) else record).head_start(seat)
                for seat in range(len(record.players))
            )
        for name in _LATEST_STANDS:
            if (time := getattr(other, name)) and time > (getattr(record, name) or NEVER):
                record = record.amended(**{name: time})
        if other.party and not record.party:  # that copy has been through a release that drops these keys
            record = record.amended(party=other.party if len(record.players) == 1 else None)
        if other.stand_in - record.stand_in and record.moves[: len(other.moves)] == other.moves:
            record = record.amended(stand_in=record.stand_in | other.stand_in)
        if other.corrected:
            record = record.amended(replaces=record.replaces | other.replaces)
        if (record.mode, other.mode) == (Mode.PRACTICE, Mode.DAILY):
            record = record.amended(mode=Mode.DAILY)  # save formats up to 6 rewrote a day's second daily
        return record

    def sum_up(self, connection: sqlite3.Connection, record: Record, owners: Owners) -> None:
        sum_up_game(connection, record, owners)


GAME: Kind[Record] = _Games()


def other_kinds() -> list[Kind[Any]]:
    """Return the kinds of record that features have registered. This imports their models."""
    return [entry.make() for entry in registered(RecordKind)]


def all_kinds() -> list[Kind[Any]]:
    """Return the kind for games, and then the registered ones."""
    return [GAME, *other_kinds()]


def is_damaged_record(data: bytes, stored_sum: int | None) -> bool:
    """Return whether a stored record both fails its checksum and cannot be parsed and replayed.

    A game whose rules this release does not know is not damaged.
    """
    if stored_sum in (None, checksum(data)):
        return False
    for kind in all_kinds():
        try:
            kind.load(data, None)
        except RecordError as error:
            if error.code != "unknown-rules":
                continue
        return False
    return True
