"""The ideas for when the best move is to write in a box."""

from ai.ideas.aims import GOOD_COUNT, is_made
from ai.ideas.answers import save_for_more, too_few_for_the_bonus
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
    conditions = (_no_choice, _joker, _stop, _bonus, _zero, _cheap, _made, _chance, _more_points, _save)
    return next(filter(None, (condition(case, option) for condition in conditions)), None)


def _no_choice(case: Case, option: Option) -> Sentence | None:
    if case.target is not None and case.sheet.total < case.target <= case.sheet.total + option.gain:
        return say(Idea.GOAL, "That reaches the goal!")
    if case.sheet.turns_left == 1 and not case.position.rolls_left:
        return say(Idea.ONLY_MOVE, "This is the only box left.")
    return None


def _joker(case: Case, option: Option) -> Sentence | None:
    sheet, dice, _ = case.position
    if not sheet.is_joker(dice):
        return None
    if option.box.face == dice[0] and sheet.turns_left > 1 and len(case.position.options()) == 1:
        return say(Idea.JOKER, "Another five alike must go in its own number’s box, if that is open.")
    if option.points and has_pattern(option.box):
        return say(Idea.JOKER, "Another five alike is a joker, so it counts as {box}.", box=option.box)
    if option.yacht_bonus and not case.other_option:
        return say(
            Idea.JOKER, "Another five alike earns a Yacht bonus of {points}!", points=option.yacht_bonus
        )
    return None


def _stop(case: Case, option: Option) -> Sentence | None:
    """Say why not to roll again."""
    keep = case.other_keep
    if keep is None or not case.other or not option.points:
        return None
    box = option.box
    if has_pattern(box) and not is_made(case.rules, box, keep):
        return say(Idea.STOP_NOW, "You have {box} already, and rolling again could lose it.", box=box)
    endings = case.endings_after(case.other)
    points = space_of(case.rules).points
    if endings @ (points < option.points) > endings @ (points > option.points):
        return say(Idea.STOP_NOW, "Rolling again is more likely to lose points than to gain them.")
    return None


def _bonus(case: Case, option: Option) -> Sentence | None:
    box = option.box
    other = case.other_option
    if option.upper_bonus and (case.bonus_decides or not case.other):
        return say(Idea.BONUS_PACE, "That wins you the bonus: {points} more!", points=option.upper_bonus)
    if not case.bonus_decides or not other:
        return None
    if other.box.face and other.points < case.share(other.box):
        return too_few_for_the_bonus(other)
    if not box.face or not option.points:
        return None
    if other.box.face:
        return say(
            Idea.BONUS_PACE,
            "That does more for the bonus than {points} in {other} would.",
            points=other.points,
            other=other.box,
        )
    if option.points > case.share(box) and case.bonus_lead(box, option.points) > 0:
        return say(
            Idea.BONUS_PACE, "That puts you ahead for the bonus, and {other} would not.", other=other.box
        )
    return say(
        Idea.BONUS_PACE, "Points here count towards the bonus, and points in {other} don’t.", other=other.box
    )


def _zero(case: Case, option: Option) -> Sentence | None:
    box = option.box
    other = case.other_option
    if option.points or not has_pattern(box) or case.ease(box) >= HARD or case.sheet.turns_left == 1:
        return None
    if not other:
        return say(Idea.RARE_ZERO, "Nothing scores, so give up a box that is hard to roll.")
    if not case.gains_later:
        return None
    if case.ease(box) < case.ease(other.box):
        return say(
            Idea.RARE_ZERO, "This box is harder to roll, so give it up and save {other}.", other=other.box
        )
    return None


def _cheap(case: Case, option: Option) -> Sentence | None:
    box = option.box
    other = case.other_option
    if not 0 < box.face <= _CHEAP_FACE or case.position.dice.count(box.face) >= GOOD_COUNT:
        return None
    most = case.rules.most
    line = case.rules.boxes.index
    if other and case.gains_later and most(line(box)) < most(line(other.box)):
        return say(
            Idea.CHEAP_BOX,
            "{box} never scores much: use it up, and save {other} for later.",
            box=box,
            other=other.box,
        )
    if not case.other and case.sheet.turns_left > 1:
        return say(Idea.CHEAP_BOX, "Nothing scores well, and {box} is a cheap box to use up.", box=box)
    return None


def _made(case: Case, option: Option) -> Sentence | None:
    """Say why to take a pattern, or three or more of a face, now that it has come."""
    box = option.box
    other = case.other_option
    if box.family is Family.FREE or not is_made(case.rules, box, tuple(sorted(case.position.dice))):
        return None
    if not other:
        if box.face:
            return say(
                Idea.GOOD_UPPER, "Three or more {face}s make a good score for {box}.", face=box.face, box=box
            )
        if case.ease(box) < HARD:
            return say(Idea.MADE_PATTERN, "{box} is hard to roll, so take it while you have it.", box=box)
        return None
    if not case.gains_later:
        return None
    if other.box.family is Family.FREE:
        return say(
            Idea.SAVE_CHANCE,
            "{other} takes any dice, so save it for a turn that goes wrong.",
            other=other.box,
        )
    if box.face and other.gain >= option.gain:
        return say(
            Idea.GOOD_UPPER,
            "This many {face}s may not come again, and {other} can wait.",
            face=box.face,
            other=other.box,
        )
    if not box.face and case.ease(box) < case.ease(other.box):
        return say(
            Idea.MADE_PATTERN,
            "This is harder to roll than {other}, so take it while you can.",
            other=other.box,
        )
    return None


def _chance(case: Case, option: Option) -> Sentence | None:
    box = option.box
    dice = tuple(sorted(case.position.dice))
    if box.family is not Family.FREE:
        return None
    others = [each for each in case.sheet.open_boxes if each.family is not Family.FREE]
    if others and not any(is_made(case.rules, each, dice) for each in others):
        return say(Idea.USE_CHANCE, "No other box fits these dice well, and {box} takes anything.", box=box)
    if sum(dice) >= _HIGH_SUM and not box.fixed:
        return say(Idea.USE_CHANCE, "{box} adds up all the dice, and these are high.", box=box)
    return None


def _more_points(case: Case, option: Option) -> Sentence | None:
    other = case.other_option
    if other and option.points > other.points:
        return say(
            Idea.MOST_POINTS,
            "That scores {points}, and {other} would score only {fewer}.",
            points=option.points,
            other=other.box,
            fewer=other.points,
        )
    rest = [each.gain for each in case.position.options() if each.box is not option.box]
    if not case.other_option and rest and option.gain > max(rest):
        return say(Idea.MOST_POINTS, "No other box scores as much with these dice.")
    return None


def _save(case: Case, option: Option) -> Sentence | None:
    other = case.other_option
    if not other or not case.gains_later:
        return None
    box = other.box
    if box.family is Family.FREE:
        return say(
            Idea.SAVE_CHANCE, "{other} takes any dice, so save it for a turn that goes wrong.", other=box
        )
    if not other.points:
        return say(Idea.SAVE_BOX, "Don’t give up {other}: it is worth more to you than this box.", other=box)
    if other.points < case.rules.most(case.rules.boxes.index(box)):
        return save_for_more(other)
    if case.ease(box) > EASY:
        return say(Idea.SAVE_BOX, "{other} is easy to get another time, so save it.", other=box)
    return None
