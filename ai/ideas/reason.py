"""Finding the reason for a position's best move."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ai.advice import Choice, rank
from ai.arguments import as_position
from ai.gentle import beginners_keep
from ai.ideas.aims import LONG_SHOT, Aim, chance_of, houses_for, straights_of
from ai.ideas.answers import answer
from ai.ideas.boxes import box_idea
from ai.ideas.case import Case, face_of, is_a_prize, is_in_a_row, is_two_pairs
from ai.ideas.idea import Idea, Sentence, say
from ai.ideas.keeps import shape
from ai.parts import check_choice
from ai.review import Severity
from ai.target import rank_to_reach, turn_to_reach
from ai.turn import turn_for
from engine import Box, Dice, Position
from engine.scoring import longest_run


class Reason(NamedTuple):
    """Why a position's best move is the best."""

    idea: Idea
    position: Position
    best: Choice
    other: Choice | None
    """The worse move that the idea answers: the player's own, or else the tempting one, if any tempts."""
    aim: Aim | None
    """What the best move is going for, if it is a keep that has an aim."""
    message: str
    """The sentence in English, with named gaps."""
    gaps: Mapping[str, Box | int]


def reason_for(position: Position, choice: Choice, target: int | None = None) -> Reason:
    """Return the coach's answer to a player who has one of a position's choices in mind.

    If that choice is the best, the reason is for it. Otherwise it is for the best move, against that choice.
    With a ``target``, the best move is the one that `rank_to_reach` puts first.
    """
    position = as_position(position)
    check_choice(position, choice)
    choices = rank(position) if target is None else rank_to_reach(position, target)
    turn = turn_for(position.sheet) if target is None else turn_to_reach(position.sheet, target)
    choice = next(
        each for each in choices if (each.option, each.keep) == (choice.option, tuple(sorted(choice.keep)))
    )
    worse = [each for each in choices if choices[0].expected - each.expected > turn.tolerance]
    if choice in worse:
        case = Case(position, turn, choices[0], choice, True, target)
    else:
        case = Case(position, turn, choice, _tempting(position, choice, worse), False, target)
    option = case.best.option
    sentence = box_idea(case, option) if option else None
    if not option and (worse or target is None):
        sentence = answer(case) or shape(case)
    sentence = sentence or _figures(case, choices)
    values = {**case.usual_gaps(), **sentence.gaps}
    gaps = {
        gap: value for gap, value in values.items() if value is not None and f"{{{gap}}}" in sentence.message
    }
    return Reason(sentence.idea, position, case.best, case.other, case.aim, sentence.message, gaps)


def explain(position: Position, choice: Choice, target: int | None = None) -> str:
    """Return the sentence of `reason_for`, in English."""
    reason = reason_for(position, choice, target)
    gaps = {gap: value.name if isinstance(value, Box) else value for gap, value in reason.gaps.items()}
    return reason.message.format_map(gaps)


def _tempting(position: Position, best: Choice, worse: Sequence[Choice]) -> Choice | None:
    """Return the worse move that a beginner would think of first, if there is one.

    In order, that is a set piece or the bonus, if it has the most points; the bigger pair; a hand that the
    best move gives up; the smaller pair; the most alike; the box with the most points; and Minnow's keep.
    """
    sheet, dice, rolls_left = position
    most = max(option.gain for option in position.options())
    boxes = [each for each in worse if each.option and each.option.gain == most > 0]
    if best.option and best.option.gain == most and rolls_left:
        boxes = []
    keeps = {each.keep: each for each in worse if not each.option}
    commonest = max(Counter(dice).values())
    pairs = [(face, face) for face, count in Counter(dice).items() if count == 2]
    minnows = keeps.get(tuple(sorted(beginners_keep(sheet, dice))))
    alike = [each for each in keeps.values() if face_of(each.keep)]
    candidates = [
        *(each for each in boxes if each.option and is_a_prize(each.option)),
        *(keeps.get(pair) for pair in pairs if best.keep in pairs and pair > best.keep),
        *(each for each in keeps.values() if _is_a_hand_given_up(position, best.keep, each.keep)),
        *(keeps.get(pair) for pair in pairs if best.keep in pairs),
        *(each for each in alike if 1 < len(each.keep) == commonest and not best.option),
        *boxes,
        minnows,
    ]
    return next(filter(None, candidates), None)


def _is_a_hand_given_up(position: Position, best: Dice, keep: Dice) -> bool:
    """Return whether a keep is most of an open straight or house, and the best is just a pair or a die."""
    sheet, dice, rolls_left = position
    if not face_of(best) or not max(Counter(dice).values()) == len(best) <= 2:
        return False
    if is_two_pairs(keep):
        return bool(houses_for(sheet, keep))
    is_a_run = is_in_a_row(keep) and (len(keep) == 4 or longest_run(keep) == 3)
    straights = straights_of(sheet)
    return is_a_run and any(chance_of(sheet.rules, box, keep, rolls_left) >= LONG_SHOT for box in straights)


def _figures(case: Case, choices: Sequence[Choice]) -> Sentence:
    """Say honestly that no idea fits."""
    if case.target is not None:
        return say(Idea.GOAL, "No move has a better chance of reaching the goal.")
    other = case.other or next((each for each in choices if each is not case.best), case.best)
    if Severity.of(case.best.expected - other.expected) is Severity.GOOD:
        return say(Idea.BEST_ON_AVERAGE, "It is close: another move is about as good.")
    return say(Idea.BEST_ON_AVERAGE, "There is no simple rule here, but the figures favour this move.")
