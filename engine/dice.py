"""The dice formula. Friends on different releases share dice, so it never changes."""

from hashlib import sha256

Dice = tuple[int, ...]

FACES = (1, 2, 3, 4, 5, 6)
PLACES = (1, 2, 3, 4, 5)
ROLLS_PER_TURN = 3


def face(seed: str, seat: int, turn: int, roll: int, place: int) -> int:
    """Return the face that a roll puts in a place. The four numbers count from 1."""
    digest = sha256(f"{seed}|{seat}|{turn}|{roll}|{place}".encode()).digest()
    return int.from_bytes(digest[:8], "big") % 6 + 1
