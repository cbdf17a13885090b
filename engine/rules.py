"""The two rule sets, as data. A set of boxes is a bit mask: bit ``i`` is ``rules.boxes[i]``."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from engine.dice import Dice
from engine.errors import YachtError, bad_argument, quote
from engine.scoring import is_full_house, is_yacht, longest_run, most_alike, sum_of_four_alike


class Family(Enum):
    """What sort of dice a box asks for."""

    UPPER = "upper"
    ALIKE = "alike"
    HOUSE = "house"
    STRAIGHT = "straight"
    YACHT = "yacht"
    FREE = "free"


@dataclass(frozen=True, eq=False, repr=False)
class Box:
    """One line of the sheet. ``face`` is set for an upper box, ``fixed`` for one with a set value."""

    name: str
    family: Family
    score: Callable[[Dice], int]
    face: int = 0
    fixed: int = 0

    @cached_property
    def id(self) -> str:
        return slug(self.name)

    def points(self, dice: Dice, joker: bool = False) -> int:
        """What the dice write here, without bonuses. A joker takes a set value in full."""
        return self.fixed if joker and self.fixed else self.score(dice)

    def __repr__(self) -> str:
        return f"<Box {self.id}>"


@dataclass(frozen=True, eq=False, repr=False)
class Rules:
    """A game's boxes, bonuses and joker. The six upper boxes come first, in order of face."""

    name: str
    boxes: tuple[Box, ...]
    upper_target: int = 0
    upper_bonus: int = 0
    yacht_bonus: int = 0
    has_joker: bool = False

    @cached_property
    def id(self) -> str:
        return slug(self.name)

    @cached_property
    def yacht_index(self) -> int:
        return next(i for i, box in enumerate(self.boxes) if box.family is Family.YACHT)

    @cached_property
    def top_straights(self) -> tuple[int, ...]:
        """The lines of the straights with the highest value."""
        values = {i: box.fixed for i, box in enumerate(self.boxes) if box.family is Family.STRAIGHT}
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

    def is_joker(self, filled: int, dice: Dice) -> bool:
        return self.has_joker and bool(filled >> self.yacht_index & 1) and is_yacht(dice)

    def legal_boxes(self, filled: int, dice: Dice) -> list[int]:
        """Return the lines where these dice may be written: every open one, unless a joker is forced."""
        open_boxes = [i for i in range(len(self.boxes)) if not filled >> i & 1]
        if not self.is_joker(filled, dice):
            return open_boxes
        own = [i for i in open_boxes if self.boxes[i].face == dice[0]]
        lower = [i for i in open_boxes if not self.boxes[i].face]
        return own or lower or open_boxes

    def __repr__(self) -> str:
        return f"<Rules {self.id}>"


def slug(text: str) -> str:
    """Turn a name as people type it (``Full House``, ``FULL_HOUSE``) into an id."""
    return re.sub(r"[\s_-]+", "-", text.strip().lower())


def _upper(name: str, face: int) -> Box:
    return Box(name, Family.UPPER, lambda dice: face * dice.count(face), face=face)


def _summed(name: str, family: Family, fits: Callable[[Dice], bool]) -> Box:
    return Box(name, family, lambda dice: sum(dice) if fits(dice) else 0)


def _fixed(name: str, family: Family, points: int, fits: Callable[[Dice], bool]) -> Box:
    return Box(name, family, lambda dice: points if fits(dice) else 0, fixed=points)


_UPPER = tuple(
    _upper(name, face) for face, name in enumerate(("Ones", "Twos", "Threes", "Fours", "Fives", "Sixes"), 1)
)
_YACHT = _fixed("Yacht", Family.YACHT, 50, is_yacht)

YACHT = Rules(
    "Yacht",
    (
        *_UPPER,
        _summed("Full house", Family.HOUSE, is_full_house),
        Box("Four of a kind", Family.ALIKE, sum_of_four_alike),
        _fixed("Little straight", Family.STRAIGHT, 30, lambda dice: sorted(dice) == [1, 2, 3, 4, 5]),
        _fixed("Big straight", Family.STRAIGHT, 30, lambda dice: sorted(dice) == [2, 3, 4, 5, 6]),
        Box("Choice", Family.FREE, sum),
        _YACHT,
    ),
)

YACHT_DICE = Rules(
    "Yacht Dice",
    (
        *_UPPER,
        _summed("Three of a kind", Family.ALIKE, lambda dice: most_alike(dice) >= 3),
        _summed("Four of a kind", Family.ALIKE, lambda dice: most_alike(dice) >= 4),
        _fixed("Full house", Family.HOUSE, 25, is_full_house),
        _fixed("Small straight", Family.STRAIGHT, 30, lambda dice: longest_run(dice) >= 4),
        _fixed("Large straight", Family.STRAIGHT, 40, lambda dice: longest_run(dice) >= 5),
        _YACHT,
        Box("Chance", Family.FREE, sum),
    ),
    upper_target=63,
    upper_bonus=35,
    yacht_bonus=100,
    has_joker=True,
)

RULES = {rules.id: rules for rules in (YACHT, YACHT_DICE)}


def rules_named(name: str) -> Rules:
    """Find a rule set by its id, in any letter case."""
    if isinstance(name, str) and slug(name) in RULES:
        return RULES[slug(name)]
    raise YachtError(
        f"unknown rules {quote(name)}; choose {' or '.join(RULES)}", code="unknown-rules", rules=name
    )


def as_rules(rules: Rules | str) -> Rules:
    """Take a rule set as it is, or by its id."""
    if isinstance(rules, Rules):
        return rules
    if isinstance(rules, str):
        return rules_named(rules)
    raise bad_argument("rules", "a rule set or its id", rules)
