"""The messages that the player sees while the solver is working out the tables for new rules."""

from game.platform.language import _, numbers, sentences


def share_done(done: float) -> str:
    """Format progress from 0 to 1 as a percentage such as "42%", never higher than "99%"."""
    return numbers.percent(min(99, int(100 * done)))


def at_work(done: float) -> str:
    """Return the progress message, as in "Working out the best play for these rules… 42%"."""
    return _("Working out the best play for these rules… {done}", done=share_done(done))


def stopped() -> str:
    """Return the failure message "The solver stopped before it was done.", translated."""
    return _("The solver stopped before it was done.")


def advice_waits(coached: bool) -> str:
    """Return "Hints are on their way.", or "The coach is on the way." for a player who uses the coach."""
    return _("The coach is on the way.") if coached else _("Hints are on their way.")


def hint_waits(done: float, failed: bool) -> str:
    """Return "Your hint is on its way… 42%", or a message to ask again if the solver has failed."""
    if failed:
        return sentences(stopped(), _("Ask again to try once more."))
    return _("Your hint is on its way… {done}", done=share_done(done))


def reason_waits(done: float, failed: bool) -> str:
    """Return "The reason is on its way… 42%" for a hint's explanation, or the solver's failure message."""
    return stopped() if failed else _("The reason is on its way… {done}", done=share_done(done))


def rival_waits(name: str, done: float, failed: bool) -> str:
    """Return a message such as "Pip is learning these rules… 42%", or how to retry if the solver failed."""
    if failed:
        return sentences(stopped(), _("Skip tries once more."))
    return _("{name} is learning these rules… {done}", name=name, done=share_done(done))
