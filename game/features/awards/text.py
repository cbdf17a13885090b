"""The words for awards, felts and dice."""

from collections.abc import Sequence

from game.features.awards.built_in import GOOD_SET
from game.features.awards.model import AwardProgress, Prize
from game.features.awards.routes import Award
from game.platform.language import N_, _, ngettext, numbers
from game.session.text.names import listed

_MOST_NAMED = 4


_PRIZES = {
    "harbour": N_("Harbour felt"),
    "ocean": N_("Ocean felt"),
    "claret": N_("Claret felt"),
    "kelp": N_("Kelp felt"),
    "dusk": N_("Dusk felt"),
    "ivory": N_("Ivory dice"),
    "sea-glass": N_("Sea glass dice"),
    "coral": N_("Coral dice"),
    "jet": N_("Jet dice"),
}


def award_name(award: Award) -> str:
    return award.name()


def award_line(award: Award) -> str:
    """Return the sentence on how to earn an award, such as "Score 250 in Yacht Dice"."""
    return award.line(goal=numbers.whole(award.goal), good=GOOD_SET)


def terms(award: Award) -> str:
    """Return the small print on which games count toward an award, or an empty string if all do.

    An example is "Practice runs and games with hints don’t count".
    """
    return award.feat.terms() if award.feat.terms else ""


def progress(award: Award, so_far: AwardProgress) -> str:
    """Return an award's status: "Earned", "Not yet earned", or progress such as "Best score 212 of 250"."""
    best = so_far.best(award)
    if so_far.has(award):
        return _("Earned")
    if not best or not award.feat.progress:
        return _("Not yet earned")
    return award.feat.progress(best=numbers.whole(best), goal=numbers.whole(award.goal))


def prize_name(prize: Prize) -> str:
    return _PRIZES[prize.id]()


def unlocks(prizes: Sequence[Prize]) -> str:
    return _("Unlocks {prizes}", prizes=listed([*map(prize_name, prizes)])) if prizes else ""


def news_heading(count: int, name: str = "") -> str:
    """Return the heading of the card for new awards: "New award for Ana", or "Well played!" for several."""
    if count > 1:
        return _("Well played, {name}!", name=name) if name else _("Well played!")
    return _("New award for {name}", name=name) if name else _("New award")


def news_title(awards: Sequence[Award]) -> str:
    count = len(awards)
    return award_name(awards[0]) if count == 1 else ngettext("{count} new award", "{count} new awards", count)


def news_line(awards: Sequence[Award]) -> str:
    """Return the line of detail on the card that announces new awards.

    For one award it says how that is earned, such as "Score 250 in Yacht Dice". For several it lists their
    names, such as "Pipped and Regatta".
    """
    if len(awards) == 1:
        return award_line(awards[0])
    names = [*map(award_name, awards)]
    if len(names) > _MOST_NAMED + 1:
        names[_MOST_NAMED:] = [ngettext("{count} more", "{count} more", len(names) - _MOST_NAMED)]
    return listed(names)


def news_of_prizes(prizes: Sequence[Prize]) -> str:
    """Return a line such as "Find Ocean felt in Stats" for newly unlocked felts and dice, or "" for none."""
    if len(prizes) > 2:
        return ngettext(
            "Find {count} new felt or dice in Stats", "Find {count} new felts and dice in Stats", len(prizes)
        )
    return _("Find {prizes} in Stats", prizes=listed([*map(prize_name, prizes)])) if prizes else ""
