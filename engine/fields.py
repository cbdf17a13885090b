"""Reading the fields of a JSON object, for records and rule sets alike. Keys are read in any letter case."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

from engine.errors import RecordError, YachtError, quote
from engine.ids import slug

MAX_TEXT = 200

T = TypeVar("T")
Fields = dict[str, Any]

_SURROGATE = re.compile("[\ud800-\udfff]")
_TYPE_NAMES = {str: "text", list: "a list", bool: "true or false", int: "a whole number"}


def fields_of(data: object, what: str) -> Fields:
    """A key whose value is null is left out."""
    if not isinstance(data, dict):
        raise YachtError(f"{what} must be a JSON object, not {quote(data)}", code="wrong-type")
    return {slug(str(key)).replace("-", "_"): value for key, value in data.items() if value is not None}


def whole(value: object) -> object:
    """JSON has but one kind of number, so 3.0 is 3."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def get(fields: Fields, key: str, kind: type[T], default: T | None = None) -> T:
    if key not in fields:
        if default is None:
            raise YachtError(f"'{key}' is missing", code="missing-key", key=key)
        return default
    value = whole(fields[key])
    if not isinstance(value, kind) or type(value) is not kind:
        raise YachtError(
            f"'{key}' must be {_TYPE_NAMES[kind]}, not {quote(fields[key])}", code="wrong-type", key=key
        )
    return value


def get_text(fields: Fields, key: str, default: str | None = None) -> str:
    return check_text(get(fields, key, str, default), f"'{key}'", key=key)


def check_text(text: str, what: str, longest: int = MAX_TEXT, **facts: object) -> str:
    """Return text that is fit to store and to hash, or raise `YachtError`."""
    if len(text) > longest:
        message = f"{what} is longer than the limit of {longest} characters"
        raise YachtError(message, code="too-long", limit=longest, **facts)
    if _SURROGATE.search(text):
        raise YachtError(f"{what} is not valid Unicode text", code="not-unicode", **facts)
    return text


def entries_in(items: list[object], key: str, read: Callable[[Any], T]) -> list[T]:
    """Read each item of a key's list. Raises `RecordError`, which names the entry at fault."""
    values = []
    for number, item in enumerate(items, 1):
        try:
            values.append(read(item))
        except YachtError as error:
            raise RecordError.caused_by(error, f"entry {number} of '{key}'") from None
    return values
