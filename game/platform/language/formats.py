"""How each region writes numbers and dates. ``build_scripts.formats`` takes the data from CLDR."""

import json
from functools import cache
from typing import Any, NamedTuple

import assets
from game.platform.language.languages import Language

FILE = assets.path("formats/regions.json")


class NumberFormat(NamedTuple):
    """How a region writes numbers. The defaults are British."""

    decimal_mark: str = "."
    thousands_mark: str = ","
    percent: str = ""
    """The pattern of a percentage, with the gap ``{number}``, or empty to use the catalogue's."""


class DateFormat(NamedTuple):
    """How a region writes dates and times. The defaults are British."""

    first_weekday: int = 0
    """The day on which the week begins, where Monday is 0."""
    short_date: str = ""
    """The pattern of a day, month and year, or empty to use the catalogue's."""
    weekday_and_date: str = ""
    """The pattern of a weekday, day and month, or empty to use the catalogue's."""
    time: str = "{hour:02}:{minute:02}"
    am: str = ""
    pm: str = ""


class Formats(NamedTuple):
    """The number format and the date format that are used together."""

    numbers: NumberFormat = NumberFormat()
    dates: DateFormat = DateFormat()


def formats_for(language: Language, number_region: str = "", date_region: str = "") -> Formats:
    """Return the number and date `Formats` for a language in the given regions, such as "AT".

    A region with no data gets the formats of the language's home region.
    """
    regions = _load_regions().get(language.code, {})
    home = regions.get(language.home_region, {})
    return Formats(
        NumberFormat(**regions.get(number_region, home).get("numbers", {})),
        DateFormat(**regions.get(date_region, home).get("dates", {})),
    )


@cache
def _load_regions() -> Any:
    """Load the format fields that differ from the defaults, by language and region."""
    return json.loads(FILE.read_bytes())
