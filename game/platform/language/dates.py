"""Formatting dates and times in the game's language, which may differ from the system's."""

from datetime import date, datetime

from game.platform.language import N_, NC_, _, current_formats

_MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June"), N_("July")),
    *(N_("August"), N_("September"), N_("October"), N_("November"), N_("December")),
)
_MONTHS_IN_A_DATE = (
    *(NC_("in a date", "January"), NC_("in a date", "February"), NC_("in a date", "March")),
    *(NC_("in a date", "April"), NC_("in a date", "May"), NC_("in a date", "June")),
    *(NC_("in a date", "July"), NC_("in a date", "August"), NC_("in a date", "September")),
    *(NC_("in a date", "October"), NC_("in a date", "November"), NC_("in a date", "December")),
)
"""The names of the months as written after a day's number, where Russian, for one, uses another form."""
_SHORT_MONTHS = (
    *(N_("Jan"), N_("Feb"), N_("Mar"), N_("Apr"), NC_("short month", "May"), N_("Jun"), N_("Jul")),
    *(N_("Aug"), N_("Sep"), N_("Oct"), N_("Nov"), N_("Dec")),
)
_WEEKDAYS = (
    *(N_("Monday"), N_("Tuesday"), N_("Wednesday"), N_("Thursday")),
    *(N_("Friday"), N_("Saturday"), N_("Sunday")),
)
_SHORT_WEEKDAYS = (N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun"))


def place_in_week(day: date) -> int:
    """Return a day's index in its week, where 0 is the day on which the region's week begins."""
    return (day.weekday() - current_formats().dates.first_weekday) % len(_WEEKDAYS)


def short_weekdays() -> list[str]:
    """List the short names of the weekdays, from the day on which the region's week begins."""
    first = current_formats().dates.first_weekday
    return [name() for name in (*_SHORT_WEEKDAYS[first:], *_SHORT_WEEKDAYS[:first])]


def month_and_year(day: date) -> str:
    return _("{month} {year}", month=_MONTHS[day.month - 1](), year=day.year)


def weekday_and_date(day: date) -> str:
    gaps = {
        "weekday": _WEEKDAYS[day.weekday()](),
        "day": day.day,
        "month": _MONTHS_IN_A_DATE[day.month - 1](),
    }
    return current_formats().dates.weekday_and_date.format_map(gaps) or _("{weekday} {day} {month}", **gaps)


def short_date(day: date) -> str:
    gaps = {"day": day.day, "month": _SHORT_MONTHS[day.month - 1](), "year": day.year}
    regional = current_formats().dates.short_date.format(month_number=day.month, **gaps)
    return regional or _("{day} {month} {year}", **gaps)


def date_and_time(moment: datetime) -> str:
    return _("{date}, {time}", date=short_date(moment), time=_time_of_day(moment))


def _time_of_day(moment: datetime) -> str:
    regional = current_formats().dates
    return regional.time.format(
        hour=moment.hour,
        hour_of_12=moment.hour % 12 or 12,
        minute=moment.minute,
        period=regional.am if moment.hour < 12 else regional.pm,
    )
