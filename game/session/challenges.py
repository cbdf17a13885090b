"""Challenge codes: a finished game packed into short text, so that a friend can play the same dice.

docs/saved-data.md has the format.
"""

import re
from collections.abc import Iterable
from io import BytesIO

from engine import PLACES, RULES, Move, Player, Record, Roll, Score, Sheet, State, YachtError, daily_date
from engine.built_in import is_built_in
from engine.fields import check_text
from game.platform import codes
from game.session.modes import is_among_friends
from game.session.players.seats import YOU

LONGEST_NAME = 12

_VERSION = 0
_BUILT_IN_IDS = (
    *("yacht", "yacht-dice", "yatzy", "club-yacht", "plain-thirteen"),
    *("generala", "colours", "forced-yatzy"),
)
"""The ids of the rule sets that a code names by index. Other rules are written into the code in full.

Codes depend on the order, so this may grow only at its end.
"""
_RULES_IN_FULL = 0x0F
"""The bit mask of the rule set's index in a challenge code's first byte.

As an index, this value means that the code holds the whole rule set.
"""

_HEX_SEED = 0x10
_HINTED = 0x20
_VERSION_SHIFT = 6
_REROLLS = [Roll(frozenset(p for p in PLACES if bits >> p - 1 & 1)) for bits in range(2 ** len(PLACES) - 1)]
"""Every roll that can follow the first, one for each set of held dice, in the order that codes use."""


def can_be_challenge(record: Record) -> bool:
    """Return whether a game can be sent as a challenge.

    It must be one person's finished game, and neither a daily nor played with real dice. A game against a
    rival will do, since the first seat's dice depend on no other seat, unless a first roll won it early.
    """
    alone = not is_among_friends(record.players)
    is_whole = record.state.finished and record.state.served_winner is None
    return alone and is_whole and not record.has_real_dice and not daily_date(record)


def answered_by(sent: Record, games: Iterable[Record]) -> Record | None:
    """Return the game that a code replies to, among this computer's games on its dice, or None.

    A code does not say whether it is a reply. It is taken for one if its dice were first played here, in a
    game that answered no challenge, unless it is that game's own code.
    """
    originals = [game for game in games if can_be_challenge(game) and not game.challenge]
    if any(_is_code_of(game, sent) for game in originals):
        return None
    return next(iter(originals), None)


def sheets_by_turn(sent: Record) -> list[Sheet]:
    """List the score sheets of a challenge's sender: the blank one, then the sheet after each turn."""
    return [state.sheet for state in sent.states if not state.dice]


def code_for(record: Record) -> str:
    """Pack a game's rules and seed, and its first player's name and moves, into a challenge code."""
    rules = record.rules
    seed = record.seed
    name = record.players[0].name
    is_listed = is_built_in(rules) and rules.id in _BUILT_IN_IDS
    is_hex = re.fullmatch(r"(?:[0-9a-f]{2})+", seed)
    flags = _VERSION << _VERSION_SHIFT | _HINTED * record.hinted | _HEX_SEED * bool(is_hex)
    parts = [
        bytes.fromhex(seed) if is_hex else seed.encode(),
        b"" if name == YOU.name else _short_name(name).encode(),
        *([] if is_listed else [codes.pack_rules(rules)]),
    ]
    body = bytes([flags | (_BUILT_IN_IDS.index(rules.id) if is_listed else _RULES_IN_FULL)])
    body += b"".join(map(_length_prefixed, parts)) + _packed_moves(record)
    return codes.encode(codes.CHALLENGE_PREFIX, body)


def mentions_challenge(message: str) -> bool:
    """Return whether pasted text seems to hold a challenge code, even a mistyped one.

    Shared rules whose name merely looks like the code's prefix, such as "Yacht vs Yatzy", give False.
    """
    if codes.find(codes.CHALLENGE_PREFIX, message):
        return True
    has_rules = codes.find(codes.RULES_PREFIX, message) or codes.quotes_rule_file(message)
    return codes.has_prefix(codes.CHALLENGE_PREFIX, message) and not has_rules


def challenge_in(message: str) -> Record:
    """Decode the challenge code in pasted text, and return the sender's game as a record.

    Raises `YachtError` if the text has no valid code.
    """
    missing = YachtError("there is no challenge in the text", code="no-challenge")
    return _unpack_game(codes.decode(codes.CHALLENGE_PREFIX, message, missing))


def _is_code_of(game: Record, sent: Record) -> bool:
    """Return whether a decoded challenge has a game's moves, and either its player's name or none."""
    is_theirs = sent.players[0].name in ("", _short_name(game.players[0].name))
    return is_theirs and _packed_moves(game) == _packed_moves(sent)


def _short_name(name: str) -> str:
    """Return a name that fits in a challenge code: the whole name, or else its first word, cut to fit."""
    return name if len(name) <= LONGEST_NAME else name.split(" ")[0][:LONGEST_NAME]


def _length_prefixed(data: bytes) -> bytes:
    """Prefix data with its length: a byte of 255 for each whole 255, and then a byte for the rest."""
    whole, rest = divmod(len(data), 255)
    return bytes([*[255] * whole, rest]) + data


def _read_length_prefixed(stream: BytesIO) -> bytes:
    """Read data that `_length_prefixed` has written."""
    size = 0
    while (byte := stream.read(1)) == b"\xff":
        size += 255
    return stream.read(size + int.from_bytes(byte))


def _move_choices(state: State) -> list[Move]:
    """List the possible next moves in a fixed order, so that a challenge code can store each by index."""
    if not state.dice:
        return [Roll()]
    return [*(Score(box.id) for box in state.sheet.next_boxes), *(_REROLLS if state.rolls_left else ())]


def _packed_moves(record: Record) -> bytes:
    """Encode the first seat's moves as the bytes of one large integer.

    Each move is one digit: its index in `_move_choices`, with the length of that list as the base.
    """
    number = 0
    for step in reversed([step for step in record.steps() if step.seat == 0]):
        choices = _move_choices(State.at(step.before))
        number = number * len(choices) + choices.index(step.move)
    return number.to_bytes(-(-number.bit_length() // 8))


def _unpack_game(body: bytes) -> Record:
    """Replay the game in a decoded challenge. Raises `YachtError` if it is invalid or too new."""
    flags = body[0]
    stream = BytesIO(body[1:])
    if flags >> _VERSION_SHIFT > _VERSION or len(_BUILT_IN_IDS) <= flags & _RULES_IN_FULL < _RULES_IN_FULL:
        raise YachtError("the challenge is from a newer release", code="newer-challenge")
    try:
        seed = _read_length_prefixed(stream)
        name = check_text(_read_length_prefixed(stream).decode(), "the name")
        if flags & _RULES_IN_FULL == _RULES_IN_FULL:
            rules = codes.unpack_rules(_read_length_prefixed(stream))
        else:
            rules = RULES[_BUILT_IN_IDS[flags & _RULES_IN_FULL]]
        seed_text = check_text(seed.hex() if flags & _HEX_SEED else seed.decode(), "the seed")
        record = Record(rules, seed_text, (Player(name),), hinted=bool(flags & _HINTED))
        number = int.from_bytes(stream.read())
        while not record.state.finished:
            number, digit = divmod(number, len(choices := _move_choices(record.state)))
            record = record.play(choices[digit])
    except (ValueError, RecursionError) as error:
        raise YachtError(
            f"the code holds no game that can be played: {error}", code="bad-challenge"
        ) from None
    return record
