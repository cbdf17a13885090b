"""A rule set. A set of boxes is a bit mask: bit ``i`` is ``rules.boxes[i]``."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

from engine.box import Box, Family
from engine.charms import Charm, Charms, Scoring, Tally, best_tally, loaded_faces, points_by_roll
from engine.dice import ROLLS_PER_TURN, Dice
from engine.errors import YachtError, bad_argument, quote
from engine.ids import as_typed, slug
from engine.scoring import ROLLS, YACHTS, Pattern, is_yacht


class Joker(StrEnum):
    """Where five alike may go once the Yacht box is filled. A free joker may go in any open box."""

    NONE = "none"
    FORCED = "forced"
    FREE = "free"


class Order(StrEnum):
    """Which of the open boxes may be written: any, or only the first."""

    ANY = "any"
    DOWN = "down"


class BonusStep(NamedTuple):
    """An upper total, and the whole bonus that it earns."""

    target: int
    bonus: int


_LOCKED = Box("Locked", Family.FREE, lambda dice: 0)
"""What scores in place of a box that needs a yacht, while there is none."""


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
    upper_steps: tuple[BonusStep, ...] = ()
    """Higher upper totals, each of which earns a higher bonus in place of ``upper_bonus``."""
    order: Order = Order.ANY
    served_wins: bool = False
    """Whether five alike on a turn's first roll wins a game for two or more at once."""

    def __post_init__(self) -> None:
        if not isinstance(self.joker, Joker):
            raise bad_argument("joker", "a Joker", self.joker)
        if not isinstance(self.order, Order):
            raise bad_argument("order", "an Order", self.order)

    @cached_property
    def id(self) -> str:
        return self.own_id or slug(self.name)

    @cached_property
    def fingerprint(self) -> str:
        """Stands for all that bears on play, and for no name. Bests are kept under it: never change it."""
        numbers = self.rolls, self.upper_target, self.upper_bonus, self.yacht_bonus, self.joker.value
        bent = [*(c.effect for c in self.bends), *(box.times for box in self.boxes)] if self.bends else []
        others = _those_set(
            upper_steps=[*map(tuple, self.upper_steps)],
            down=self.order is Order.DOWN,
            served_wins=self.served_wins,
        )
        return sha256(repr((*numbers, *map(_essence, self.boxes), *bent, *others)).encode()).hexdigest()[:16]

    @cached_property
    def bonus_steps(self) -> tuple[BonusStep, ...]:
        """Every upper total that earns a bonus, the lowest first."""
        return (BonusStep(self.upper_target, self.upper_bonus), *self.upper_steps) if self.upper_bonus else ()

    def bonus_at(self, upper_total: int) -> int:
        """Return the upper bonus that a total earns: that of the highest step reached."""
        return next((bonus for target, bonus in reversed(self.bonus_steps) if upper_total >= target), 0)

    @cached_property
    def has_colours(self) -> bool:
        """Whether any box asks for dice of one colour."""
        return any(way.colour for box in self.boxes if box.pattern for way in box.pattern.ways)

    @cached_property
    def pays_first_rolls(self) -> bool:
        """Whether any box pays extra for dice from a turn's first roll."""
        return any(box.served for box in self.boxes)

    @cached_property
    def minds_first_roll(self) -> bool:
        """Whether dice can be worth more for having come on a turn's first roll."""
        return self.rolls > 1 and (self.served_wins or self.pays_first_rolls)

    def is_first_roll(self, rolls_left: int) -> bool:
        return rolls_left == self.rolls - 1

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
        box = self.boxes[line].as_served
        scoring = Scoring(box.unmultiplied, box.times, self.bends)
        return max(points_by_roll(scoring, self._paid(self.rolls - 1)).values())

    def points(
        self, line: int, dice: Dice, joker: bool = False, rolls_left: int = 0, has_yacht: bool = True
    ) -> int:
        """What the dice write on a line, with charms and weather and without bonuses.

        ``has_yacht`` is whether the Yacht box holds more than 0.
        """
        if not self.bends:
            return self._scorer(line, rolls_left, has_yacht).points(dice, joker)
        return self.tally(line, dice, joker, rolls_left, has_yacht).points

    def points_by_roll(self, line: int, rolls_left: int = 0, has_yacht: bool = True) -> list[int]:
        """What each of the 252 rolls writes on a line, if it is no joker."""
        box = self._scorer(line, rolls_left, has_yacht)
        if not self.bends:
            return list(map(box.score, ROLLS))
        return list(points_by_roll(self._scoring(line, box), self._paid(rolls_left)).values())

    def tally(
        self, line: int, dice: Dice, joker: bool = False, rolls_left: int = 0, has_yacht: bool = True
    ) -> Tally:
        """Give the steps by which the dice come to their `points`."""
        box = self._scorer(line, rolls_left, has_yacht)
        scoring = self._scoring(line, box)
        if joker:
            return scoring.as_joker(box.points(dice, joker) // box.times, tuple(dice), self._paid(rolls_left))
        return best_tally(scoring, tuple(dice), self._paid(rolls_left))

    def most(self, line: int) -> int:
        """The most that any dice write on a line without a joker."""
        if self.bends:
            return max(self.points_by_roll(line, self.rolls - 1))
        return self.boxes[line].as_served.most

    def _scorer(self, line: int, rolls_left: int, has_yacht: bool) -> Box:
        """Return a line's box as it scores at some moment of a game."""
        box = self.boxes[line]
        if not has_yacht and box.needs_a_yacht:
            return _LOCKED
        return box.as_served if self.is_first_roll(rolls_left) else box

    def _scoring(self, line: int, scorer: Box) -> Scoring:
        return Scoring(scorer.unmultiplied, self.boxes[line].times, self.bends, line == self.halved_line)

    def _paid(self, rolls_left: int) -> int:
        """Rolls that no charm pays for count as none, so that their scores share one cache."""
        return rolls_left if self.pays_unused_rolls else 0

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

    def next_lines(self, filled: int) -> list[int]:
        """Return the lines that the order allows next: every open one, or only the first."""
        open_lines = [i for i in range(len(self.boxes)) if not filled >> i & 1]
        return open_lines[:1] if self.order is Order.DOWN else open_lines

    def legal_boxes(self, filled: int, dice: Dice) -> list[int]:
        """Return the lines where these dice may be written: the `next_lines`, unless a joker is forced."""
        open_boxes = self.next_lines(filled)
        if self.joker is Joker.FREE or not self.is_joker(filled, dice):
            return open_boxes
        lower = [i for i in open_boxes if not self.boxes[i].face]
        return self._open_for(dice[0], filled) or lower or open_boxes

    def _open_for(self, face: int, filled: int) -> list[int]:
        return [i for i in self.upper_lines if self.boxes[i].face == face and not filled >> i & 1]

    def __repr__(self) -> str:
        return f"<Rules {self.id}>"


def _essence(box: Box) -> tuple[object, ...]:
    if not (pattern := box.pattern):
        jokers = [box.points(dice, joker=True) for dice in YACHTS]
        return box.face, box.family.value, *map(box.score, ROLLS), *jokers
    pay = (box.fixed, 1) if box.fixed else (pattern.scores, pattern.times)
    others = _those_set(
        plus=0 if box.fixed else pattern.plus, served=box.served, second_yacht=pattern.second_yacht
    )
    return *_needs(pattern), *pay, *others


def _needs(pattern: Pattern) -> tuple[object, ...]:
    others = _those_set(colour=pattern.colour, any=sorted(repr(_needs(way)) for way in pattern.any))
    return pattern.face, sorted(pattern.alike), pattern.or_five, pattern.run, sorted(pattern.faces), *others


def _those_set(**keys: object) -> list[tuple[str, object]]:
    """List the keys that are in use. Others are left out, so that a new key changes no old fingerprint."""
    return [(key, value) for key, value in keys.items() if value]
