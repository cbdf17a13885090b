"""The editor's sentences: what a change took away and why, and how long a solve will take."""

from engine import Joker, Rules
from game.platform.language import _, ngettext, sentences
from game.session.house_rules import has_yacht_to_wait_for
from game.session.text.names import box_name

_MINUTE = 60


def what_was_dropped(before: Rules, after: Rules) -> str:
    """Say what a change of rules took away because it no longer fitted, or return "" if nothing."""
    reasons = []
    if not after.yacht_box and (before.yacht_bonus or before.joker is not Joker.NONE):
        reasons.append(_("With no box for five alike, there is no joker and no Yacht bonus."))
    if before.upper_bonus and before.upper_lines and not after.upper_lines:
        reasons.append(_("With no upper box, there is no upper bonus."))
    elif len(after.upper_steps) < len(before.upper_steps) and after.bonus_steps[:1] != before.bonus_steps[:1]:
        reasons.append(step_dropped())
    waited = {box.id for box in before.boxes if box.needs_a_yacht}
    reasons += [
        _("{box} can score at any time now: it has no box for five alike to wait for.", box=box_name(box))
        for box in after.boxes
        if box.id in waited and not has_yacht_to_wait_for(after, box)
    ][:1]
    return sentences(*reasons)


def step_dropped() -> str:
    return _("A higher bonus is gone: each must be above the one before it.")


def solve_time(seconds: float) -> str:
    """Say roughly how long a solve takes: to five seconds, then to ten, and then to the minute."""
    unit = 5 if seconds < 20 else 10
    rough = unit * max(1, round(seconds / unit))
    if rough < _MINUTE:
        return ngettext(
            "Working out the best play takes about {count} second.",
            "Working out the best play takes about {count} seconds.",
            rough,
        )
    return ngettext(
        "Working out the best play takes about {count} minute.",
        "Working out the best play takes about {count} minutes.",
        round(seconds / _MINUTE),
    )
