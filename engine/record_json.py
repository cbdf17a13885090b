"""A record as JSON data: format 1. Keys and ids are read in any letter case."""

import unicodedata
from datetime import date, datetime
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

_KINDS = {str: "text", list: "a list", bool: "true or false", int: "a whole number"}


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
        raise RecordError(str(error)) from None
    if record.mode is Mode.DAILY and daily_date(record) is None:
        raise RecordError("a daily is solo Yacht whose seed is a date, as YYYY-MM-DD")
    record.states  # noqa: B018 - replaying is what checks the moves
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
        raise YachtError(f"{what} is longer than the limit of {MAX_TEXT} characters")
    if any(unicodedata.category(char) == "Cs" for char in text):
        raise YachtError(f"{what} is not valid Unicode text")
    return text


def _fields(data: object, what: str) -> Fields:
    if not isinstance(data, dict):
        raise RecordError(f"{what} must be a JSON object, not {quote(data)}")
    return {slug(str(key)): value for key, value in data.items() if value is not None}


def _document(data: object, what: str) -> Fields:
    fields = _fields(data, what)
    version = _get(fields, "format", int)
    if version > FORMAT:
        raise RecordError(f"format {quote(version)} is from a newer release; this one reads format {FORMAT}")
    if version < 1:
        raise RecordError(f"there is no format {quote(version)}")
    return fields


def _get(fields: Fields, key: str, kind: type[T], default: T | None = None) -> T:
    if key not in fields:
        if default is None:
            raise RecordError(f"'{key}' is missing")
        return default
    value = fields[key]
    if kind is int and isinstance(value, float) and value.is_integer():  # JSON has but one kind of number
        value = int(value)
    if type(value) is not kind:
        raise RecordError(f"'{key}' must be {_KINDS[kind]}, not {quote(value)}")
    return value


def _text(fields: Fields, key: str, default: str | None = None) -> str:
    return check_text(_get(fields, key, str, default), f"'{key}'")


def _players(items: list[object]) -> tuple[Player, ...]:
    if not 1 <= len(items) <= MAX_SEATS:
        raise RecordError(f"'players' must list from 1 to {MAX_SEATS} players, not {len(items)}")
    seats = [_fields(item, "a player") for item in items]
    return tuple(Player(_text(seat, "name"), slug(_text(seat, "kind", PERSON)) or PERSON) for seat in seats)


def _moves(items: list[object]) -> tuple[Move, ...]:
    if len(items) > MAX_SEATS * 60:
        raise RecordError(f"'moves' lists {len(items)} moves, more than any game has")
    moves = []
    for number, item in enumerate(items, 1):
        try:
            if not isinstance(item, str):
                raise RecordError(f"a move is text, not {quote(item)}")
            moves.append(parse_move(check_text(item, "it")))
        except YachtError as error:
            raise RecordError(f"move {number}: {error}") from None
    return tuple(moves)


def _mode(text: str) -> Mode:
    try:
        return Mode(slug(text))
    except ValueError:
        raise RecordError(f"unknown mode {quote(text)}; choose from {', '.join(Mode)}") from None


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
        f"'{key}' must be a time with its offset, like 2026-12-25T09:30+01:00, not {quote(text)}"
    )
