"""The players of a backup as JSON data: their profiles, and the links between them."""

from collections.abc import Iterable

from engine import YachtError
from engine.fields import Fields, fields_of, get, get_text
from game.session.players.enrolment import PLAYER_ID
from game.session.players.household import Household, numbered
from game.session.players.profiles import FIELDS, GUESSED, Choice, Link, Profile

_LARGEST = {int: 100_000, float: 1e12}


def players_to_json(household: Household) -> list[Fields]:
    """Return a JSON object for each person in a household, for the ``players`` list of an export.

    The object for someone who was merged from several players includes each of their profiles.
    """
    entries = []
    for person in household.everyone:
        combined = household.combined[person.id][0]
        entry = _profile_to_json(combined, person.name) | {"removed": person.removed, "also": person.also}
        if person.also:
            members = (household.profiles[each] for each in (person.id, *person.also))
            entry["profiles"] = [_profile_to_json(each, numbered(each.name, each.number)) for each in members]
        entries.append(entry)
    return entries


def _profile_to_json(profile: Profile, shown_name: str) -> Fields:
    data: Fields = {"id": profile.id} | {field: profile.choices[field].value for field in FIELDS}
    if shown_name != profile.name:
        data |= {"name": shown_name, "own_name": profile.name}
    changes = {field: profile.choices[field].changed for field in FIELDS}
    return data | {"changed": profile.changed, "changes": changes}


def player_from_json(entry: Fields) -> tuple[list[Profile], list[Link]]:
    """Parse one item of an export's ``players`` list, and return its profiles and links.

    An id that is listed under ``also`` with no profile gets a copy of the main profile, and a link to it.
    """
    lead = _profile(entry)
    members = [_profile(fields_of(each, "a profile")) for each in get(entry, "profiles", list, [])] or [lead]
    bare_ids = sorted({*map(_checked_id, get(entry, "also", list, []))} - {each.id for each in members})
    values = [lead.choices[field].value for field in FIELDS]
    members += [Profile.of(each, values, GUESSED) for each in bare_ids]
    removed = get(entry, "removed", bool, False)
    links = [Link(0, True, each, lead.id) for each in bare_ids]
    return [each._replace(removed=removed) for each in members], links


def _profile(fields: Fields) -> Profile:
    person_id = _checked_id(get_text(fields, "id"))
    shown_name = get_text(fields, "name").strip()
    if not shown_name:
        raise YachtError("'name' is empty", code="empty-text", key="name")
    name, number = _split(shown_name, get_text(fields, "own_name", "").strip())
    values = name, *(get_text(fields, key, "").lower() for key in FIELDS[1:])
    changed = number_in({"changed": 0} | fields, "changed", float)
    changes = dict.fromkeys(FIELDS, changed) | fields_of(fields.get("changes", {}), "'changes'")
    times = [float(number_in(changes, field, float)) for field in FIELDS]
    if changed > max(times):  # the entry has been edited, and says only when
        times = [changed] * len(FIELDS)
    return Profile(person_id, dict(zip(FIELDS, map(Choice, times, values), strict=True)), number)


def _split(shown_name: str, own_name: str) -> tuple[str, int]:
    """Split a displayed name into the chosen name and any added number: "Ana 2" gives ("Ana", 2).

    The number is 0 if the whole name is the chosen one.
    """
    digits = shown_name.rpartition(" ")[2]
    if own_name and digits.isdecimal() and len(digits) < 9 and shown_name == numbered(own_name, int(digits)):
        return own_name, int(digits)
    return shown_name, 0


def links_to_json(links: Iterable[Link]) -> list[Fields]:
    return [link._asdict() for link in links]


def link_from_json(entry: Fields) -> Link:
    merged = _checked_id(get_text(entry, "merged"))
    kept = _checked_id(get_text(entry, "kept"))
    return Link(number_in(entry, "changed", float), get(entry, "same", bool), merged, kept)


def _checked_id(value: object) -> str:
    if not isinstance(value, str) or not PLAYER_ID.fullmatch(value):
        raise YachtError("an id is up to 64 letters, digits and hyphens", code="bad-id")
    return value


def number_in(fields: Fields, key: str, kind: type) -> float:
    """Return an integer or a timestamp from a JSON object. Raises `YachtError` if it is out of range."""
    value = fields.get(key)
    number = value if kind is float and isinstance(value, float) else get(fields, key, int)
    if not abs(number) <= _LARGEST[kind]:  # so written that NaN fails too
        raise YachtError(f"'{key}' is out of range", code="bad-number", key=key)
    return number
