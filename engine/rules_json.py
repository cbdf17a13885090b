"""A rule set as JSON data: the rule file. Keys and words are read in any letter case."""

import json
from weakref import WeakValueDictionary

from engine.box import Box, Family
from engine.box_json import box_from_json, box_to_json
from engine.charms_json import bends_in, charm_to_json, more_rolls
from engine.dice import ROLLS_PER_TURN
from engine.errors import RulesError, YachtError, quote
from engine.fields import Fields, fields_of, get, whole
from engine.ids import as_typed
from engine.rule_keys import (
    LIMITS,
    check_beside,
    check_keys,
    clash,
    names_in,
    names_to_json,
    naming,
    number_in,
    word_in,
)
from engine.rules import BonusStep, Joker, Order, Rules

MOST_BOXES = 15
MOST_STEPS = 3
_RULES_KEYS = (
    "name",
    "id",
    "boxes",
    "rolls",
    "upper_target",
    "upper_bonus",
    "upper_steps",
    "yacht_bonus",
    "joker",
    "order",
    "served_wins",
    "charms",
    "weather",
)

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
        "upper_steps": rules.upper_bonus and list(map(list, rules.upper_steps)),
        "yacht_bonus": rules.yacht_bonus,
        "joker": rules.joker is not Joker.NONE and rules.joker.value,
        "order": rules.order is not Order.ANY and rules.order.value,
        "served_wins": rules.served_wins,
        "boxes": [box_to_json(box, every_id) for box in rules.boxes],
        "charms": [charm_to_json(charm, every_id) for charm in rules.charms],
        "weather": rules.weather and charm_to_json(rules.weather, every_id),
    }
    return {key: value for key, value in data.items() if value}


def _rules(fields: Fields) -> Rules:
    check_keys(fields, _RULES_KEYS)
    name, own_id = names_in(fields)
    for key, other in (("upper_target", "upper_bonus"), ("upper_bonus", "upper_target")):
        check_beside(fields, key, other)
    joker = Joker(word_in(fields, "joker", list(Joker), Joker.NONE))
    order = Order(word_in(fields, "order", list(Order), Order.ANY))
    if order is Order.DOWN and joker is not Joker.NONE:
        raise clash("order", "joker")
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
        upper_steps=_steps(fields),
        order=order,
        served_wins=get(fields, "served_wins", bool, False),
    )
    if not rules.yacht_box and (joker is not Joker.NONE or rules.yacht_bonus):
        key = "yacht_bonus" if joker is Joker.NONE else "joker"
        raise _no_yacht_box(key)
    return rules


def _no_yacht_box(key: str) -> YachtError:
    return YachtError(f"'{key}' needs a Yacht box: one with \"alike\": [5]", code="no-yacht-box", key=key)


def _steps(fields: Fields) -> tuple[BonusStep, ...]:
    if not (items := get(fields, "upper_steps", list, [])):
        return ()
    check_beside(fields, "upper_steps", "upper_target")
    limits = BonusStep(LIMITS["upper_target"][-1], LIMITS["upper_bonus"][-1])
    steps = [BonusStep(number_in(fields, "upper_target", None), number_in(fields, "upper_bonus", None))]
    for item in items:
        match list(map(whole, item)) if isinstance(item, list) else item:
            case [int(target), int(bonus)] if (
                len(steps) <= MOST_STEPS
                and steps[-1].target < target <= limits.target
                and steps[-1].bonus < bonus <= limits.bonus
            ):
                steps.append(BonusStep(target, bonus))
            case _:
                message = (
                    f"'upper_steps' must list up to {MOST_STEPS} of [target, bonus], each above the last in"
                    f" both and at most [{limits.target}, {limits.bonus}], not {quote(items)}"
                )
                facts = {"key": "upper_steps", "high": MOST_STEPS, **limits._asdict()}
                raise YachtError(message, code="bad-steps", **facts)
    return tuple(steps[1:])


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
    yacht_box = next((box for box in boxes if box.family is Family.YACHT), None)
    for number, (item, box) in enumerate(zip(items, boxes, strict=True), 1):
        with naming("box", number, item):
            _check_second_yacht(box, yacht_box)
    return tuple(boxes)


def _check_second_yacht(box: Box, yacht_box: Box | None) -> None:
    if box.needs_a_yacht and not yacht_box:
        raise _no_yacht_box("second_yacht")
    if box.needs_a_yacht and box is yacht_box:
        message = "'second_yacht' cannot be on the Yacht box, which is the first with \"alike\": [5]"
        raise YachtError(message, code="first-yacht", key="second_yacht")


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
