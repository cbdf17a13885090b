"""What is asked before a move that may be a slip."""

from typing import NamedTuple

import ai
from engine import Move, Position, Roll, Score
from engine.scoring import is_yacht
from game.platform.language import _
from game.session.comparing import weigh_played
from game.session.computer import most_points
from game.session.text import narration, reviews
from game.session.text.names import box_name
from game.session.text.reasons import reason_text

COACH_SPEAKS_AT = 4.0
"""The expected points that a move must lose for the coach to mention it."""


class MoveWarning(NamedTuple):
    title: str
    text: str
    can_compare: bool = False
    """Whether it comes from the solver, which the player may then ask for more."""


def coach_doubt(position: Position, move: Move, has_reasons: bool) -> MoveWarning | None:
    grade = ai.grade(position, move)
    if grade.lost <= COACH_SPEAKS_AT or not grade.slip:
        return None
    reason = reason_text(weigh_played(position, grade)) if has_reasons else reviews.SLIP_ADVICE[grade.slip]()
    return MoveWarning(
        _("A second look?"), f"{reviews.coach_warning(grade.played, grade.lost)}\n{reason}", True
    )


def made_hand_doubt(position: Position, move: Move) -> MoveWarning | None:
    if not isinstance(move, Roll) or not position.sheet.is_made_hand(position.dice):
        return None
    title = _("Roll away five alike?") if is_yacht(position.dice) else _("Roll away five in a row?")
    return MoveWarning(title, narration.would_score(most_points(position)))


def hinted_box_doubt(hinted: ai.Choice, move: Move) -> MoveWarning | None:
    """For a roll made straight after a hint to score."""
    if not isinstance(move, Roll):
        return None
    return MoveWarning(_("Roll instead?"), _("The hint says: {move}", move=reviews.instruct(hinted)))


def zero_doubt(position: Position, move: Move, when: str) -> MoveWarning | None:
    """``when`` is the setting. A zero in the last box ends the game, and cannot be taken back."""
    sheet, _dice, rolls_left = position
    if when == "never" or (when == "rolls-left" and not rolls_left):
        return None
    if not isinstance(move, Score) or (option := position.option(move.box)).points:
        return None
    title, best = _("A zero in {box}?", box=box_name(option.box)), most_points(position)
    if best.points:
        return MoveWarning(title, narration.would_score(best))
    if rolls_left and sheet.turns_left == 1 and not option.gain:
        return MoveWarning(title, _("You can still roll, and the last box cannot be taken back."))
    return None
