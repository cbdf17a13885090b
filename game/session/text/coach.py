"""The coach's words: the move to make, the idea behind it, and the chance of what it is going for."""

from collections import Counter

from ai import Aim, Choice, Idea, Reason, Severity
from engine import Box
from game.platform.language import N_, NC_, _, ngettext, numbers, pgettext, series
from game.session.text.names import box_name

SMALL_CHANCE = 0.2
"""The chance below which it is given as one time in so many."""
_NEARLY_SURE = 0.95
_KEEP_ALIKE = {
    1: N_("Keep the {face}."),
    2: N_("Keep the two {face}s."),
    3: N_("Keep the three {face}s."),
    4: N_("Keep the four {face}s."),
}
_KEEP_SOME_ALIKE = {
    1: N_("Keep just one {face}."),
    2: N_("Keep just two {face}s."),
    3: N_("Keep just three {face}s."),
    4: N_("Keep just four {face}s."),
}
_TITLES = {
    Idea.FOUR_ALIKE: N_("Keep four alike"),
    Idea.THREE_ALIKE: N_("Build on three alike"),
    Idea.PAIR: N_("Build on a pair"),
    Idea.BIGGER_PAIR: N_("Keep the bigger pair"),
    Idea.OPEN_NUMBER: N_("Play for open boxes"),
    Idea.MOST_ALIKE: N_("Keep the most alike"),
    Idea.TWO_PAIRS: N_("Keep both pairs"),
    Idea.ONE_DIE: N_("Start from one die"),
    Idea.STRAIGHT_START: N_("Start a straight"),
    Idea.FOUR_IN_A_ROW: N_("Keep four in a row"),
    Idea.STRAIGHT_GAP: N_("Fill the gap"),
    Idea.LONG_SHOT: N_("Skip the long shot"),
    Idea.HIGH_DICE: N_("Keep high dice"),
    Idea.FRESH_START: N_("Start afresh"),
    Idea.SPARE_DICE: N_("Roll what doesn’t help"),
    Idea.NEEDED_DICE: N_("Keep what you need"),
    Idea.FREE_ROLL: N_("Take a free roll"),
    Idea.ROLL_ON: N_("Don’t stop too soon"),
    Idea.BREAK_UP: N_("Let a good hand go"),
    Idea.SAVE_CHANCE: N_("Save your rescue box"),
    Idea.USE_CHANCE: N_("Use your rescue box"),
    Idea.MADE_PATTERN: N_("Take the hard box"),
    Idea.STOP_NOW: N_("Know when to stop"),
    Idea.BONUS_PACE: N_("Go for the bonus"),
    Idea.PROTECT_BONUS: N_("Protect the bonus"),
    Idea.GOOD_UPPER: N_("Bank three or more"),
    Idea.CHEAP_BOX: N_("Use up a cheap box"),
    Idea.RARE_ZERO: N_("Give up a rare box"),
    Idea.SAVE_BOX: N_("Save a good box"),
    Idea.MOST_POINTS: N_("Take the points"),
    Idea.JOKER: N_("Use a joker"),
    Idea.ONLY_MOVE: N_("The only move"),
    Idea.GOAL: N_("Play for the goal"),
    Idea.BEST_ON_AVERAGE: N_("The figures decide"),
}
_SEVERITIES = {
    Severity.GOOD: NC_("grade of a move", "good"),
    Severity.SLIP: NC_("grade of a move", "slip"),
    Severity.MISTAKE: NC_("grade of a move", "mistake"),
    Severity.BLUNDER: NC_("grade of a move", "blunder"),
}


def instruct(choice: Choice) -> str:
    """Say what to do, as in "Keep the three 4s." or "Score 25 in Full house."."""
    keep = choice.keep
    if option := choice.option:
        box = box_name(option.box)
        if not option.points:
            return _("Take a zero in {box}.", box=box)
        return _("Score {points} in {box}.", points=option.points, box=box)
    if not keep:
        return _("Roll all five.")
    counts = Counter(keep)
    if len(counts) == 1:
        messages = _KEEP_ALIKE if len(keep) == choice.dice.count(keep[0]) else _KEEP_SOME_ALIKE
        return messages[len(keep)](face=keep[0])
    if list(counts.values()) == [2, 2]:
        return _("Keep two {low}s and two {high}s.", low=keep[0], high=keep[-1])
    return _("Keep {faces} and {last}.", faces=series(keep[:-1]), last=keep[-1])


def plain(reason: Reason) -> str:
    """Return a reason's one sentence, in the player's language."""
    gaps = {gap: box_name(value) if isinstance(value, Box) else value for gap, value in reason.gaps.items()}
    return _(reason.message, **gaps)


def odds(chance: float) -> str:
    """Put a chance in words: "5 times in 10", or "1 time in 36" if it is small."""
    if chance < SMALL_CHANCE:
        return _("1 time in {number}", number=numbers.whole(1 / chance))
    if chance >= _NEARLY_SURE:
        return _("nearly always")
    return ngettext("{count} time in 10", "{count} times in 10", round(10 * chance))


def spoken_aim(aim: Aim) -> str:
    """Return the words for the picture of an aim, as in "The odds of Full house: 3 times in 10."."""
    if aim.count:
        gaps = {"count": aim.count, "face": aim.box.face, "odds": odds(aim.chance)}
        return pgettext("spoken", "The odds of {count} or more {face}s: {odds}.", **gaps)
    return pgettext("spoken", "The odds of {box}: {odds}.", box=box_name(aim.box), odds=odds(aim.chance))


def idea_title(idea: Idea) -> str:
    return _TITLES[idea]()


def severity_name(severity: Severity) -> str:
    return _SEVERITIES[severity]()
