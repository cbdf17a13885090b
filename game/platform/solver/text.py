"""What is said while the solver is at work on new rules."""

from engine import Player
from game.platform.language import _, numbers, sentences
from game.session.text.names import player_name

_NAME = 12


def share_done(done: float) -> str:
    """Only finished work would be 100%, and then nothing is said."""
    return numbers.percent(min(99, int(100 * done)))


def at_work(done: float) -> str:
    return _("Working out the best play for these rules… {done}", done=share_done(done))


def stopped() -> str:
    return _("The solver stopped before it was done.")


def advice_waits(coached: bool) -> str:
    return _("The coach is on the way.") if coached else _("Hints are on their way.")


def hint_waits(done: float, failed: bool) -> str:
    if failed:
        return sentences(stopped(), _("Ask again to try once more."))
    return _("Your hint is on its way… {done}", done=share_done(done))


def reason_waits(done: float, failed: bool) -> str:
    return stopped() if failed else _("The reason is on its way… {done}", done=share_done(done))


def rival_waits(player: Player, done: float, failed: bool) -> str:
    if failed:
        return sentences(stopped(), _("Skip tries once more."))
    return _("{name} is learning these rules… {done}", name=player_name(player, _NAME), done=share_done(done))
