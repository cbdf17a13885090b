"""A solo game as a short code, for a friend to play the same dice. docs/saved-data.md has the format."""

import re
from io import BytesIO

from engine import (
    PLACES,
    RULES,
    Move,
    Player,
    Record,
    Roll,
    Score,
    Sheet,
    State,
    YachtError,
    daily_date,
)
from engine.built_in import is_built_in
from engine.fields import check_text
from game.platform import codes
from game.session.modes import is_among_friends
from game.session.players.seats import YOU

LONGEST_NAME = 12

_VERSION = 0
_BUILT_IN = ("yacht", "yacht-dice", "yatzy", "club-yacht", "plain-thirteen")
"""A code gives the place in this list, so it may only grow at its end. Other rules go in whole."""
_WHOLE = 0x0F
_HEX_SEED = 0x10
_HINTED = 0x20
_VERSION_SHIFT = 6
_KEEPS = [Roll(frozenset(p for p in PLACES if bits >> p - 1 & 1)) for bits in range(2 ** len(PLACES) - 1)]


def can_be_sent(record: Record) -> bool:
    """The first seat's dice depend on no other seat, so a game against a rival will do too."""
    alone = not is_among_friends(record.players)
    return alone and record.state.finished and not record.has_real_dice and not daily_date(record)


def sheets_by_turn(sent: Record) -> list[Sheet]:
    """List the sender's sheet at the start, and after each turn."""
    return [state.sheet for state in sent.states if not state.dice]


def code_for(record: Record) -> str:
    rules = record.rules
    seed = record.seed
    name = record.players[0].name
    known = is_built_in(rules) and rules.id in _BUILT_IN
    is_hex = re.fullmatch(r"(?:[0-9a-f]{2})+", seed)
    flags = _VERSION << _VERSION_SHIFT | _HINTED * record.hinted | _HEX_SEED * bool(is_hex)
    parts = [
        bytes.fromhex(seed) if is_hex else seed.encode(),
        b"" if name == YOU.name else _short(name).encode(),
        *([] if known else [codes.pack_rules(rules)]),
    ]
    body = bytes([flags | (_BUILT_IN.index(rules.id) if known else _WHOLE)])
    body += b"".join(map(_sized, parts)) + _packed_moves(record)
    return codes.encode(codes.CHALLENGE_PREFIX, body)


def mentions_challenge(message: str) -> bool:
    """Say whether pasted text is meant as a challenge. Rules called "Yacht vs Yatzy" are not."""
    if codes.find(codes.CHALLENGE_PREFIX, message):
        return True
    has_rules = codes.find(codes.RULES_PREFIX, message) or codes.quotes_rule_file(message)
    return codes.has_prefix(codes.CHALLENGE_PREFIX, message) and not has_rules


def challenge_in(message: str) -> Record:
    """Find a code in pasted text, and return the sender's game. Raises `YachtError`."""
    missing = YachtError("there is no challenge in the text", code="no-challenge")
    return _game_in(codes.decode(codes.CHALLENGE_PREFIX, message, missing))


def _short(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else name.split(" ")[0][:LONGEST_NAME]


def _sized(data: bytes) -> bytes:
    """Lead with the length: a byte of 255 for each 255, and a byte for the rest."""
    whole, rest = divmod(len(data), 255)
    return bytes([*[255] * whole, rest]) + data


def _read_sized(stream: BytesIO) -> bytes:
    size = 0
    while (byte := stream.read(1)) == b"\xff":
        size += 255
    return stream.read(size + int.from_bytes(byte))


def _choices(state: State) -> list[Move]:
    if not state.dice:
        return [Roll()]
    return [*(Score(box.id) for box in state.sheet.open_boxes), *(_KEEPS if state.rolls_left else ())]


def _packed_moves(record: Record) -> bytes:
    """The moves are the digits of one number, each in the base of how many choices there were."""
    number = 0
    for step in reversed([step for step in record.steps() if step.seat == 0]):
        choices = _choices(State.at(step.before))
        number = number * len(choices) + choices.index(step.move)
    return number.to_bytes(-(-number.bit_length() // 8))


def _game_in(body: bytes) -> Record:
    flags = body[0]
    stream = BytesIO(body[1:])
    if flags >> _VERSION_SHIFT > _VERSION or len(_BUILT_IN) <= flags & _WHOLE < _WHOLE:
        raise YachtError("the challenge is from a newer release", code="newer-challenge")
    try:
        seed = _read_sized(stream)
        name = check_text(_read_sized(stream).decode(), "the name")
        if flags & _WHOLE == _WHOLE:
            rules = codes.unpack_rules(_read_sized(stream))
        else:
            rules = RULES[_BUILT_IN[flags & _WHOLE]]
        text = check_text(seed.hex() if flags & _HEX_SEED else seed.decode(), "the seed")
        record = Record(rules, text, (Player(name),), hinted=bool(flags & _HINTED))
        number = int.from_bytes(stream.read())
        while not record.state.finished:
            number, digit = divmod(number, len(choices := _choices(record.state)))
            record = record.play(choices[digit])
    except (ValueError, RecursionError) as error:
        raise YachtError(
            f"the code holds no game that can be played: {error}", code="bad-challenge"
        ) from None
    return record
