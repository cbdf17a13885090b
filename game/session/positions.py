"""Editing a position by hand, so that it stays one that the rules allow."""

from dataclasses import replace

from engine import Order, Position, Rules, Sheet, State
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


def _scores(sheet: Sheet, line: int) -> list[int]:
    """List the scores that the box at an index can hold beside the sheet's Yacht box, ascending."""
    return sorted(possible_points(sheet.rules, sheet.rules.boxes[line], sheet.has_yacht))


def values_of(sheet: Sheet, line: int) -> list[int | None]:
    """List the values that the box at an index can hold: None for unfilled, then each score, ascending."""
    return [None, *_scores(sheet, line)]


def typical_points(sheet: Sheet, line: int) -> int:
    """Return a typical score for the box at an index, such as 12 (three dice) for Fours."""
    box = sheet.rules.boxes[line]
    values = _scores(sheet, line)
    typical = _TYPICAL_DICE_OF_A_FACE * box.face * box.times
    return typical if box.face and typical in values else values[2 * len(values) // 3]


def edited(sheet: Sheet, line: int, points: int | None) -> Sheet:
    """Return a sheet `with_points` in one box, and with the other boxes changed as far as the rules need.

    In a forced order, the boxes above a filled one get typical scores, and those below an open one are
    cleared. A box that needs a yacht loses its points when the Yacht box does.
    """
    rules = sheet.rules
    if rules.order is Order.DOWN and points is None:
        for below in range(line + 1, len(rules.boxes)):
            sheet = with_points(sheet, below, None)
    elif rules.order is Order.DOWN:
        for above in range(sheet.turns_played, line):
            sheet = with_points(sheet, above, typical_points(sheet, above))
    sheet = with_points(sheet, line, points)
    for index, box in enumerate(rules.boxes):
        if sheet.is_locked(box) and sheet.points[index] not in values_of(sheet, index):
            sheet = with_points(sheet, index, _scores(sheet, index)[0])
    return sheet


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
