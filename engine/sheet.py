"""One player's score sheet."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from engine.box import Box
from engine.built_in import as_rules
from engine.dice import PLACES, Dice, check_dice
from engine.errors import IllegalMoveError, YachtError, quote
from engine.rules import BonusStep, Joker, Order, Rules
from engine.scoring import YACHTS, is_yacht, longest_run


class Option(NamedTuple):
    """What writing some dice in one box would add to a sheet."""

    box: Box
    points: int
    upper_bonus: int
    """How much the upper bonus rises: all of it, or the step up from a lower one."""
    yacht_bonus: int

    @property
    def gain(self) -> int:
        return self.points + self.upper_bonus + self.yacht_bonus


@dataclass(frozen=True)
class Sheet:
    """The points in each box, in the order of ``rules.boxes``; ``None`` is an open box."""

    rules: Rules
    points: tuple[int | None, ...]
    yacht_bonus: int = 0
    head_start: int = 0
    """Points that count for the player's place in the game, and are no part of the `total`."""

    @classmethod
    def blank(cls, rules: Rules | str) -> "Sheet":
        rules = as_rules(rules)
        return cls(rules, (None,) * len(rules.boxes))

    @cached_property
    def filled(self) -> int:
        """The filled boxes, as a bit mask."""
        return sum(1 << i for i, points in enumerate(self.points) if points is not None)

    @property
    def open_boxes(self) -> list[Box]:
        return [box for box, points in zip(self.rules.boxes, self.points, strict=True) if points is None]

    @property
    def next_boxes(self) -> list[Box]:
        """The open boxes that the order allows in this turn."""
        return [self.rules.boxes[line] for line in self.rules.next_lines(self.filled)]

    @property
    def live_boxes(self) -> list[Box]:
        """The boxes in which some dice would score in this turn."""
        return [box for box in self.next_boxes if not self.is_locked(box)]

    def is_locked(self, box: Box) -> bool:
        """Whether a box scores nothing for now, because it needs a yacht in the Yacht box."""
        return box.needs_a_yacht and not self.has_yacht

    @property
    def is_in_order(self) -> bool:
        """Whether no box is filled that the rules' order would not have come to."""
        return self.rules.order is Order.ANY or None not in self.points[: self.turns_played]

    @property
    def turns_played(self) -> int:
        return len(self.points) - self.turns_left

    @property
    def turns_left(self) -> int:
        return self.points.count(None)

    @cached_property
    def upper_total(self) -> int:
        return sum(self.points[line] or 0 for line in self.rules.upper_lines)

    @property
    def upper_bonus(self) -> int:
        return self.rules.bonus_at(self.upper_total)

    @property
    def upper_bonus_possible(self) -> bool:
        """Whether the upper bonus is won, or can still be."""
        return bool(self.upper_bonus or self.next_step)

    @cached_property
    def steps_in_reach(self) -> tuple[BonusStep, ...]:
        """The steps of the upper bonus that have not been reached and still can be, the lowest first."""
        rules = self.rules
        to_come = sum(rules.most(line) for line in rules.upper_lines if self.points[line] is None)
        return tuple(step for step in rules.bonus_steps if 0 < step.target - self.upper_total <= to_come)

    @property
    def next_step(self) -> BonusStep | None:
        """The lowest of the `steps_in_reach`, if there is one."""
        return self.steps_in_reach[0] if self.steps_in_reach else None

    @property
    def has_yacht(self) -> bool:
        """Whether the Yacht box holds more than 0."""
        line = self.rules.yacht_index
        return line is not None and bool(self.points[line])

    @property
    def earns_yacht_bonus(self) -> bool:
        """Whether another five alike would earn the Yacht bonus."""
        return bool(self.rules.yacht_bonus) and self.has_yacht

    @cached_property
    def total(self) -> int:
        return sum(points or 0 for points in self.points) + self.upper_bonus + self.yacht_bonus

    @property
    def final(self) -> int:
        """The total with the head start added."""
        return self.total + self.head_start

    @property
    def card(self) -> dict[str, int]:
        """The filled boxes, by id."""
        pairs = zip(self.rules.boxes, self.points, strict=True)
        return {box.id: points for box, points in pairs if points is not None}

    def fits_top_straight(self, dice: Dice) -> bool:
        """Whether the dice are five in a row, and score in a straight of the highest value."""
        straights = (self.rules.boxes[line] for line in self.rules.top_straights)
        return longest_run(dice) == len(PLACES) and any(
            box.score(dice) and box in self.live_boxes for box in straights
        )

    def is_made_hand(self, dice: Dice) -> bool:
        """Whether the dice are five alike or a top straight, with a box that pays for it."""
        if is_yacht(dice):
            return any(option.gain for option in self.options(dice))
        return self.fits_top_straight(dice)

    def is_joker(self, dice: Dice) -> bool:
        return is_yacht(dice) and self.rules.is_joker(self.filled, dice)

    def joker_error(self, dice: Dice) -> IllegalMoveError:
        """Return the error for writing a joker anywhere else than it has to go."""
        first = self.options(dice)[0].box
        if first.face == dice[0]:
            message = f"a joker must go in {first.name} while that box is open"
            return IllegalMoveError(message, code="joker-own-box", box=first.id)
        if first.face:
            message = "with the lower boxes full, a joker is a 0 in an upper box"
            return IllegalMoveError(message, code="joker-upper-box")
        message = "a joker must go in a lower box, where it scores in full"
        return IllegalMoveError(message, code="joker-lower-box")

    def options(self, dice: Dice, rolls_left: int = 0) -> list[Option]:
        """List every box that these dice may go in, in sheet order. The rolls left can add points."""
        check_dice(dice)
        return self._options(self.rules.legal_boxes(self.filled, dice), dice, rolls_left)

    def option(self, box_id: str, dice: Dice, rolls_left: int = 0) -> Option:
        """Return what the dice score in one box, or raise `IllegalMoveError` with the reason they can't."""
        check_dice(dice)
        index = self._open_line(box_id)
        if self.is_joker(dice) and index not in self.rules.legal_boxes(self.filled, dice):
            raise self.joker_error(dice)
        return self._options([index], dice, rolls_left)[0]

    def option_without_dice(self, box_id: str, points: int) -> Option:
        """Return what some points would add in a box, or raise `IllegalMoveError` if no dice give them."""
        box = self.rules.boxes[self._open_line(box_id)]
        if points not in _writable_points(self.rules, box, True):
            message = f"no dice score {quote(points)} in {box.name}"
            raise IllegalMoveError(message, code="bad-points", box=box.id)
        if points not in self.writable_points(box):
            raise self.locked_error(box)
        return self._option(box, points)

    def writable_points(self, box: Box) -> tuple[int, ...]:
        """List the points that may be written in a box of this sheet with no dice, lowest first."""
        return _writable_points(self.rules, box, self.has_yacht)

    def locked_error(self, box: Box) -> IllegalMoveError:
        """Return the error for points in a box that `is_locked`."""
        assert self.rules.yacht_box
        message = f"{box.name} scores only once {self.rules.yacht_box.name} holds more than 0"
        return IllegalMoveError(message, code="needs-a-yacht", box=box.id)

    def write(self, box_id: str, dice: Dice, rolls_left: int = 0) -> "Sheet":
        """Return the sheet with the dice written in a box."""
        return self.with_option(self.option(box_id, dice, rolls_left))

    def with_option(self, option: Option) -> "Sheet":
        """Return the sheet with one of its options taken."""
        index = self.rules.index(option.box.id)
        points = (*self.points[:index], option.points, *self.points[index + 1 :])
        return Sheet(self.rules, points, self.yacht_bonus + option.yacht_bonus, self.head_start)

    def _open_line(self, box_id: str) -> int:
        """Return the index of a box, or raise `IllegalMoveError` if it is unknown, filled or not due."""
        try:
            index = self.rules.index(box_id)
        except YachtError as error:
            raise IllegalMoveError(str(error), code=error.code, **error.facts) from None
        if self.points[index] is not None:
            name = self.rules.boxes[index].name
            raise IllegalMoveError(f"{name} is already filled", code="box-filled", box=box_id)
        if self.rules.order is Order.DOWN and (first := self.next_boxes[0]).id != box_id:
            message = f"the boxes are filled from the top, and {first.name} is next"
            raise IllegalMoveError(message, code="out-of-order", box=first.id)
        return index

    def _options(self, indices: list[int], dice: Dice, rolls_left: int) -> list[Option]:
        rules = self.rules
        joker = self.is_joker(dice)
        extra = rules.yacht_bonus if self.earns_yacht_bonus and is_yacht(dice) else 0
        has_yacht = self.has_yacht
        return [
            self._option(rules.boxes[i], rules.points(i, dice, joker, rolls_left, has_yacht), extra)
            for i in indices
        ]

    def _option(self, box: Box, points: int, yacht_bonus: int = 0) -> Option:
        rise = self.rules.bonus_at(self.upper_total + points) - self.upper_bonus if box.face else 0
        return Option(box, points, rise, yacht_bonus)


def possible_points(rules: Rules, box: Box, has_yacht: bool = True) -> set[int]:
    """Return every score that some dice can make in a box, as a joker too."""
    line = rules.boxes.index(box)
    points: set[int] = set()
    for left in range(rules.rolls):
        points |= {*rules.points_by_roll(line, left, has_yacht)}
        points |= {
            rules.points(line, dice, rules.joker is not Joker.NONE, left, has_yacht) for dice in YACHTS
        }
    return points | possible_points(rules, box, False) if has_yacht and box.needs_a_yacht else points


@lru_cache(maxsize=64)
def _writable_points(rules: Rules, box: Box, has_yacht: bool) -> tuple[int, ...]:
    """Any box may get a 0."""
    return tuple(sorted({0, *possible_points(rules, box, has_yacht)}))
