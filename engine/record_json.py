"""A record as JSON data. Keys and ids are read in any letter case."""

from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime
from functools import lru_cache
from itertools import repeat

from engine.built_in import RULES, YACHT, is_built_in, rules_named
from engine.errors import RecordError, YachtError, quote
from engine.fields import Fields, check_text, fields_of, get, get_text
from engine.ids import slug
from engine.moves import Join, Leave, Move, RealDice, TakeTurn, Write, as_move
from engine.record import PERSON, Mode, Player, Record, are_real_dice
from engine.rule_keys import LIMITS
from engine.rules import Rules
from engine.rules_json import MOST_BOXES, rules_from_json, rules_to_json

FORMAT = 4
"""The newest format. Every older one is read too."""
USUAL_FORMAT = 2
"""The format of a record that has nothing which needs a newer one, so that older releases can read it."""
HEAD_STARTS = range(10_000)
MAX_SEATS = 100
YEARS = range(1900, 9000)

_MOST_MOVES = MAX_SEATS * MOST_BOXES * (LIMITS["rolls"][-1] + 1)
_TIMES = "started", "finished", "corrected", "head_starts_changed", "set_aside", "put_back"
_MOVES_SINCE_FORMAT_3 = frozenset([Write, TakeTurn, Join, Leave])

OTHER_KIND_NAMES = {"human": PERSON, "player": PERSON, "minnow": "gentle", "orca": "champion"}
"""What people write for a player's ``kind``, and the id that it stands for."""


def record_to_json(record: Record) -> Fields:
    data = {
        "format": _format_for(record),
        "id": record.id,
        "rules": rules_to_field(record.rules),
        "seed": record.seed,
        "mode": record.mode.value,
        **{key: time.isoformat() for key in _TIMES if (time := getattr(record, key))},
        "replaces": sorted(record.replaces) or None,
        "hinted": record.hinted,
        "party": record.party,
        "stand_in": sorted(ply + 1 for ply in record.stand_in) or None,
        "players": [_seat_to_json(record, seat) for seat in range(len(record.players))],
        "moves": [move.text for move in record.moves],
        "challenge": record.challenge and _challenge_to_json(record.challenge),
    }
    return {key: value for key, value in data.items() if value is not None}


def _format_for(record: Record) -> int:
    if record.has_real_dice and any(isinstance(move, RealDice) and move.first for move in record.moves):
        return 4
    has_new_moves = not _MOVES_SINCE_FORMAT_3.isdisjoint(map(type, record.moves))
    return 3 if has_new_moves or record.head_starts or record.set_aside else USUAL_FORMAT


def _seat_to_json(record: Record, seat: int) -> Fields:
    data: Fields = record.players[seat]._asdict()
    if record.player_ids and record.player_ids[seat]:
        data["id"] = record.player_ids[seat]
    if seat in record.hinted_seats:
        data["hinted"] = True
    if head_start := record.head_start(seat):
        data["head_start"] = head_start
    return data


def _challenge_to_json(sent: Record) -> Fields:
    return {"name": sent.players[0].name, "hinted": sent.hinted, "moves": [str(move) for move in sent.moves]}


def record_from_json(data: object) -> Record:
    """Read a record and check its every move. Raises `RecordError` with the cause."""
    record = unplayed_record(data)
    record.states  # noqa: B018 - replaying is what checks the moves
    return record


def unplayed_record(data: object) -> Record:
    """Read a record and check all but that its moves are legal, which takes ten times as long."""
    try:
        fields = document_of(data, "a game record")
        rules, seats = _rules(fields), _seats(get(fields, "players", list))
        moves = _moves(get(fields, "moves", list), rules)
        seed = get_text(fields, "seed", "" if are_real_dice(moves, "") else None)
        hinted_seats = frozenset(seat for seat, each in enumerate(seats) if each.get("hinted") is True)
        record = Record(
            rules=rules,
            seed=seed,
            players=tuple(Player(get_text(s, "name"), _kind(get_text(s, "kind", PERSON))) for s in seats),
            moves=moves,
            id=get_text(fields, "id", "") or None,
            mode=_mode(get_text(fields, "mode", Mode.FREE)),
            started=time_in(fields, "started"),
            finished=time_in(fields, "finished"),
            hinted=get(fields, "hinted", bool, False) or bool(hinted_seats),
            hinted_seats=hinted_seats,
            player_ids=_player_ids(seats),
            corrected=time_in(fields, "corrected"),
            challenge=_challenge(fields["challenge"], rules, seed) if "challenge" in fields else None,
            replaces=_digests(get(fields, "replaces", list, [])),
            head_starts=_head_starts(seats),
            head_starts_changed=time_in(fields, "head_starts_changed"),
            set_aside=time_in(fields, "set_aside"),
            put_back=time_in(fields, "put_back"),
            party=get_text(fields, "party", "") or None,
            stand_in=_stand_in(get(fields, "stand_in", list, []), len(moves)),
        )
    except YachtError as error:
        raise RecordError.caused_by(error) from None
    if record.mode is Mode.DAILY and daily_date(record) is None:
        raise RecordError("a daily is solo Yacht whose seed is a date, as YYYY-MM-DD", code="bad-daily")
    if record.challenge and record.head_starts:
        raise RecordError("a challenge is answered with no head start", code="bad-challenge")
    if record.challenge and (len(record.players) > 1 or record.has_real_dice or daily_date(record)):
        raise RecordError("a challenge is answered alone, on its own dice", code="bad-challenge")
    if record.party and (len(record.players) > 1 or record.has_real_dice or daily_date(record)):
        raise RecordError("a game of a 'party' has one player, and the party's dice", code="bad-party")
    return record


def daily_date(record: Record) -> date | None:
    """Return the day whose dice a daily, or a practice run of one, was played on."""
    if record.mode not in (Mode.DAILY, Mode.PRACTICE) or record.rules is not YACHT or len(record.players) > 1:
        return None
    try:
        day = date.fromisoformat(record.seed)
    except ValueError:
        return None
    return day if day.isoformat() == record.seed and not record.has_real_dice else None


def rules_to_field(rules: Rules) -> str | Fields:
    """Give a built-in rule set as its id, and any other whole. One that no file can hold has only its id."""
    if is_built_in(rules) or not all(box.pattern for box in rules.boxes):
        return rules.id
    whole = rules_to_json(rules)
    return rules.id if rules.id in RULES and whole == rules_to_json(RULES[rules.id]) else whole


def _rules(fields: Fields) -> Rules:
    if not isinstance(fields.get("rules"), dict):
        return rules_named(get_text(fields, "rules"))
    try:
        return rules_from_json(fields["rules"])
    except YachtError as error:
        raise RecordError.caused_by(error, "'rules'") from None


def document_of(data: object, what: str) -> Fields:
    fields = fields_of(data, what)
    version = get(fields, "format", int)
    if version > FORMAT:
        raise RecordError(
            f"format {quote(version)} is from a newer release; this one reads up to format {FORMAT}",
            code="newer-format",
        )
    if version < 1:
        raise RecordError(f"there is no format {quote(version)}", code="unknown-format")
    return fields


def _seats(items: list[object]) -> list[Fields]:
    if not 1 <= len(items) <= MAX_SEATS:
        raise RecordError(
            f"'players' must list from 1 to {MAX_SEATS} players, not {len(items)}", code="seat-count"
        )
    return [fields_of(item, "a player") for item in items]


def _player_ids(seats: list[Fields]) -> tuple[str | None, ...]:
    """Records from elsewhere may number their players. Only text is taken for an id."""
    ids = tuple(get_text(seat, "id") if isinstance(seat.get("id"), str) else None for seat in seats)
    return ids if any(ids) else ()


def _head_starts(seats: list[Fields]) -> tuple[int, ...]:
    starts = tuple(get(seat, "head_start", int, 0) for seat in seats)
    for points in starts:
        if points not in HEAD_STARTS:
            message = f"'head_start' must be from 0 to {HEAD_STARTS[-1]}, not {quote(points)}"
            raise RecordError(message, code="bad-head-start", key="head_start")
    return starts if any(starts) else ()


def _stand_in(numbers: list[object], moves: int) -> frozenset[int]:
    plies = set()
    for number in numbers:
        if type(number) is not int or not 1 <= number <= moves:
            message = f"'stand_in' must list moves by their numbers, from 1 to {moves}, not {quote(number)}"
            raise RecordError(message, code="bad-stand-in", key="stand_in")
        plies.add(number - 1)
    return frozenset(plies)


def _challenge(data: object, rules: Rules, seed: str) -> Record:
    try:
        fields = fields_of(data, "it")
        moves, hinted = _moves(get(fields, "moves", list), rules), get(fields, "hinted", bool, False)
        sent = Record(rules, seed, (Player(get_text(fields, "name")),), moves, hinted=hinted)
        if sent.has_real_dice or not sent.state.finished:
            raise RecordError("it must be a whole game on the record's seed", code="bad-challenge")
    except YachtError as error:
        raise RecordError.caused_by(error, "'challenge'") from None
    return replace(sent)  # without its states, which a large import has no room for


def _digests(items: list[object]) -> frozenset[str]:
    return frozenset(get_text({"replaces": item}, "replaces") for item in items)


def _kind(text: str) -> str:
    kind = slug(text) or PERSON
    return OTHER_KIND_NAMES.get(kind, kind)


def _moves(items: list[object], rules: Rules) -> tuple[Move, ...]:
    if len(items) > _MOST_MOVES:
        raise RecordError(f"'moves' lists {len(items)} moves, more than any game has", code="too-long")
    with suppress(YachtError, TypeError, AttributeError):  # the loop below names the move at fault
        return tuple(map(_move, items, repeat(rules)))
    moves = []
    for number, item in enumerate(items, 1):
        try:
            if not isinstance(item, str):
                raise RecordError(f"a move is text, not {quote(item)}", code="wrong-type")
            moves.append(_move(item, rules))
        except YachtError as error:
            raise RecordError.caused_by(error, f"move {number}") from None
    return tuple(moves)


@lru_cache(maxsize=512)
def _move(text: str, rules: Rules) -> Move:
    check_text(text.removeprefix("score "), "it")
    return as_move(text, rules)


def _mode(text: str) -> Mode:
    try:
        return Mode(slug(text))
    except ValueError:
        raise RecordError(
            f"unknown mode {quote(text)}; choose from {', '.join(Mode)}", code="unknown-mode"
        ) from None


def time_in(fields: Fields, key: str) -> datetime | None:
    text = get_text(fields, key, "").strip()
    if not text:
        return None
    try:
        moment = datetime.fromisoformat(text.upper())
        if moment.tzinfo and moment.year in YEARS:
            return moment
    except ValueError:
        pass
    raise RecordError(
        f"'{key}' must be a time with its offset, like 2026-12-25T09:30+01:00, not {quote(text)}",
        code="bad-time",
        key=key,
    )
