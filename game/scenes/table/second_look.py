"""What is asked before a move that may be a slip: each question is a title and a text."""

import ai
from engine import Move, Position, Roll, Score
from engine.scoring import is_yacht
from game.matches.computer import most_points
from game.text import _, narration, reviews
from game.text.names import box_name

COACH_SPEAKS_AT = 4.0
"""The expected points that a move must lose for the coach to mention it."""

Doubt = tuple[str, str] | None


def coach_doubt(position: Position, move: Move) -> Doubt:
    grade = ai.grade(position, move)
    if grade.lost <= COACH_SPEAKS_AT or not grade.slip:
        return None
    cost, advice = reviews.coach_warning(grade.played, grade.lost), reviews.SLIP_ADVICE[grade.slip]()
    return _("A second look?"), f"{cost}\n{advice}"


def made_hand_doubt(position: Position, move: Move) -> Doubt:
    if not isinstance(move, Roll) or not position.sheet.is_made_hand(position.dice):
        return None
    title = _("Roll away five alike?") if is_yacht(position.dice) else _("Roll away five in a row?")
    return title, narration.would_score(most_points(position))


def hinted_box_doubt(hinted: ai.Choice, move: Move) -> Doubt:
    """For a roll made straight after a hint to score."""
    if not isinstance(move, Roll):
        return None
    return _("Roll instead?"), _("The hint says: {move}", move=reviews.instruct(hinted))


def zero_doubt(position: Position, move: Move, when: str) -> Doubt:
    """``when`` is the setting. A zero in the last box ends the game, and cannot be taken back."""
    sheet, dice, rolls_left = position
    if when == "never" or (when == "rolls-left" and not rolls_left):
        return None
    if not isinstance(move, Score) or (option := sheet.option(move.box, dice)).points:
        return None
    title, best = _("A zero in {box}?", box=box_name(option.box)), most_points(position)
    if best.points:
        return title, narration.would_score(best)
    if rolls_left and sheet.turns_left == 1 and not option.gain:
        return title, _("You can still roll, and the last box cannot be taken back.")
    return None
