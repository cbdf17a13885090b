"""A voyage as JSON data. Its boxes, charms and weather are written as in a rule file."""

import re
from collections.abc import Callable
from itertools import product
from typing import Any, TypeVar

from engine import RecordError, YachtError
from engine.charms_json import MOST_CHARMS, charm_from_json, charm_to_json
from engine.errors import quote
from engine.fields import Fields, check_text, entries_in, fields_of, get, get_text
from engine.record_json import USUAL_FORMAT, document_of, time_in
from engine.rule_keys import number_in
from engine.rules import slug
from engine.rules_json import box_from_json, box_to_json
from game.features.voyage.model.build import MOST_BOXES, Build, Kind, Line
from game.features.voyage.model.chart import Chart, Port
from game.features.voyage.model.record import Voyage
from game.features.voyage.model.stage import VoyageMove, read_move
from game.session.house_rules import pattern_of

T = TypeVar("T")

MOST_PORTS = 7
MOST_LIFEBUOYS = 5
MOST_FINDS = 100
MOST_MOVES = 1000
HIGHEST_GOAL = 5000
_OFFERED = 3
_ID = re.compile(r"[a-z0-9-]{1,40}")


def is_voyage(data: object) -> bool:
    """Return whether JSON data is one voyage's record, and not an ordinary game's record or an export."""
    return isinstance(data, dict) and "chart" in fields_of(data, "it")


def voyage_to_json(voyage: Voyage) -> Fields:
    chart = voyage.chart
    data = {
        "format": USUAL_FORMAT,
        "id": voyage.id,
        "player": voyage.player,
        "seed": voyage.seed,
        "started": voyage.started and voyage.started.isoformat(),
        "finished": voyage.finished and voyage.finished.isoformat(),
        "hinted": voyage.hinted,
        "moves": [str(move) for move in voyage.moves],
        "chart": {
            "sea": chart.sea,
            "boat": chart.boat,
            "lifebuoys": chart.lifebuoys,
            "sheet": [box_to_json(line.box) for line in chart.start.lines],
            "ports": [
                {"id": port.id, "goal": port.goal}
                | ({"weather": charm_to_json(port.weather)} if port.weather else {})
                for port in chart.ports
            ],
            "offers": [[kind.value for kind in kinds] for kinds in chart.offers],
            "boxes": [box_to_json(line.box) for line in chart.boxes],
            "charms": [charm_to_json(charm) for charm in chart.charms],
        },
    }
    return {key: value for key, value in data.items() if value is not None}


def voyage_from_json(data: object) -> Voyage:
    """Return the `Voyage` in JSON data, without checking that its moves are legal.

    Raises `RecordError` if the data is malformed.
    """
    try:
        fields = document_of(data, "a voyage")
        return Voyage(
            _chart(fields_of(fields.get("chart"), "'chart'")),
            get_text(fields, "seed"),
            _each(fields, "moves", _move, 0, MOST_MOVES),
            get_text(fields, "id", ""),
            get_text(fields, "player", ""),
            time_in(fields, "started"),
            time_in(fields, "finished"),
            get(fields, "hinted", bool, False),
        )
    except YachtError as error:
        raise RecordError.caused_by(error) from None


def _chart(fields: Fields) -> Chart:
    chart = Chart(
        _number(fields, "sea", 99),
        slug(get_text(fields, "boat")),
        _number(fields, "lifebuoys", MOST_LIFEBUOYS),
        Build(_each(fields, "sheet", _line, _OFFERED, MOST_BOXES)),
        _each(fields, "ports", _port, 2, MOST_PORTS),
        _each(fields, "boxes", _line, MOST_BOXES + _OFFERED, MOST_FINDS),
        _each(fields, "charms", charm_from_json, MOST_CHARMS + _OFFERED, MOST_FINDS),
        _each(fields, "offers", _kinds, 1, MOST_FINDS),
    )
    _check(chart)
    return chart


def _check(chart: Chart) -> None:
    """Validate a voyage's set-up as read from JSON, and raise `YachtError` if it could not be played.

    Finds need well-formed, distinct ids, and no mix of charms and weather may give an illegal number of
    rolls.
    """
    lines = {line.id: line for line in (*chart.start.lines, *chart.boxes)}
    ids = [line.id for line in chart.boxes] + [charm.id for charm in chart.charms]
    faces = [
        face for _id, face in {(e.id, e.pattern.face) for e in (*chart.start.lines, *chart.boxes)} if face
    ]
    for each in (*ids, *lines):
        if not _ID.fullmatch(each) or each.startswith(f"{Kind.BETTER}-"):
            rule = "an id is up to 40 of a-z, 0-9 and '-', and does not start with 'better-'"
            raise YachtError(f"the find {quote(each)} needs another 'id': {rule}", code="bad-id")
    if len(set(ids)) < len(ids) or len(set(faces)) < len(faces) or lines.keys() & ids[len(chart.boxes) :]:
        raise YachtError("two of its finds have the same id, or the same 'face'", code="twin-finds")
    by_rolls = sorted(chart.charms, key=lambda charm: charm.more_rolls)
    fewest = [charm for charm in by_rolls[:MOST_CHARMS] if charm.more_rolls < 0]
    most = [charm for charm in by_rolls[-MOST_CHARMS:] if charm.more_rolls > 0]
    for charms, weather in product((fewest, most), {port.weather for port in chart.ports}):
        Build(chart.start.lines, tuple(charms)).rules(weather)


def _each(fields: Fields, key: str, read: Callable[[Any], T], least: int, most: int) -> tuple[T, ...]:
    """Parse each item of the JSON list under ``key`` with the function ``read``, and return them as a tuple.

    Raises `YachtError` if the list's length is not between ``least`` and ``most``.
    """
    items = get(fields, key, list)
    if not least <= len(items) <= most:
        message = f"'{key}' must have from {least} to {most:,} entries, not {len(items):,}"
        raise YachtError(message, code="bad-count", key=key)
    return tuple(entries_in(items, key, read))


def _number(fields: Fields, key: str, high: int) -> int:
    return number_in(fields, key, None, range(1, high + 1))


def _line(item: object) -> Line:
    box = box_from_json(item)
    return Line(box.name, box.id, pattern_of(box))


def _port(item: object) -> Port:
    fields = fields_of(item, "a port")
    weather = charm_from_json(fields["weather"]) if "weather" in fields else None
    return Port(slug(get_text(fields, "id")), _number(fields, "goal", HIGHEST_GOAL), weather)


def _kinds(item: object) -> tuple[Kind, ...]:
    words = [slug(str(word)) for word in item] if isinstance(item, list) else []
    if len(words) != _OFFERED or not set(words) <= set(Kind):
        raise YachtError(f"an offer lists three of {', '.join(Kind)}, not {quote(item)}", code="unknown-word")
    return tuple(map(Kind, words))


def _move(item: object) -> VoyageMove:
    if not isinstance(item, str):
        raise YachtError(f"a move is text, not {quote(item)}", code="wrong-type")
    return read_move(check_text(item, "it"))
