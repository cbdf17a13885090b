"""Figures, rounded for display without ever claiming what isn't so."""

from collections.abc import Iterable

from game.platform.language import _, current_formats, with_marks

NOTHING = "–"


def decimal(value: float, decimals: int = 1) -> str:
    return with_marks(f"{value:z.{decimals}f}")


def whole(value: float) -> str:
    return with_marks(f"{value:,.0f}")


def percent(value: float, decimals: int = 0) -> str:
    """``value`` is out of 100."""
    number = decimal(value, decimals)
    return current_formats().numbers.percent.format(number=number) or _("{number}%", number=number)


def faces(dice: Iterable[int]) -> str:
    return " ".join(map(str, dice))


def signed(points: float, decimals: int = 1) -> str:
    sign = "" if not round(points, decimals) else "+" if points > 0 else "−"
    return sign + decimal(abs(points), decimals)


def win_chance(share: float) -> str:
    """Only a game that is decided shows 0% or 100%."""
    return percent(100 * share if share in (0, 1) else min(99, max(1, round(100 * share))))


def accuracy(value: float) -> str:
    """Only a game with no mistake shows 100%."""
    return percent(min(round(value), 99 if value < 100 else 100))
