"""Why a move is worth making, in one computed sentence."""

from typing import NamedTuple

import numpy as np

from ai import lattice
from ai.advice import Choice, rank
from ai.lattice import KEEP_INDEX, Floats
from ai.space import space_of
from ai.turn import turn_for
from engine import PLACES, Box, Dice, Family, Option, Position, Sheet

_PAR_DICE = 3
"""Three of each face is exactly the upper target."""
_GOOD_SUM = 22
_NUMBERS = {1: "one", 2: "two", 3: "three", 4: "four", 5: "five"}
_SURE = 1 - 1e-9


class Goal(NamedTuple):
    """Being able to write ``at_least`` points in a box, and the chance of that when going all out for it."""

    box: Box
    at_least: int
    chance: float


def goals(position: Position, keep: Dice) -> list[Goal]:
    """List a goal for each open box, led by the box where best play after ``keep`` earns most.

    For dice of one face whose upper box is open, the box that takes anything comes last.
    """
    sheet, _, rolls_left = position
    space, turn = space_of(sheet.rules), turn_for(sheet)
    earned = turn.entry_chances(KEEP_INDEX[keep], rolls_left) * space.points
    collecting = any({box.face} == set(keep) for box in sheet.open_boxes)
    found = []
    for box in sheet.open_boxes:
        index, at_least = sheet.rules.boxes.index(box), _target(box, keep)
        made: Floats = (space.points[turn.grid[:, index]] >= at_least).astype(np.float64)
        for _ in range(rolls_left - 1):
            made = lattice.best(lattice.expect(made))
        goal = Goal(box, at_least, float(lattice.expect(made)[KEEP_INDEX[keep]]))
        fallback = collecting and box.family is Family.FREE
        found.append((fallback, -earned[space.box == index].sum(), index, goal))
    return [goal for *_, goal in sorted(found)]


def explain(position: Position, choice: Choice) -> str:
    if choice.option:
        return _explain_box(position, choice.option)
    found = goals(position, choice.keep)
    safe = next((f"{goal.box.name} is safe" for goal in found if goal.chance > _SURE), "")
    aim = next((goal for goal in found if 0 < goal.chance <= _SURE), None)
    if aim is None:
        return f"{safe}." if safe else "No open box can be made from here this turn."
    lead = f"{safe}. Chase" if safe else "Chase" if choice.keep else "Start afresh. Chase"
    return f"{lead} {_name(aim)}: {percent(aim.chance)} this turn."


def percent(chance: float) -> str:
    """Round a chance for display, never to a 0% or a 100% that isn't so."""
    if 0 < chance < 0.001:
        return "under 0.1%"
    if 0.99 < chance <= _SURE:
        return "over 99%"
    return f"{chance:.1%}" if 0 < chance < 0.0995 else f"{chance:.0%}"


def _target(box: Box, keep: Dice) -> int:
    if box.face:
        return box.face * max(_PAR_DICE, keep.count(box.face) + 1)
    return _GOOD_SUM if box.family is Family.FREE else 1


def _name(goal: Goal) -> str:
    if goal.box.face:
        count = goal.at_least // goal.box.face
        return f"{_NUMBERS[count]}{'' if count == len(PLACES) else ' or more'} {goal.box.name}"
    return f"{goal.at_least} or more in {goal.box.name}" if goal.box.family is Family.FREE else goal.box.name


def _explain_box(position: Position, option: Option) -> str:
    sheet, box = position.sheet, option.box
    after = sheet.write(box.id, position.dice)
    facts = []
    if option.yacht_bonus:
        facts.append(f"earns the {option.yacht_bonus}-point Yacht bonus")
    if box.face and sheet.upper_bonus_possible and not sheet.upper_bonus:
        facts.append(_bonus_effect(option, after))
    if box.family is Family.YACHT and sheet.rules.yacht_bonus and after.turns_left:
        worth = f"makes each later yacht worth {sheet.rules.yacht_bonus} more"
        facts.append(worth if option.points else "gives up any Yacht bonus")
    if box.family is Family.FREE and after.turns_left:
        facts.append("uses up the one box that takes any dice")
    spared = [c.option for c in rank(position) if c.option and c.option.box is not box]
    if spared:
        facts.append(f"keeps {max(spared, key=lambda other: other.gain).box.name} open")
    if not facts:
        facts.append("is the only box allowed" if after.turns_left else "fills the last box")
    sentence = " and ".join(facts[:2])
    return f"{sentence[0].upper()}{sentence[1:]}."


def _bonus_effect(option: Option, after: Sheet) -> str:
    if option.upper_bonus:
        return f"wins the {option.upper_bonus}-point bonus"
    if not after.upper_bonus_possible:
        return "puts the bonus out of reach"
    pace = f"the bonus pace of {_NUMBERS[_PAR_DICE]} {option.box.name}"
    lead = option.points - _PAR_DICE * option.box.face
    return f"{'beats' if lead > 0 else 'misses'} {pace} by {abs(lead)}" if lead else f"matches {pace}"
