"""Charms and weather as JSON data. Weather is written just as a charm is."""

from engine.charms import KINDS, Charm, Charms
from engine.dice import FACES, PLACES
from engine.errors import YachtError
from engine.fields import Fields, fields_of, get
from engine.ids import slug
from engine.rule_keys import (
    check_beside,
    check_dice_fit,
    check_keys,
    clash,
    names_in,
    names_to_json,
    naming,
    number_in,
    numbers_in,
)

MOST_CHARMS = 3
_COUNTS, _CONDITIONS, _PAYS = ("each", "unused_rolls"), ("alike", "run", "only"), ("adds", "times")


def bends_in(fields: Fields) -> tuple[Charms, Charm | None]:
    """Read a rule set's charms and its weather."""
    items = get(fields, "charms", list, [])
    if len(items) > MOST_CHARMS:
        message = f"'charms' must list at most {MOST_CHARMS} charms, not {len(items)}"
        raise YachtError(message, code="charm-count", key="charms", high=MOST_CHARMS)
    charms = []
    for number, item in enumerate(items, 1):
        with naming("charm", number, item):
            charms.append(charm_from_json(item))
    with naming("weather", 1, fields.get("weather")):
        return tuple(charms), charm_from_json(fields["weather"]) if "weather" in fields else None


def more_rolls(charms: Charms) -> int:
    return sum(charm.more_rolls for charm in charms)


def charm_from_json(item: object) -> Charm:
    fields = fields_of(item, "it")
    check_keys(fields, Charm._fields)
    name, own_id = names_in(fields)
    charm = Charm(
        name,
        own_id or slug(name),
        more_rolls=number_in(fields, "more_rolls", 0),
        loaded=numbers_in(fields, "loaded", len(FACES)),
        shift=number_in(fields, "shift", 0),
        flip=get(fields, "flip", bool, False),
        wild=number_in(fields, "wild", 0),
        blank=number_in(fields, "blank", 0),
        each=number_in(fields, "each", 0),
        unused_rolls=get(fields, "unused_rolls", bool, False),
        alike=numbers_in(fields, "alike", len(PLACES)),
        run=number_in(fields, "run", 0),
        only=tuple(sorted(set(numbers_in(fields, "only", len(FACES))))),
        zero=number_in(fields, "zero", 0),
        halves_best=get(fields, "halves_best", bool, False),
        adds=number_in(fields, "adds", 0),
        times=number_in(fields, "times", 1),
        spoils=number_in(fields, "spoils", 0),
        drops_highest=get(fields, "drops_highest", bool, False),
        least=number_in(fields, "least", 0),
        cap=number_in(fields, "cap", 0),
    )
    _check(charm)
    return charm


def charm_to_json(charm: Charm, every_id: bool = False) -> Fields:
    return names_to_json(charm.name, charm.id, every_id) | {
        key: list(value) if isinstance(value, tuple) else value for key, value in charm.effect.items()
    }


def _check(charm: Charm) -> None:
    effect = charm.effect
    kinds, pays = ([key for key in keys if key in effect] for keys in (KINDS, _PAYS))
    if not effect:
        raise YachtError("it has no key that changes the game", code="idle-charm")
    for keys in (kinds, pays):
        if len(keys) > 1:
            raise clash(*keys[:2])
    for kind in kinds:
        if kind in _COUNTS or (kind in _CONDITIONS and not pays):
            check_beside(effect, kind, "adds")
        elif pays and kind not in _CONDITIONS:
            raise clash(kind, pays[0])
    if charm.loaded and len(charm.loaded) != len(FACES):
        raise YachtError("'loaded' must list six faces: what 1 to 6 become", code="six-faces", key="loaded")
    check_dice_fit("alike", sum(charm.alike))
