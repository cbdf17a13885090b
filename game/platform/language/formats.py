"""How each region writes numbers and dates. ``build_scripts.formats`` takes the data from CLDR."""

import json
from functools import cache
from typing import Any, NamedTuple

import assets
from game.platform.language.languages import Language

FILE = assets.path("formats/regions.json")


class NumberFormat(NamedTuple):
    """A region's way with numbers. The defaults are British."""

    decimal_mark: str = "."
    thousands_mark: str = ","
    percent: str = ""
    """A pattern with the gap ``{number}``, or empty where the catalogue's is right."""


class DateFormat(NamedTuple):
    """A region's way with dates and times. The defaults are British."""

    first_weekday: int = 0
    """Monday is 0."""
    short_date: str = ""
    """A pattern with named gaps, or empty where the catalogue's is right."""
    weekday_and_date: str = ""
    """A pattern with named gaps, or empty where the catalogue's is right."""
    time: str = "{hour:02}:{minute:02}"
    am: str = ""
    pm: str = ""


class Formats(NamedTuple):
    numbers: NumberFormat = NumberFormat()
    dates: DateFormat = DateFormat()


def formats_for(language: Language, number_region: str = "", date_region: str = "") -> Formats:
    """Return a language's formats in these regions. Its home region stands in for one that CLDR lacks."""
    regions = _table().get(language.code, {})
    home = regions.get(language.home_region, {})
    return Formats(
        NumberFormat(**regions.get(number_region, home).get("numbers", {})),
        DateFormat(**regions.get(date_region, home).get("dates", {})),
    )


@cache
def _table() -> Any:
    """Read the fields that differ from the defaults, by language and region."""
    return json.loads(FILE.read_bytes())
