"""Dailies: which days can be played, the streak, and how a day's game is summed up."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta, timezone
from enum import StrEnum
from typing import NamedTuple

from engine import YachtError

FIRST_DAY = date(1938, 1, 1)
"""The calendar goes back to the year by which Yacht was in print."""
SMALLEST_MISTAKE = 0.05
"""A move that loses fewer points than this counts as a best one."""
BIG_SLIP = 4.0

_LAST_ZONE = timezone(timedelta(hours=-12))
_FIRST_ZONE = timezone(timedelta(hours=14))


def check_day(day: date, today: date) -> None:
    if day > today:
        raise YachtError(f"the daily of {day} is in the future; today is {today}", code="future-day")
    if day < FIRST_DAY:
        raise YachtError(f"the dailies start on {FIRST_DAY}", code="early-day")


def dates_on_earth(now: datetime) -> tuple[date, date]:
    """Return the earliest and the latest date that it is anywhere at this moment."""
    return now.astimezone(_LAST_ZONE).date(), now.astimezone(_FIRST_ZONE).date()


def is_on_time(day: date, started: datetime) -> bool:
    """A daily counts for the streak if it was started while it was its day anywhere, so travel costs none."""
    earliest, latest = dates_on_earth(started)
    return earliest <= day <= latest or started.date() == day


class Streak(NamedTuple):
    current: int
    best: int


def streak_of(days: Iterable[date], now: datetime) -> Streak:
    """Count runs of ``days``. A day that can still be played on time has not been missed yet."""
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
    """How a turn was played."""

    BEST = "best"
    SMALL = "small"
    BIG = "big"

    @classmethod
    def for_loss(cls, lost: float) -> "Mark":
        return cls.BEST if lost < SMALLEST_MISTAKE else cls.SMALL if lost < BIG_SLIP else cls.BIG


class DailyResult(NamedTuple):
    day: str
    total: int
    par: int
    marks: tuple[Mark, ...]
    hinted: bool
    practice: bool
