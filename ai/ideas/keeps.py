"""The ideas that follow from the shape of the best keep: dice alike, dice in a row, high dice, or none."""

from collections import Counter

from ai.gentle import GOOD_ENOUGH
from ai.ideas.aims import GOOD_COUNT, OFTEN, Aim
from ai.ideas.case import Case, face_of
from ai.ideas.idea import Idea, Sentence, say
from engine import PLACES, Box, Family
from engine.scoring import longest_run

_BY_COUNT = {1: Idea.ONE_DIE, 2: Idea.PAIR, 3: Idea.THREE_ALIKE, 4: Idea.FOUR_ALIKE}
_HIGH = 4
"""The lowest face that is above a die's average."""


def shape(case: Case) -> Sentence | None:
    """Return the idea that the best keep shows, if it shows one."""
    keep = case.best.keep
    aim = case.aim
    if not keep:
        return _nothing(case)
    if aim and aim.box.family is Family.STRAIGHT:
        return _straight(case, aim)
    if face := face_of(keep):
        return _alike(case, face) or _high_dice(case) or _safe(case)
    if aim and sorted(Counter(keep).values()) == [2, 2] and {(keep[0],), (keep[-1],)} <= set(aim.ways):
        return say(Idea.TWO_PAIRS, "Keep both pairs: one more of either number makes {box}.", box=aim.box)
    return _high_dice(case) or (_on_the_way(aim) if aim else _safe(case))


def _nothing(case: Case) -> Sentence:
    boxes = case.sheet.open_boxes
    if len(boxes) == 1:
        return say(Idea.FRESH_START, "None of these dice is a good start for {box}.", box=boxes[0])
    return say(Idea.FRESH_START, "None of these dice is a good start for your open boxes.")


def _alike(case: Case, face: int) -> Sentence | None:
    held = len(case.best.keep)
    idea = _BY_COUNT[held]
    aim = case.aim
    if held == 4 and case.sheet.earns_yacht_bonus:
        return say(idea, "One more would earn a Yacht bonus of {points}!", points=case.rules.yacht_bonus)
    if not aim:
        return _for_another_yacht(case, face, idea)
    box = aim.box
    if box.face == face:
        return _for_own_box(case, aim, idea)
    option = case.other_option
    safe = case.safe_box if option and option.box is case.safe_box else None
    if box.family is Family.YACHT and held >= GOOD_COUNT:
        points = case.rules.points(case.rules.boxes.index(box), (face,) * len(PLACES))
        if held == 4 and safe:
            return say(
                idea,
                "{safe} is safe anyway, and one more would score {points} in {box}!",
                safe=safe,
                points=points,
                box=box,
            )
        if held == 4:
            return say(idea, "One more would score {points} in {box}!", points=points, box=box)
        return say(idea, "Two more would score {points} in {box}!", points=points, box=box)
    if (face,) in aim.ways:
        if safe:
            return say(
                idea, "{safe} is safe anyway, and one more {face} makes {box}.", safe=safe, face=face, box=box
            )
        return say(idea, "One more {face} would make {box}.", face=face, box=box)
    if held == GOOD_COUNT and box.family is Family.HOUSE and len(aim.ways[0]) == 2:
        if safe:
            return say(idea, "{safe} is safe anyway, and a new pair would make {box}.", safe=safe, box=box)
        return say(idea, "A pair of any other number would make {box}.", box=box)
    if box.family is Family.FACES:
        return _on_the_way(aim)
    if held > 1:
        return say(idea, "Matching dice are a good start for {box}.", box=box)
    if face >= _HIGH and not box.fixed and not box.face:
        return say(idea, "A high die is a good start, as high dice score more in {box}.", box=box)
    return None


def _for_another_yacht(case: Case, face: int, idea: Idea) -> Sentence | None:
    """Say that three or four alike are kept for five, which pay even though their own box is filled."""
    five = (face,) * len(PLACES)
    if len(case.best.keep) < GOOD_COUNT or case.safe_box:
        return None
    if case.sheet.earns_yacht_bonus:
        return say(idea, "Two more would earn a Yacht bonus of {points}!", points=case.rules.yacht_bonus)
    if case.sheet.is_joker(five) and any(
        each.points and not each.box.face for each in case.sheet.options(five)
    ):
        return say(Idea.JOKER, "Five alike would be a joker, which counts as any pattern.")
    return None


def _for_own_box(case: Case, aim: Aim, idea: Idea) -> Sentence:
    """Say why to collect a face for its upper box."""
    sheet, dice, _ = case.position
    box = aim.box
    face = box.face
    held = len(case.best.keep)
    count = aim.count or 0
    points = count * face * box.times
    if case.bonus_decides and sheet.upper_total + points >= case.rules.upper_target:
        return say(idea, "With {count} of them you would win the bonus!", count=count)
    if case.bonus_decides and held > 1:
        lead = case.bonus_lead(box, points)
        if lead > 0 and held == count - 1 == GOOD_COUNT:
            return say(idea, "A fourth would put you ahead for the bonus.")
        if lead >= 0 and held == count - 1 == 2:
            return say(idea, "A third would keep you on track for the bonus.")
        return say(idea, "Every extra {face} brings the bonus closer.", face=face)
    if sheet.turns_left == 1:
        return say(idea, "{box} is your last box, and only {face}s score there.", box=box, face=face)
    if (
        held == 1
        and len(set(dice)) == len(dice)
        and not any(b.face in dice and b.face > face for b in sheet.open_boxes)
    ):
        return say(idea, "No dice match, so collect the highest number whose box is open.")
    option = case.other_option
    if option and option.box is box:
        return say(
            Idea.FREE_ROLL if held > 2 else idea,
            "Don’t stop at {points}: every extra {face} adds to {box}.",
            points=option.points,
            face=face,
            box=box,
        )
    if option and option.points >= GOOD_ENOUGH and case.gains_later and case.fills(option.box) < 0.5:
        if option.box.family is Family.FREE:
            return say(
                idea,
                "Try for more {face}s, and save {other} for a turn that goes wrong.",
                face=face,
                other=option.box,
            )
        return say(idea, "Try for more {face}s first: {other} can wait.", face=face, other=option.box)
    return say(idea, "{box} is open, and every {face} that you roll adds to it.", box=box, face=face)


def _straight(case: Case, aim: Aim) -> Sentence:
    keep = case.best.keep
    box = aim.box
    safe = case.safe_box
    pair = case.other_keep or ()
    splits_a_pair = len(pair) == 2 and bool(face_of(pair)) and keep.count(pair[0]) < 2
    if len(aim.ways[0]) > 1 or len(aim.ways) > 2:
        if splits_a_pair:
            return say(
                Idea.STRAIGHT_START,
                "A start on {box} is worth more than your pair of {face}s.",
                box=box,
                face=pair[0],
            )
        return (
            say(Idea.STRAIGHT_START, "Different numbers close together are a good start for {box}.", box=box)
            if len(keep) > 1
            else say(Idea.ONE_DIE, "A {face} is part of {box}, so start from there.", face=keep[0], box=box)
        )
    high = aim.ways[0][0]
    low = aim.ways[-1][0]
    if high == low and keep[0] < high < keep[-1]:
        idea = Idea.STRAIGHT_GAP
    else:
        idea = Idea.FOUR_IN_A_ROW if longest_run(keep) == 4 else Idea.STRAIGHT_START
    if high == low:
        if safe:
            return say(
                idea, "{safe} is safe anyway, and a {face} would make {box}.", safe=safe, face=high, box=box
            )
        if splits_a_pair:
            return say(idea, "Let the pair go: only a {face} is missing for {box}.", face=high, box=box)
        return say(idea, "Only a {face} is missing for {box}.", face=high, box=box)
    if safe:
        return say(
            idea,
            "{safe} is safe anyway, and a {low} or {high} would make {box}.",
            safe=safe,
            low=low,
            high=high,
            box=box,
        )
    if splits_a_pair:
        return say(
            idea, "Let the pair go: a {low} or a {high} would make {box}.", low=low, high=high, box=box
        )
    return say(idea, "A {low} or a {high} would make {box}.", low=low, high=high, box=box)


def _high_dice(case: Case) -> Sentence | None:
    """Say that low dice are rolled for a box that adds up all five."""
    keep = case.best.keep
    thrown = Counter(case.position.dice) - Counter(keep)
    adding = [box for box in case.sheet.open_boxes if _adds_up(box) and case.fills(box) >= OFTEN]
    if not adding or max(thrown) > _HIGH:
        return None
    if (safe := case.safe_box) and safe in adding:
        return say(Idea.HIGH_DICE, "{box} is safe, and higher spare dice would score even more.", box=safe)
    if keep[0] >= _HIGH and keep[0] > max(thrown):
        return say(
            Idea.HIGH_DICE,
            "{box} adds up all the dice, so keep the high ones.",
            box=max(adding, key=case.fills),
        )
    return None


def _adds_up(box: Box) -> bool:
    return box.pattern is not None and not box.face and box.pattern.scores == "all"


def _safe(case: Case) -> Sentence | None:
    if safe := case.safe_box:
        return say(Idea.FREE_ROLL, "{box} is safe with these, so rolling the rest costs nothing.", box=safe)
    return None


def _on_the_way(aim: Aim) -> Sentence:
    return say(Idea.NEEDED_DICE, "These dice are on the way to {box}.", box=aim.box)
