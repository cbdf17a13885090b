"""What a keep is going for, and the chance of getting it in this turn."""

from collections import Counter
from functools import lru_cache
from itertools import combinations_with_replacement
from math import ceil
from typing import NamedTuple

import numpy as np

from ai import lattice
from ai.lattice import KEEP_INDEX, Floats
from ai.space import space_of
from engine import PLACES, Box, Dice, Family, Position, Rules, Sheet
from engine.charms import Scoring, points_by_roll
from engine.scoring import colour_of

GOOD_COUNT = 3
"""The number of dice that make a good score in an upper box."""
OFTEN = 0.08
"""The share of turns that best play must end in a box, for that box to be a likely aim."""
_AT_TIMES = 0.02
"""The same for the aim of a keep that has no likely one, such as three alike that hope for five."""
LONG_SHOT = 0.15
"""The chance below which something is too unlikely to hope for."""
ENDS = {1, 6}
SURE = 1 - 1e-9


class Aim(NamedTuple):
    """An open box that a keep is going for."""

    box: Box
    count: int | None  # type: ignore[assignment]
    """How many dice of its face are wanted in an upper box. It is None for any other."""
    chance: float
    """The chance of getting there by the end of the turn, if every roll goes for it."""
    ways: tuple[Dice, ...]
    """Each smallest set of further dice that would get there, the highest first."""


def chance_of(rules: Rules, box: Box, keep: Dice, rolls: int, count: int = GOOD_COUNT) -> float:
    """Return the chance of a box's pattern, or ``count`` of its face, when every roll goes for it.

    ``keep``, in rising order, is held for the first of the ``rolls``.
    """
    return float(pattern_chances(rules, box, count if box.face else 0, rolls)[KEEP_INDEX[keep]])


def is_made(rules: Rules, box: Box, keep: Dice, count: int = GOOD_COUNT) -> bool:
    """Return whether some dice make a box's pattern, or ``count`` of its face, whatever the rest show."""
    return chance_of(rules, box, keep, 1, count) > SURE


def ease_of(rules: Rules, box: Box) -> float:
    """Return the chance of a box's pattern, or three of its face, in a whole turn that goes for it."""
    return chance_of(rules, box, (), rules.rolls)


def aim_of(position: Position, keep: Dice, entry_chances: Floats) -> Aim | None:
    """Return the aim that earns most after a keep, given the chance of each way that the turn then ends.

    One or two dice of a face aim at their own box whenever that is often filled. For three or four alike,
    a box counts for more if it would be hard to get without them.
    """
    sheet, _, rolls_left = position
    rules = sheet.rules
    space = space_of(rules)
    found = []
    for box in sheet.live_boxes:
        in_box = entry_chances * (space.box == rules.boxes.index(box))
        filled = float(in_box.sum())
        if filled < _AT_TIMES or not _suits(position, box, keep):
            continue
        count = _count_wanted(position, box, keep)
        chance = chance_of(rules, box, keep, rolls_left, count)
        # Where two boxes take the same dice, one may be filled only with the misses.
        is_scored = in_box @ (space.points > 0) >= min(_AT_TIMES, chance) / 2
        is_possible = is_scored and chance_of(rules, box, keep, 1, count) > 0
        if is_possible and chance <= SURE and chance >= chance_of(rules, box, (), rolls_left, count) - 1e-9:
            is_own = len(keep) < GOOD_COUNT and set(keep) == {box.face}
            earned = float(in_box @ (space.points * (space.points >= count * box.face * box.times)))
            if len(keep) >= GOOD_COUNT and len(set(keep)) == 1:
                earned *= 1 - chance_of(rules, box, (), rules.rolls, count)
            found.append(((filled >= OFTEN, is_own, earned), box, count, chance))
    if not found:
        return None
    _, box, count, chance = max(found, key=lambda each: each[0])
    return Aim(box, count or None, chance, _ways(rules, box, keep, count))


def _suits(position: Position, box: Box, keep: Dice) -> bool:
    """Return whether an onlooker could believe that a keep is going for a box."""
    sheet, dice, _ = position
    if not keep:
        return box.face not in dice if box.face else len(sheet.next_boxes) == 1
    if box.face:
        return 2 * keep.count(box.face) > len(keep)
    if box.family is Family.HOUSE:  # nobody throws a pair away to go for a house that it would fit
        thrown = Counter(dice) - Counter(keep)
        pairs = [face for face, count in thrown.items() if count > 1]
        if needs_a_colour(box):
            pairs = [face for face in pairs if colour_of(face) == colour_of(keep[0])]
        if len(sheet.next_boxes) == 1:  # four or five alike are more than it can use
            pairs = [face for face in pairs if face not in keep]
        return not pairs and not is_made(sheet.rules, box, tuple(sorted(dice)))
    if box.family is Family.STRAIGHT:
        needed = set(box.pattern.faces if box.pattern else ()) - (ENDS if has_two_straights(sheet) else set())
        return len(set(keep)) >= min(len(keep), GOOD_COUNT) and needed & set(dice) <= set(keep)
    return True


def needs_a_colour(box: Box) -> bool:
    """Return whether dice of one colour are a way to make a box."""
    return box.pattern is not None and any(way.colour for way in box.pattern.ways)


def straights_of(sheet: Sheet) -> list[Box]:
    """List the straights that can score in this turn."""
    return [box for box in sheet.live_boxes if box.family is Family.STRAIGHT]


def has_two_straights(sheet: Sheet) -> bool:
    return len(straights_of(sheet)) > 1


def houses_for(sheet: Sheet, pairs: Dice) -> list[Box]:
    """List the houses that can score in this turn, and that two pairs make or are one die short of."""
    houses = (box for box in sheet.live_boxes if box.family is Family.HOUSE)
    return [box for box in houses if chance_of(sheet.rules, box, pairs, 1) > 0]


def is_served(position: Position, box: Box) -> bool:
    """Return whether the dice earn a box's first-roll bonus, which another roll would give up."""
    sheet, dice, rolls_left = position
    is_on_offer = box.served and rolls_left and sheet.rules.is_first_roll(rolls_left)
    return bool(is_on_offer and box in sheet.live_boxes and box.points(dice, sheet.is_joker(dice)))


def most_of(sheet: Sheet, box: Box) -> int:
    """Return the most that a player can go for in a box: a first-roll bonus is only ever luck."""
    rules = sheet.rules
    line = rules.boxes.index(box)
    can_score = not is_lost(sheet, box)
    if can_score and not box.served:
        return rules.most(line)
    return max(rules.points_by_roll(line, max(0, rules.rolls - 2), can_score))


def is_lost(sheet: Sheet, box: Box) -> bool:
    """Return whether a box is locked for good, because the Yacht box holds 0."""
    return sheet.is_locked(box) and sheet.rules.yacht_box not in sheet.open_boxes


def _count_wanted(position: Position, box: Box, keep: Dice) -> int:
    """Return how many dice to hope for in an upper box.

    That is as many as would win the bonus or its next step, if those are within reach. Otherwise it is
    three, or two if three are a long shot, and always more than are held.
    """
    sheet, _, rolls_left = position
    if not box.face:
        return 0
    held = keep.count(box.face)
    usual = max(GOOD_COUNT, held + 1)
    if step := sheet.next_step:
        for_bonus = ceil((step.target - sheet.upper_total) / (box.face * box.times))
        is_last = sum(bool(other.face) for other in sheet.open_boxes) == 1
        is_in_reach = held < for_bonus <= (len(PLACES) if is_last else usual)
        if is_in_reach and chance_of(sheet.rules, box, keep, rolls_left, for_bonus) >= OFTEN:
            return for_bonus
    return 2 if held < 2 and chance_of(sheet.rules, box, keep, rolls_left) < LONG_SHOT else usual


def _ways(rules: Rules, box: Box, keep: Dice, count: int) -> tuple[Dice, ...]:
    faces = sorted(set(rules.faces), reverse=True)
    by_size = (
        tuple(
            more[::-1]
            for more in combinations_with_replacement(faces, size)
            if is_made(rules, box, tuple(sorted(keep + more)), count)
        )
        for size in range(1, len(PLACES) - len(keep) + 1)
    )
    return next(filter(None, by_size), ())


@lru_cache(maxsize=512)
def pattern_chances(rules: Rules, box: Box, count: int, rolls: int) -> Floats:
    """Give every keep's chance of a box's pattern, or of ``count`` of its face, in some rolls."""
    if rolls > 1:
        return lattice.expect(lattice.best(pattern_chances(rules, box, count, rolls - 1)), rules.faces)
    if rules.bends:  # of the charms, only those that change what a die counts as can make a pattern
        readers = tuple(charm.on_dice_alone for charm in rules.bends if charm.rereads or charm.hides)
        points = box.times * np.array(list(points_by_roll(Scoring(box.unmultiplied, 1, readers), 0).values()))
    else:
        space = space_of(rules)
        points = space.points[space.plain[:, rules.boxes.index(box)]]
    made = (points >= max(1, count * box.face * box.times)).astype(np.float64)
    return lattice.expect(made, rules.faces)
