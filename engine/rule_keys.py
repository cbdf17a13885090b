"""Reading the keys of a rule file, within their limits. Each error names the key at fault."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from unicodedata import normalize

from engine.dice import FACES, PLACES
from engine.errors import RulesError, YachtError, quote
from engine.fields import Fields, check_text, fields_of, get, get_text, whole
from engine.ids import as_typed, slug

LIMITS = {
    "rolls": range(1, 6),
    "upper_target": range(1, 101),
    "upper_bonus": range(1, 1001),
    "yacht_bonus": range(1001),
    "face": range(1, len(FACES) + 1),
    "run": range(1, len(PLACES) + 1),
    "scores": range(1, 1001),
    "times": range(1, 11),
    "plus": range(1, 1001),
    "served": range(1, 1001),
    "more_rolls": range(-4, 5),
    "shift": range(-5, 6),
    "wild": range(1, len(FACES) + 1),
    "blank": range(1, len(FACES) + 1),
    "each": range(1, len(FACES) + 1),
    "adds": range(1, 101),
    "zero": range(1, 101),
    "spoils": range(1, len(FACES) + 1),
    "least": range(1, 1001),
    "cap": range(1, 5001),
}


@contextmanager
def naming(what: str, number: int, item: object) -> Iterator[None]:
    """Say in an error which box, charm or weather has the fault."""
    try:
        yield
    except YachtError as error:
        name = fields_of(item, what).get("name") if isinstance(item, dict) else None
        name = name if isinstance(name, str) else ""
        error.facts |= {"number": number, what: name}
        where = f"{what} {number}" if what != "weather" else what
        raise RulesError.caused_by(error, f"{where} ({quote(name)})" if name else where) from None


def clash(key: str, other: str) -> YachtError:
    return YachtError(f"it cannot have both '{key}' and '{other}'", code="keys-clash", key=key, other=other)


def check_dice_fit(key: str, dice: int) -> None:
    if dice > len(PLACES):
        message = f"no dice fit: '{key}' asks for {dice} dice, and there are five"
        raise YachtError(message, code="no-dice-fit", key=key)


def names_in(fields: Fields) -> tuple[str, str]:
    """Return the name, and the id if that is not the one that the name makes."""
    name = check_text(normalize("NFC", get(fields, "name", str).strip()), "'name'", key="name")
    made = check_text(slug(get_text(fields, "id", name)), "'id'", key="id")
    if not name or not as_typed(made):
        key = "id" if name and "id" in fields else "name"
        raise YachtError(f"'{key}' is empty", code="empty-text", key=key)
    return name, "" if made == slug(name) else made


def names_to_json(name: str, own_id: str, every_id: bool) -> Fields:
    return {"name": name} | ({"id": own_id} if every_id or own_id != slug(name) else {})


def check_keys(fields: Fields, known: Collection[str]) -> None:
    for key in fields:
        if key not in known:
            message = f"unknown key {quote(key)}; the keys are {', '.join(known)}"
            raise YachtError(message, code="unknown-key", key=key)


def check_beside(fields: Fields, key: str, other: str) -> None:
    if key in fields and other not in fields:
        raise YachtError(f"'{key}' needs '{other}' beside it", code="key-alone", key=key, other=other)


def number_in(fields: Fields, key: str, default: int | None, allowed: range | None = None) -> int:
    """With no default the key must be there. ``allowed`` is for a key that `LIMITS` lacks."""
    value, allowed = get(fields, key, int, default), allowed or LIMITS[key]
    low, high = allowed[0], allowed[-1]
    if key in fields and not low <= value <= high:
        message = f"'{key}' must be from {low} to {high:,}, not {quote(value)}"
        raise YachtError(message, code="out-of-range", key=key, low=low, high=high)
    return value


def numbers_in(fields: Fields, key: str, high: int) -> tuple[int, ...]:
    items = get(fields, key, list, [])
    numbers = tuple(number for number in map(whole, items) if type(number) is int and 1 <= number <= high)
    if key in fields and not 0 < len(numbers) == len(items):
        message = f"'{key}' must list whole numbers from 1 to {high}, not {quote(items)}"
        raise YachtError(message, code="out-of-range", key=key, low=1, high=high)
    return numbers


def word_in(
    fields: Fields, key: str, words: Collection[str], default: str | None = None, besides: str = ""
) -> str:
    text = get_text(fields, key, default)
    if slug(text) not in words:
        choices = " or ".join(filter(None, (besides, *(f'"{word}"' for word in words))))
        raise YachtError(f"'{key}' must be {choices}, not {quote(text)}", code="unknown-word", key=key)
    return slug(text)
