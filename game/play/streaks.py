"""Runs of consecutive days."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple


class Streak(NamedTuple):
    current: int
    best: int


def streak_of(days: Iterable[date], today: date) -> Streak:
    """Count runs of ``days``. A run that reaches yesterday still stands."""
    run = best = current = previous = 0
    for day in sorted({day.toordinal() for day in days}):
        run = run + 1 if day == previous + 1 else 1
        best, previous = max(best, run), day
        if abs(day - today.toordinal()) <= 1:  # tomorrow too, for a player who has just flown west
            current = run
    return Streak(current, best)
