"""A record as JSON data: format 1. Keys and ids are read in any letter case."""

import re
from datetime import date, datetime
from functools import lru_cache
from typing import Any, TypeVar

from engine.errors import RecordError, YachtError, quote
from engine.moves import Move, parse_move
from engine.record import PERSON, Mode, Player, Record
from engine.rules import YACHT, rules_named, slug

FORMAT = 1
MAX_TEXT = 200
MAX_SEATS = 100
YEARS = range(1900, 9000)

T = TypeVar("T")
Fields = dict[str, Any]

OTHER_KIND_NAMES = {"human": PERSON, "player": PERSON, "minnow": "gentle", "orca": "champion"}
"""What people write for a player's ``kind``, and the id that it stands for."""

_SURROGATE = re.compile("[\ud800-\udfff]")
_TYPE_NAMES = {str: "text", list: "a list", bool: "true or false", int: "a whole number"}


def record_to_json(record: Record) -> Fields:
    data = {
        "format": FORMAT,
        "id": record.id,
        "rules": record.rules.id,
        "seed": record.seed,
        "mode": record.mode.value,
        "started": record.started and record.started.isoformat(),
        "finished": record.finished and record.finished.isoformat(),
        "hinted": record.hinted,
        "players": [player._asdict() for player in record.players],
        "moves": [str(move) for move in record.moves],
    }
    return {key: value for key, value in data.items() if value is not None}


def record_from_json(data: object) -> Record:
    """Read a record and check its every move. Raises `RecordError` with the cause."""
    record = unplayed_record(data)
    record.states  # noqa: B018 - replaying is what checks the moves
    return record


def unplayed_record(data: object) -> Record:
    """Read a record and check all but that its moves are legal, which takes ten times as long."""
    try:
        fields = _document(data, "a game record")
        record = Record(
            rules=rules_named(_text(fields, "rules")),
            seed=_text(fields, "seed"),
            players=_players(_get(fields, "players", list)),
            moves=_moves(_get(fields, "moves", list)),
            id=_text(fields, "id", "") or None,
            mode=_mode(_text(fields, "mode", Mode.FREE)),
            started=_time(fields, "started"),
            finished=_time(fields, "finished"),
            hinted=_get(fields, "hinted", bool, False),
        )
    except YachtError as error:
        raise RecordError.caused_by(error) from None
    if record.mode is Mode.DAILY and daily_date(record) is None:
        raise RecordError("a daily is solo Yacht whose seed is a date, as YYYY-MM-DD", code="bad-daily")
    return record


def games_in(data: object) -> list[object]:
    """Return the unread records of an export, or a lone record as a list of one."""
    fields = _document(data, "a game record or an export")
    return _get(fields, "games", list) if "games" in fields else [data]


def daily_date(record: Record) -> date | None:
    """Return the day whose dice a daily, or a practice run of one, was played on."""
    if record.mode not in (Mode.DAILY, Mode.PRACTICE) or record.rules is not YACHT or len(record.players) > 1:
        return None
    try:
        day = date.fromisoformat(record.seed)
    except ValueError:
        return None
    return day if day.isoformat() == record.seed else None


def check_text(text: str, what: str) -> str:
    """Return text that is fit to store and to hash, or raise `YachtError`."""
    if len(text) > MAX_TEXT:
        raise YachtError(f"{what} is longer than the limit of {MAX_TEXT} characters", code="too-long")
    if _SURROGATE.search(text):
        raise YachtError(f"{what} is not valid Unicode text", code="not-unicode")
    return text


def _fields(data: object, what: str) -> Fields:
    if not isinstance(data, dict):
        raise RecordError(f"{what} must be a JSON object, not {quote(data)}", code="wrong-type")
    return {slug(str(key)): value for key, value in data.items() if value is not None}


def _document(data: object, what: str) -> Fields:
    fields = _fields(data, what)
    version = _get(fields, "format", int)
    if version > FORMAT:
        raise RecordError(
            f"format {quote(version)} is from a newer release; this one reads format {FORMAT}",
            code="newer-format",
        )
    if version < 1:
        raise RecordError(f"there is no format {quote(version)}", code="unknown-format")
    return fields


def _get(fields: Fields, key: str, kind: type[T], default: T | None = None) -> T:
    if key not in fields:
        if default is None:
            raise RecordError(f"'{key}' is missing", code="missing-key", key=key)
        return default
    value = fields[key]
    if kind is int and isinstance(value, float) and value.is_integer():  # JSON has but one kind of number
        value = int(value)
    if type(value) is not kind:
        raise RecordError(
            f"'{key}' must be {_TYPE_NAMES[kind]}, not {quote(value)}", code="wrong-type", key=key
        )
    return value


def _text(fields: Fields, key: str, default: str | None = None) -> str:
    return check_text(_get(fields, key, str, default), f"'{key}'")


def _players(items: list[object]) -> tuple[Player, ...]:
    if not 1 <= len(items) <= MAX_SEATS:
        raise RecordError(
            f"'players' must list from 1 to {MAX_SEATS} players, not {len(items)}", code="seat-count"
        )
    seats = [_fields(item, "a player") for item in items]
    return tuple(Player(_text(seat, "name"), _kind(_text(seat, "kind", PERSON))) for seat in seats)


def _kind(text: str) -> str:
    kind = slug(text) or PERSON
    return OTHER_KIND_NAMES.get(kind, kind)


def _moves(items: list[object]) -> tuple[Move, ...]:
    if len(items) > MAX_SEATS * 60:
        raise RecordError(f"'moves' lists {len(items)} moves, more than any game has", code="too-long")
    moves = []
    for number, item in enumerate(items, 1):
        try:
            if not isinstance(item, str):
                raise RecordError(f"a move is text, not {quote(item)}", code="wrong-type")
            moves.append(_move(item))
        except YachtError as error:
            raise RecordError.caused_by(error, f"move {number}") from None
    return tuple(moves)


@lru_cache(maxsize=256)
def _move(text: str) -> Move:
    return parse_move(check_text(text, "it"))


def _mode(text: str) -> Mode:
    try:
        return Mode(slug(text))
    except ValueError:
        raise RecordError(
            f"unknown mode {quote(text)}; choose from {', '.join(Mode)}", code="unknown-mode"
        ) from None


def _time(fields: Fields, key: str) -> datetime | None:
    text = _text(fields, key, "").strip()
    if not text:
        return None
    try:
        moment = datetime.fromisoformat(text.upper())
        if moment.tzinfo and moment.year in YEARS:
            return moment
    except ValueError:
        pass
    raise RecordError(
        f"'{key}' must be a time with its offset, like 2026-12-25T09:30+01:00, not {quote(text)}",
        code="bad-time",
        key=key,
    )
