"""Formatting numbers for display, in the region's style."""

from collections.abc import Iterable

from game.platform.language import _, current_formats, with_regional_marks

NOTHING = "–"
"""The dash that is shown in place of a missing value."""


def decimal(value: float, decimals: int = 1) -> str:
    return with_regional_marks(f"{value:z.{decimals}f}")


def whole(value: float) -> str:
    """Format a number with no decimals and with thousands separators, as in "1,234"."""
    return with_regional_marks(f"{value:,.0f}")


def percent(value: float, decimals: int = 0) -> str:
    """Format a value out of 100 as a percentage, as in "42%"."""
    number = decimal(value, decimals)
    return current_formats().numbers.percent.format(number=number) or _("{number}%", number=number)


def faces(dice: Iterable[int]) -> str:
    """Format dice as a list of their faces, such as "4 6 6"."""
    return " ".join(map(str, dice))


def signed(points: float, decimals: int = 1) -> str:
    """Format a number with its sign, as in "+1.5" or "−0.3", or with no sign if it rounds to zero."""
    sign = "" if not round(points, decimals) else "+" if points > 0 else "−"
    return sign + decimal(abs(points), decimals)


def win_chance(share: float) -> str:
    """Format a chance from 0 to 1 as a percentage, which is 0% or 100% only if the result is certain."""
    return percent(100 * share if share in (0, 1) else min(99, max(1, round(100 * share))))


def accuracy(value: float) -> str:
    """Format an accuracy out of 100 as a percentage, which is 100% only if no mistake was made."""
    return percent(min(round(value), 99 if value < 100 else 100))


def chance(share: float) -> str:
    """Format a chance from 0 to 1 as a percentage such as "42%", or as "<1%" or ">99%" near the ends."""
    if 0 < share < 0.01:
        return f"<{percent(1)}"
    return f">{percent(99)}" if 0.99 < share < 1 else percent(100 * share)
