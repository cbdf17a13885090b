"""The figures in a comparison of two moves, rounded for display so that they still add up."""

from typing import NamedTuple

from ai import Comparison, Side
from game.platform.language import _, numbers


class Shown(NamedTuple):
    """A move's expected final score and its parts, rounded: this turn, the upper bonus and later turns."""

    now: float
    bonus: float
    later: float
    final: float


def rounded_parts(comparison: Comparison) -> tuple[Shown, Shown]:
    """Return each of two compared moves' expected final score and its parts, rounded to one decimal.

    Each is a `Shown`, whose parts are this turn, the upper bonus and later turns. The later turns' figure is
    adjusted so that the rounded figures add up. In the last turn, the final score is adjusted instead.
    Higher steps of the bonus that are won already are in the final score, and in none of the parts.
    """

    def rounded(side: Side) -> Shown:
        now = round(side.parts.now, 1)
        bonus = round(comparison.upper_bonus * side.parts.bonus_chance, 1)
        final = round(side.choice.expected, 1)
        won = comparison.steps_won
        if side.parts.later - won < 0.01:
            return Shown(now, bonus, 0, comparison.written + won + now + bonus)
        return Shown(now, bonus, max(0, final - comparison.written - won - now - bonus), final)

    return rounded(comparison.move), rounded(comparison.other)


def chances(ours: float, theirs: float) -> tuple[str, str]:
    """Format two chances as percentages, with up to two decimals if that is needed to tell them apart."""
    if (shown := (_chance(ours), _chance(theirs)))[0] == shown[1]:
        for decimals in (1, 2):
            finer = numbers.percent(100 * ours, decimals), numbers.percent(100 * theirs, decimals)
            if finer[0] != finer[1]:
                return finer
    return shown


def _chance(share: float) -> str:
    """Format a chance as a percentage, which is 0% or 100% only if the result is certain."""
    if 1e-12 < share < 0.001:
        return _("under {number}", number=numbers.percent(0.1, 1))
    if 0.99 < share <= 1 - 1e-9:
        return _("over {number}", number=numbers.percent(99))
    return numbers.percent(100 * share, 1 if 1e-12 < share < 0.0995 else 0)
