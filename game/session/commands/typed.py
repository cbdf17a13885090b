"""Reading numbers, players and dates, as people type them after a command."""

import re
from argparse import ArgumentTypeError
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime, timedelta

from engine import YachtError
from engine.errors import quote
from engine.ids import slug
from game.session.players.rivals import RIVALS

MAX_GAMES = 1_000_000

_DAYS_FROM_TODAY = {"yesterday": -1, "today": 0, "tomorrow": 1}
_WITH_A_MONTHS_NAME = [
    order.format(month) for order in ("%d {} %Y", "{} %d %Y", "%Y {} %d") for month in ("%b", "%B")
]


def read_player(text: str) -> str:
    """Return the rival's id for a typed rival's name, such as "Pip". Other text is returned as a slug."""
    return next((rival.id for rival in RIVALS.values() if slug(rival.name) == slug(text)), slug(text))


def strategy_of(player: str) -> str:
    """Return the name of a rival's strategy in `ai.PLAYERS`, given its id. Other text is returned as is."""
    return RIVALS[player].strategy if player in RIVALS else player


def number_reader(low: int, high: int) -> Callable[[str], int]:
    """Return an argparse ``type`` function that parses a whole number in a range, such as "10,000"."""

    def read(text: str) -> int:
        number = re.fullmatch(r"\d{1,9}|\d{1,3}([,_ ]\d{3}){1,2}", text.strip(), re.ASCII)
        if not number or not low <= (value := int(re.sub(r"\D", "", text))) <= high:
            raise ArgumentTypeError(f"{quote(text)} is not a whole number from {low} to {high:,}")
        return value

    return read


def read_date(text: str, today: date) -> date:
    """Read a date such as ``2026-12-01``, ``1 Dec 2026``, ``December 1st, 2026`` or ``yesterday``."""
    words = " ".join(re.findall(r"\d+|[^\W\d]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", text.lower())))
    if words in _DAYS_FROM_TODAY:
        return today + timedelta(_DAYS_FROM_TODAY[words])
    for pattern in _WITH_A_MONTHS_NAME:
        with suppress(ValueError):
            return datetime.strptime(words.replace("sept ", "sep "), pattern).date()
    if parts := re.fullmatch(r"(\d{4}) (\d\d?) (\d\d?)|(\d{4})(\d\d)(\d\d)", words):
        year, month, day = (int(part) for part in parts.groups() if part)
    elif parts := re.fullmatch(r"(\d\d?) (\d\d?) (\d{4})", words):
        first, second, year = map(int, parts.groups())
        month, day = sorted((first, second))
        if month != day <= 12:
            either = f"{year}-{second:02}-{first:02} or {year}-{first:02}-{second:02}"
            raise YachtError(f"{quote(text)} could be day first or month first; write {either}")
    else:
        raise YachtError(f"{quote(text)} is not a date; write it as 2026-12-01, 1 Dec 2026 or yesterday")
    try:
        return date(year, month, day)
    except ValueError as error:
        raise YachtError(f"{quote(text)} is not a date: {error}") from None
