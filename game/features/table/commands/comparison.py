"""The ``reason`` of ``yacht hint``: the figures of `ai.compare` for two moves, as an English sentence.

For example: "Keeping 6 6 makes the bonus likelier than keeping 3 4 5 (60% against 45%), though it pays less
this turn." The main clause names the part of the score that matters most: this turn, the upper bonus or later
turns. Templates add its cause and a second part, and the first letter is capitalised last.
"""

from ai import Choice, Comparison, Part, Way
from game.platform.language import numbers
from game.session.puzzles import GOOD_MOVE_MAX_LOSS
from game.session.text.names import box_name
from game.session.text.parts import chances, rounded_parts

_KEEP_AGAINST_KEEP = {
    Way.SCORES: "{lead}: it scores in {box} {ours} of the time, against {theirs}",
    Way.YACHT_BONUS: "{lead}: it makes five alike, for the Yacht bonus, {ours} of the time, against {theirs}",
    Way.JOKER: "{lead}: it makes five alike, a joker, {ours} of the time, against {theirs}",
    Way.SAVES: "{lead}: it more often saves {box}",
    Way.FILLS: "{lead}: it more often fills {box}, and so saves better boxes",
    Way.ARMS: "{lead}: it makes a yacht, which unlocks the Yacht bonus, {ours} of the time, against {theirs}",
}
_KEEP_AGAINST_BOX = {
    Way.SCORES: "{lead}: it scores in {box} {ours} of the time",
    Way.YACHT_BONUS: "{lead}: it makes five alike, for the Yacht bonus, {ours} of the time",
    Way.JOKER: "{lead}: it makes five alike, a joker, {ours} of the time",
    Way.SAVES: "{lead}: it may save {box}",
    Way.FILLS: "{lead}: it may fill {box}, and so save a better box",
    Way.ARMS: "{lead}: it makes a yacht, which unlocks the Yacht bonus, {ours} of the time",
}
_BOX_AGAINST_KEEP = {
    Way.SAVES: "{lead}: it saves {box}",
    Way.FILLS: "{lead}: it saves boxes that are worth more than {box}",
    Way.ARMS: "{lead}: it unlocks the Yacht bonus",
}
_SECOND_PART_AGREES = {
    Part.NOW: "{reason}, and it pays more this turn.",
    Part.BONUS: "{reason}, and it leaves a better chance of the bonus.",
    Part.LATER: "{reason}, and it leaves better boxes for later.",
}
_SECOND_PART_DISAGREES = {
    Part.NOW: "{reason}, though it pays less this turn.",
    Part.BONUS: "{reason}, though it does less for the bonus.",
    Part.LATER: "{reason}, though it leaves weaker boxes for later.",
}
_SMALLEST_VISIBLE_LEAD = 0.05
"""The smallest lead, in points, that does not round to 0.0."""
_CLEAR_LEAD = 10
"""The lead, in expected points, from which an explanation drops its closing "and…" or "though…" clause.

A clause that says that the move pays less this turn is kept.
"""


def comparison_text(comparison: Comparison | None) -> str:
    """Return a sentence that explains why one of two moves is better, or for None "There is no other move."

    For example: "Taking Sixes scores more now than taking Ones (18 against 1)."
    """
    if not comparison:
        return "There is no other move."
    text = _sentence(comparison.best_first() if comparison.decider else comparison)
    if comparison.decider and comparison.lead < 0:
        return f"Not as good: {text}"
    return text[0].upper() + text[1:]


def _sentence(comparison: Comparison) -> str:
    """Return the explanation of a comparison that has the better move first, not yet capitalised."""
    gaps = {"move": _move_name(comparison.move.choice), "other": _move_name(comparison.other.choice)}
    if not (decider := comparison.decider):
        return "{move} is just as good as {other}.".format(**gaps)
    if comparison.lead < _SMALLEST_VISIBLE_LEAD:
        return "{move} beats {other} by only a hair: either will do.".format(**gaps)
    make_clause = {Part.NOW: _now_clause, Part.BONUS: _bonus_clause, Part.LATER: _later_clause}[decider]
    reason = make_clause(comparison, gaps)
    second = comparison.second
    if comparison.lead <= GOOD_MOVE_MAX_LOSS and comparison.leads[decider] <= 2 * GOOD_MOVE_MAX_LOSS:
        return f"{reason}, but it is a close call."
    if comparison.lead >= _CLEAR_LEAD and not (second is Part.NOW and comparison.leads[second] < 0):
        second = None
    if second is Part.LATER and comparison.has_steps:
        joint = "though it does less" if comparison.leads[second] < 0 else "and it does more"
        return f"{reason}, {joint} for the open boxes and a bigger bonus."
    if second and (lead := comparison.leads[second]) < 0:
        if second is Part.NOW and comparison.move.choice.option and comparison.other.choice.option:
            fewer = round(-lead)
            return f"{reason}, though it scores {fewer:,} {'point' if fewer == 1 else 'points'} less now."
        return _SECOND_PART_DISAGREES[second].format(reason=reason)
    if second and not comparison.cause:
        return _SECOND_PART_AGREES[second].format(reason=reason)
    return f"{reason}."


def _move_name(choice: Choice) -> str:
    """Name a move within a sentence, as in "keeping 4 6 6"."""
    if choice.option:
        box = box_name(choice.option.box)
        return f"taking {box}" if choice.option.points else f"taking a zero in {box}"
    if len(choice.keep) == 1:
        return f"keeping the {choice.keep[0]}"
    return f"keeping {numbers.faces(choice.keep)}" if choice.keep else "rolling all five"


def _now_clause(comparison: Comparison, gaps: dict[str, str]) -> str:
    """Return a clause such as "taking Sixes scores more now than taking Ones (18 against 1)"."""
    move, ours = comparison.move
    other, theirs = comparison.other
    if comparison.cause:
        return _with_cause(comparison, "{move} pays more this turn than {other}".format(**gaps))
    decimals = 1 if numbers.decimal(ours.now) != numbers.decimal(theirs.now) else 2
    figures = {
        "ours": numbers.decimal(ours.now, 0 if move.option else decimals),
        "theirs": numbers.decimal(theirs.now, 0 if other.option else decimals),
    }
    if move.option and other.option:
        return "{move} scores more now than {other} ({ours} against {theirs})".format(**gaps, **figures)
    return "{move} pays more this turn than {other} ({ours} points against {theirs} on average)".format(
        **gaps,
        **figures,
    )


def _bonus_clause(comparison: Comparison, gaps: dict[str, str]) -> str:
    """Return a clause such as "keeping 6 6 makes the bonus likelier than keeping 4 5 (60% against 45%)"."""
    ours, theirs = chances(comparison.move.parts.bonus_chance, comparison.other.parts.bonus_chance)
    return "{move} makes the bonus likelier than {other} ({ours} against {theirs})".format(
        **gaps,
        ours=ours,
        theirs=theirs,
    )


def _later_clause(comparison: Comparison, gaps: dict[str, str]) -> str:
    """Return a clause such as "keeping 6 6 gains 2.5 points in later turns over keeping 4 5"."""
    move = comparison.move.choice
    other = comparison.other.choice
    ours, theirs = rounded_parts(comparison)
    points = numbers.decimal(max(0.1, ours.later - theirs.later))
    if comparison.has_steps:
        clause = "{move} gains {points} points over {other} in the open boxes and a bigger bonus"
        return clause.format(**gaps, points=points)
    if move.option and other.option:
        return "{move} saves {saved}, which is worth {points} points more than {used} in later turns".format(
            **gaps,
            saved=box_name(other.option.box),
            used=box_name(move.option.box),
            points=points,
        )
    lead = "{move} gains {points} points in later turns over {other}".format(**gaps, points=points)
    return _with_cause(comparison, lead)


def _with_cause(comparison: Comparison, lead: str) -> str:
    """Append to a clause why the better move gains, if known, as in "…: it more often saves Chance"."""
    if not (cause := comparison.cause):
        return lead
    move = comparison.move.choice
    other = comparison.other.choice
    ours, theirs = chances(*cause.chances)
    wordings = _BOX_AGAINST_KEEP if move.option else _KEEP_AGAINST_BOX if other.option else _KEEP_AGAINST_KEEP
    return wordings[cause.way].format(lead=lead, box=box_name(cause.box), ours=ours, theirs=theirs)
