"""The gentle rival: a beginner's rules of thumb, with no table and no thought for later turns."""

from collections import Counter

from ai.advice import hold
from engine import Dice, Family, Move, Position, Score, Sheet

GOOD_ENOUGH = 10
"""A beginner stops rolling at the sight of this many points. It sets the gentle rival's average."""
GOOD_SUM = 16
"""Or this many, in the box that takes any dice."""


def gentle_move(position: Position) -> Move:
    """Collect the commonest face, stop at the first good score, and write the most points.

    With nothing to score, it gives up the box that looks hardest to make.
    """
    sheet, dice, rolls_left = position
    keep = beginners_keep(sheet, dice)
    option = max(position.options(), key=lambda option: (option.gain, option.box.fixed))
    enough = GOOD_SUM if option.box.family is Family.FREE else GOOD_ENOUGH
    if rolls_left and len(keep) < len(dice) and option.gain < enough:
        return hold(dice, keep)
    return Score(option.box.id)


def beginners_keep(sheet: Sheet, dice: Dice) -> Dice:
    """Return the faces that the gentle rival holds if it rolls again."""
    wanted = list(dice)
    if sheet.turns_left == 1:  # only now does a beginner look at what is needed
        box = sheet.open_boxes[0]
        if box.family is Family.STRAIGHT:
            return tuple(set(dice) - {1, 6})
        if box.family is Family.FACES and box.pattern:
            return tuple((Counter(dice) & Counter(box.pattern.faces)).elements())
        if box.family is Family.FREE:
            return tuple(face for face in dice if face >= 5)
        if box.family is Family.HOUSE:
            return tuple(f for f in set(dice) if dice.count(f) > 1 for _ in range(min(dice.count(f), 3)))
        wanted = [box.face] if box.face else wanted
    face = max(wanted, key=lambda face: (dice.count(face), face))
    return (face,) * dice.count(face)
