"""The current date and time. Code that needs the date is handed a `Clock`, so tests can pass their own."""

from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta, timezone

Clock = Callable[[], datetime]
"""A function that returns the present time, with its time zone."""


def local_now() -> datetime:
    return datetime.now().astimezone()


def until_tomorrow(now: datetime) -> timedelta:
    """Return the time that is left until the next local midnight.

    If ``now`` is in the system's time zone, this allows for a daylight-saving change before midnight.
    """
    is_systems = isinstance(now.tzinfo, timezone) and now.utcoffset() == now.astimezone().utcoffset()
    midnight = datetime.combine(now.date() + timedelta(1), time(), None if is_systems else now.tzinfo)
    return timedelta(seconds=midnight.timestamp() - now.timestamp())


def local_time(timestamp: float) -> datetime:
    """Convert a Unix time to the local time zone."""
    moment = datetime.fromtimestamp(0, UTC) + timedelta(seconds=timestamp)
    with suppress(OSError):  # Windows knows no local time before 1970
        return moment.astimezone()
    return moment
