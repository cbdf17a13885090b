"""The patterns that five dice can make, and what they pay."""

from functools import lru_cache
from itertools import combinations_with_replacement, permutations
from typing import Literal, NamedTuple

from engine.dice import FACES, PLACES, Dice

ROLLS: list[Dice] = list(combinations_with_replacement(FACES, len(PLACES)))
"""The 252 ways that five dice can fall, each in rising order."""
YACHTS: list[Dice] = [(face,) * len(PLACES) for face in FACES]

Pay = int | Literal["all", "matched"]


class Pattern(NamedTuple):
    """A box's scoring function as data: the fields are a box's keys in a rule file.

    At most one of ``face``, ``alike``, ``run`` and ``faces`` is set. With none, any dice fit.
    """

    face: int = 0
    alike: tuple[int, ...] = ()
    or_five: bool = False
    run: int = 0
    faces: Dice = ()
    scores: Pay = "all"
    times: int = 1

    def __call__(self, dice: Dice, joker: bool = False) -> int:
        """Return what the dice score. A joker fits any pattern but a face."""
        return _points(self, tuple(sorted(dice)), joker)


def is_yacht(dice: Dice) -> bool:
    return bool(dice) and dice.count(dice[0]) == len(PLACES)


def longest_run(dice: Dice) -> int:
    """Count the most faces in a row. A repeated face does not break a run."""
    longest = run = 0
    for face in sorted(set(dice)):
        run = run + 1 if face - 1 in dice else 1
        longest = max(longest, run)
    return longest


@lru_cache(maxsize=16384)
def _points(pattern: Pattern, dice: Dice, joker: bool) -> int:
    if pattern.face:
        return pattern.face * dice.count(pattern.face) * pattern.times
    if joker or (pattern.or_five and is_yacht(dice)):
        matched = dice[0] * sum(pattern.alike)
    elif dice and _fits(pattern, dice):
        matched = _matched(pattern.alike, dice) if pattern.scores == "matched" else 0
    else:
        return 0
    pay = pattern.scores
    return pattern.times * (pay if isinstance(pay, int) else sum(dice) if pay == "all" else matched)


def _fits(pattern: Pattern, dice: Dice) -> bool:
    if pattern.alike:
        counts, sizes = sorted(map(dice.count, FACES), reverse=True), sorted(pattern.alike, reverse=True)
        return all(count >= size for count, size in zip(counts, sizes, strict=False))
    if pattern.run:
        return longest_run(dice) >= pattern.run
    return all(dice.count(face) >= pattern.faces.count(face) for face in pattern.faces)


def _matched(sizes: tuple[int, ...], dice: Dice) -> int:
    """Return the highest sum of the dice in groups of these sizes, each of another face."""
    ways = (list(zip(faces, sizes, strict=True)) for faces in permutations(set(dice), len(sizes)))
    return max(
        sum(face * size for face, size in groups)
        for groups in ways
        if all(dice.count(face) >= size for face, size in groups)
    )
