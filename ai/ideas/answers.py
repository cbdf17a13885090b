"""The ideas that answer one particular worse move, when the best move is to roll again."""

from collections import Counter

import numpy as np

from ai.ideas.aims import GOOD_COUNT, is_made
from ai.ideas.case import EASY, HARD, Case, face_of, is_part_of, is_set_piece
from ai.ideas.idea import Idea, Sentence, say
from ai.lattice import KEEP_INDEX, expect
from ai.space import BARRED, space_of
from engine import PLACES, Dice, Family, Option


def answer(case: Case) -> Sentence | None:
    """Return the idea that sets the best keep against the other move, if one does.

    A box that is merely tempting is answered only if it has a set piece, or if it is safe.
    """
    if (keep := case.other_keep) is not None:
        return _against_a_face(case, keep) or (_against_a_keep(case, keep) if case.is_asked else None)
    option = case.other_option
    if option and (case.is_asked or (option.points and is_set_piece(option.box))):
        return _against_a_box(case, option)
    return None


def _against_a_box(case: Case, option: Option) -> Sentence | None:
    other = option.box
    points = option.points
    space = space_of(case.rules)
    if case.target is not None and case.other and not case.other.expected:
        return say(
            Idea.GOAL, "With {points} in {other}, you could not reach the goal.", points=points, other=other
        )
    if not points:
        return say(Idea.ROLL_ON, "You can still roll, so don’t take a zero yet.")
    if _is_safe(case, option):
        if not case.is_asked:
            return None
        return say(
            Idea.FREE_ROLL,
            "Your {points} in {other} is safe, so rolling again can only help.",
            points=points,
            other=other,
        )
    saves = case.gains_later and case.fills(other) < 0.5
    if other.family is Family.FREE and saves:
        return say(Idea.SAVE_CHANCE, "Save {other} for a turn that goes wrong.", other=other)
    if is_set_piece(other) and case.sheet.turns_left > 1 and (sentence := _break_up(case, option)):
        return sentence
    if case.endings @ (space.points > points) > 0.5:
        return say(
            Idea.ROLL_ON,
            "Don’t settle for {points} in {other}: rolling on usually scores more.",
            points=points,
            other=other,
        )
    if case.bonus_decides and other.face and points < case.share(other):
        return too_few_for_the_bonus(option)
    if saves and points < case.rules.most(case.rules.boxes.index(other)):
        return save_for_more(option)
    return None


def too_few_for_the_bonus(option: Option) -> Sentence:
    return say(
        Idea.PROTECT_BONUS,
        "Just {points} in {other} is too little if you want the bonus.",
        points=option.points,
        other=option.box,
    )


def save_for_more(option: Option) -> Sentence:
    return say(
        Idea.SAVE_BOX,
        "Save {other} for a turn when it scores more than {points}.",
        other=option.box,
        points=option.points,
    )


def _is_safe(case: Case, option: Option) -> bool:
    """Return whether every roll after the best keep could score as much as the option does, in its box."""
    entries = case.turn.grid(0)[:, case.rules.boxes.index(option.box)]
    falls_short = (space_of(case.rules).points[entries] < option.points) & (entries != BARRED)
    return not expect(falls_short.astype(np.float64))[KEEP_INDEX[case.best.keep]]


def _break_up(case: Case, option: Option) -> Sentence | None:
    other = option.box
    face = face_of(case.best.keep)
    if is_made(case.rules, other, case.best.keep):
        return None
    if face and case.bonus_decides and case.own_box(face) in case.sheet.open_boxes:
        return say(
            Idea.BREAK_UP,
            "{other} can wait: more {face}s would help you win the bonus.",
            other=other,
            face=face,
        )
    if face and case.gains_later and case.ease(other) > EASY:
        return say(
            Idea.BREAK_UP,
            "{other} is easy to get another time, so collect {face}s now.",
            other=other,
            face=face,
        )
    if face and case.aim and case.aim.box.face:
        return say(
            Idea.BREAK_UP, "{other} can wait: this is a good turn to collect {face}s.", other=other, face=face
        )
    if case.aim and case.aim.box is not other:
        return say(
            Idea.BREAK_UP,
            "{other} can wait: this is the turn to try for {box}.",
            other=other,
            box=case.aim.box,
        )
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
    is_open = case.sheet.open_boxes.__contains__
    if box and other and is_open(box) and not is_open(other) and held <= len(keep):
        return say(
            Idea.OPEN_NUMBER, "You have used {other} already, but {box} is still open.", other=other, box=box
        )
    if held == len(keep) == 2 and face > rival and max(Counter(case.position.dice).values()) == 2:
        return say(Idea.BIGGER_PAIR, "Of two pairs, the bigger is worth more.")
    if held > len(keep) and face < rival:
        return say(Idea.MOST_ALIKE, "More matching dice are a better start than a bigger number.")
    if held > len(keep):
        return say(Idea.MOST_ALIKE, "The more matching dice you keep, the better your start.")
    if case.bonus_decides and box and is_open(box):
        return say(
            Idea.BONUS_PACE,
            "Going for {face}s does more for the bonus than going for {rival}s.",
            face=face,
            rival=rival,
        )
    if case.gains_later and box and other and is_open(box) and is_open(other) and face < rival:
        return say(
            Idea.CHEAP_BOX,
            "A poor turn costs little in {box}, so save {other} for later.",
            box=box,
            other=other,
        )
    if face > rival and held == len(keep):
        return say(
            Idea.HIGH_DICE, "{face}s score more than {rival}s, so collect those.", face=face, rival=rival
        )
    return None


def _against_a_keep(case: Case, keep: Dice) -> Sentence | None:
    """Set the best keep against one that the player has chosen."""
    best = case.best.keep
    aim = case.aim
    helps = aim is not None and aim.chance > case.chance(aim.box, keep, aim.count) + 1e-9
    if is_in_a_row(keep) and not is_in_a_row(best) and (sentence := _against_a_straight(case, keep)):
        return sentence
    if aim and helps and best and is_part_of(best, keep):
        return say(Idea.SPARE_DICE, "Roll all the others: more dice give more tries for {box}.", box=aim.box)
    if aim and helps and is_part_of(keep, best) and face_of(best):
        return say(
            Idea.NEEDED_DICE, "Keep every {face}: each one helps towards {box}.", face=best[0], box=aim.box
        )
    if aim and helps and is_part_of(keep, best):
        return say(Idea.NEEDED_DICE, "Keeping all of these gives a better chance of {box}.", box=aim.box)
    other = case.own_box(face_of(keep)) if face_of(keep) else None
    if aim and helps and other and other not in case.sheet.open_boxes:
        return say(
            Idea.OPEN_NUMBER,
            "You have used {other} already, but {box} is still open.",
            other=other,
            box=aim.box,
        )
    return None


def _against_a_straight(case: Case, keep: Dice) -> Sentence | None:
    straights = [box for box in case.sheet.open_boxes if box.family is Family.STRAIGHT]
    if not straights:
        return say(Idea.OPEN_NUMBER, "No straight is open, so dice in a row don’t help.")
    other = max(straights, key=lambda box: case.chance(box, keep))
    face = face_of(case.best.keep)
    chance = case.chance(other, keep)
    if face and case.aim and chance < min(HARD, case.aim.chance):
        return say(Idea.LONG_SHOT, "A straight is a long shot from here, so collect {face}s.", face=face)
    if face and case.gains_later and case.ease(other) > EASY:
        return say(
            Idea.SAVE_BOX,
            "{other} is easy to get another time, so collect {face}s now.",
            other=other,
            face=face,
        )
    return None


def is_in_a_row(keep: Dice) -> bool:
    """Return whether three or more dice all differ, and would fit in one straight."""
    return len(set(keep)) == len(keep) >= GOOD_COUNT and keep[-1] - keep[0] < len(PLACES)
