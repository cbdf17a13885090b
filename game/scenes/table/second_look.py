"""The warnings that can be asked for before a move: each is a title and a text."""

import ai
from engine import Move, Position, Score
from game.play import words

COACH_SPEAKS_AT = 4.0
"""The expected points that a move must lose for the coach to mention it."""


def coach_warning(position: Position, move: Move) -> tuple[str, str] | None:
    grade = ai.grade(position, move)
    if grade.lost <= COACH_SPEAKS_AT or not grade.slip:
        return None
    cost = f"“{words.describe(grade.played)}” gives up about {grade.lost:.0f} points on average."
    return "A second look?", f"{cost}\n{words.SLIP_ADVICE[grade.slip]}"


def zero_warning(position: Position, move: Move) -> tuple[str, str] | None:
    sheet, dice, _ = position
    if not isinstance(move, Score) or (option := sheet.option(move.box, dice)).points:
        return None
    best = max(sheet.options(dice), key=lambda other: other.points)
    if not best.points:
        return None
    return f"A zero in {option.box.name}?", f"These dice would score {best.points} in {best.box.name}."
