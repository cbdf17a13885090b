"""A voyage as JSON data."""

from engine import RecordError, YachtError
from engine.errors import quote
from engine.fields import Fields, check_text, fields_of, get, get_text
from engine.record_json import USUAL_FORMAT, document_of, time_in
from game.features.voyage.model.chart_json import chart_from_json, chart_to_json, each_in
from game.features.voyage.model.moves import VoyageMove, read_move
from game.features.voyage.model.record import Voyage

MOST_MOVES = 5000
_FORMAT_WITH_MARKET = 3


def is_voyage(data: object) -> bool:
    """Return whether JSON data is one voyage's record, and not an ordinary game's record or an export."""
    return isinstance(data, dict) and "chart" in fields_of(data, "it")


def voyage_to_json(voyage: Voyage) -> Fields:
    data = {
        "format": _FORMAT_WITH_MARKET if voyage.chart.market else USUAL_FORMAT,
        "id": voyage.id,
        "player": voyage.player,
        "seed": voyage.seed,
        "started": voyage.started and voyage.started.isoformat(),
        "finished": voyage.finished and voyage.finished.isoformat(),
        "hinted": voyage.hinted,
        "moves": [str(move) for move in voyage.moves],
        "chart": chart_to_json(voyage.chart),
    }
    return {key: value for key, value in data.items() if value is not None}


def voyage_from_json(data: object) -> Voyage:
    """Return the `Voyage` in JSON data, without checking that its moves are legal.

    Raises `RecordError` if the data is malformed.
    """
    try:
        fields = document_of(data, "a voyage")
        return Voyage(
            chart_from_json(fields_of(fields.get("chart"), "'chart'")),
            get_text(fields, "seed"),
            each_in(fields, "moves", _move, 0, MOST_MOVES),
            get_text(fields, "id", ""),
            get_text(fields, "player", ""),
            time_in(fields, "started"),
            time_in(fields, "finished"),
            get(fields, "hinted", bool, False),
        )
    except YachtError as error:
        raise RecordError.caused_by(error) from None


def _move(item: object) -> VoyageMove:
    if not isinstance(item, str):
        raise YachtError(f"a move is text, not {quote(item)}", code="wrong-type")
    return read_move(check_text(item, "it"))
