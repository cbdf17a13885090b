"""Pip: best play, with now and then the lapse of a decent player."""

from random import Random

from ai.advice import Choice, rank
from ai.ideas.aims import houses_for
from ai.table import load_table
from engine import Dice, Family, Move, Order, Position, Rules, Sheet
from engine.scoring import colour_of

LAPSE_CHANCE = 0.46
"""How often Pip gives in when a tempting move is on offer. It sets Pip's average."""
LEAST_LAPSE = 2.0
WORST_LAPSE = 9.0
USUAL_TURN = 10, 25
"""Where a perfect turn averages fewer points or more than these, lapses shrink or grow in proportion."""


def pip_move(position: Position, rng: Random) -> Move:
    choices = rank(position)
    # In a forced order, five alike may be only a low pair.
    if position.sheet.rules.order is Order.ANY and position.sheet.is_made_hand(position.dice):
        return next(choice for choice in choices if choice.option).move
    best = choices[0]
    if rng.random() < LAPSE_CHANCE:
        stakes = _stakes(position.sheet.rules)
        for choice in choices:
            cost = (best.expected - choice.expected) / stakes
            if LEAST_LAPSE < cost <= WORST_LAPSE and _tempts(position, choice, choices):
                return choice.move
    return best.move


def _stakes(rules: Rules) -> float:
    turn, (low, high) = float(load_table(rules)[0]) / len(rules.boxes), USUAL_TURN
    return turn / min(max(turn, low), high) or 1


def _tempts(position: Position, choice: Choice, choices: list[Choice]) -> bool:
    if not choice.option:
        return _has_a_plan(position.sheet, position.dice, choice.keep)
    # Points now over points later: more than the best box pays, or a set value taken without rolling on.
    if position.rolls_left:
        return bool(choice.option.box.fixed and choice.option.points)
    best_box = next(other.option for other in choices if other.option)
    return choice.option.gain > best_box.gain


def _has_a_plan(sheet: Sheet, dice: Dice, keep: Dice) -> bool:
    """Whether an onlooker could tell what a keep is going for."""
    boxes = sheet.live_boxes
    faces = set(keep)
    families = {box.family for box in boxes}
    colours = {colour_of(face) for face in keep}
    is_a_whole_colour = len(colours) == 1 and len(keep) == sum(colour_of(face) in colours for face in dice)
    if Family.COLOUR in families and is_a_whole_colour and len(keep) >= 3:
        return True
    if len(faces) == 1 and len(keep) == dice.count(keep[0]):
        wanted = any(box.face == keep[0] for box in boxes)
        return wanted or (len(keep) > 1 and bool(families & {Family.ALIKE, Family.HOUSE, Family.YACHT}))
    if len(faces) == 2 and len(keep) == 4 and keep.count(keep[0]) == 2:
        return bool(houses_for(sheet, keep))
    if len(faces) == len(keep) >= 3 and keep[-1] - keep[0] <= len(keep):
        return Family.STRAIGHT in families
    return Family.FREE in families and len(keep) > 1 and keep == tuple(sorted(f for f in dice if f >= 5))
