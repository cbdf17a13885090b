"""What is said while the solver is at work on new rules."""

from game.platform.language import _, numbers, sentences


def share_done(done: float) -> str:
    """Word a share of the work as a percentage, which stops at 99% until the work is finished."""
    return numbers.percent(min(99, int(100 * done)))


def at_work(done: float) -> str:
    """Say that the rules are being solved, and how far that has got."""
    return _("Working out the best play for these rules… {done}", done=share_done(done))


def stopped() -> str:
    """Say that the solver has failed."""
    return _("The solver stopped before it was done.")


def advice_waits(coached: bool) -> str:
    """Say that hints, or the coach, will come once the rules are solved."""
    return _("The coach is on the way.") if coached else _("Hints are on their way.")


def hint_waits(done: float, failed: bool) -> str:
    """Say why a hint that was asked for has not come yet."""
    if failed:
        return sentences(stopped(), _("Ask again to try once more."))
    return _("Your hint is on its way… {done}", done=share_done(done))


def reason_waits(done: float, failed: bool) -> str:
    """Say why the reason for a hint has not come yet."""
    return stopped() if failed else _("The reason is on its way… {done}", done=share_done(done))


def rival_waits(name: str, done: float, failed: bool) -> str:
    """Say why the rival with this name cannot move yet."""
    if failed:
        return sentences(stopped(), _("Skip tries once more."))
    return _("{name} is learning these rules… {done}", name=name, done=share_done(done))
