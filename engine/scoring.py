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

    At most one of ``face``, ``alike``, ``run``, ``faces`` and ``any`` is set. With none, any dice fit, or
    with ``colour`` any five of one colour. ``served`` and ``second_yacht`` depend on more than the dice, so
    `Rules.points` applies them.
    """

    face: int = 0
    alike: tuple[int, ...] = ()
    or_five: bool = False
    run: int = 0
    faces: Dice = ()
    scores: Pay = "all"
    times: int = 1
    colour: bool = False
    any: tuple["Pattern", ...] = ()
    plus: int = 0
    served: int = 0
    second_yacht: bool = False

    def __call__(self, dice: Dice, joker: bool = False) -> int:
        """Return what the dice score. A joker fits any pattern but a face."""
        return _points(self, tuple(sorted(dice)), joker)

    @property
    def ways(self) -> tuple["Pattern", ...]:
        """The patterns of which the dice need one: those of ``any``, or else this one."""
        return self.any or (self,)


def colour_of(face: int) -> int:
    """Number a face's colour from 1 to 3. Opposite faces share one: 1 and 6, 2 and 5, 3 and 4."""
    return min(face, len(FACES) + 1 - face)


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
    fits = [matched for way in pattern.ways for matched in _fits(way, dice, joker)] if dice else []
    if not fits:
        return 0
    pay = pattern.scores
    points = pay if isinstance(pay, int) else sum(dice) if pay == "all" else max(fits)
    return pattern.times * (points + pattern.plus)


def _fits(way: Pattern, dice: Dice, joker: bool) -> list[int]:
    """List each way in which some dice fit a pattern, as the sum of the dice in its groups."""
    if joker or (way.or_five and is_yacht(dice)):
        return [dice[0] * sum(way.alike)]
    if way.alike:
        often_enough = [face for face in set(dice) if dice.count(face) >= min(way.alike)]
        return [
            sum(face * size for face, size in zip(faces, way.alike, strict=True))
            for faces in permutations(often_enough, len(way.alike))
            if all(dice.count(face) >= size for face, size in zip(faces, way.alike, strict=True))
            and (not way.colour or share_a_colour(faces))
        ]
    if way.colour:
        is_fit = len(dice) == len(PLACES) and share_a_colour(dice)
    elif way.run:
        is_fit = longest_run(dice) >= way.run
    else:
        is_fit = all(dice.count(face) >= way.faces.count(face) for face in way.faces)
    return [0] if is_fit else []


def share_a_colour(faces: Dice) -> bool:
    return len(set(map(colour_of, faces))) == 1
