"""The ideas that follow from the shape of the best keep: dice alike, dice in a row, high dice, or none."""

from collections import Counter

from ai.gentle import GOOD_ENOUGH
from ai.ideas.aims import ENDS, GOOD_COUNT, OFTEN, Aim, chance_of, needs_a_colour, straights_of
from ai.ideas.case import EASY, Case, face_of, favours_high_dice, has_pattern, is_one_colour, is_two_pairs
from ai.ideas.idea import Idea, Sentence, say
from engine import FACES, PLACES, Box, Family, Order
from engine.scoring import ROLLS, longest_run

_BY_COUNT = {1: Idea.ONE_DIE, 2: Idea.PAIR, 3: Idea.THREE_ALIKE, 4: Idea.FOUR_ALIKE}
_HIGH = 4
"""The lowest face that is above a die's average."""


def shape(case: Case) -> Sentence | None:
    """Return the idea that the best keep shows, if it shows one."""
    keep = case.best.keep
    aim = case.aim
    if not keep:
        return _nothing(case)
    if _is_a_hedge(case):
        other = case.own_box(face_of(case.other_keep)) if face_of(case.other_keep) else None
        if other and other not in case.sheet.open_boxes:
            return say(Idea.OPEN_NUMBER, "You have used {other}, but these still have boxes.", other=other)
        return say(Idea.OPEN_NUMBER, "Each of these numbers still has its box, so any of them can score.")
    if aim and aim.box.family is Family.STRAIGHT:
        return _one_short(case, aim) if len(aim.ways[0]) == 1 and len(aim.ways) <= 2 else _a_start(case, aim)
    if aim and (sentence := _one_colour(case, aim)):
        return sentence
    if face := face_of(keep):
        return _alike(case, face) or _high_dice(case) or _safe(case) or _high_start(case)
    if aim and is_two_pairs(keep) and {(keep[0],), (keep[-1],)} <= set(aim.ways):
        return say(Idea.TWO_PAIRS, "Keep both pairs: one more of either number makes {box}.")
    if aim and len(aim.ways) == len(aim.ways[0]) == 1 and aim.box.family in (Family.HOUSE, Family.FACES):
        return say(Idea.NEEDED_DICE, "With these, only a {face} is missing for {box}.", face=aim.ways[0][0])
    on_the_way = say(Idea.NEEDED_DICE, "These dice are on the way to {box}.") if aim else None
    return _high_dice(case) or on_the_way or _safe(case) or _high_start(case)


def _one_colour(case: Case, aim: Aim) -> Sentence | None:
    """Say that dice are kept for their colour. Dice alike are, only if the box asks for nothing else."""
    keep = case.best.keep
    is_flush = aim.box.family is Family.COLOUR
    if not needs_a_colour(aim.box) or not is_one_colour(keep) or (face_of(keep) and not is_flush):
        return None
    if is_flush and [len(way) for way in aim.ways] == [1, 1]:
        (high,), (low,) = aim.ways
        return say(
            Idea.NEEDED_DICE, "Keep one colour: a {low} or a {high} would make {box}.", low=low, high=high
        )
    if is_flush or len(aim.ways[0]) > 1:
        return say(Idea.NEEDED_DICE, "These dice share a colour, which is a good start for {box}.")
    return None


def _nothing(case: Case) -> Sentence:
    boxes = case.sheet.next_boxes
    if case.aim and case.aim.box.face and case.aim.box.face not in case.position.dice:
        return say(Idea.FRESH_START, "You have no {face}s yet, so start afresh and try for {box}.")
    if len(boxes) == 1:
        return say(Idea.FRESH_START, "None of these dice is a good start for {box}.", box=boxes[0])
    return say(Idea.FRESH_START, "None of these dice is a good start for the boxes you have left.")


def _is_a_hedge(case: Case) -> bool:
    """Return whether the keep is of different faces, and mostly ends in the upper box of one or another."""
    faces = set(case.best.keep)
    boxes = [box for box in case.sheet.next_boxes if box.face in faces]
    if len(faces) < 2 or {box.face for box in boxes} != faces:
        return False
    return sum(map(case.fills, boxes)) > 0.5 and not (case.aim and case.fills(case.aim.box) >= OFTEN)


def _alike(case: Case, face: int) -> Sentence | None:
    held = len(case.best.keep)
    idea = _BY_COUNT[held]
    aim = case.aim
    if held == 4 and case.sheet.earns_yacht_bonus:
        return say(idea, "One more would earn a Yacht bonus of {gain}!", gain=case.rules.yacht_bonus)
    if not aim:
        return _for_another_yacht(case, face, idea)
    if aim.box.face == face:
        return _for_the_bonus(case, aim, idea) or _for_own_box(case, aim, idea)
    return _for_a_pattern(case, aim, idea)


def _for_another_yacht(case: Case, face: int, idea: Idea) -> Sentence | None:
    """Say that three or four alike are kept for five, which pay even though their own box is filled."""
    sheet = case.sheet
    five = (face,) * len(PLACES)
    if len(case.best.keep) < GOOD_COUNT or case.safe_box:
        return None
    if sheet.earns_yacht_bonus:
        return say(idea, "Two more would earn a Yacht bonus of {gain}!", gain=case.rules.yacht_bonus)
    if sheet.is_joker(five) and any(each.points and not each.box.face for each in sheet.options(five)):
        return say(Idea.JOKER, "Five alike would be a joker, which counts as any pattern.")
    return None


def _for_the_bonus(case: Case, aim: Aim, idea: Idea) -> Sentence | None:
    if not aim.count or not (case.bonus_decides or case.bigger_bonus_decides):
        return None
    held = len(case.best.keep)
    points = aim.count * aim.box.face * aim.box.times
    lead = case.bonus_lead(aim.box, points)
    bonus = case.rules.bonus_at(case.sheet.upper_total + points)
    if bonus > (0 if case.bonus_decides else max(case.sheet.upper_bonus, case.rules.upper_bonus)):
        return say(
            idea, "With {count} of them you would win the {bonus}-point bonus!", count=aim.count, bonus=bonus
        )
    if not case.bonus_decides:
        return say(idea, "Every extra {face} brings a bigger bonus closer.")
    if lead > 0 and held == aim.count - 1 == 3:
        return say(idea, "One more {face} would be a big step towards the {bonus}-point bonus.")
    if lead >= 0 and held == aim.count - 1 == 2:
        return say(idea, "One more {face} would keep you on track for the {bonus}-point bonus.")
    return say(idea, "Every extra {face} brings the {bonus}-point bonus closer.") if held > 1 else None


def _for_own_box(case: Case, aim: Aim, idea: Idea) -> Sentence:
    """Say why to collect a face for its upper box."""
    sheet, dice, _ = case.position
    option = case.other_option
    if sheet.turns_left == 1 and case.counts_plainly:
        return say(idea, "{box} is your last box, and only {face}s score there.")
    if case.is_forced and case.counts_plainly and not (option and case.is_asked):
        return say(idea, "Only {box} can be filled now, and only {face}s score there.")
    is_highest = not any(box.face > aim.box.face and box.face in dice for box in sheet.open_boxes)
    if len(set(dice)) == len(dice) and is_highest and not case.is_forced:
        return say(idea, "No dice match, so collect the highest number that still has its box.")
    if option and option.box is aim.box:
        return say(idea, "Don’t stop at {points}: every extra {face} adds to {box}.")
    if option and option.points >= GOOD_ENOUGH and case.saves(option.box):
        if case.takes_anything(option.box):
            return say(idea, "Try for more {face}s, and save {other} for a turn that goes wrong.")
        if has_pattern(option.box) and case.ease(option.box) > EASY and len(case.best.keep) > 1:
            return say(idea, "{other} is easy to get later; a good start on {face}s is not.")
    return say(idea, "Every {face} that you roll adds points in {box}.")


def _for_a_pattern(case: Case, aim: Aim, idea: Idea) -> Sentence | None:
    """Say what dice of one face could become, and that a tempting box is safe if it is."""
    box = aim.box
    face = case.best.keep[0]
    held = len(case.best.keep)
    is_safe = case.other_option is not None and case.other_option.box is case.safe_box
    if box.family is Family.YACHT and held >= GOOD_COUNT:
        gain = case.rules.points(case.rules.boxes.index(box), (face,) * len(PLACES))
        if held == 4 and is_safe:
            return say(idea, "{safe} is safe anyway, and one more would score {gain} in {box}!", gain=gain)
        if held == 4:
            return say(idea, "One more would score {gain} in {box}!", gain=gain)
        return say(idea, "Two more would score {gain} in {box}!", gain=gain)
    if (face,) in aim.ways and is_safe:
        return say(idea, "{safe} is safe anyway, and one more {face} makes {box}.")
    if (face,) in aim.ways:
        return say(idea, "One more {face} would make {box}.")
    is_any_pair = all((other, other) in aim.ways for other in set(case.rules.faces) - {face})
    if held == GOOD_COUNT and box.family is Family.HOUSE and is_any_pair:
        if is_safe:
            return say(idea, "{safe} is safe anyway, and a new pair would make {box}.")
        return say(idea, "A pair of any other number would make {box}.")
    if held == GOOD_COUNT and box.family is Family.HOUSE and needs_a_colour(box):
        return say(Idea.NEEDED_DICE, "These dice share a colour, which is a good start for {box}.")
    if box.family in (Family.FACES, Family.COLOUR):
        return say(Idea.NEEDED_DICE, "These dice are on the way to {box}.")
    if held == 2 and box.pattern and sorted(box.pattern.alike) == [2, 3]:
        return say(idea, "{box} needs a pair and three alike, and you have the pair.")
    if held > 1:
        return say(idea, "Matching dice are a good start for {box}.")
    if face >= _HIGH and favours_high_dice(box):
        return say(idea, "Start from a high die: high dice score more in {box}.")
    if len(set(case.position.dice)) == len(PLACES):
        return say(idea, "No dice match yet, so keep one and roll for more of it.")
    return None


def _split_pair(case: Case) -> int:
    """Return the face of a pair that the other move holds and the best one breaks up, or else 0."""
    keep = case.other_keep or ()
    return face_of(keep) if len(keep) == 2 and case.best.keep.count(keep[0]) < 2 else 0


def _a_start(case: Case, aim: Aim) -> Sentence:
    """Say why to go for a straight that is two or more dice away."""
    keep = set(case.best.keep)
    pair = 0 if case.rules.order is Order.DOWN else _split_pair(case)  # in order, a pair has no box to go to
    is_any_run = aim.box.pattern is not None and any(way.run for way in aim.box.pattern.ways)
    drops_an_end = set(case.position.dice) & ENDS and not keep & ENDS
    if drops_an_end and is_any_run and pair in (0, *ENDS) and _fit_more_straights(aim.box, keep):
        return say(Idea.STRAIGHT_START, "Middle numbers fit into more straights than a 1 or a 6 does.")
    fitted = [box for box in straights_of(case.sheet) if chance_of(case.rules, box, case.best.keep, 1)]
    if drops_an_end and not is_any_run and len(fitted) == 2:
        if pair:
            return say(Idea.STRAIGHT_START, "These fit both straights, which is better than keeping a pair.")
        return say(Idea.STRAIGHT_START, "These fit both straights, so you have two ways to score.")
    if pair:
        gain = case.most(aim.box)
        return say(
            Idea.STRAIGHT_START, "Trying for {gain} in {box} is better than keeping a pair.", gain=gain
        )
    if len(keep) > 1:
        return say(Idea.STRAIGHT_START, "Different numbers close together are a good start for {box}.")
    return say(Idea.ONE_DIE, "A {face} is part of {box}, so start from there.")


def _fit_more_straights(box: Box, faces: set[int]) -> bool:
    """Return whether each of some faces is in more of a box's straights than a 1 or a 6 is."""
    straights = [roll for roll in ROLLS if box.score(roll)]
    counts = {face: sum(face in roll for roll in straights) for face in FACES}
    return min(counts[face] for face in faces) > max(counts[face] for face in ENDS)


def _one_short(case: Case, aim: Aim) -> Sentence:
    """Say which face, or which of two, would finish a straight."""
    keep = case.best.keep
    high = aim.ways[0][0]
    low = aim.ways[-1][0]
    if high == low and keep[0] < high < keep[-1]:
        idea = Idea.STRAIGHT_GAP
    else:
        idea = Idea.FOUR_IN_A_ROW if longest_run(keep) == 4 else Idea.STRAIGHT_START
    if high == low:
        if case.safe_box:
            return say(idea, "{safe} is safe anyway, and a {face} would make {box}.", face=high)
        if _split_pair(case):
            return say(idea, "Don’t keep the pair: only a {face} is missing for {box}.", face=high)
        if (option := case.other_option) and case.takes_anything(option.box) and case.saves(option.box):
            return say(idea, "A {face} would make {box}, so save {other} for a bad turn.", face=high)
        return say(idea, "Only a {face} is missing for {box}.", face=high)
    if case.safe_box:
        return say(idea, "{safe} is safe anyway, and a {low} or {high} makes {box}.", low=low, high=high)
    if _split_pair(case):
        return say(idea, "Don’t keep the pair: a {low} or a {high} makes {box}.", low=low, high=high)
    return say(idea, "A {low} or a {high} would make {box}.", low=low, high=high)


def _high_dice(case: Case) -> Sentence | None:
    """Say that low dice are rolled for a box that adds up all five."""
    keep = case.best.keep
    thrown = Counter(case.position.dice) - Counter(keep)
    adding = [box for box in case.sheet.live_boxes if _adds_up(box) and case.scores_in(box) >= OFTEN]
    if not adding or max(thrown) > _HIGH:
        return None
    if case.safe_box in adding and not any(charm.rereads or charm.each for charm in case.rules.bends):
        return say(Idea.HIGH_DICE, "{safe} is safe, and higher spare dice would score even more.")
    if keep[0] >= _HIGH and keep[0] > max(thrown):
        box = max(adding, key=case.fills)
        return say(Idea.HIGH_DICE, "{box} adds up all the dice, so keep the high ones.", box=box)
    return None


def _high_start(case: Case) -> Sentence | None:
    """Say that only the high dice are kept, for the one box in play, which pays by the dice that match."""
    keep = case.best.keep
    box, *others = case.sheet.next_boxes
    thrown = Counter(case.position.dice) - Counter(keep)
    if others or case.sheet.is_locked(box) or not box.pattern or box.pattern.scores != "matched":
        return None
    if favours_high_dice(box) and keep[0] >= _HIGH and keep[0] > max(thrown):
        return say(Idea.HIGH_DICE, "High dice score more in {box}, so roll the low ones again.", box=box)
    return None


def _adds_up(box: Box) -> bool:
    return box.pattern is not None and not box.face and box.pattern.scores == "all"


def _safe(case: Case) -> Sentence | None:
    return say(Idea.FREE_ROLL, "{safe} is safe with these, so roll the rest.") if case.safe_box else None
