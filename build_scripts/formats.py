"""``python -m build_scripts.formats``: write each region's number and date formats, from Babel's CLDR."""

import json
from collections.abc import Iterator
from datetime import time
from importlib.resources import files

from babel import Locale, localedata
from babel.dates import format_time, tokenize_pattern
from babel.numbers import get_decimal_symbol, get_group_symbol

from game.platform.language.formats import FILE, DateFormat, NumberFormat
from game.platform.language.languages import LANGUAGES, Language

LICENCE = FILE.with_name("CLDR-licence.txt")
_GAPS = {
    "y": "{year}",
    "MM": "{month_number:02}",
    "MMM": "{month}",
    "MMMM": "{month}",
    "d": "{day}",
    "dd": "{day:02}",
    "E": "{weekday}",
    "EEEE": "{weekday}",
    "H": "{hour}",
    "HH": "{hour:02}",
    "h": "{hour_of_12}",
    "mm": "{minute:02}",
    "a": "{period}",
}
"""The gap that `game.platform.language.dates` fills for each field of a CLDR pattern."""


def locales_of(language: Language) -> Iterator[Locale]:
    """Yield CLDR's locale for each region that has the language, in the script that the game writes it in."""
    prefix = language.code.removesuffix(f"_{language.home_region}")
    for name in sorted(localedata.locale_identifiers()):
        if name.rpartition("_")[0] == prefix and (locale := Locale.parse(name)).territory:
            yield locale


def _number_format(locale: Locale, home: Locale) -> NumberFormat:
    return NumberFormat(
        decimal_mark=get_decimal_symbol(locale),
        thousands_mark=get_group_symbol(locale),
        percent="" if _percent(locale) == _percent(home) else _percent(locale),
    )


def _percent(locale: Locale) -> str:
    pattern = locale.percent_formats[None]
    return f"{pattern.prefix[0]}{{number}}{pattern.suffix[0]}"


def _date_format(locale: Locale, home: Locale) -> DateFormat:
    def unless_as_at_home(*skeletons: str) -> str:
        own = _date_pattern(locale, skeletons)
        return "" if own == _date_pattern(home, skeletons) else _with_gaps(own)

    clock = _with_gaps(locale.time_formats["short"].pattern)
    has_period = _GAPS["a"] in clock
    return DateFormat(
        first_weekday=locale.first_week_day,
        short_date=unless_as_at_home("yMMMd"),
        weekday_and_date=unless_as_at_home("MMMMEEEEd", "MMMMEd"),
        time=clock,
        am=format_time(time(9), "a", locale=locale) if has_period else "",
        pm=format_time(time(15), "a", locale=locale) if has_period else "",
    )


def _date_pattern(locale: Locale, skeletons: tuple[str, ...]) -> str:
    """Return the locale's pattern for the first of these sets of fields that it has one for."""
    known = locale.datetime_skeletons
    return next(str(known[skeleton].pattern) for skeleton in skeletons if skeleton in known)


def _with_gaps(pattern: str) -> str:
    """Turn a CLDR pattern, such as ``MMM d, y``, into one for `str.format`."""
    parts = (part for _kind, part in tokenize_pattern(pattern))
    return "".join(part if isinstance(part, str) else _GAPS[part[0] * part[1]] for part in parts)


def _changed(own: NumberFormat | DateFormat) -> dict[str, object]:
    return {name: value for name, value in own._asdict().items() if value != own._field_defaults[name]}


def _lines_of(language: Language) -> Iterator[str]:
    locales = {locale.territory: locale for locale in locales_of(language)}
    home = locales[language.home_region]
    for region, locale in locales.items():
        numbers = _changed(_number_format(locale, home))
        dates = _changed(_date_format(locale, home))
        yield f'    "{region}": {json.dumps({"numbers": numbers, "dates": dates})}'


def generated() -> str:
    """Return the text of the file, with a line for each region.

    A narrow no-break space, which the game's own fonts lack, becomes the usual no-break space.
    """
    blocks = (f'  "{code}": {{\n' + ",\n".join(_lines_of(each)) + "\n  }" for code, each in LANGUAGES.items())
    return "{\n" + ",\n".join(blocks).replace(r"\u202f", r"\u00a0") + "\n}\n"


def main() -> None:
    FILE.parent.mkdir(exist_ok=True)
    FILE.write_text(generated(), encoding="utf-8", newline="\n")
    LICENCE.write_bytes(files("babel").joinpath("locale-data/LICENSE.unicode").read_bytes())


if __name__ == "__main__":
    main()
