"""Converting values to and from the columns of the save file."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any
from zlib import crc32

from engine import PLACES, RULES, RecordError, Rules, YachtError, rules_from_json, rules_to_json
from engine.built_in import is_built_in
from game.session.players.household import Household
from game.session.results import Result, Victory

RESULT_COLUMNS = ", ".join(Result._fields)

compact = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode
"""Write data as JSON with no spaces."""


def dump_rules(rules: Rules) -> str:
    return compact(rules_to_json(rules, every_id=True))


@lru_cache(maxsize=256)
def load_rules(data: bytes) -> Rules | None:
    """Read a stored rule set. Returns None if it is damaged."""
    with suppress(YachtError):
        return rules_from_json(json_in(data))
    return None


def column_for(rules: Rules) -> str:
    """Return the text for a result's ``rules`` column: a built-in rule set's id, or else its JSON."""
    return rules.id if is_built_in(rules) else dump_rules(rules)


def rules_in_column(text: str) -> Rules | None:
    """Read the rules that `column_for` wrote, or return None if they are unknown or damaged."""
    return RULES.get(text) or load_rules(text.encode())


def checksum(text: str | bytes) -> int:
    """Return the checksum of a stored record. A record that still matches it needs no replay."""
    return crc32(text.encode() if isinstance(text, str) else text)


def held_in(column: bytes) -> frozenset[int]:
    """Parse the ``held`` column, such as b"135", into the set of the held dice's positions."""
    return frozenset(place for place in PLACES if str(place).encode() in column)


def held_column(held: frozenset[int]) -> str:
    return "".join(map(str, sorted(held)))


def json_in(data: bytes) -> object:
    """Parse a stored column as JSON. Raises `RecordError`."""
    try:
        return json.loads(data.decode())
    except (ValueError, RecursionError):
        raise RecordError("the record is not JSON", code="not-json") from None


def results_from(rows: Iterable[Sequence[Any]], household: Household) -> Iterator[Result]:
    """Yield a `Result` for each SQL row of `RESULT_COLUMNS`, skipping any whose rules cannot be read."""
    for game_id, finished, column, *others, text, player, real_dice, challenger, party in rows:
        if rules := rules_in_column(column):
            victory = _victory(text, household) if text else None
            rest = player, real_dice, challenger, party
            yield Result._make([game_id, finished, rules, *others, victory, *rest])


def _victory(text: str, household: Household) -> Victory | None:
    match json.loads(text):
        case [[*names], int(top), int(seats), [*ids]]:
            found = zip(names, map(household.find, ids), strict=False)
            return Victory(tuple(person.name if person else name for name, person in found), top, seats)
        case [[*names], int(top), int(seats)]:
            return Victory(tuple(names), top, seats)
    return None
