"""A rule set as JSON data: the rule file. Keys and words are read in any letter case."""

import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from unicodedata import normalize
from weakref import WeakValueDictionary

from engine.dice import FACES, PLACES, ROLLS_PER_TURN
from engine.errors import RulesError, YachtError, quote
from engine.fields import Fields, check_text, fields_of, get, get_text, whole
from engine.rules import Box, Joker, Rules, as_typed, slug
from engine.scoring import Pattern, Pay

MOST_BOXES = 15
LIMITS = {
    "rolls": range(1, 6),
    "upper_target": range(1, 101),
    "upper_bonus": range(1, 1001),
    "yacht_bonus": range(1001),
    "face": range(1, len(FACES) + 1),
    "run": range(1, len(PLACES) + 1),
    "scores": range(1, 1001),
    "times": range(1, 11),
}
_RULES_KEYS = ("name", "id", "boxes", "rolls", "upper_target", "upper_bonus", "yacht_bonus", "joker")
_BOX_KEYS = ("name", "id", *Pattern._fields)
_NEEDS = ("face", "alike", "run", "faces")

_in_use: WeakValueDictionary[str, Rules] = WeakValueDictionary()


def rules_from_json(data: object) -> Rules:
    """Read a rule set, or raise `RulesError` naming the box and the key at fault.

    Equal rule sets come back as one object, so that games by them are equal too.
    """
    try:
        rules = _rules(fields_of(data, "a rule set"))
    except YachtError as error:
        raise RulesError.caused_by(error) from None
    return _in_use.setdefault(json.dumps(rules_to_json(rules)), rules)


def rules_to_json(rules: Rules, every_id: bool = False) -> Fields:
    """Write a rule set, leaving out defaults. Raises `RulesError` if a box scores by a function."""
    data = {
        **_names_to_json(rules, every_id),
        "rolls": rules.rolls != ROLLS_PER_TURN and rules.rolls,
        "upper_target": rules.upper_bonus and rules.upper_target,
        "upper_bonus": rules.upper_bonus,
        "yacht_bonus": rules.yacht_bonus,
        "joker": rules.has_joker and rules.joker.value,
        "boxes": [box_to_json(box, every_id) for box in rules.boxes],
    }
    return {key: value for key, value in data.items() if value}


def box_to_json(box: Box, every_id: bool = False) -> Fields:
    if not box.pattern:
        message = f"{box.name} scores by a function, which cannot be written to a file"
        raise RulesError(message, code="scoring-function", box=box.name)
    data = _names_to_json(box, every_id)
    for key, value in box.pattern._asdict().items():
        if value != Pattern._field_defaults[key] or (key == "scores" and not box.face):
            data[key] = list(value) if isinstance(value, tuple) else value
    return data


def _names_to_json(named: Rules | Box, every_id: bool) -> Fields:
    return {"name": named.name} | ({"id": named.id} if every_id or named.id != slug(named.name) else {})


def _rules(fields: Fields) -> Rules:
    _check_keys(fields, _RULES_KEYS)
    name, own_id = _names(fields)
    for key, other in (("upper_target", "upper_bonus"), ("upper_bonus", "upper_target")):
        _check_beside(fields, key, other)
    joker = Joker(_word(fields, "joker", list(Joker), Joker.NONE))
    rules = Rules(
        name,
        _boxes(get(fields, "boxes", list)),
        upper_target=_number(fields, "upper_target", 0),
        upper_bonus=_number(fields, "upper_bonus", 0),
        yacht_bonus=_number(fields, "yacht_bonus", 0),
        has_joker=joker is not Joker.NONE,
        free_joker=joker is Joker.FREE,
        rolls=_number(fields, "rolls", ROLLS_PER_TURN),
        own_id=own_id,
    )
    if not rules.yacht_box and (rules.has_joker or rules.yacht_bonus):
        key = "joker" if rules.has_joker else "yacht_bonus"
        raise YachtError(f"'{key}' needs a Yacht box: one with \"alike\": [5]", code="no-yacht-box", key=key)
    return rules


def _boxes(items: list[object]) -> tuple[Box, ...]:
    if not 1 <= len(items) <= MOST_BOXES:
        message = f"'boxes' must list from 1 to {MOST_BOXES} boxes, not {len(items)}"
        raise YachtError(message, code="box-count", key="boxes", high=MOST_BOXES)
    boxes: list[Box] = []
    for number, item in enumerate(items, 1):
        with _naming_box(number, item):
            box = _box(fields_of(item, "a box"))
            _check_place(box, boxes)
        boxes.append(box)
    return tuple(boxes)


@contextmanager
def _naming_box(number: int, item: object) -> Iterator[None]:
    try:
        yield
    except YachtError as error:
        name = fields_of(item, "a box").get("name") if isinstance(item, dict) else None
        name = name if isinstance(name, str) else ""
        error.facts |= {"number": number, "box": name}
        raise RulesError.caused_by(
            error, f"box {number} ({quote(name)})" if name else f"box {number}"
        ) from None


def _check_place(box: Box, earlier: list[Box]) -> None:
    for number, other in enumerate(earlier, 1):
        if as_typed(other.id) == as_typed(box.id):
            key = "id" if box.own_id else "name"
            message = f"its '{key}' makes the id {quote(box.id)}, which box {number} has too"
            raise YachtError(message, code="twin-boxes", key=key, other=number)
        if box.face and box.face == other.face:
            message = f"its 'face' is {box.face}, which box {number} has too"
            raise YachtError(message, code="twin-boxes", key="face", other=number)
    if box.face and not all(other.face for other in earlier):
        message = "'face' makes it an upper box, and the upper boxes must come first"
        raise YachtError(message, code="upper-first", key="face")


def _box(fields: Fields) -> Box:
    _check_keys(fields, _BOX_KEYS)
    name, own_id = _names(fields)
    needs = [key for key in _NEEDS if key in fields]
    if len(needs) > 1 or ("face" in fields and "scores" in fields):
        key, other, *_ = (*needs, "scores")
        raise YachtError(
            f"it cannot have both '{key}' and '{other}'", code="keys-clash", key=key, other=other
        )
    if or_five := get(fields, "or_five", bool, False):
        _check_beside(fields, "or_five", "alike")
    pattern = Pattern(
        face=_number(fields, "face", 0),
        alike=_numbers(fields, "alike", len(PLACES)),
        or_five=or_five,
        run=_number(fields, "run", 0),
        faces=_numbers(fields, "faces", len(FACES)),
        scores="all" if "face" in fields else _pay(fields),
        times=_number(fields, "times", 1),
    )
    if (dice := sum(pattern.alike) + len(pattern.faces)) > len(PLACES):
        message = f"no dice fit: '{needs[0]}' asks for {dice} dice, and there are five"
        raise YachtError(message, code="no-dice-fit", key=needs[0])
    return Box.of(name, pattern, own_id)


def _pay(fields: Fields) -> Pay:
    if not isinstance(fields.get("scores", ""), str):
        return _number(fields, "scores", 0)
    if _word(fields, "scores", ("all", "matched"), besides="a number") == "all":
        return "all"
    if "alike" not in fields:
        message = "'scores' can be \"matched\" only with 'alike'"
        raise YachtError(message, code="key-alone", key="scores", other="alike")
    return "matched"


def _names(fields: Fields) -> tuple[str, str]:
    """Return the name, and the id if that is not the one that the name makes."""
    name = check_text(normalize("NFC", get(fields, "name", str).strip()), "'name'", key="name")
    made = check_text(slug(get_text(fields, "id", name)), "'id'", key="id")
    if not name or not as_typed(made):
        key = "id" if name and "id" in fields else "name"
        raise YachtError(f"'{key}' is empty", code="empty-text", key=key)
    return name, "" if made == slug(name) else made


def _check_keys(fields: Fields, known: Collection[str]) -> None:
    for key in fields:
        if key not in known:
            message = f"unknown key {quote(key)}; the keys are {', '.join(known)}"
            raise YachtError(message, code="unknown-key", key=key)


def _check_beside(fields: Fields, key: str, other: str) -> None:
    if key in fields and other not in fields:
        raise YachtError(f"'{key}' needs '{other}' beside it", code="key-alone", key=key, other=other)


def _number(fields: Fields, key: str, default: int) -> int:
    value, (low, *_, high) = get(fields, key, int, default), LIMITS[key]
    if key in fields and not low <= value <= high:
        message = f"'{key}' must be from {low} to {high:,}, not {quote(value)}"
        raise YachtError(message, code="out-of-range", key=key, low=low, high=high)
    return value


def _numbers(fields: Fields, key: str, high: int) -> tuple[int, ...]:
    items = get(fields, key, list, [])
    numbers = tuple(number for number in map(whole, items) if type(number) is int and 1 <= number <= high)
    if key in fields and not 0 < len(numbers) == len(items):
        message = f"'{key}' must list whole numbers from 1 to {high}, not {quote(items)}"
        raise YachtError(message, code="out-of-range", key=key, low=1, high=high)
    return numbers


def _word(
    fields: Fields, key: str, words: Collection[str], default: str | None = None, besides: str = ""
) -> str:
    text = get_text(fields, key, default)
    if slug(text) not in words:
        choices = " or ".join(filter(None, (besides, *(f'"{word}"' for word in words))))
        raise YachtError(f"'{key}' must be {choices}, not {quote(text)}", code="unknown-word", key=key)
    return slug(text)
