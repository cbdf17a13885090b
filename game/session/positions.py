"""Editing a position by hand, so that it stays one that the rules allow."""

from dataclasses import replace

from engine import Position, Rules, Sheet, State
from engine.sheet import possible_points

_FIRST_DICE = (2, 3, 4, 4, 6)
_TYPICAL_DICE_OF_A_FACE = 3


def default_position(rules: Rules) -> Position:
    """Return the position that editing starts from: a blank sheet, after the first roll."""
    return Position(Sheet.blank(rules), _FIRST_DICE, rules.rolls - 1)


def against(position: Position, other: Sheet) -> State | None:
    """Return the game for two that has come to a position, or None if no game could.

    The other player has had as many turns as the player to move, or else went first and has had one more.
    """
    sheet, dice, rolls_left = position
    match other.turns_played - sheet.turns_played:
        case 0:
            return State("", (sheet, other), 0, dice, rolls_left)
        case 1:
            return State("", (other, sheet), 1, dice, rolls_left)
    return None


def values_of(rules: Rules, line: int) -> list[int | None]:
    """List the values that the box at an index can hold: None for unfilled, then each score, ascending."""
    return [None, *sorted(possible_points(rules, rules.boxes[line]))]


def typical_points(rules: Rules, line: int) -> int:
    """Return a typical score for the box at an index, such as 12 (three dice) for Fours."""
    box = rules.boxes[line]
    values = sorted(possible_points(rules, rules.boxes[line]))
    return _TYPICAL_DICE_OF_A_FACE * box.face * box.times if box.face else values[2 * len(values) // 3]


def with_points(sheet: Sheet, line: int, points: int | None) -> Sheet:
    """Return a copy of a sheet with one box's score set, or cleared for None.

    The sheet's Yacht bonus total is lowered if the new scores could not have earned that much.
    """
    sheet = replace(sheet, points=(*sheet.points[:line], points, *sheet.points[line + 1 :]))
    return replace(sheet, yacht_bonus=min(sheet.yacht_bonus, yacht_bonuses(sheet)[-1]))


def yacht_bonuses(sheet: Sheet) -> list[int]:
    """List the totals of Yacht bonus that a sheet could have earned, from 0 upward."""
    return [
        sheet.rules.yacht_bonus * count
        for count in range(sheet.turns_played if sheet.earns_yacht_bonus else 1)
    ]
