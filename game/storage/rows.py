"""A record and its result as the columns of the save file have them."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256
from typing import Any, NamedTuple
from zlib import crc32

from engine import (
    PLACES,
    RULES,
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
from game.play.modes import slot_of
from game.play.people import Household
from game.play.results import Result, Victory, result_of
from game.play.standings import SeatResult, seat_results

RESULT_COLUMNS = ", ".join(Result._fields)


class Entry(NamedTuple):
    """A game that has been replayed and is ready to store: with its slot, or its result if it is over."""

    record: Record
    slot: str | None
    result: Result | None
    held: frozenset[int] = frozenset()
    seats: tuple[SeatResult, ...] = ()

    @property
    def id(self) -> str:
        return id_of(self.record)

    def stored_as(self, game_id: str) -> "Entry":
        return self._replace(record=replace(self.record, id=game_id))


def entry_for(record: Record, held: frozenset[int] = frozenset()) -> Entry:
    """Raises `RecordError` if the record has an illegal move."""
    game_id, finished = id_of(record), record.state.finished
    bare = replace(record, id=game_id)  # without the replayed states, which a large import has no room for
    if finished:
        return Entry(bare, None, result_of(record, game_id), seats=seat_results(record))
    return Entry(bare, slot_of(record), None, held)


def id_of(record: Record) -> str:
    """A record with no id gets one from its content, so that importing it twice adds nothing."""
    return record.id or sha256(dump(record).encode()).hexdigest()[:32]


def dump(record: Record) -> str:
    return compact(record_to_json(record))


def dump_rules(rules: Rules) -> str:
    return compact(rules_to_json(rules, every_id=True))


def compact(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


@lru_cache(maxsize=256)
def load_rules(data: bytes) -> Rules | None:
    """Return None if they are damaged."""
    with suppress(YachtError):
        return rules_from_json(json_in(data))
    return None


def column_for(rules: Rules) -> str:
    return rules.id if is_built_in(rules) else dump_rules(rules)


def rules_in_column(text: str) -> Rules | None:
    """A result's ``rules`` is a built-in id, or else the whole rule set. Returns None for anything else."""
    return RULES.get(text) or load_rules(text.encode())


def checksum(text: str | bytes) -> int:
    """A stored record that still has its checksum is known to be sound, without a replay."""
    return crc32(text.encode() if isinstance(text, str) else text)


def held_in(column: bytes) -> frozenset[int]:
    return frozenset(place for place in PLACES if str(place).encode() in column)


def json_in(data: bytes) -> object:
    try:
        return json.loads(data.decode())
    except (ValueError, RecursionError):
        raise RecordError("the record is not JSON", code="not-json") from None


def load_unplayed(data: bytes) -> Record:
    """Read a stored record without checking its moves. Raises `RecordError` if it is damaged."""
    return unplayed_record(json_in(data))


def load(data: bytes) -> Record:
    return record_from_json(json_in(data))


def results_from(rows: Iterable[Sequence[Any]], household: Household) -> Iterator[Result]:
    """Read rows of `RESULT_COLUMNS`, leaving out any whose rules cannot be read."""
    for game_id, finished, column, *others, text, player, real_dice, challenger in rows:
        if rules := rules_in_column(column):
            victory = _victory(text, household) if text else None
            yield Result._make([game_id, finished, rules, *others, victory, player, real_dice, challenger])


def _victory(text: str, household: Household) -> Victory | None:
    match json.loads(text):
        case [[*names], int(top), int(seats), [*ids]]:
            found = zip(names, map(household.find, ids), strict=False)
            return Victory(tuple(person.name if person else name for name, person in found), top, seats)
        case [[*names], int(top), int(seats)]:
            return Victory(tuple(names), top, seats)
    return None
