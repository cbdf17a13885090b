"""The dice formula. Friends on different releases share dice, so it never changes."""

from hashlib import sha256

from engine.errors import bad_argument

Dice = tuple[int, ...]

FACES = (1, 2, 3, 4, 5, 6)
PLACES = (1, 2, 3, 4, 5)
ROLLS_PER_TURN = 3
"""Unless a rule set says otherwise."""

_FACE_SET = frozenset(FACES)


def face(seed: str, seat: int, turn: int, roll: int, place: int) -> int:
    """Return the face that a roll puts in a place. The four numbers count from 1."""
    digest = sha256(f"{seed}|{seat}|{turn}|{roll}|{place}".encode()).digest()
    return int.from_bytes(digest[:8], "big") % 6 + 1


def check_dice(dice: Dice) -> None:
    """Raise `YachtError` unless these are five faces, or the no dice of a turn not yet begun."""
    if not isinstance(dice, tuple | list) or len(dice) not in (0, 5) or not _FACE_SET.issuperset(dice):
        raise bad_argument("dice", "five faces from 1 to 6", dice)
