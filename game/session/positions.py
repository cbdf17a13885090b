"""Changing a position by hand, so that it stays one that the rules allow."""

from dataclasses import replace

from engine import Position, Rules, Sheet
from engine.typed import possible_points

_DICE = (2, 3, 4, 4, 6)
_USUAL_COUNT = 3


def first_position(rules: Rules) -> Position:
    return Position(Sheet.blank(rules), _DICE, rules.rolls - 1)


def values_of(rules: Rules, line: int) -> list[int | None]:
    """List what a box can hold, beginning with nothing."""
    return [None, *sorted(possible_points(rules, rules.boxes[line]))]


def usual_points(rules: Rules, line: int) -> int:
    box = rules.boxes[line]
    values = sorted(possible_points(rules, rules.boxes[line]))
    return _USUAL_COUNT * box.face * box.times if box.face else values[2 * len(values) // 3]


def with_points(sheet: Sheet, line: int, points: int | None) -> Sheet:
    """Any Yacht bonuses that the new sheet could not have earned are dropped."""
    sheet = replace(sheet, points=(*sheet.points[:line], points, *sheet.points[line + 1 :]))
    return replace(sheet, yacht_bonus=min(sheet.yacht_bonus, yacht_bonuses(sheet)[-1]))


def yacht_bonuses(sheet: Sheet) -> list[int]:
    """List what its Yacht bonuses could add up to."""
    return [
        sheet.rules.yacht_bonus * count
        for count in range(sheet.turns_played if sheet.earns_yacht_bonus else 1)
    ]
