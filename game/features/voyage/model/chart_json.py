"""A chart as JSON data. Its boxes, charms and weather are written as in a rule file."""

import re
from collections.abc import Callable, Iterable
from itertools import product
from typing import Any, TypeVar

from engine import YachtError
from engine.box_json import box_from_json, box_to_json
from engine.charms_json import MOST_CHARMS, charm_from_json, charm_to_json
from engine.errors import quote
from engine.fields import Fields, entries_in, fields_of, get, get_text
from engine.ids import slug
from engine.rule_keys import check_beside, number_in, word_in
from game.features.voyage.model.build import MOST_BOXES, Build, Kind, Line, VoyageCharm
from game.features.voyage.model.chart import Chart, Leg, Port
from game.features.voyage.model.items import Effect, Item
from game.features.voyage.model.market import Market
from game.session.house_rules import pattern_of

T = TypeVar("T")

MOST_PORTS = 15
MOST_LIFEBUOYS = 5
MOST_FINDS = 100
HIGHEST_GOAL = 5000
_LONGEST_VOYAGE = 7
_HIGHEST_PRICE = 100
_OFFERED = 3
_FREE_KINDS = (Kind.BOX, Kind.BETTER, Kind.CHARM)
_ID = re.compile(r"[a-z0-9-]{1,40}")
_NOT_IN_A_CHART = ("upper_steps", "order", "served_wins")
_NOT_IN_A_BOX = ("second_yacht", "served", "colour")
"""A find can replace the Yacht box, items change the dice and the rolls left, and a port's pips are plain."""
_CHARM_NUMBERS = {
    "price": range(_HIGHEST_PRICE + 1),
    "grows": range(-100, 101),
    "coins": range(-100, 101),
    "raises_goals": range(101),
}
"""The numbers that a voyage's charm may have besides a rule file's keys, and their limits."""


def chart_to_json(chart: Chart) -> Fields:
    market = chart.market
    return _without_blanks(
        {
            "sea": chart.sea,
            "boat": chart.boat,
            "lifebuoys": chart.lifebuoys,
            "sheet": [box_to_json(line.box) for line in chart.start.lines],
            "items": [*map(_item_to_json, chart.start.items)],
            "ports": [*map(_leg_to_json, chart.legs)],
            "length": chart.length < len(chart.legs) and chart.length,
            "offers": [[kind.value for kind in kinds] for kinds in chart.offers],
            "boxes": [box_to_json(line.box) for line in chart.boxes],
            "charms": [*map(_charm_to_json, chart.charms)],
            "market": market and market._asdict() | {"items": [*map(_item_to_json, market.items)]},
        }
    )


def chart_from_json(fields: Fields) -> Chart:
    """Return the chart in JSON data. Raises `YachtError` if it is malformed, or could not be played."""
    _refuse(key for key in _NOT_IN_A_CHART if key in fields)
    legs = each_in(fields, "ports", _leg, 2, MOST_PORTS)
    lengths = range(2, min(len(legs), _LONGEST_VOYAGE) + 1)
    check_beside(fields, "items", "market")
    items = each_in(fields, "items", _item, 1, 1) if "items" in fields else ()
    chart = Chart(
        _number(fields, "sea", 99),
        slug(get_text(fields, "boat")),
        _number(fields, "lifebuoys", MOST_LIFEBUOYS),
        Build(each_in(fields, "sheet", _line, _OFFERED, MOST_BOXES), (), items),
        legs,
        number_in(fields, "length", lengths[-1], lengths),
        each_in(fields, "boxes", _line, MOST_BOXES + _OFFERED, MOST_FINDS),
        each_in(fields, "charms", _charm, MOST_CHARMS + _OFFERED, MOST_FINDS),
        each_in(fields, "offers", _kinds, 1, MOST_FINDS),
        _market(fields_of(fields["market"], "'market'")) if "market" in fields else None,
    )
    _check(chart)
    return chart


def each_in(fields: Fields, key: str, read: Callable[[Any], T], least: int, most: int) -> tuple[T, ...]:
    """Parse each item of the JSON list under ``key`` with the function ``read``, and return them as a tuple.

    Raises `YachtError` if the list's length is not between ``least`` and ``most``.
    """
    items = get(fields, key, list)
    if not least <= len(items) <= most:
        message = f"'{key}' must have from {least} to {most:,} entries, not {len(items):,}"
        raise YachtError(message, code="bad-count", key=key)
    return tuple(entries_in(items, key, read))


def _check(chart: Chart) -> None:
    """Raise `YachtError` unless finds have well-formed, distinct ids, and every mix gives legal rules."""
    lines = {line.id: line for line in (*chart.start.lines, *chart.boxes)}
    others = [each.id for each in chart.charms]
    if chart.market:
        others += [*(item.id for item in chart.market.items), chart.market.spare_lifebuoy.id]
        others += [item.id for item in chart.start.items if item not in chart.market.items]
    ids = [line.id for line in chart.boxes] + others
    faces = [
        face for _id, face in {(e.id, e.pattern.face) for e in (*chart.start.lines, *chart.boxes)} if face
    ]
    for each in (*ids, *lines):
        if not _ID.fullmatch(each) or each.startswith(f"{Kind.BETTER}-"):
            rule = "an id is up to 40 of a-z, 0-9 and '-', and does not start with 'better-'"
            raise YachtError(f"the find {quote(each)} needs another 'id': {rule}", code="bad-id")
    if len(set(ids)) < len(ids) or len(set(faces)) < len(faces) or lines.keys() & others:
        raise YachtError("two of its finds have the same id, or the same 'face'", code="twin-finds")
    by_rolls = sorted(chart.charms, key=lambda charm: charm.rule.more_rolls)
    fewest = [charm for charm in by_rolls[:MOST_CHARMS] if charm.rule.more_rolls < 0]
    most = [charm for charm in by_rolls[-MOST_CHARMS:] if charm.rule.more_rolls > 0]
    weathers = {port.weather for leg in chart.legs for port in leg}
    by_change = {weather.more_rolls if weather else 0: weather for weather in weathers}
    for charms, weather in product((fewest, most), by_change.values()):
        Build(chart.start.lines, tuple(charms)).rules(weather)


def _without_blanks(fields: Fields) -> Fields:
    return {key: value for key, value in fields.items() if value}


def _number(fields: Fields, key: str, high: int) -> int:
    return number_in(fields, key, None, range(1, high + 1))


def _line(item: object) -> Line:
    box = box_from_json(item)
    pattern = pattern_of(box)
    _refuse(key for key in _NOT_IN_A_BOX for way in (pattern, *pattern.any) if getattr(way, key))
    return Line(box.name, box.id, pattern)


def _refuse(keys: Iterable[str]) -> None:
    """Raise `YachtError` for the first of some keys of a rule file, if there are any."""
    for key in keys:
        raise YachtError(f"a voyage cannot be played with '{key}'", code="not-for-a-voyage", key=key)


def _leg_to_json(leg: Leg) -> Fields:
    """Write the first port of a leg, with any other under the key "or"."""
    port, *others = leg
    hindrance = "creature" if port.has_creature else "weather"
    return _without_blanks(
        {
            "id": port.id,
            "goal": port.goal,
            hindrance: port.weather and charm_to_json(port.weather),
            "rich": port.is_rich,
            "or": others and _leg_to_json(tuple(others)),
        }
    )


def _leg(item: object) -> Leg:
    fields = fields_of(item, "a port")
    leg = (_port(fields), _port(fields_of(fields["or"], "'or'"))) if "or" in fields else (_port(fields),)
    if len({port.id for port in leg}) < len(leg):
        raise YachtError("the two ports of a fork have the same id", code="twin-ports")
    return leg


def _port(fields: Fields) -> Port:
    key = "creature" if "creature" in fields else "weather"
    return Port(
        slug(get_text(fields, "id")),
        _number(fields, "goal", HIGHEST_GOAL),
        charm_from_json(fields[key]) if key in fields else None,
        "creature" in fields,
        get(fields, "rich", bool, False),
    )


def _charm_to_json(charm: VoyageCharm) -> Fields:
    numbers = {key: getattr(charm, key) for key in _CHARM_NUMBERS}
    return charm_to_json(charm.rule) | _without_blanks({**numbers, "rare": charm.is_rare})


def _charm(item: object) -> VoyageCharm:
    fields = fields_of(item, "it")
    check_beside(fields, "grows", "adds")
    rule = {key: value for key, value in fields.items() if key not in (*_CHARM_NUMBERS, "rare")}
    numbers = {key: number_in(fields, key, 0, allowed) for key, allowed in _CHARM_NUMBERS.items()}
    return VoyageCharm(charm_from_json(rule), is_rare=get(fields, "rare", bool, False), **numbers)


def _item_to_json(item: Item) -> Fields:
    return _without_blanks(item._asdict() | {"effect": item.effect.value})


def _item(data: object) -> Item:
    fields = fields_of(data, "an item")
    effect = word_in(fields, "effect", [each for each in Effect if each is not Effect.LIFEBUOY])
    percent = number_in(fields, "percent", 0, range(51))
    return Item(
        slug(get_text(fields, "id")), Effect(effect), _number(fields, "price", _HIGHEST_PRICE), percent
    )


def _market(fields: Fields) -> Market:
    numbers = (_number(fields, key, _HIGHEST_PRICE) for key in Market._fields[1:])
    return Market(each_in(fields, "items", _item, 1, MOST_FINDS), *numbers)


def _kinds(item: object) -> tuple[Kind, ...]:
    words = [slug(str(word)) for word in item] if isinstance(item, list) else []
    if len(words) != _OFFERED or not set(words) <= set(_FREE_KINDS):
        message = f"an offer lists three of {', '.join(_FREE_KINDS)}, not {quote(item)}"
        raise YachtError(message, code="unknown-word")
    return tuple(map(Kind, words))
