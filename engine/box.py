"""One line of a score sheet, and the sort of dice that it asks for."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import cast

from engine.dice import PLACES, Dice
from engine.ids import slug
from engine.scoring import ROLLS, Pattern, longest_run


class Family(Enum):
    """What sort of dice a box asks for."""

    UPPER = "upper"
    ALIKE = "alike"
    HOUSE = "house"
    STRAIGHT = "straight"
    YACHT = "yacht"
    FREE = "free"
    FACES = "faces"
    COLOUR = "colour"


@dataclass(frozen=True, eq=False, repr=False)
class Box:
    """One line of the sheet. ``face`` is set for an upper box, ``fixed`` for one with a set value.

    ``score`` is a `Pattern`, or any other function of the dice; only a pattern can be written to a file.
    """

    name: str
    family: Family
    score: Callable[[Dice], int]
    face: int = 0
    fixed: int = 0
    own_id: str = ""
    """An id to have in place of the one that the name makes."""

    @classmethod
    def of(cls, name: str, pattern: Pattern, own_id: str = "") -> "Box":
        fixed = (pattern.scores + pattern.plus) * pattern.times if isinstance(pattern.scores, int) else 0
        return cls(
            name, _family_of(pattern), cast(Callable[[Dice], int], pattern), pattern.face, fixed, own_id
        )

    @cached_property
    def id(self) -> str:
        return self.own_id or slug(self.name)

    @cached_property
    def pattern(self) -> Pattern | None:
        """The box as data, unless it scores by a function or has been given fields that say otherwise."""
        if not isinstance(self.score, Pattern):
            return None
        plain = Box.of(self.name, self.score)
        agrees = (self.family, self.face, self.fixed) == (plain.family, plain.face, plain.fixed)
        return self.score if agrees else None

    @property
    def times(self) -> int:
        return self.pattern.times if self.pattern else 1

    @property
    def served(self) -> int:
        """The extra points for dice that fit on a turn's first roll, with the multiplier."""
        return self.pattern.served * self.times if self.pattern else 0

    @property
    def needs_a_yacht(self) -> bool:
        """Whether it scores only while the Yacht box holds more than 0."""
        return bool(self.pattern and self.pattern.second_yacht)

    @cached_property
    def as_served(self) -> "Box":
        """The box as it scores straight after a turn's first roll."""
        if not (pattern := self.pattern) or not pattern.served:
            return self
        return Box.of(self.name, pattern._replace(plus=pattern.plus + pattern.served, served=0), self.own_id)

    @cached_property
    def most(self) -> int:
        """The most that any dice write here without a joker, and not on the first roll."""
        return self.score((self.face,) * len(PLACES)) if self.face else max(map(self.score, ROLLS))

    def points(self, dice: Dice, joker: bool = False) -> int:
        """What the dice write here, without bonuses. A joker takes a set value in full."""
        if joker and self.fixed:
            return self.fixed
        return self.pattern(dice, joker) if joker and self.pattern else self.score(dice)

    @cached_property
    def unmultiplied(self) -> Callable[[Dice], int]:
        return cast(Callable[[Dice], int], self.pattern._replace(times=1)) if self.pattern else self.score

    def __repr__(self) -> str:
        return f"<Box {self.id}>"


def _family_of(pattern: Pattern) -> Family:
    if pattern.face:
        return Family.UPPER
    if pattern.any:  # it goes by its first pattern, but is never the Yacht box
        first = _family_of(pattern.any[0])
        return Family.ALIKE if first is Family.YACHT else first
    if pattern.alike:
        several = sum(size > 1 for size in pattern.alike) > 1
        return Family.YACHT if pattern.alike == (len(PLACES),) else Family.HOUSE if several else Family.ALIKE
    if pattern.run or longest_run(pattern.faces) == len(pattern.faces) >= 3:
        return Family.STRAIGHT
    return Family.FACES if pattern.faces else Family.COLOUR if pattern.colour else Family.FREE
