"""Why a move is worth making, as data. `ai.english` and the window each put it in words."""

from enum import StrEnum
from typing import Literal, NamedTuple

import numpy as np

from ai import lattice
from ai.advice import Choice, rank
from ai.arguments import as_position
from ai.lattice import KEEP_INDEX, Floats
from ai.space import space_of
from ai.turn import turn_for
from engine import Box, Dice, Family, Option, Position, Rules, Sheet
from engine.errors import bad_argument

PACE_DICE = 3
"""In most rules, three of each face is exactly the upper target."""
SURE = 1 - 1e-9
_GOOD_SUM = 22


class Goal(NamedTuple):
    """Being able to write ``at_least`` points in a box, and the chance of that when going all out for it."""

    box: Box
    at_least: int
    chance: float


class KeepReason(NamedTuple):
    """What a keep has made sure of, and what it is going for. ``afresh`` says that no die is kept."""

    safe: Box | None
    aim: Goal | None
    afresh: bool


class Fact(StrEnum):
    """Something that writing in a box does."""

    EARNS_YACHT_BONUS = "earns-yacht-bonus"
    WINS_BONUS = "wins-bonus"
    LOSES_BONUS = "loses-bonus"
    BEATS_PACE = "beats-pace"
    MATCHES_PACE = "matches-pace"
    MISSES_PACE = "misses-pace"
    BEATS_SHARE = "beats-share"
    MATCHES_SHARE = "matches-share"
    MISSES_SHARE = "misses-share"
    """These three stand for those above where three of each face is not the upper target."""
    ARMS_YACHT_BONUS = "arms-yacht-bonus"
    GIVES_UP_YACHT_BONUS = "gives-up-yacht-bonus"
    USES_FREE_BOX = "uses-free-box"
    SPARES_BOX = "spares-box"
    ONLY_BOX = "only-box"
    LAST_BOX = "last-box"


class BoxReason(NamedTuple):
    """The one or two weightiest facts about a box, and the values that they refer to."""

    facts: tuple[Fact, ...]
    box: Box
    spared: Box | None
    """The best of the other boxes, which stays open."""
    off_pace: int
    """How many points above or below its share of the upper target an upper box is."""
    upper_bonus: int
    yacht_bonus: int


def goals(position: Position, keep: Dice) -> list[Goal]:
    """List a goal for each open box, led by the box where best play after ``keep`` earns most.

    For dice of one face whose upper box is open, the box that takes anything comes last.
    """
    position, keep = as_position(position), tuple(sorted(keep))
    sheet, _, rolls_left = position
    if keep not in KEEP_INDEX:
        raise bad_argument("keep", "up to five faces from 1 to 6", keep)
    space, turn = space_of(sheet.rules), turn_for(sheet)
    earned = turn.entry_chances(KEEP_INDEX[keep], rolls_left) * space.points
    collecting = any({box.face} == set(keep) for box in sheet.open_boxes)
    found = []
    for box in sheet.open_boxes:
        index, at_least = sheet.rules.boxes.index(box), _target(box, keep)
        made: Floats = (space.points[turn.grid(0)[:, index]] >= at_least).astype(np.float64)
        for _ in range(rolls_left - 1):
            made = lattice.best(lattice.expect(made, sheet.rules.faces))
        goal = Goal(box, at_least, float(lattice.expect(made, sheet.rules.faces)[KEEP_INDEX[keep]]))
        fallback = collecting and box.family is Family.FREE
        found.append((fallback, -earned[space.box == index].sum(), index, goal))
    return [goal for *_, goal in sorted(found)]


def reason_for(position: Position, choice: Choice) -> KeepReason | BoxReason:
    """Give the reason for one of the choices that `rank` lists."""
    position = as_position(position)
    if not isinstance(choice, Choice):
        raise bad_argument("choice", "one of the choices that rank returns", choice)
    if choice.option:
        return _box_reason(position, choice.option)
    found = goals(position, choice.keep)
    return KeepReason(
        safe=next((goal.box for goal in found if goal.chance > SURE), None),
        aim=next((goal for goal in found if 0 < goal.chance <= SURE), None),
        afresh=not choice.keep,
    )


def round_chance(chance: float) -> tuple[Literal["under", "over"] | None, float, int]:
    """Return a bound, a percentage and its decimals, so that no 0% or 100% is shown that isn't so."""
    if 0 < chance < 0.001:
        return "under", 0.1, 1
    if 0.99 < chance <= SURE:
        return "over", 99, 0
    return None, 100 * chance, 1 if 0 < chance < 0.0995 else 0


def _target(box: Box, keep: Dice) -> int:
    if box.face:
        return box.face * box.times * max(PACE_DICE, keep.count(box.face) + 1)
    return _GOOD_SUM * box.times if box.family is Family.FREE and not box.fixed else 1


def dice_for(goal: Goal) -> int:
    """Count the dice of its face that a goal in an upper box takes."""
    return goal.at_least // (goal.box.face * goal.box.times)


def pace_is_three_of_each(rules: Rules) -> bool:
    return PACE_DICE * _one_of_each(rules) == rules.upper_target


def _one_of_each(rules: Rules) -> int:
    return sum(box.face * box.times for box in rules.boxes)


def _share(rules: Rules, box: Box) -> int:
    """Return the points that a box must bring if each face is to do as much for the upper target."""
    return round(rules.upper_target * box.face * box.times / _one_of_each(rules))


def _box_reason(position: Position, option: Option) -> BoxReason:
    sheet, rules, box = position.sheet, position.sheet.rules, option.box
    pace = _share(rules, box) if box.face and rules.upper_bonus else PACE_DICE * box.face
    after, lead = sheet.write(box.id, position.dice, position.rolls_left), option.points - pace
    others = [c.option for c in rank(position) if c.option and c.option.box is not box]
    spared = max(others, key=lambda other: other.gain).box if others else None
    facts = []
    if option.yacht_bonus:
        facts.append(Fact.EARNS_YACHT_BONUS)
    if box.face and sheet.upper_bonus_possible and not sheet.upper_bonus:
        facts.append(_bonus_fact(option, after, lead))
    if box is rules.yacht_box and rules.yacht_bonus and after.turns_left:
        facts.append(Fact.ARMS_YACHT_BONUS if option.points else Fact.GIVES_UP_YACHT_BONUS)
    if (
        box.family is Family.FREE
        and after.open_boxes
        and Family.FREE not in (b.family for b in after.open_boxes)
    ):
        facts.append(Fact.USES_FREE_BOX)
    if spared:
        facts.append(Fact.SPARES_BOX)
    if not facts:
        facts.append(Fact.ONLY_BOX if after.turns_left else Fact.LAST_BOX)
    off_pace = abs(lead) if box.face else 0
    return BoxReason(tuple(facts[:2]), box, spared, off_pace, rules.upper_bonus, rules.yacht_bonus)


def _bonus_fact(option: Option, after: Sheet, lead: int) -> Fact:
    if option.upper_bonus:
        return Fact.WINS_BONUS
    if not after.upper_bonus_possible:
        return Fact.LOSES_BONUS
    if pace_is_three_of_each(after.rules):
        return Fact.BEATS_PACE if lead > 0 else Fact.MISSES_PACE if lead else Fact.MATCHES_PACE
    return Fact.BEATS_SHARE if lead > 0 else Fact.MISSES_SHARE if lead else Fact.MATCHES_SHARE
