"""The words for awards, felts and dice."""

from collections.abc import Sequence
from typing import NamedTuple

from game.features.awards.model import GOOD_SET, Award, AwardProgress, Feat, Prize
from game.platform.language import N_, Message, _, ngettext, numbers
from game.session.text.names import listed

_MOST_NAMED = 4


class _Words(NamedTuple):
    name: Message
    line: Message
    """It may use ``{goal}`` and ``{good}``."""


_AWARDS = {
    "beat-minnow": _Words(N_("Small fry"), N_("Beat Minnow, one against one.")),
    "beat-pip": _Words(N_("Pipped"), N_("Beat Pip, one against one.")),
    "beat-orca": _Words(N_("The big catch"), N_("Beat Orca, one against one.")),
    "every-game": _Words(N_("All-rounder"), N_("Beat Pip or Orca in {goal} different built-in games.")),
    "beat-friends": _Words(N_("Captain’s table"), N_("Come first in a game with another person.")),
    "beat-par": _Words(N_("Above par"), N_("Score more than par in a daily.")),
    "yacht": _Words(N_("Five alike"), N_("Score with a yacht, in any game but Voyage.")),
    "three-yachts": _Words(N_("Regatta"), N_("Score {goal} yachts in one game.")),
    "score-250": _Words(N_("Full sail"), N_("Score {goal} in Yacht Dice.")),
    "score-350": _Words(N_("Blazing a trail"), N_("Score {goal} in Yacht Dice.")),
    "classic-200": _Words(N_("Old salt"), N_("Score {goal} in classic Yacht or in a daily.")),
    "days-at-par": _Words(
        N_("Steady course"), N_("Make par or better in the dailies of {goal} days in a row.")
    ),
    "accuracy-95": _Words(N_("Sharp eye"), N_("Play a game with {goal}% accuracy.")),
    "no-mistake": _Words(N_("Shipshape"), N_("Play a whole game without a mistake.")),
    "put-right": _Words(
        N_("Lesson learned"), N_("Put a mistake of your own right in Practice, at the first try.")
    ),
    "perfect-set": _Words(N_("Ten out of ten"), N_("Score {goal} in a set of puzzles.")),
    "every-theme": _Words(
        N_("Well charted"), N_("Score {good} in a set of each of the {goal} kinds of puzzle.")
    ),
    "rating-1200": _Words(N_("Navigator"), N_("Reach a puzzle rating of {goal}.")),
    "voyage": _Words(N_("Landfall"), N_("Make all {goal} ports of a voyage.")),
    "every-lifebuoy": _Words(N_("Dry feet"), N_("Complete a voyage with all {goal} lifebuoys.")),
    "second-sea": _Words(N_("Open water"), N_("Complete a voyage on the second sea.")),
    "third-sea": _Words(N_("Storm rider"), N_("Complete a voyage on the third sea.")),
    "every-boat": _Words(N_("Admiral"), N_("Complete a voyage in each of the {goal} boats.")),
    "box-200": _Words(N_("A fine haul"), N_("Score {goal} in one box on a voyage.")),
}
_PROGRESS = {
    Feat.RULES_WON: N_("{best} of {goal} games"),
    Feat.YACHT_DICE_SCORE: N_("Best score {best} of {goal}"),
    Feat.YACHT_SCORE: N_("Best score {best} of {goal}"),
    Feat.YACHTS: N_("{best} of {goal} in one game"),
    Feat.DAYS_AT_PAR: N_("{best} of {goal} days in a row"),
    Feat.ACCURACY: N_("Best accuracy {best}% of {goal}%"),
    Feat.SET_SCORE: N_("Best set {best} of {goal}"),
    Feat.RATING: N_("Best rating {best} of {goal}"),
    Feat.THEMES: N_("{best} of {goal} kinds"),
    Feat.PORTS: N_("{best} of {goal} ports"),
    Feat.LIFEBUOYS: N_("{best} of {goal} lifebuoys at the end"),
    Feat.SEA: N_("{best} of {goal} seas"),
    Feat.BOATS: N_("{best} of {goal} boats"),
    Feat.BOX: N_("Best box {best} of {goal}"),
}
_IN_A_FAIR_GAME = N_("Games with hints, house rules, real dice or a chosen seed don’t count.")
_IN_A_DAILY = N_("Practice runs and games with hints don’t count.")
_TERMS = {
    **dict.fromkeys((Feat.BEAT_MINNOW, Feat.BEAT_PIP, Feat.BEAT_ORCA, Feat.RULES_WON), _IN_A_FAIR_GAME),
    **dict.fromkeys((Feat.YACHT_DICE_SCORE, Feat.YACHT_SCORE, Feat.YACHTS, Feat.ACCURACY), _IN_A_FAIR_GAME),
    **dict.fromkeys((Feat.BEAT_PAR, Feat.DAYS_AT_PAR), _IN_A_DAILY),
}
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
    return _AWARDS[award.id].name()


def award_line(award: Award) -> str:
    return _AWARDS[award.id].line(goal=numbers.whole(award.goal), good=GOOD_SET)


def terms(award: Award) -> str:
    """Say which games count, unless all do."""
    return _TERMS[award.feat]() if award.feat in _TERMS else ""


def progress(award: Award, cabinet: AwardProgress) -> str:
    best = cabinet.best(award)
    if cabinet.has(award):
        return _("Earned")
    if not best or award.feat not in _PROGRESS:
        return _("Not yet earned")
    return _PROGRESS[award.feat](best=numbers.whole(best), goal=numbers.whole(award.goal))


def prize_name(prize: Prize) -> str:
    return _PRIZES[prize.id]()


def unlocks(prizes: Sequence[Prize]) -> str:
    return _("Unlocks {prizes}", prizes=listed([*map(prize_name, prizes)])) if prizes else ""


def news_heading(count: int, name: str = "") -> str:
    """``name`` is whose they are, where that needs saying."""
    if count > 1:
        return _("Well played, {name}!", name=name) if name else _("Well played!")
    return _("New award for {name}", name=name) if name else _("New award")


def news_title(awards: Sequence[Award]) -> str:
    count = len(awards)
    return award_name(awards[0]) if count == 1 else ngettext("{count} new award", "{count} new awards", count)


def news_line(awards: Sequence[Award]) -> str:
    if len(awards) == 1:
        return award_line(awards[0])
    names = [*map(award_name, awards)]
    if len(names) > _MOST_NAMED + 1:
        names[_MOST_NAMED:] = [ngettext("{count} more", "{count} more", len(names) - _MOST_NAMED)]
    return listed(names)


def news_of_prizes(prizes: Sequence[Prize]) -> str:
    if len(prizes) > 2:
        return ngettext(
            "Find {count} new felt or dice in Stats", "Find {count} new felts and dice in Stats", len(prizes)
        )
    return _("Find {prizes} in Stats", prizes=listed([*map(prize_name, prizes)])) if prizes else ""
