"""A rule set and its boxes. A set of boxes is a bit mask: bit ``i`` is ``rules.boxes[i]``."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, StrEnum
from functools import cached_property, lru_cache
from hashlib import sha256
from typing import cast
from unicodedata import normalize

from engine.charms import Charm, Charms, Scoring, Tally, best_tally, loaded_faces, points_by_roll
from engine.dice import PLACES, ROLLS_PER_TURN, Dice
from engine.errors import YachtError, bad_argument, quote
from engine.scoring import ROLLS, YACHTS, Pattern, is_yacht, longest_run


class Family(Enum):
    """What sort of dice a box asks for."""

    UPPER = "upper"
    ALIKE = "alike"
    HOUSE = "house"
    STRAIGHT = "straight"
    YACHT = "yacht"
    FREE = "free"
    FACES = "faces"


class Joker(StrEnum):
    """Where five alike may go once the Yacht box is filled. A free joker may go in any open box."""

    NONE = "none"
    FORCED = "forced"
    FREE = "free"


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
        fixed = pattern.scores * pattern.times if isinstance(pattern.scores, int) else 0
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

    @cached_property
    def most(self) -> int:
        """The most that any dice write here without a joker."""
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


@dataclass(frozen=True, eq=False, repr=False)
class Rules:
    """A game's boxes, bonuses, joker, rolls, charms and weather. The upper boxes come first."""

    name: str
    boxes: tuple[Box, ...]
    upper_target: int = 0
    upper_bonus: int = 0
    yacht_bonus: int = 0
    joker: Joker = Joker.NONE
    rolls: int = ROLLS_PER_TURN
    """In a turn, with those that charms and weather give or take."""
    own_id: str = ""
    charms: Charms = ()
    weather: Charm | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.joker, Joker):
            raise bad_argument("joker", "a Joker", self.joker)

    @cached_property
    def id(self) -> str:
        return self.own_id or slug(self.name)

    @cached_property
    def fingerprint(self) -> str:
        """Stands for all that bears on play, and for no name. Bests are kept under it: never change it."""
        numbers = self.rolls, self.upper_target, self.upper_bonus, self.yacht_bonus, self.joker.value
        bent = [*(c.effect for c in self.bends), *(box.times for box in self.boxes)] if self.bends else []
        return sha256(repr((*numbers, *map(_essence, self.boxes), *bent)).encode()).hexdigest()[:16]

    @cached_property
    def bends(self) -> Charms:
        """The charms, and then the weather."""
        return (*self.charms, self.weather) if self.weather else self.charms

    @cached_property
    def faces(self) -> Dice:
        """The face that lands for each of the dice formula's six."""
        return loaded_faces(self.bends)

    @cached_property
    def pays_unused_rolls(self) -> bool:
        return any(charm.unused_rolls for charm in self.bends)

    @cached_property
    def halved_line(self) -> int | None:
        """The line that is halved, if one is: the first of those that can score most."""
        if not any(charm.halves_best for charm in self.bends):
            return None
        return max(range(len(self.boxes)), key=self.most_unhalved)

    def most_unhalved(self, line: int) -> int:
        return max(points_by_roll(self._whole(self.boxes[line]), self._paid(self.rolls - 1)).values())

    def points(self, line: int, dice: Dice, joker: bool = False, rolls_left: int = 0) -> int:
        """What the dice write on a line, with charms and weather and without bonuses."""
        if not self.bends:
            return self.boxes[line].points(dice, joker)
        return self.tally(line, dice, joker, rolls_left).points

    def points_by_roll(self, line: int, rolls_left: int = 0) -> list[int]:
        """What each of the 252 rolls writes on a line, if it is no joker."""
        if not self.bends:
            return list(map(self.boxes[line].score, ROLLS))
        return list(points_by_roll(self._scorings[line], self._paid(rolls_left)).values())

    def tally(self, line: int, dice: Dice, joker: bool = False, rolls_left: int = 0) -> Tally:
        """Give the steps by which the dice come to their `points`."""
        box, scoring, spare = self.boxes[line], self._scorings[line], self._paid(rolls_left)
        if joker:
            return scoring.as_joker(box.points(dice, joker) // box.times, tuple(dice), spare)
        return best_tally(scoring, tuple(dice), spare)

    def most(self, line: int) -> int:
        """The most that any dice write on a line without a joker."""
        return max(self.points_by_roll(line, self.rolls - 1)) if self.bends else self.boxes[line].most

    @cached_property
    def _scorings(self) -> list[Scoring]:
        return [self._whole(box)._replace(halved=i == self.halved_line) for i, box in enumerate(self.boxes)]

    def _paid(self, rolls_left: int) -> int:
        """Rolls that no charm pays for count as none, so that their scores share one cache."""
        return rolls_left if self.pays_unused_rolls else 0

    def _whole(self, box: Box) -> Scoring:
        return Scoring(box.unmultiplied, box.times, self.bends)

    @cached_property
    def upper_lines(self) -> tuple[int, ...]:
        return tuple(i for i, box in enumerate(self.boxes) if box.face)

    @cached_property
    def yacht_index(self) -> int | None:
        """The line of the Yacht box, if there is one."""
        return next((i for i, box in enumerate(self.boxes) if box.family is Family.YACHT), None)

    @property
    def yacht_box(self) -> Box | None:
        return None if self.yacht_index is None else self.boxes[self.yacht_index]

    @cached_property
    def top_straights(self) -> tuple[int, ...]:
        """The lines of the straights with the highest value."""
        values = {i: box.most for i, box in enumerate(self.boxes) if box.family is Family.STRAIGHT}
        return tuple(i for i, value in values.items() if value == max(values.values()))

    @cached_property
    def _lines(self) -> dict[str, int]:
        return {box.id: index for index, box in reversed(list(enumerate(self.boxes)))}

    def index(self, box_id: str) -> int:
        """Return a box's line on the sheet, or raise `YachtError` if this game has no such box."""
        if box_id in self._lines:
            return self._lines[box_id]
        known = ", ".join(box.id for box in self.boxes)
        raise YachtError(
            f"{self.name} has no box {quote(box_id)}; its boxes are {known}", code="unknown-box", box=box_id
        )

    def id_for(self, typed: str) -> str:
        """Return the id of the box that a move names. A move's commas are read as spaces, an id's too."""
        if typed in self._lines:
            return typed
        return next((box.id for box in self.boxes if as_typed(box.id) == typed), typed)

    def is_joker(self, filled: int, dice: Dice) -> bool:
        if self.joker is Joker.NONE or self.yacht_index is None or not filled >> self.yacht_index & 1:
            return False
        return is_yacht(dice) and not (self.joker is Joker.FREE and self._open_for(dice[0], filled))

    def legal_boxes(self, filled: int, dice: Dice) -> list[int]:
        """Return the lines where these dice may be written: every open one, unless a joker is forced."""
        open_boxes = [i for i in range(len(self.boxes)) if not filled >> i & 1]
        if self.joker is Joker.FREE or not self.is_joker(filled, dice):
            return open_boxes
        lower = [i for i in open_boxes if not self.boxes[i].face]
        return self._open_for(dice[0], filled) or lower or open_boxes

    def _open_for(self, face: int, filled: int) -> list[int]:
        return [i for i in self.upper_lines if self.boxes[i].face == face and not filled >> i & 1]

    def __repr__(self) -> str:
        return f"<Rules {self.id}>"


@lru_cache(maxsize=128)  # checking a rule set holds each box's name against all the others
def slug(text: str) -> str:
    """Turn a name as people type it (``Full House``, ``FULL_HOUSE``) into an id."""
    return re.sub(r"[\s_-]+", "-", normalize("NFC", text.strip().lower()))


def as_typed(box_id: str) -> str:
    """Return an id as it comes out of a move's text."""
    return slug(box_id.replace(",", " "))


def _family_of(pattern: Pattern) -> Family:
    if pattern.face:
        return Family.UPPER
    if pattern.alike:
        several = sum(size > 1 for size in pattern.alike) > 1
        return Family.YACHT if pattern.alike == (len(PLACES),) else Family.HOUSE if several else Family.ALIKE
    if pattern.run or longest_run(pattern.faces) == len(pattern.faces) >= 3:
        return Family.STRAIGHT
    return Family.FACES if pattern.faces else Family.FREE


def _essence(box: Box) -> tuple[object, ...]:
    if not (pattern := box.pattern):
        jokers = [box.points(dice, joker=True) for dice in YACHTS]
        return box.face, box.family.value, *map(box.score, ROLLS), *jokers
    pay = (box.fixed, 1) if box.fixed else (pattern.scores, pattern.times)
    return pattern.face, sorted(pattern.alike), pattern.or_five, pattern.run, sorted(pattern.faces), *pay
