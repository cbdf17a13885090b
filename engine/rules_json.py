"""A rule set as JSON data: the rule file. Keys and words are read in any letter case."""

import json
from weakref import WeakValueDictionary

from engine.charms_json import bends_in, charm_to_json, more_rolls
from engine.dice import FACES, PLACES, ROLLS_PER_TURN
from engine.errors import RulesError, YachtError, quote
from engine.fields import Fields, fields_of, get
from engine.rule_keys import (
    LIMITS,
    check_beside,
    check_dice_fit,
    check_keys,
    clash,
    names_in,
    names_to_json,
    naming,
    number_in,
    numbers_in,
    word_in,
)
from engine.rules import Box, Joker, Rules, as_typed
from engine.scoring import Pattern, Pay

MOST_BOXES = 15
_RULES_KEYS = (
    "name",
    "id",
    "boxes",
    "rolls",
    "upper_target",
    "upper_bonus",
    "yacht_bonus",
    "joker",
    "charms",
    "weather",
)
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
    rolls = rules.rolls - more_rolls(rules.bends)
    data = {
        **names_to_json(rules.name, rules.id, every_id),
        "rolls": rolls != ROLLS_PER_TURN and rolls,
        "upper_target": rules.upper_bonus and rules.upper_target,
        "upper_bonus": rules.upper_bonus,
        "yacht_bonus": rules.yacht_bonus,
        "joker": rules.joker is not Joker.NONE and rules.joker.value,
        "boxes": [box_to_json(box, every_id) for box in rules.boxes],
        "charms": [charm_to_json(charm, every_id) for charm in rules.charms],
        "weather": rules.weather and charm_to_json(rules.weather, every_id),
    }
    return {key: value for key, value in data.items() if value}


def box_to_json(box: Box, every_id: bool = False) -> Fields:
    if not box.pattern:
        message = f"{box.name} scores by a function, which cannot be written to a file"
        raise RulesError(message, code="scoring-function", box=box.name)
    data = names_to_json(box.name, box.id, every_id)
    for key, value in box.pattern._asdict().items():
        if value != Pattern._field_defaults[key] or (key == "scores" and not box.face):
            data[key] = list(value) if isinstance(value, tuple) else value
    return data


def _rules(fields: Fields) -> Rules:
    check_keys(fields, _RULES_KEYS)
    name, own_id = names_in(fields)
    for key, other in (("upper_target", "upper_bonus"), ("upper_bonus", "upper_target")):
        check_beside(fields, key, other)
    joker = Joker(word_in(fields, "joker", list(Joker), Joker.NONE))
    charms, weather = bends_in(fields)
    rolls = number_in(fields, "rolls", ROLLS_PER_TURN) + more_rolls((*charms, weather) if weather else charms)
    if rolls not in LIMITS["rolls"]:
        message = f"with 'more_rolls' a turn has {rolls} rolls, and it must have from 1 to 5"
        raise YachtError(message, code="roll-count", key="more_rolls")
    rules = Rules(
        name,
        _boxes(get(fields, "boxes", list)),
        upper_target=number_in(fields, "upper_target", 0),
        upper_bonus=number_in(fields, "upper_bonus", 0),
        yacht_bonus=number_in(fields, "yacht_bonus", 0),
        joker=joker,
        rolls=rolls,
        own_id=own_id,
        charms=charms,
        weather=weather,
    )
    if not rules.yacht_box and (joker is not Joker.NONE or rules.yacht_bonus):
        key = "yacht_bonus" if joker is Joker.NONE else "joker"
        raise YachtError(f"'{key}' needs a Yacht box: one with \"alike\": [5]", code="no-yacht-box", key=key)
    return rules


def _boxes(items: list[object]) -> tuple[Box, ...]:
    if not 1 <= len(items) <= MOST_BOXES:
        message = f"'boxes' must list from 1 to {MOST_BOXES} boxes, not {len(items)}"
        raise YachtError(message, code="box-count", key="boxes", high=MOST_BOXES)
    boxes: list[Box] = []
    for number, item in enumerate(items, 1):
        with naming("box", number, item):
            box = box_from_json(item)
            _check_place(box, boxes)
        boxes.append(box)
    return tuple(boxes)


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


def box_from_json(item: object) -> Box:
    fields = fields_of(item, "a box")
    check_keys(fields, _BOX_KEYS)
    name, own_id = names_in(fields)
    needs = [key for key in _NEEDS if key in fields]
    if len(needs) > 1 or ("face" in fields and "scores" in fields):
        key, other, *_ = (*needs, "scores")
        raise clash(key, other)
    if or_five := get(fields, "or_five", bool, False):
        check_beside(fields, "or_five", "alike")
    pattern = Pattern(
        face=number_in(fields, "face", 0),
        alike=numbers_in(fields, "alike", len(PLACES)),
        or_five=or_five,
        run=number_in(fields, "run", 0),
        faces=numbers_in(fields, "faces", len(FACES)),
        scores="all" if "face" in fields else _pay(fields),
        times=number_in(fields, "times", 1),
    )
    check_dice_fit("alike", sum(pattern.alike))
    check_dice_fit("faces", len(pattern.faces))
    return Box.of(name, pattern, own_id)


def _pay(fields: Fields) -> Pay:
    if not isinstance(fields.get("scores", ""), str):
        return number_in(fields, "scores", 0)
    if word_in(fields, "scores", ("all", "matched"), besides="a number") == "all":
        return "all"
    if "alike" not in fields:
        message = "'scores' can be \"matched\" only with 'alike'"
        raise YachtError(message, code="key-alone", key="scores", other="alike")
    return "matched"
