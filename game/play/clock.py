"""The calendar clock. Everything that needs the date is handed one, so tests can pass their own."""

from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta

Clock = Callable[[], datetime]


def local_now() -> datetime:
    return datetime.now().astimezone()


def local_time(timestamp: float) -> datetime:
    moment = datetime.fromtimestamp(0, UTC) + timedelta(seconds=timestamp)
    with suppress(OSError):  # Windows knows no local time before 1970
        return moment.astimezone()
    return moment
