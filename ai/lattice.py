"""The 462 keeps and the 252 rolls, and how values and chances pass between them.

A keep is a sorted tuple of up to five faces; the keeps of five are the rolls. The functions here work
on an array's last axis, so one call serves a single turn or a batch of them.
"""

from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from math import factorial, prod

import numpy as np
from numpy.typing import NDArray

from engine import FACES, PLACES, Dice

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]

_BY_SIZE = [list(combinations_with_replacement(FACES, size)) for size in range(len(PLACES) + 1)]
KEEPS: list[Dice] = [keep for keeps in _BY_SIZE for keep in keeps]
ROLLS: list[Dice] = _BY_SIZE[-1]
FIRST_ROLL = len(KEEPS) - len(ROLLS)
KEEP_INDEX = {keep: index for index, keep in enumerate(KEEPS)}


def roll_index(dice: Dice) -> int:
    return KEEP_INDEX[tuple(sorted(dice))] - FIRST_ROLL


def _sub_keeps(roll: Dice) -> list[int]:
    keeps = {keep for size in range(len(roll) + 1) for keep in combinations(roll, size)}
    return [
        KEEP_INDEX[keep] for keep in sorted(keeps, key=lambda keep: (len(keep), keep[::-1]), reverse=True)
    ]


SUB_KEEPS = [_sub_keeps(roll) for roll in ROLLS]
"""Each roll's keeps in order of preference: all five (stop), then the longest, then the highest."""

_PADDED = np.array([keeps + keeps[-1:] * (2 ** len(PLACES) - len(keeps)) for keeps in SUB_KEEPS])
_PADDED_BY_RANK = _PADDED.T.copy()


def _links() -> tuple[Ints, Ints, Ints]:
    """List every (keep, roll that it can become, dice thrown for that), ordered by keep."""
    links = [
        (index, roll_index(keep + thrown), KEEP_INDEX[thrown])
        for index, keep in enumerate(KEEPS)
        for thrown in _BY_SIZE[len(PLACES) - len(keep)]
    ]
    keeps, rolls, thrown = zip(*links, strict=True)
    return np.array(keeps), np.array(rolls), np.array(thrown)


_KEEP, _ROLL, _THROWN = _links()
_KEEP_STARTS = np.searchsorted(_KEEP, np.arange(len(KEEPS)))


@lru_cache(maxsize=16)
def _link_chances(sides: Dice) -> Floats:
    """``sides`` are the faces on a die's six sides, some of which a loaded die has twice."""

    def chance(thrown: Dice) -> float:
        orders = factorial(len(thrown)) / prod(factorial(thrown.count(face)) for face in FACES)
        return orders * prod(map(sides.count, thrown)) / float(len(sides) ** len(thrown))

    return np.array(list(map(chance, KEEPS)))[_THROWN]


def expect(roll_values: Floats, sides: Dice = FACES) -> Floats:
    """Value each keep as the mean of the rolls that it leads to."""
    return np.add.reduceat(roll_values.take(_ROLL, axis=-1) * _link_chances(sides), _KEEP_STARTS, axis=-1)


def best(keep_values: Floats) -> Floats:
    """Value each roll as its best keep."""
    values: Floats = keep_values.take(_PADDED_BY_RANK, axis=-1).max(axis=-2)
    return values


def preferred(values: Floats, tolerance: float) -> Ints:
    """Pick the first value that is within ``tolerance`` of the highest."""
    first: Ints = (values >= values.max(axis=-1, keepdims=True) - tolerance).argmax(axis=-1)
    return first


def choose(keep_values: Floats, tolerance: float) -> Ints:
    """Pick each roll's best keep."""
    keeps: Ints = _PADDED[np.arange(len(ROLLS)), preferred(keep_values.take(_PADDED, axis=-1), tolerance)]
    return keeps


def throw(keep_chances: Floats, sides: Dice = FACES) -> Floats:
    """Turn the chance of holding each keep into the chance of each roll that follows."""
    return pool(keep_chances.take(_KEEP, axis=-1) * _link_chances(sides), _ROLL, len(ROLLS))


def pool(chances: Floats, bins: Ints, size: int) -> Floats:
    """Add chances up by bin."""
    batch = chances.shape[:-1]
    offsets = size * np.arange(prod(batch)).reshape(*batch, 1)
    pooled = np.bincount((bins + offsets).ravel(), chances.ravel(), size * prod(batch))
    return np.asarray(pooled, np.float64).reshape(*batch, size)
