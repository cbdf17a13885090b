"""The text about a finished daily, none of which gives away its dice."""

from collections.abc import Iterable
from datetime import timedelta
from math import ceil

from game.platform.language import N_, _, ngettext, notes
from game.session.dailies import DailyResult, Mark

MARK_MEANINGS = {Mark.BEST: N_("best play"), Mark.SMALL: N_("small loss"), Mark.BIG: N_("big loss")}
_MARK_SYMBOLS = {Mark.BEST: "🟩", Mark.SMALL: "🟡", Mark.BIG: "🔺"}
"""The emoji for each mark in shared text. They differ in shape as well as colour."""


def against_par(result: DailyResult) -> str:
    """Return a sentence that says what par is, and praises a score that reached it."""
    if result.total > result.par:
        return _("You beat par! Perfect play scores {par} on these dice.", par=result.par)
    if result.total == result.par:
        return _("You made par! Perfect play scores {par} on these dice.", par=result.par)
    return _("Par is {par}: what perfect play scores on these dice.", par=result.par)


def hints_used(hinted: bool) -> str:
    return _("Hints used") if hinted else _("No hints")


def streak_text(days: int) -> str:
    return ngettext("{count}-day streak", "{count}-day streak", days) if days else ""


def next_daily(wait: timedelta | None) -> str:
    """Return a countdown such as "Next daily in 3 h 20 min", or for None "Today’s daily is waiting"."""
    if wait is None:
        return _("Today’s daily is waiting")
    hours, minutes = divmod(ceil(wait / timedelta(minutes=1)), 60)
    if hours:
        return _("Next daily in {hours} h {minutes} min", hours=hours, minutes=minutes)
    return _("Next daily in {minutes} min", minutes=minutes)


def symbols(marks: Iterable[Mark]) -> str:
    """Return one emoji for each turn's grade, such as "🟩🟡🔺" for best play, a small loss and a big loss."""
    return "".join(_MARK_SYMBOLS[mark] for mark in marks)


def shared_lines(result: DailyResult, streak: int) -> tuple[str, str, str, str]:
    """Return the four lines of text that a player copies to share the result of a daily.

    They are "Yacht daily" with the date; a line such as "Score 212, par 230"; an emoji for each turn's grade;
    and a note on the use of hints and the streak.
    """
    heading = N_("Yacht daily {date} (practice)") if result.practice else N_("Yacht daily {date}")
    return (
        heading(date=result.day),
        _("Score {score}, par {par}", score=result.total, par=result.par),
        symbols(result.marks),
        notes(hints_used(result.hinted), "" if result.practice else streak_text(streak)),
    )
