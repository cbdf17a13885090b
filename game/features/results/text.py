"""The text of the results: a game's best moment, its good moves, a better move, and what to play next."""

from ai import Decision, Review
from engine.scoring import is_yacht
from game.features.results.model import Advice, NextStep
from game.platform.language import N_, _, ngettext
from game.session.puzzles import NEAR_ENOUGH
from game.session.text.names import box_name, rival_name
from game.session.text.reviews import describe

_ADVICE_MESSAGES = {
    Advice.MOVE_UP: N_("Ready for a stronger rival? {rival} is waiting."),
    Advice.EASE_OFF: N_("{rival} is a gentler rival to find your feet with."),
    Advice.PRACTISE: N_("Try your trickiest moves again, with a second chance at each."),
    Advice.REMATCH: N_("{rival} can be beaten. Go again?"),
    Advice.DEFEND: N_("There is no stronger rival than {rival}. Can you do it again?"),
    Advice.BEAT_IT: N_("Can you beat that score?"),
}


def moment_text(decision: Decision) -> str:
    """Describe a scoring move as a highlight of the game, as in "24 in Sixes won the bonus"."""
    option = decision.grade.played.option
    assert option
    gaps = {"points": option.points, "box": box_name(option.box), "gain": option.gain}
    if is_yacht(decision.step.before.dice) and option.points:
        return _("Five alike! {gain} in {box}", **gaps)
    return (
        _("{points} in {box} won the bonus", **gaps) if option.upper_bonus else _("{points} in {box}", **gaps)
    )


def good_moves(review: Review) -> str:
    """Say how many of the player's moves were the best, or close to it."""
    count = sum(decision.grade.lost <= NEAR_ENOUGH for decision in review.decisions)
    if count == len(review.decisions):
        return _("Every move of yours was the best, or close to it.")
    return ngettext(
        "{count} of your {moves} moves was the best, or close to it.",
        "{count} of your {moves} moves were the best, or close to it.",
        count,
        moves=len(review.decisions),
    )


def better_move(decision: Decision) -> str:
    """Say which move would have been better than the one played."""
    grade = decision.grade
    return _("“{best}” beats “{played}”", best=describe(grade.best), played=describe(grade.played))


def next_step_text(step: NextStep) -> str:
    return _ADVICE_MESSAGES[step.advice](rival=step.rival and rival_name(step.rival))
