"""The question that the coach answers, and the facts about it that the ideas' conditions ask for."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from ai.advice import Choice
from ai.comparison import Comparison, Part, Side
from ai.ideas.aims import (
    GOOD_COUNT,
    Aim,
    aim_of,
    chance_of,
    ease_of,
    is_made,
    is_served,
    most_of,
    needs_a_colour,
)
from ai.lattice import KEEP_INDEX, Floats
from ai.parts import bare_later, entry_chances, split, written
from ai.space import space_of
from ai.turn import EQUAL, Turn
from engine import PLACES, Box, Dice, Family, Option, Position, Rules, Sheet
from engine.scoring import YACHTS, share_a_colour

HARD = 0.4
"""A box is hard to roll if a whole turn that goes for it has less than this chance."""
EASY = 0.5
"""A box is easy to roll if a whole turn that goes for it has more than this chance."""


@dataclass(frozen=True)
class Case:
    """A position's best move, and a worse one that the player may have in mind."""

    position: Position
    turn: Turn
    """The turn as it is best played: for the most points, or for the target."""
    best: Choice
    other: Choice | None
    is_asked: bool
    """Whether the player has chosen the other move. Otherwise it is only tempting."""
    target: int | None

    @property
    def sheet(self) -> Sheet:
        return self.position.sheet

    @property
    def rules(self) -> Rules:
        return self.sheet.rules

    @property
    def is_forced(self) -> bool:
        """Whether several boxes are open, and the rules' order allows only one of them."""
        return len(self.sheet.next_boxes) < self.sheet.turns_left

    @property
    def counts_plainly(self) -> bool:
        """Whether every die counts as the face that it shows, whatever the charms."""
        return not any(charm.rereads for charm in self.rules.bends)

    @property
    def other_option(self) -> Option | None:
        """The box that the other move writes in, if it ends the turn."""
        return self.other.option if self.other else None

    @property
    def other_keep(self) -> Dice | None:
        """The faces that the other move holds, if it rolls again."""
        return self.other.keep if self.other and not self.other.option else None

    @cached_property
    def aim(self) -> Aim | None:
        return None if self.best.option else aim_of(self.position, self.best.keep, self.endings)

    @cached_property
    def endings(self) -> Floats:
        """The chance of each entry that the turn can end on, after the best move."""
        return self.endings_after(self.best)

    def endings_after(self, choice: Choice) -> Floats:
        if choice.option:
            return entry_chances(self.position, choice)
        return self.turn.entry_chances(KEEP_INDEX[choice.keep], self.position.rolls_left)

    def fills(self, box: Box) -> float:
        """Return the chance that the turn ends in a box, after the best move."""
        return float(self.endings @ (space_of(self.rules).box == self.rules.boxes.index(box)))

    def scores_in(self, box: Box) -> float:
        """Return the chance that the turn ends with points in a box, after the best move."""
        space = space_of(self.rules)
        return float(self.endings @ ((space.box == self.rules.boxes.index(box)) & (space.points > 0)))

    def chance(self, box: Box, keep: Dice, count: int | None = None) -> float:
        """Return the chance of a box's pattern, or ``count`` of its face, in the rolls that are left."""
        return chance_of(self.rules, box, keep, self.position.rolls_left, count or 0)

    def ease(self, box: Box) -> float:
        return 0 if self.sheet.is_locked(box) else ease_of(self.rules, box)

    def most(self, box: Box) -> int:
        return most_of(self.sheet, box)

    def takes_anything(self, box: Box) -> bool:
        """Return whether any dice would score in a box."""
        return box.family is Family.FREE and not self.sheet.is_locked(box)

    def could_be_beaten(self, option: Option) -> bool:
        """Return whether other dice would score more in an option's box."""
        return option.points < self.most(option.box)

    def is_unbeatable(self, option: Option) -> bool:
        """Return whether an option scores, and no other dice would score more in its box, even as a joker."""
        jokers = (option.box.points(dice, True) for dice in YACHTS if self.sheet.is_joker(dice))
        return option.points >= max(1, self.most(option.box), *jokers)

    def saves(self, box: Box) -> bool:
        """Return whether the best move mostly leaves a box open, and gains by the boxes that it leaves."""
        return self.gains_later and self.fills(box) < 0.5

    def usual_gaps(self) -> dict[str, Box | int | None]:
        """Return what fills each gap of a sentence, unless the sentence says otherwise."""
        box = self.best.option.box if self.best.option else self.aim.box if self.aim else None
        other = self.other_option
        return {
            "box": box,
            "face": face_of(self.best.keep) or (box and box.face),
            "safe": self.safe_box,
            "other": other and other.box,
            "points": other and other.points,
            "most": other and self.most(other.box),
            "share": other and other.box.face and round(self.share(other.box)),
            "bonus": self.rules.upper_bonus,
            "first": self.rules.yacht_box,
            "rival": face_of(self.other_keep),
        }

    def own_box(self, face: int) -> Box | None:
        """Return the upper box of a face, an open one if there is one."""
        return next((box for box in (*self.sheet.open_boxes, *self.rules.boxes) if box.face == face), None)

    @cached_property
    def safe_box(self) -> Box | None:
        """The open box whose pattern the best keep makes by itself, and that the turn ends in most often.

        A box is not safe if rolling gives up its first-roll bonus.
        """
        made = [
            box for box in self.sheet.live_boxes if has_pattern(box) and not is_served(self.position, box)
        ]
        made = [box for box in made if is_made(self.rules, box, self.best.keep) and self.fills(box)]
        return max(made, key=self.fills, default=None)

    @cached_property
    def _comparison(self) -> Comparison | None:
        if not self.other or self.target is not None:
            return None
        best = Side(self.best, split(self.sheet, self.best, self.endings))
        other = Side(self.other, split(self.sheet, self.other, self.endings_after(self.other)))
        return Comparison(best, other, written(self.sheet), self.rules.upper_bonus)

    @property
    def bonus_decides(self) -> bool:
        """Whether the upper bonus does more than anything else to put the best move ahead of the other."""
        return self._comparison is not None and self._comparison.decider is Part.BONUS

    @cached_property
    def bigger_bonus_decides(self) -> bool:
        """Whether the bonus's higher steps do most to put the best move ahead, where that can be told."""
        if not self._comparison or not self.other or not self.rules.upper_steps or not self.sheet.next_step:
            return False
        bare = bare_later(self.sheet)
        if bare is None:
            return False
        leads = self._comparison.leads
        boxes = float((self.endings - self.endings_after(self.other)) @ bare)
        return leads[Part.LATER] - boxes > max(boxes, leads[Part.NOW], leads[Part.BONUS], EQUAL)

    @property
    def is_bonus_very_likely(self) -> bool:
        """Whether the upper bonus is yet to be won, and the best move leaves over four chances in five."""
        if not self._comparison or self.sheet.upper_bonus:
            return False
        return self._comparison.move.parts.bonus_chance > 0.8

    @property
    def gains_later(self) -> bool:
        """Whether the best move leaves better boxes open than the other does."""
        if self.is_forced:
            return False
        if self._comparison:
            return self._comparison.leads[Part.LATER] > 0 and self.sheet.turns_left > 1
        option = self.other_option
        points = float(self.endings @ space_of(self.rules).points)
        return option is not None and option.points >= points and self.sheet.turns_left > 1

    def bonus_lead(self, box: Box, points: int) -> float:
        """Return how far the upper total would be ahead of the bonus's pace, with some points in a box."""
        filled = [each for each in self.rules.boxes if each is box or each not in self.sheet.open_boxes]
        return self.sheet.upper_total + points - sum(map(self.share, filled))

    def is_too_little(self, option: Option) -> bool:
        """Return whether a score is under its box's share of the bonus, and the bonus needs that share."""
        box = option.box
        share = round(self.share(box))
        if option.points >= share or self.bonus_lead(box, option.points) >= 0:
            return False
        is_last = sum(bool(each.face) for each in self.sheet.open_boxes) == 1
        return not is_last or 0 <= self.bonus_lead(box, share) < box.face * box.times

    def share(self, box: Box) -> float:
        """Return the points that a box must bring, if every face is to do as much for the upper bonus."""
        one_of_each = sum(each.face * each.times for each in self.rules.boxes)
        return self.rules.upper_target * box.face * box.times / one_of_each


def has_pattern(box: Box) -> bool:
    return box.family not in (Family.UPPER, Family.FREE)


def favours_high_dice(box: Box) -> bool:
    """Return whether high dice score more in a box. The two faces of any colour add up to the same."""
    return not box.fixed and not needs_a_colour(box)


def is_set_piece(box: Box) -> bool:
    """Return whether a box takes a hand that more dice of one face would not improve, such as a straight."""
    return box.family in (Family.HOUSE, Family.STRAIGHT, Family.FACES, Family.YACHT, Family.COLOUR)


def takes_a_run(box: Box) -> bool:
    """Return whether a straight is a way to make a box."""
    ways = box.pattern.any if box.pattern else ()
    return any(each.family is Family.STRAIGHT for each in (box, *(Box.of(box.name, way) for way in ways)))


def is_a_prize(option: Option) -> bool:
    """Return whether a score is one that a player would hate to give up: a set piece, or the upper bonus."""
    return bool(option.upper_bonus or (option.points and is_set_piece(option.box)))


def face_of(keep: Dice | None) -> int:
    """Return the face of some dice that are all alike, or 0 if they differ or there are none."""
    return keep[0] if keep and len(set(keep)) == 1 else 0


def is_one_colour(keep: Dice) -> bool:
    """Return whether two or more dice are all of one colour."""
    return len(keep) > 1 and share_a_colour(keep)


def is_in_a_row(keep: Dice) -> bool:
    """Return whether three or more dice all differ, and are in a row but for one gap at most."""
    return len(set(keep)) == len(keep) >= GOOD_COUNT and keep[-1] - keep[0] <= min(len(keep), len(PLACES) - 1)


def is_two_pairs(keep: Dice) -> bool:
    return list(Counter(keep).values()) == [2, 2]


def is_part_of(some: Dice, more: Dice) -> bool:
    return Counter(some) < Counter(more)
