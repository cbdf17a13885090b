"""Dates in words. The system's own names for months would not follow the game's language."""

from datetime import date, datetime

from game.text import N_, NC_, _

_MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June"), N_("July")),
    *(N_("August"), N_("September"), N_("October"), N_("November"), N_("December")),
)
_SHORT_MONTHS = (
    *(N_("Jan"), N_("Feb"), N_("Mar"), N_("Apr"), NC_("short month", "May"), N_("Jun"), N_("Jul")),
    *(N_("Aug"), N_("Sep"), N_("Oct"), N_("Nov"), N_("Dec")),
)
_WEEKDAYS = (
    *(N_("Monday"), N_("Tuesday"), N_("Wednesday"), N_("Thursday")),
    *(N_("Friday"), N_("Saturday"), N_("Sunday")),
)
SHORT_WEEKDAYS = (N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun"))


def month_and_year(day: date) -> str:
    return _("{month} {year}", month=_MONTHS[day.month - 1](), year=day.year)


def weekday_and_date(day: date) -> str:
    weekday, month = _WEEKDAYS[day.weekday()](), _MONTHS[day.month - 1]()
    return _("{weekday} {day} {month}", weekday=weekday, day=day.day, month=month)


def short_date(day: date) -> str:
    return _("{day} {month} {year}", day=day.day, month=_SHORT_MONTHS[day.month - 1](), year=day.year)


def date_and_time(moment: datetime) -> str:
    return _("{date}, {time}", date=short_date(moment), time=moment.strftime("%H:%M"))
