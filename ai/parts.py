"""A move's value in parts: expected = written + now + upper bonus × bonus_chance + later."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ai.advice import Choice
from ai.arguments import as_position, check_decision
from ai.lattice import KEEP_INDEX, Floats, Ints, roll_index
from ai.space import space_of
from ai.table import bonus_chances, load_table
from ai.turn import turn_for
from engine import Position, Rules, Sheet
from engine.errors import bad_argument


class Parts(NamedTuple):
    """What best play brings from a move on."""

    now: float
    """The points of this turn on average, with its Yacht bonus."""
    bonus_chance: float
    """Of the upper bonus, or its first step: 1 once it is earned, and 0 in rules without one."""
    later: float
    """All that the other open boxes will bring, and any higher steps of the upper bonus."""


class Endings(NamedTuple):
    """For each entry that a turn can end on: the state after it, its points, and the chance of the bonus."""

    after: Ints
    now: Ints
    bonus_chance: Floats


def written(sheet: Sheet) -> int:
    """Return the points so far, with Yacht bonuses and without the upper bonus."""
    return sheet.total - sheet.upper_bonus


def parts_of(position: Position, choice: Choice) -> Parts:
    """Split the expected final score of one of the choices that `rank` lists."""
    position = as_position(position)
    check_choice(position, choice)
    return split(position.sheet, choice, entry_chances(position, choice))


def check_choice(position: Position, choice: Choice, argument: str = "choice") -> None:
    check_decision(position)
    _, dice, rolls_left = position
    if isinstance(choice, Choice):
        if choice.option and choice.option in position.options():
            return
        can_keep = all(choice.keep.count(face) <= dice.count(face) for face in choice.keep)
        if not choice.option and rolls_left and can_keep and len(choice.keep) < len(dice):
            return
    raise bad_argument(argument, "one of the choices that rank returns", choice)


def entry_chances(position: Position, choice: Choice) -> Floats:
    """Give the chance that the turn ends on each entry."""
    (sheet, dice, rolls_left), turn = position, turn_for(position.sheet)
    if not choice.option:
        return turn.entry_chances(KEEP_INDEX[tuple(sorted(choice.keep))], rolls_left)
    chances = np.zeros(len(space_of(sheet.rules).box))
    chances[turn.grid(rolls_left)[roll_index(dice), sheet.rules.boxes.index(choice.option.box)]] = 1
    return chances


def split(sheet: Sheet, choice: Choice, chances: Floats) -> Parts:
    """``chances`` are the choice's `entry_chances`."""
    ends = endings(sheet.rules, space_of(sheet.rules).state_of(sheet))
    now, chance = float(chances @ ends.now), 1.0 if sheet.upper_bonus else float(chances @ ends.bonus_chance)
    later = choice.expected - written(sheet) - now - sheet.rules.upper_bonus * chance
    return Parts(now, min(chance, 1.0), later)


@lru_cache(maxsize=64)
def endings(rules: Rules, state: int) -> Endings:
    space = space_of(rules)
    _, after = space.advance(state)
    won = space.wins_bonus(state)
    to_come = bonus_chances(rules)[after] if rules.upper_bonus else 0
    return Endings(after, space.points + space.yacht_bonuses(state), won.astype(np.float64) + to_come)


def bare_later(sheet: Sheet) -> Floats | None:
    """Give what the open boxes would bring after each entry, if no upper bonus were to be had.

    It is read from the same sheet with zeros in its upper boxes. So it is None while that sheet could still
    win a bonus, and under charms, which may pay for a zero.
    """
    rules = sheet.rules
    pairs = zip(rules.boxes, sheet.points, strict=True)
    bare = Sheet(rules, tuple(0 if box.face and points else points for box, points in pairs))
    if bare.next_step or rules.bends:
        return None
    return load_table(rules)[endings(rules, space_of(rules).state_of(bare)).after].astype(np.float64)


def later_at(rules: Rules, states: Ints) -> Floats:
    """Return what the open boxes will bring from some states, without the upper bonus."""
    points = load_table(rules)[states].astype(np.float64)
    return points - rules.upper_bonus * bonus_chances(rules)[states] if rules.upper_bonus else points
