"""The text of the card at a voyage's end. ``sailed`` is always the player's voyages, the newest first."""

from collections.abc import Sequence

from game.features.voyage.model.odds import TryOdds
from game.features.voyage.model.record import Voyage
from game.features.voyage.model.seas import unlocked
from game.features.voyage.model.stage import Phase, Stage
from game.features.voyage.store import Sailed, best_score, counting, hardest_finished, is_repeat
from game.features.voyage.text.voyage import boat_name, ending, port_name, sea_name
from game.platform.language import _
from game.platform.language.numbers import chance, whole

_LONG_SHOT = 0.4
"""The chance up to which a roll that won a port is a better moment than the highest box."""


def headline(stage: Stage) -> str:
    if stage.lifebuoys and stage.ports_made == stage.chart.length:
        return _("The voyage is yours!")
    return ending(stage)


def is_new_best(voyage: Voyage, sailed: Sequence[Sailed]) -> bool:
    """Return whether a voyage counts, and has beaten an earlier best or completed its first."""
    best = _best_before(voyage, sailed)
    counts = not (voyage.is_helped or is_repeat(voyage, sailed))
    return counts and voyage.stage.score > best and bool(best or voyage.stage.completed)


def standing(voyage: Voyage, sailed: Sequence[Sailed]) -> str:
    """Return how a voyage's score stands against the best for its boat and sea."""
    best = _best_before(voyage, sailed)
    if is_new_best(voyage, sailed):
        return _("A new best! The old one was {score}.", score=whole(best)) if best else _("A new best!")
    if voyage.is_helped:
        return _("A voyage with hints, undo or the coach sets no best.")
    if is_repeat(voyage, sailed):
        return _("Only your first voyage on a seed sets a best.")
    return _("Your best is {score}.", score=whole(best)) if best else _("That is the score to beat.")


def unlocked_by(voyage: Voyage, sailed: Sequence[Sailed]) -> str:
    """Return a line such as "Unlocked: the Choppy sea and the Trawler!" for a voyage, or "" for no unlock."""
    before = unlocked(hardest_finished([each for each in sailed if each.id != voyage.id]))
    seas, boats = unlocked(hardest_finished(sailed))
    if (seas, boats) == before:
        return ""
    return _("Unlocked: the {sea} and the {boat}!", sea=sea_name(seas[-1]), boat=boat_name(boats[-1]))


def best_moment(voyage: Voyage, odds: Sequence[TryOdds]) -> str:
    """Return a sentence on the longest shot that won a port, or else on the highest box, or else ""."""
    shots = [
        (review.turning.before, port_name(attempt.end.port))
        for attempt, review in zip(voyage.tries, odds, strict=True)
        if attempt.end.made and review.turning and review.turning.before <= _LONG_SHOT
    ]
    if shots:
        longest, port = min(shots)
        return _("Best moment: {port} made from a chance of {chance}.", port=port, chance=chance(longest))
    return _("Best moment: {points} in one box.", points=voyage.best_box) if voyage.best_box else ""


def what_next(stage: Stage) -> str:
    """Return what sailing on would mean, if the voyage can, or else ""."""
    if stage.phase is not Phase.WON:
        return ""
    return _(
        "Your win is safe. Sail on for a higher score: the goals keep rising, as far as port {last}.",
        last=len(stage.chart.legs),
    )


def _best_before(voyage: Voyage, sailed: Sequence[Sailed]) -> int:
    others = (each for each in counting(sailed) if each.id != voyage.id)
    return best_score(others, voyage.chart.sea, voyage.chart.boat)
