"""Building the sentence that explains why one move beats another, from the result of `ai.compare`.

For example: "Keeping 6 6 makes the bonus likelier than keeping 3 4 5 (60% against 45%), though it pays less
this turn." The main clause names the part of the score that matters most: this turn, the upper bonus or later
turns. Templates add its cause and a second part, and the first letter is capitalised last.
"""

from ai import Choice, Comparison, Part, Way
from game.platform.language import N_, _, ngettext, numbers
from game.session.puzzles import GOOD_MOVE_MAX_LOSS
from game.session.text.names import box_name
from game.session.text.parts import chances, rounded_parts

_KEEP_AGAINST_KEEP = {
    Way.SCORES: N_("{lead}: it scores in {box} {ours} of the time, against {theirs}"),
    Way.YACHT_BONUS: N_(
        "{lead}: it makes five alike, for the Yacht bonus, {ours} of the time, against {theirs}"
    ),
    Way.JOKER: N_("{lead}: it makes five alike, a joker, {ours} of the time, against {theirs}"),
    Way.SAVES: N_("{lead}: it more often saves {box}"),
    Way.FILLS: N_("{lead}: it more often fills {box}, and so saves better boxes"),
    Way.ARMS: N_(
        "{lead}: it makes a yacht, which unlocks the Yacht bonus, {ours} of the time, against {theirs}"
    ),
}
_KEEP_AGAINST_BOX = {
    Way.SCORES: N_("{lead}: it scores in {box} {ours} of the time"),
    Way.YACHT_BONUS: N_("{lead}: it makes five alike, for the Yacht bonus, {ours} of the time"),
    Way.JOKER: N_("{lead}: it makes five alike, a joker, {ours} of the time"),
    Way.SAVES: N_("{lead}: it may save {box}"),
    Way.FILLS: N_("{lead}: it may fill {box}, and so save a better box"),
    Way.ARMS: N_("{lead}: it makes a yacht, which unlocks the Yacht bonus, {ours} of the time"),
}
_BOX_AGAINST_KEEP = {
    Way.SAVES: N_("{lead}: it saves {box}"),
    Way.FILLS: N_("{lead}: it saves boxes that are worth more than {box}"),
    Way.ARMS: N_("{lead}: it unlocks the Yacht bonus"),
}
_SECOND_PART_AGREES = {
    Part.NOW: N_("{reason}, and it pays more this turn."),
    Part.BONUS: N_("{reason}, and it leaves a better chance of the bonus."),
    Part.LATER: N_("{reason}, and it leaves better boxes for later."),
}
_SECOND_PART_DISAGREES = {
    Part.NOW: N_("{reason}, though it pays less this turn."),
    Part.BONUS: N_("{reason}, though it does less for the bonus."),
    Part.LATER: N_("{reason}, though it leaves weaker boxes for later."),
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
        return _("There is no other move.")
    text = _sentence(comparison.best_first() if comparison.decider else comparison)
    if comparison.decider and comparison.lead < 0:
        return _("Not as good: {reason}", reason=text)
    return text[0].upper() + text[1:]


def _sentence(comparison: Comparison) -> str:
    """Return the explanation of a comparison that has the better move first, not yet capitalised."""
    gaps = {"move": _move_name(comparison.move.choice), "other": _move_name(comparison.other.choice)}
    if not (decider := comparison.decider):
        return _("{move} is just as good as {other}.", **gaps)
    if comparison.lead < _SMALLEST_VISIBLE_LEAD:
        return _("{move} beats {other} by only a hair: either will do.", **gaps)
    make_clause = {Part.NOW: _now_clause, Part.BONUS: _bonus_clause, Part.LATER: _later_clause}[decider]
    reason = make_clause(comparison, gaps)
    second = comparison.second
    if comparison.lead <= GOOD_MOVE_MAX_LOSS and comparison.leads[decider] <= 2 * GOOD_MOVE_MAX_LOSS:
        return _("{reason}, but it is a close call.", reason=reason)
    if comparison.lead >= _CLEAR_LEAD and not (second is Part.NOW and comparison.leads[second] < 0):
        second = None
    if second and (lead := comparison.leads[second]) < 0:
        if second is Part.NOW and comparison.move.choice.option and comparison.other.choice.option:
            return ngettext(
                "{reason}, though it scores {count} point less now.",
                "{reason}, though it scores {count} points less now.",
                round(-lead),
                reason=reason,
            )
        return _SECOND_PART_DISAGREES[second](reason=reason)
    if second and not comparison.cause:
        return _SECOND_PART_AGREES[second](reason=reason)
    return _("{reason}.", reason=reason)


def _move_name(choice: Choice) -> str:
    """Name a move within a sentence, as in "keeping 4 6 6"."""
    if choice.option:
        box = box_name(choice.option.box)
        return _("taking {box}", box=box) if choice.option.points else _("taking a zero in {box}", box=box)
    if len(choice.keep) == 1:
        return _("keeping the {face}", face=choice.keep[0])
    return _("keeping {faces}", faces=numbers.faces(choice.keep)) if choice.keep else _("rolling all five")


def _now_clause(comparison: Comparison, gaps: dict[str, str]) -> str:
    """Return a clause such as "taking Sixes scores more now than taking Ones (18 against 1)"."""
    move, ours = comparison.move
    other, theirs = comparison.other
    if comparison.cause:
        return _with_cause(comparison, _("{move} pays more this turn than {other}", **gaps))
    decimals = 1 if numbers.decimal(ours.now) != numbers.decimal(theirs.now) else 2
    figures = {
        "ours": numbers.decimal(ours.now, 0 if move.option else decimals),
        "theirs": numbers.decimal(theirs.now, 0 if other.option else decimals),
    }
    if move.option and other.option:
        return _("{move} scores more now than {other} ({ours} against {theirs})", **gaps, **figures)
    return _(
        "{move} pays more this turn than {other} ({ours} points against {theirs} on average)",
        **gaps,
        **figures,
    )


def _bonus_clause(comparison: Comparison, gaps: dict[str, str]) -> str:
    """Return a clause such as "keeping 6 6 makes the bonus likelier than keeping 4 5 (60% against 45%)"."""
    ours, theirs = chances(comparison.move.parts.bonus_chance, comparison.other.parts.bonus_chance)
    return _(
        "{move} makes the bonus likelier than {other} ({ours} against {theirs})",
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
    if move.option and other.option:
        return _(
            "{move} saves {saved}, which is worth {points} points more than {used} in later turns",
            **gaps,
            saved=box_name(other.option.box),
            used=box_name(move.option.box),
            points=points,
        )
    lead = _("{move} gains {points} points in later turns over {other}", **gaps, points=points)
    return _with_cause(comparison, lead)


def _with_cause(comparison: Comparison, lead: str) -> str:
    """Append to a clause why the better move gains, if known, as in "…: it more often saves Chance"."""
    if not (cause := comparison.cause):
        return lead
    move = comparison.move.choice
    other = comparison.other.choice
    ours, theirs = chances(*cause.chances)
    wordings = _BOX_AGAINST_KEEP if move.option else _KEEP_AGAINST_BOX if other.option else _KEEP_AGAINST_KEEP
    return wordings[cause.way](lead=lead, box=box_name(cause.box), ours=ours, theirs=theirs)
