"""One box of a rule file as JSON data."""

from engine.box import Box
from engine.dice import FACES, PLACES
from engine.errors import RulesError, YachtError
from engine.fields import Fields, fields_of, get
from engine.rule_keys import (
    check_beside,
    check_dice_fit,
    check_keys,
    clash,
    names_in,
    names_to_json,
    number_in,
    numbers_in,
    word_in,
)
from engine.scoring import Pattern, Pay

WAYS = range(2, 7)
"""How many patterns ``any`` may list."""
_BOX_KEYS = ("name", "id", *Pattern._fields)
_WAY_KEYS = ("alike", "or_five", "run", "faces", "colour")
_NEEDS = ("face", "alike", "run", "faces", "any")
_LOWER_ONLY = ("scores", "plus", "served")
_FACES_OF_A_COLOUR = 2


def box_to_json(box: Box, every_id: bool = False) -> Fields:
    if not box.pattern:
        message = f"{box.name} scores by a function, which cannot be written to a file"
        raise RulesError(message, code="scoring-function", box=box.name)
    return names_to_json(box.name, box.id, every_id) | _pattern_to_json(box.pattern, not box.face)


def _pattern_to_json(pattern: Pattern, with_scores: bool = False) -> Fields:
    data: Fields = {}
    for key, value in pattern._asdict().items():
        if value != Pattern._field_defaults[key] or (key == "scores" and with_scores):
            data[key] = list(value) if isinstance(value, tuple) else value
    return data | ({"any": list(map(_pattern_to_json, pattern.any))} if pattern.any else {})


def box_from_json(item: object) -> Box:
    fields = fields_of(item, "a box")
    check_keys(fields, _BOX_KEYS)
    name, own_id = names_in(fields)
    needs = _needs(fields)
    for key in _LOWER_ONLY:
        if "face" in fields and key in fields:
            raise clash("face", key)
    pattern = needs._replace(
        scores="all" if "face" in fields else _pay(fields, needs),
        times=number_in(fields, "times", 1),
        plus=number_in(fields, "plus", 0),
        served=number_in(fields, "served", 0),
        second_yacht=get(fields, "second_yacht", bool, False),
    )
    return Box.of(name, pattern, own_id)


def _needs(fields: Fields) -> Pattern:
    """Read the keys that say which dice fit."""
    kinds = [key for key in _NEEDS if key in fields]
    if len(kinds) > 1:
        raise clash(*kinds[:2])
    if or_five := get(fields, "or_five", bool, False):
        check_beside(fields, "or_five", "alike")
    colour = get(fields, "colour", bool, False)
    if colour and kinds and kinds != ["alike"]:
        raise clash("colour", kinds[0])
    pattern = Pattern(
        face=number_in(fields, "face", 0),
        alike=numbers_in(fields, "alike", len(PLACES)),
        or_five=or_five,
        run=number_in(fields, "run", 0),
        faces=numbers_in(fields, "faces", len(FACES)),
        colour=colour,
        any=_ways(get(fields, "any", list)) if "any" in fields else (),
    )
    check_dice_fit("alike", sum(pattern.alike))
    check_dice_fit("faces", len(pattern.faces))
    if colour and len(pattern.alike) > _FACES_OF_A_COLOUR and not or_five:
        message = f"no dice fit: 'alike' asks for {len(pattern.alike)} faces, and a 'colour' has two"
        raise YachtError(message, code="colour-faces", key="colour", other="alike")
    return pattern


def _ways(items: list[object]) -> tuple[Pattern, ...]:
    if len(items) not in WAYS:
        message = f"'any' must list from {WAYS[0]} to {WAYS[-1]} patterns, not {len(items)}"
        raise YachtError(message, code="pattern-count", key="any", low=WAYS[0], high=WAYS[-1])
    ways = []
    for number, item in enumerate(items, 1):
        try:
            ways.append(_way(fields_of(item, "it")))
        except YachtError as error:
            error.facts.setdefault("key", "any")
            raise YachtError.caused_by(error, f"pattern {number} of 'any'") from None
    return tuple(ways)


def _way(fields: Fields) -> Pattern:
    check_keys(fields, _WAY_KEYS)
    if (way := _needs(fields)) == Pattern():
        raise YachtError("it needs 'alike', 'run', 'faces' or 'colour'", code="empty-pattern")
    return way


def _pay(fields: Fields, needs: Pattern) -> Pay:
    if not isinstance(fields.get("scores", ""), str):
        return number_in(fields, "scores", 0)
    if word_in(fields, "scores", ("all", "matched"), besides="a number") == "all":
        return "all"
    if not all(way.alike for way in needs.ways):
        where = " in every pattern of 'any'" if needs.any else ""
        message = f"'scores' can be \"matched\" only with 'alike'{where}"
        raise YachtError(message, code="key-alone", key="scores", other="alike")
    return "matched"
