"""The ideas that answer one particular worse move, when the best move is to roll again."""

from collections import Counter
from itertools import combinations

import numpy as np

from ai.ideas.aims import ENDS, GOOD_COUNT, Aim, houses_for, is_made, needs_a_colour, straights_of
from ai.ideas.case import (
    EASY,
    HARD,
    Case,
    face_of,
    favours_high_dice,
    is_a_prize,
    is_in_a_row,
    is_one_colour,
    is_part_of,
    is_set_piece,
    is_two_pairs,
    takes_a_run,
)
from ai.ideas.idea import Idea, Sentence, say
from ai.lattice import KEEP_INDEX, expect
from ai.space import BARRED, space_of
from engine import Box, Dice, Family, Option

_SEVERAL_TURNS = 4


def answer(case: Case) -> Sentence | None:
    """Return the idea that sets the best keep against the other move, if one does.

    A box that is merely tempting is answered only if its score is a prize.
    """
    if (keep := case.other_keep) is not None:
        conditions = (
            _against_another_box,
            _against_a_face,
            _against_two_pairs,
            _against_a_run,
            _against_a_keep,
        )
        return next(filter(None, (condition(case, keep) for condition in conditions)), None)
    option = case.other_option
    return _against_a_box(case, option) if option and (case.is_asked or is_a_prize(option)) else None


def _against_a_box(case: Case, option: Option) -> Sentence | None:
    other = option.box
    if case.target is not None and case.other and not case.other.expected:
        return say(Idea.GOAL, "With {points} in {other}, you could not reach the goal.")
    if not option.points:
        return say(Idea.ROLL_ON, "You can still roll, so don’t take a zero yet.")
    if _is_safe(case, option):
        free = say(Idea.FREE_ROLL, "Your {points} in {other} is safe, so rolling again can only help.")
        return free if case.is_asked else None
    if option.upper_bonus and case.is_bonus_very_likely and case.aim and case.aim.box is not other:
        return say(Idea.SAVE_BOX, "You will very likely win the bonus later, so try for {box} now.")
    if case.takes_anything(other) and case.saves(other):
        return say(Idea.SAVE_CHANCE, "Save {other} for a turn that goes wrong.")
    if is_set_piece(other) and len(case.sheet.next_boxes) > 1 and (sentence := _break_up(case, option)):
        return sentence
    if case.endings @ (space_of(case.rules).points > option.points) > 0.5:
        return say(Idea.ROLL_ON, "Don’t settle for {points} in {other}: rolling on usually scores more.")
    if case.bonus_decides and case.is_too_little(option):
        return say(
            Idea.PROTECT_BONUS, "The bonus needs about {share} in {other}, so wait for more than {points}."
        )
    if case.saves(other) and case.could_be_beaten(option):
        return say(Idea.SAVE_BOX, "Save {other} for a turn when it scores more than {points}.")
    return None


def _is_safe(case: Case, option: Option) -> bool:
    """Return whether every roll after the best keep could score as much as the option does, in its box."""
    entries = case.turn.grid(0)[:, case.rules.boxes.index(option.box)]
    falls_short = (space_of(case.rules).points[entries] < option.points) & (entries != BARRED)
    return not expect(falls_short.astype(np.float64))[KEEP_INDEX[case.best.keep]]


def _break_up(case: Case, option: Option) -> Sentence | None:
    """Say why to give up a set piece that has been rolled."""
    face = face_of(case.best.keep)
    if is_made(case.rules, option.box, case.best.keep):
        return None
    if face and case.bonus_decides and case.own_box(face) in case.sheet.open_boxes:
        return say(Idea.BREAK_UP, "Let {other} go this time: more {face}s would help win the bonus.")
    if face and len(case.best.keep) > 1 and case.gains_later and case.ease(option.box) > EASY:
        return say(Idea.BREAK_UP, "{other} is easy to get later; a good start on {face}s is not.")
    if face and len(case.best.keep) == GOOD_COUNT and case.fills(option.box) < 0.5:
        return say(Idea.BREAK_UP, "{other} may come again, and three alike could grow into four or five.")
    if case.aim and case.aim.box is not option.box and case.fills(option.box) < 0.5:
        return say(Idea.BREAK_UP, "Try for {other} later, and go for {box} now.")
    return None


def _against_another_box(case: Case, keep: Dice) -> Sentence | None:
    """In a forced order, answer a keep that is for some other box than the next."""
    if not case.is_forced or not keep:
        return None
    box = case.sheet.next_boxes[0]
    if box.face and box.face not in keep and set(case.best.keep) <= {box.face} and case.counts_plainly:
        return say(
            Idea.OPEN_NUMBER,
            "Only {box} can be filled now, and only {face}s score there.",
            box=box,
            face=box.face,
        )
    is_stray = is_in_a_row(keep) and box.family not in (Family.STRAIGHT, Family.FREE)
    if is_stray and case.aim and case.chance(box, keep, case.aim.count) < case.aim.chance:
        return say(Idea.OPEN_NUMBER, "Only {box} can be filled now, so play for that.")
    return None


def _against_a_face(case: Case, keep: Dice) -> Sentence | None:
    """Set dice of one face against dice of another."""
    face = face_of(case.best.keep)
    rival = face_of(keep)
    if not face or not rival or face == rival or not case.aim:
        return None
    held = len(case.best.keep)
    box = case.own_box(face)
    other = case.own_box(rival)
    is_open = case.sheet.next_boxes.__contains__
    is_used = other is not None and other not in case.sheet.open_boxes
    if box and other and is_open(box) and is_used and held <= len(keep) and case.fills(box) > 0.01:
        return say(Idea.OPEN_NUMBER, "You have used {other} already, but not {box}.", other=other, box=box)
    if held == len(keep) == 2 and face > rival and max(Counter(case.position.dice).values()) == 2:
        return say(
            Idea.BIGGER_PAIR, "Keep only the bigger pair: that leaves three dice to roll for more {face}s."
        )
    is_most = len(keep) < held == max(Counter(case.position.dice).values())
    if is_most and face < rival:
        return say(Idea.MOST_ALIKE, "More matching dice are a better start than a bigger number.")
    if is_most:
        return say(Idea.MOST_ALIKE, "The more matching dice you keep, the better your start.")
    if case.bonus_decides and is_open(box):
        return say(Idea.BONUS_PACE, "Going for {face}s does more for the bonus than going for {rival}s.")
    pays_more = face > rival and favours_high_dice(case.aim.box)
    if pays_more and held < len(keep):
        return say(Idea.HIGH_DICE, "{face}s are worth more than {rival}s, even though you have fewer.")
    if pays_more:
        return say(Idea.HIGH_DICE, "{face}s score more than {rival}s, so collect those.")
    if face < rival and case.gains_later and is_open(box) and is_open(other):
        return say(Idea.CHEAP_BOX, "Bad luck costs less with {face}s, so save the {rival}s for later.")
    return None


def _against_two_pairs(case: Case, keep: Dice) -> Sentence | None:
    """Set one pair against keeping both for a house."""
    best = case.best.keep
    if not is_two_pairs(keep) or best not in (keep[:2], keep[2:]):
        return None
    other = next(iter(houses_for(case.sheet, keep)), None)
    if not other:
        return None
    if is_made(case.rules, other, keep):
        return _comes_by_itself(case, other)
    if not case.aim or not case.aim.count:
        if case.aim and case.chance(other, keep) < case.aim.chance:
            return say(Idea.PAIR, "From here, {box} is easier to get than {other}.", other=other)
        return _against_a_face(case, keep[:2]) if best == keep[2:] else None
    if best == keep[2:]:
        return say(
            Idea.BIGGER_PAIR,
            "{other} could miss, but the bigger pair is sure to score in {box}.",
            other=other,
        )
    return say(Idea.PAIR, "{other} could miss, but your {face}s are sure to score in {box}.", other=other)


def _comes_by_itself(case: Case, other: Box) -> Sentence | None:
    """Say that an easy box can be left for one of the several turns to come."""
    if case.saves(other) and case.ease(other) > EASY and case.sheet.turns_left >= _SEVERAL_TURNS:
        return say(
            Idea.SAVE_BOX, "{other} often turns up later anyway, so use this turn for {face}s.", other=other
        )
    return None


def _against_a_run(case: Case, keep: Dice) -> Sentence | None:
    """Set dice of one face against dice that go for a straight."""
    if not is_in_a_row(keep) or not face_of(case.best.keep):
        return None
    straights = straights_of(case.sheet)
    if not straights:
        # A box that is locked, or not yet due, or has another way may still pay for one. So may a charm.
        if any(map(takes_a_run, case.sheet.open_boxes)) or any(charm.run for charm in case.rules.bends):
            return None
        return say(Idea.OPEN_NUMBER, "No straight is left to fill, so dice in a row don’t help.")
    other = max(straights, key=lambda box: case.chance(box, keep))
    keeps = [keep] if case.is_asked else [some for size in (2, 3, 4) for some in combinations(keep, size)]
    chance = max(case.chance(other, each) for each in keeps)
    if case.aim and case.aim.count and chance < 0.5:
        return say(
            Idea.LONG_SHOT,
            "{other} would probably miss, but {face}s are sure to score in {box}.",
            other=other,
        )
    if sentence := _comes_by_itself(case, other):
        return sentence
    if case.aim and chance < case.aim.chance:
        return say(Idea.LONG_SHOT, "From here, {box} is easier to get than {other}.", other=other)
    if chance < HARD:
        return say(Idea.LONG_SHOT, "{other} would probably miss, so collect {face}s instead.", other=other)
    return None


def _each_helps(case: Case, aim: Aim) -> bool:
    """Return whether the best keep is every die of one face, and the last of them still helps its aim."""
    best = case.best.keep
    is_all = case.position.dice.count(face_of(best)) == len(best)
    return is_all and aim.chance > case.chance(aim.box, best[1:], aim.count) + 1e-9


def _against_a_keep(case: Case, keep: Dice) -> Sentence | None:
    """Set the best keep against another that gives a worse chance of its aim."""
    best = case.best.keep
    aim = case.aim
    if not aim or aim.chance <= case.chance(aim.box, keep, aim.count) + 1e-9:
        return None
    if case.is_asked and best and is_part_of(best, keep):
        return say(Idea.SPARE_DICE, "Roll all the others: more dice give more tries for {box}.")
    if case.is_asked and is_part_of(keep, best) and _each_helps(case, aim):
        return say(Idea.NEEDED_DICE, "Keep every {face}: each one helps towards {box}.")
    if case.is_asked and is_part_of(keep, best):
        return say(Idea.NEEDED_DICE, "Keeping all of these gives a better chance of {box}.")
    other = (
        case.own_box(face_of(keep))
        if face_of(keep) not in (0, face_of(best)) and not is_part_of(keep, best)
        else None
    )
    is_plain = (
        case.is_asked
        or len(keep) >= GOOD_COUNT
        or (len(keep) == 2 and keep[0] not in ENDS and len(aim.ways[0]) > 1)
    )
    if case.is_forced or (needs_a_colour(aim.box) and is_one_colour(best) and not face_of(best)):
        return None  # the order or the colour says more
    if other and other not in case.sheet.open_boxes and is_plain:
        return say(Idea.OPEN_NUMBER, "You have used {other} already, but not {box}.", other=other)
    return None
