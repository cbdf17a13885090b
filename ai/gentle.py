"""The gentle rival: a beginner's rules of thumb, with no table and no thought for later turns."""

from collections import Counter

from ai.advice import hold
from engine import Box, Dice, Family, Move, Order, Position, Score, Sheet
from engine.scoring import colour_of

GOOD_ENOUGH = 10
"""A beginner stops rolling at the sight of this many points. It sets the gentle rival's average."""
GOOD_SUM = 16
"""Or this many, in the box that takes any dice."""
_NEARLY_A_FLUSH = 4


def gentle_move(position: Position) -> Move:
    """Collect the commonest face, stop at the first good score, and write the most points.

    With nothing to score, it gives up the box that looks hardest to make.
    """
    sheet, dice, rolls_left = position
    keep = beginners_keep(sheet, dice)
    option = max(position.options(), key=lambda option: (option.gain, _prize(option.box)))
    enough = GOOD_SUM if option.box.family is Family.FREE else GOOD_ENOUGH
    must_collect = sheet.rules.order is Order.DOWN and option.box.face  # there is nothing to lose by it
    if rolls_left and len(keep) < len(dice) and (option.gain < enough or must_collect):
        return hold(dice, keep)
    return Score(option.box.id)


def _prize(box: Box) -> int:
    """Return the number that is printed beside a box, by which a beginner judges how hard it is."""
    return box.fixed or (box.pattern.plus if box.pattern else 0)


def _commonest_colour(dice: Dice) -> Dice:
    colours = [colour_of(face) for face in dice]
    colour = colour_of(max(dice, key=lambda face: (colours.count(colour_of(face)), face)))
    return tuple(face for face in dice if colour_of(face) == colour)


def beginners_keep(sheet: Sheet, dice: Dice) -> Dice:
    """Return the faces that the gentle rival holds if it rolls again."""
    wanted = list(dice)
    of_a_colour = _commonest_colour(dice)
    wants_a_flush = any(box.family is Family.COLOUR for box in sheet.live_boxes)
    if wants_a_flush and (len(of_a_colour) >= _NEARLY_A_FLUSH or len(sheet.next_boxes) == 1):
        return of_a_colour
    if len(sheet.next_boxes) == 1:  # only now does a beginner look at what is needed
        box = sheet.next_boxes[0]
        way = box.pattern.ways[0] if box.pattern else None
        if way and way.faces and (box.family is Family.FACES or sheet.rules.order is Order.DOWN):
            return tuple((Counter(dice) & Counter(way.faces)).elements())
        if box.family is Family.STRAIGHT:
            return tuple(set(dice) - {1, 6})
        if box.family is Family.FREE:
            return tuple(face for face in dice if face >= 5)
        if box.family is Family.HOUSE and way and way.colour:
            return tuple(f for f in set(of_a_colour) for _ in range(min(dice.count(f), max(way.alike))))
        if box.family is Family.HOUSE:
            return tuple(f for f in set(dice) if dice.count(f) > 1 for _ in range(min(dice.count(f), 3)))
        wanted = [box.face] if box.face else wanted
    face = max(wanted, key=lambda face: (dice.count(face), face))
    return (face,) * dice.count(face)
