"""The sentences that suggest what to play next."""

from game.platform.language import N_, _
from game.session.next_step import Advice, NextStep
from game.session.text.names import rival_name

_ADVICE_MESSAGES = {
    Advice.MOVE_UP: N_("Ready for a stronger rival? {rival} is waiting."),
    Advice.EASE_OFF: N_("{rival} is a gentler rival to find your feet with."),
    Advice.PRACTISE: N_("Try your trickiest moves again, with a second chance at each."),
    Advice.REMATCH: N_("{rival} can be beaten. Go again?"),
    Advice.DEFEND: N_("There is no stronger rival than {rival}. Can you do it again?"),
    Advice.BEAT_IT: N_("Can you beat that score?"),
}


def next_step_text(step: NextStep | None) -> str:
    """Return the sentence for a suggestion of what to play next, e.g. "Pip can be beaten. Go again?"

    If ``step`` is None, return "Let your friend see how you did."
    """
    if not step:
        return _("Let your friend see how you did.")
    return _ADVICE_MESSAGES[step.advice](rival=step.rival and rival_name(step.rival))
