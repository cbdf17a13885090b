"""The dice formula. Friends on different releases share dice, so it never changes."""

from hashlib import sha256
from struct import Struct

from engine.errors import bad_argument

Dice = tuple[int, ...]

FACES = (1, 2, 3, 4, 5, 6)
PLACES = (1, 2, 3, 4, 5)
ROLLS_PER_TURN = 3
"""Unless a rule set says otherwise."""

_FACE_SET = frozenset(FACES)
_first_eight_bytes = Struct(">Q").unpack_from


def face(seed: str, seat: int, turn: int, roll: int, place: int) -> int:
    """Return the face that a roll puts in a place. The four numbers count from 1."""
    return faces_at(f"{seed}".encode(), (spot(seat, turn, roll, place),))[0]


def faces_at(seed: bytes, spots: tuple[bytes, ...]) -> list[int]:
    """Return `face` for several dice at once, given the encoded seed and each die's `spot`."""
    return [_first_eight_bytes(sha256(seed + each).digest())[0] % 6 + 1 for each in spots]


def spot(seat: int, turn: int, roll: int, place: int) -> bytes:
    """Return what follows the seed in the text that is hashed for one die."""
    return f"|{seat}|{turn}|{roll}|{place}".encode()


def check_dice(dice: Dice) -> None:
    """Raise `YachtError` unless these are five faces, or the no dice of a turn not yet begun."""
    if not isinstance(dice, tuple | list) or len(dice) not in (0, 5) or not _FACE_SET.issuperset(dice):
        raise bad_argument("dice", "five faces from 1 to 6", dice)
