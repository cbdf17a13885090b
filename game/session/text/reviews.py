"""The text for moves, and for the review of a game."""

from ai import Choice, Decision, Review
from game.platform.language import N_, _, numbers
from game.session.text.names import box_name

_MIN_ACCURACIES = (97, 90, 80, 0)
_LUCKY = (
    N_("Lucky dice, perfectly played"),
    N_("Lucky dice, superbly played"),
    N_("Lucky dice, well played"),
    N_("Lucky dice, with a few costly choices"),
    N_("Lucky dice, with room to improve"),
)
_AVERAGE = (
    N_("Average luck, perfectly played"),
    N_("Average luck, superbly played"),
    N_("Average luck, well played"),
    N_("Average luck, with a few costly choices"),
    N_("Average luck, with room to improve"),
)
_UNLUCKY = (
    N_("Unlucky dice, perfectly played"),
    N_("Unlucky dice, superbly played"),
    N_("Unlucky dice, well played"),
    N_("Unlucky dice, with a few costly choices"),
    N_("Unlucky dice, with room to improve"),
)


def describe(choice: Choice) -> str:
    """Name a move for a label, as in "Keep 4 6 6" or "Score 25 in Full house"."""
    if choice.option:
        return _("Score {points} in {box}", points=choice.option.points, box=box_name(choice.option.box))
    if len(choice.keep) == 1:
        return _("Keep the {face}", face=choice.keep[0])
    return _("Keep {faces}", faces=numbers.faces(choice.keep)) if choice.keep else _("Roll all five")


def short(choice: Choice) -> str:
    """Name a move for a column's heading, as in "Keep 4 6 6", or just "Full house" for scoring in a box."""
    return box_name(choice.option.box) if choice.option else describe(choice)


def cost(lost: float) -> str:
    """Format the points that a move lost. A loss that would round to zero is shown as "under 0.1"."""
    return numbers.decimal(lost) if lost >= 0.05 else _("under {number}", number=numbers.decimal(0.1))


def account(review: Review) -> tuple[str, str, str, str]:
    """Return four formatted numbers that explain a game's score, such as "254.6", "+9.4", "−24.0" and "240".

    They are the average score of perfect play, the points from luck, the points lost by choices, and the
    total, which is the sum of the other three. In a game that was cut short, that is the total then in view.
    """
    start = round(review.start, 1)
    lost = round(review.lost, 1)
    total = round(review.expected) if review.is_cut_short else review.total
    luck = total - start + lost
    return numbers.decimal(start), numbers.signed(luck), numbers.signed(-lost), str(total)


def gap(*sides: tuple[str, Review]) -> str:
    """Return a sentence that splits the margin between two games on the same dice into luck and choices.

    For example: "Ana won by 20: +12.5 from luck, +7.5 from choices." Each side is a name and a review.
    """
    (name, ahead), (_other, behind) = sorted(sides, key=lambda side: (-side[1].total, side[1].lost))
    points = ahead.total - behind.total
    skill = round(behind.lost, 1) - round(ahead.lost, 1)
    if points:
        gaps = {"luck": numbers.signed(points - skill), "choices": numbers.signed(skill)}
        return _(
            "{name} won by {points}: {luck} from luck, {choices} from choices.",
            name=name,
            points=points,
            **gaps,
        )
    if skill:
        return _(
            "A draw: {name} chose better by {points}, but had less luck.",
            name=name,
            points=numbers.decimal(skill),
        )
    return _("A draw, in luck and in choices too.")


def verdict(review: Review) -> str:
    """Sum up a game's luck and skill in a phrase, such as "Unlucky dice, well played"."""
    luck = review.luck / review.start
    perfect, *others = _LUCKY if luck > 0.06 else _UNLUCKY if luck < -0.06 else _AVERAGE
    if not review.lost:
        return perfect()
    grades = zip(_MIN_ACCURACIES, others, strict=True)
    return next(message for least, message in grades if round(review.accuracy) >= least)()


def move_played(decision: Decision) -> str:
    """Return a line such as: On turn 3 you chose “Score 18 in Chance”."""
    return _("On turn {turn} you chose “{move}”.", turn=decision.turn, move=describe(decision.grade.played))
