"""The ideas for when the best move is to write in a box."""

from ai.ideas.aims import GOOD_COUNT, is_lost, is_made, is_served
from ai.ideas.case import EASY, HARD, Case, has_pattern
from ai.ideas.idea import Idea, Sentence, say
from ai.space import space_of
from engine import Family, Option

_CHEAP_FACE = 3
"""The highest face whose box never scores much."""
_HIGH_SUM = 22
"""The least sum of five dice that is called high."""


def box_idea(case: Case, option: Option) -> Sentence | None:
    """Return the idea behind writing in the best box, if there is one."""
    conditions = (
        _no_choice,
        _locked,
        _unlock,
        _joker,
        _served,
        _stop,
        _bigger_bonus,
        _bonus,
        _next,
        _zero,
        _cheap,
        _made,
        _chance,
        _more_points,
        _save,
    )
    return next(filter(None, (condition(case, option) for condition in conditions)), None)


def _fits(case: Case, option: Option) -> bool:
    """Return whether the dice make a box and score there. A charm may pay even for dice that miss."""
    is_live = option.points > 0 and not case.sheet.is_locked(option.box)
    return is_live and is_made(case.rules, option.box, tuple(sorted(case.position.dice)))


def _no_choice(case: Case, option: Option) -> Sentence | None:
    sheet = case.sheet
    if case.target is not None and sheet.total < case.target <= sheet.total + option.gain:
        return say(Idea.GOAL, "That reaches the goal!")
    if sheet.turns_left == 1 and not case.position.rolls_left:
        return say(Idea.ONLY_MOVE, "This is the only box left.")
    if sheet.turns_left == 1 and not case.other and case.is_unbeatable(option):
        return say(Idea.STOP_NOW, "This is your last box, and it cannot score any more than that.")
    return None


def _next(case: Case, option: Option) -> Sentence | None:
    """Say that a forced order leaves no other box."""
    if not case.is_forced:
        return None
    if not case.position.rolls_left:
        return say(Idea.ONLY_MOVE, "The boxes are filled in order, and this one is next.")
    if case.is_unbeatable(option):
        return say(Idea.STOP_NOW, "Only {box} can be filled now, and it cannot score any more.")
    if has_pattern(option.box) and _fits(case, option) and not case.other:
        return say(Idea.STOP_NOW, "These dice make {box}, and rolling again would be no better.")
    return None


def _locked(case: Case, option: Option) -> Sentence | None:
    """Say why to give up a box that needs a yacht first."""
    if option.points or not case.sheet.is_locked(option.box):
        return None
    if is_lost(case.sheet, option.box):
        return say(Idea.RARE_ZERO, "With a zero in {first}, this box can never score, so use it up.")
    return say(Idea.RARE_ZERO, "This box only scores after {first} does, so give it up.")


def _unlock(case: Case, option: Option) -> Sentence | None:
    """Say that a first yacht opens the way to the box for a second."""
    second = next(filter(case.sheet.is_locked, case.sheet.open_boxes), None)
    if second and option.box is case.rules.yacht_box and _fits(case, option):
        return say(
            Idea.MADE_PATTERN, "That scores {gain}, and unlocks {second}!", gain=option.points, second=second
        )
    return None


def _served(case: Case, option: Option) -> Sentence | None:
    """Say that a first-roll bonus is there to be taken. Charms would make it another number."""
    if case.other_option or case.rules.bends or not is_served(case.position, option.box):
        return None
    return say(
        Idea.STOP_NOW, "Take it now: {box} scores {gain} extra on the first roll.", gain=option.box.served
    )


def _joker(case: Case, option: Option) -> Sentence | None:
    sheet, dice, _ = case.position
    if not sheet.is_joker(dice):
        return None
    if option.box.face == dice[0] and sheet.turns_left > 1 and len(case.position.options()) == 1:
        return say(Idea.JOKER, "Another five alike must go in its own number’s box, if that is free.")
    if option.points and has_pattern(option.box):
        return say(Idea.JOKER, "Another five alike is a joker, so it counts as {box}.")
    if option.yacht_bonus and not case.other_option:
        return say(Idea.JOKER, "Another five alike earns a Yacht bonus of {gain}!", gain=option.yacht_bonus)
    return None


def _stop(case: Case, option: Option) -> Sentence | None:
    """Say why not to roll again."""
    keep = case.other_keep
    if keep is None or not case.other or not option.points:
        return None
    if has_pattern(option.box) and not is_made(case.rules, option.box, keep):
        return say(Idea.STOP_NOW, "These dice make {box} now, and rolling again could spoil it.")
    endings = case.endings_after(case.other)
    points = space_of(case.rules).points
    if case.target is None and endings @ (points < option.points) > endings @ (points > option.points):
        return say(Idea.STOP_NOW, "Rolling again is more likely to lose points than to gain them.")
    return None


def _bigger_bonus(case: Case, option: Option) -> Sentence | None:
    """Say that a box reaches a higher step of the upper bonus, or goes towards one."""
    sheet = case.sheet
    if sheet.upper_bonus and option.upper_bonus and (case.bigger_bonus_decides or not case.other):
        bonus = sheet.upper_bonus + option.upper_bonus
        return say(Idea.BONUS_PACE, "That raises your bonus to {bonus}!", bonus=bonus)
    if option.box.face and option.points and case.other_option and case.bigger_bonus_decides:
        return say(Idea.BONUS_PACE, "That does more for a bigger bonus than {points} in {other} would.")
    return None


def _bonus(case: Case, option: Option) -> Sentence | None:
    box = option.box
    other = case.other_option
    if option.upper_bonus and (case.bonus_decides or case.bigger_bonus_decides or not case.other):
        return say(Idea.BONUS_PACE, "That wins you the bonus: {gain} more!", gain=option.upper_bonus)
    if other and other.upper_bonus and not option.upper_bonus and case.is_bonus_very_likely:
        return say(Idea.SAVE_BOX, "You will very likely win the bonus later, so take {box} now.")
    if not case.bonus_decides or not other:
        return None
    if case.is_too_little(other):
        if 0 < box.face < other.box.face and option.points < case.share(box):
            few = case.most(box)
            return say(
                Idea.PROTECT_BONUS,
                "{box} can only reach {few}, so use it and save {other} for the bonus.",
                few=few,
            )
        return say(
            Idea.PROTECT_BONUS, "The bonus needs about {share} in {other}, so wait for more than {points}."
        )
    if not box.face or not option.points:
        return None
    if other.box.face:
        return say(Idea.BONUS_PACE, "That does more for the bonus than {points} in {other} would.")
    if case.bonus_lead(box, option.points) > 0 >= case.bonus_lead(other.box, 0):
        return say(Idea.BONUS_PACE, "That puts you ahead for the {bonus}-point bonus, and {other} would not.")
    return say(Idea.BONUS_PACE, "That helps you win the {bonus}-point bonus, and {other} would not.")


def _zero(case: Case, option: Option) -> Sentence | None:
    box = option.box
    other = case.other_option
    if option.points or not has_pattern(box) or case.ease(box) >= HARD or len(case.sheet.next_boxes) == 1:
        return None
    if not any(each.points for each in case.position.options()) and not case.other:
        return say(Idea.RARE_ZERO, "Nothing scores, and this hard box is the best one to give up.")
    if not other or not case.gains_later:
        return None
    if other.points and case.could_be_beaten(other):
        return say(Idea.RARE_ZERO, "This box is hard to get anyway, and {other} could score more later.")
    if case.ease(box) < case.ease(other.box):
        return say(Idea.RARE_ZERO, "This is harder to roll than {other}, so give this one up.")
    return None


def _cheap(case: Case, option: Option) -> Sentence | None:
    box = option.box
    other = case.other_option
    if not 0 < box.face <= _CHEAP_FACE or case.position.dice.count(box.face) >= GOOD_COUNT:
        return None
    if other and other.gain >= option.gain and case.gains_later and case.most(box) < case.most(other.box):
        return say(
            Idea.CHEAP_BOX,
            "{box} can only reach {few}, so use it; {other} can reach {most}.",
            few=case.most(box),
        )
    is_poor = all(2 * each.gain <= case.most(each.box) for each in case.position.options())
    if not case.other and len(case.sheet.next_boxes) > 1 and is_poor and box.times == 1:
        return say(Idea.CHEAP_BOX, "Nothing scores well, so use up {box}, which is never worth much.")
    return None


def _made(case: Case, option: Option) -> Sentence | None:
    """Say why to take a pattern, or three or more of a face, now that it has come."""
    box = option.box
    other = case.other_option
    if box.family is Family.FREE or not is_made(case.rules, box, tuple(sorted(case.position.dice))):
        return None
    if box.face and (not other or (other.gain < option.gain and not _has_most_points(case, option))):
        return say(Idea.GOOD_UPPER, "Three or more {face}s make a good score for {box}.")
    if not other and case.ease(box) < HARD:
        return say(Idea.MADE_PATTERN, "{box} is hard to roll, so take it while you have it.")
    if not other or not case.gains_later:
        return None
    if case.takes_anything(other.box):
        return say(Idea.SAVE_CHANCE, "{other} takes any dice, so save it for a turn that goes wrong.")
    is_any_face = other.points and other.box.family in (Family.ALIKE, Family.HOUSE)
    if box.face and is_any_face and case.ease(box) < EASY < case.ease(other.box):
        return say(Idea.GOOD_UPPER, "{other} takes other numbers too, but {box} takes only {face}s.")
    if box.face and other.gain >= option.gain and case.could_be_beaten(other):
        return say(Idea.GOOD_UPPER, "That is good for {box}, and {other} could score more later.")
    if not box.face and case.ease(box) < case.ease(other.box):
        return say(Idea.MADE_PATTERN, "This is harder to roll than {other}, so take it while you can.")
    return None


def _chance(case: Case, option: Option) -> Sentence | None:
    dice = tuple(sorted(case.position.dice))
    if not case.takes_anything(option.box):
        return None
    others = [box for box in case.sheet.live_boxes if box.family is not Family.FREE]
    if others and not any(is_made(case.rules, box, dice) for box in others):
        return say(Idea.USE_CHANCE, "No other box fits these dice well, and {box} takes anything.")
    if sum(dice) >= _HIGH_SUM and not option.box.fixed:
        return say(Idea.USE_CHANCE, "{box} adds up all the dice, and these are high.")
    return None


def _has_most_points(case: Case, option: Option) -> bool:
    return option.gain == max(each.gain for each in case.position.options())


def _more_points(case: Case, option: Option) -> Sentence | None:
    other = case.other_option
    if other and option.points > other.points and not other.upper_bonus:
        gain = option.points
        idea = Idea.MOST_POINTS if _has_most_points(case, option) else Idea.SAVE_BOX
        return say(idea, "That scores {gain}, and {other} would score only {points}.", gain=gain)
    rest = [each.gain for each in case.position.options() if each.box is not option.box]
    if not other and rest and option.gain > max(rest):
        return say(Idea.MOST_POINTS, "No other box scores as much with these dice.")
    return None


def _save(case: Case, option: Option) -> Sentence | None:
    other = case.other_option
    if not other or not case.gains_later:
        return None
    if case.takes_anything(other.box):
        return say(Idea.SAVE_CHANCE, "{other} takes any dice, so save it for a turn that goes wrong.")
    if not other.points:
        return say(Idea.SAVE_BOX, "Don’t give up {other}: it is worth more to you than this box.")
    if case.could_be_beaten(other):
        return say(Idea.SAVE_BOX, "Save {other} for a turn when it scores more than {points}.")
    if case.ease(other.box) > EASY:
        return say(Idea.SAVE_BOX, "{other} is easy to get another time, so save it.")
    return None
