"""The daily, a game with the same dice for everyone on a date: playable days, streaks and results."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta, timezone
from enum import StrEnum
from typing import NamedTuple

from engine import YachtError

FIRST_DAY = date(1938, 1, 1)
"""The earliest day that has a daily. Yacht was in print by that year."""
SMALLEST_MISTAKE = 0.05
"""The fewest expected points that a move must lose to count as a mistake."""
BIG_SLIP = 4.0
"""The fewest expected points that a turn must lose to be marked as a big loss."""

_LAST_ZONE = timezone(timedelta(hours=-12))
_FIRST_ZONE = timezone(timedelta(hours=14))


def check_day(day: date, today: date) -> None:
    """Raise `YachtError` if a day has no daily, because it is in the future or before `FIRST_DAY`."""
    if day > today:
        raise YachtError(f"the daily of {day} is in the future; today is {today}", code="future-day")
    if day < FIRST_DAY:
        raise YachtError(f"the dailies start on {FIRST_DAY}", code="early-day")


def dates_on_earth(now: datetime) -> tuple[date, date]:
    """Return the earliest and the latest date in any time zone at a moment."""
    return now.astimezone(_LAST_ZONE).date(), now.astimezone(_FIRST_ZONE).date()


def is_on_time(day: date, started: datetime) -> bool:
    """Return whether a daily was started on its own date in some time zone, and so counts for the streak."""
    earliest, latest = dates_on_earth(started)
    return earliest <= day <= latest or started.date() == day


class Streak(NamedTuple):
    """The current and the longest run of days in a row with a finished daily."""

    current: int
    best: int


def streak_of(days: Iterable[date], now: datetime) -> Streak:
    """Return the current and the longest run of consecutive days, given the dates of finished dailies.

    An unplayed date breaks a run only once that date has ended in every time zone.
    """
    earliest, latest = (day.toordinal() for day in dates_on_earth(now))
    run = 0
    best = 0
    current = 0
    previous = 0
    for day in sorted({day.toordinal() for day in days}):
        unbroken = day == previous + 1 or earliest <= previous + 1 <= day <= latest
        run = run + 1 if unbroken else 1
        best = max(best, run)
        previous = day
        if earliest - 1 <= day <= latest:
            current = run
    return Streak(current, best)


class Mark(StrEnum):
    """The grade of one turn: best play, a small loss or a big loss."""

    BEST = "best"
    SMALL = "small"
    BIG = "big"

    @classmethod
    def for_loss(cls, lost: float) -> "Mark":
        """Return the mark for a turn that lost this many expected points."""
        return cls.BEST if lost < SMALLEST_MISTAKE else cls.SMALL if lost < BIG_SLIP else cls.BIG


class DailyResult(NamedTuple):
    """The summary of a finished daily or practice run: its score, its par and a mark for each turn."""

    day: str
    total: int
    par: int
    marks: tuple[Mark, ...]
    hinted: bool
    practice: bool
