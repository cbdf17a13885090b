"""What differs between games and voyages, so that one store and one merge can serve both."""

import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Sequence
from hashlib import sha256
from typing import Any, Generic, TypeVar

from engine import YACHT, YACHT_DICE, Mode, Record, record_to_json
from engine.fields import Fields
from engine.record import PERSON
from engine.record_json import unplayed_record
from game.features.voyage.model.record import Voyage
from game.features.voyage.model.record_json import voyage_from_json, voyage_to_json
from game.session.corrections import NEVER, corrects
from game.session.modes import slot_of
from game.session.players.seats import YOU, people
from game.session.store.rows import checksum, compact, json_in
from game.session.store.summaries import Owners, sum_up_game, sum_up_voyage

R = TypeVar("R", Record, Voyage)


class Kind(ABC, Generic[R]):
    name: str
    """Its permanent id in the save file."""

    @abstractmethod
    def from_json(self, data: object) -> R:
        """Read a record without replaying it. Raises `RecordError`."""

    @abstractmethod
    def to_json(self, record: R) -> Fields: ...

    @abstractmethod
    def checked(self, record: R) -> R:
        """Replay a record. Raises `RecordError` if a move is illegal."""

    @abstractmethod
    def id_of(self, record: R) -> str:
        """Return a record's id. One with none gets the same from its content in every release."""

    @abstractmethod
    def slot(self, record: R) -> str | None:
        """Say where a record waits, or None if it is finished."""

    @abstractmethod
    def seats(self, record: R) -> list[tuple[str | None, str]]:
        """List the id and the name of each person in it."""

    @abstractmethod
    def with_ids(self, record: R, ids: Sequence[str]) -> R:
        """Give each of its `seats` an id."""

    @abstractmethod
    def start(self, record: R) -> object:
        """Return all that is settled before the first move, apart from who the people are."""

    @abstractmethod
    def joined(self, record: R, other: R) -> R:
        """Add to a record what must not be lost with a copy that it replaces, such as a mark for hints."""

    @abstractmethod
    def sum_up(self, connection: sqlite3.Connection, record: R, owners: Owners) -> None: ...

    def replaces(self, later: R, earlier: R) -> bool:
        """Whether one copy of a game makes another needless: here, by having all its moves."""
        return later.moves[: len(earlier.moves)] == earlier.moves

    def ids(self, record: R) -> tuple[str, ...]:
        return tuple(person_id or "" for person_id, _name in self.seats(record))

    def dump(self, record: R) -> str:
        return compact(self.to_json(record))

    def load(self, data: bytes, stored_sum: int | None) -> R:
        """Read a stored record, replaying it unless its checksum vouches for it. Raises `RecordError`."""
        record = self.from_json(json_in(data))
        return record if stored_sum == checksum(data) else self.checked(record)


class _Games(Kind[Record]):
    name = "game"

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
        return record.rules, record.seed, [player.kind for player in record.players]

    def replaces(self, later: Record, earlier: Record) -> bool:
        """A corrected score pad replaces its earlier copies too, even those with a turn that it took back."""
        return corrects(later, earlier) or (super().replaces(later, earlier) and not corrects(earlier, later))

    def joined(self, record: Record, other: Record) -> Record:
        if other.hinted:
            record = record.with_hints(seat for seat in people(other) or [0] if other.is_hinted(seat))
        if other.corrected:
            corrected = max(record.corrected or NEVER, other.corrected)
            record = record.amended(corrected=corrected, replaces=record.replaces | other.replaces)
        if (record.mode, other.mode) == (Mode.PRACTICE, Mode.DAILY):
            record = record.amended(mode=Mode.DAILY)  # save formats up to 6 rewrote a day's second daily
        return record

    def sum_up(self, connection: sqlite3.Connection, record: Record, owners: Owners) -> None:
        sum_up_game(connection, record, owners)


class _Voyages(Kind[Voyage]):
    name = "voyage"

    def from_json(self, data: object) -> Voyage:
        return voyage_from_json(data)

    def to_json(self, record: Voyage) -> Fields:
        return voyage_to_json(record)

    def checked(self, record: Voyage) -> Voyage:
        return record.checked()

    def id_of(self, record: Voyage) -> str:
        return record.id or sha256(record.seed.encode()).hexdigest()[:32]

    def slot(self, record: Voyage) -> str | None:
        return None if record.is_over else self.name

    def seats(self, record: Voyage) -> list[tuple[str | None, str]]:
        return [(record.player or None, YOU.name)]

    def with_ids(self, record: Voyage, ids: Sequence[str]) -> Voyage:
        return record if record.player == ids[0] else record.amended(player=ids[0])

    def start(self, record: Voyage) -> object:
        return record.chart, record.seed

    def joined(self, record: Voyage, other: Voyage) -> Voyage:
        return record.amended(hinted=True) if other.hinted and not record.hinted else record

    def sum_up(self, connection: sqlite3.Connection, record: Voyage, owners: Owners) -> None:
        sum_up_voyage(connection, record, owners)


GAME: Kind[Record] = _Games()
VOYAGE: Kind[Voyage] = _Voyages()
KINDS: dict[str, Kind[Any]] = {GAME.name: GAME, VOYAGE.name: VOYAGE}
