"""The rules editor's choosers, called dials: the kinds that its screens share, and those of its main page."""

from collections.abc import Callable, Sequence
from functools import partial

from engine import Joker, Order, Rules
from engine.charms_json import more_rolls
from engine.rule_keys import LIMITS
from game.features.rules_editor.routes import EditSpecialRules
from game.features.rules_editor.widgets import Dial
from game.platform.language import N_, _, ngettext, numbers
from game.session.house_rules import POINTS, changed, with_upper_bonus
from game.ui.choosers import cycled, stepped
from game.ui.context import Router
from game.ui.routes import number_prompt

_ABOUT = {
    "rolls": N_("How often the dice may be thrown in a turn."),
    "upper_bonus": N_("Paid once, when the upper boxes reach the target."),
    "upper_target": N_("What the upper boxes must add up to, for the bonus."),
    "yacht_bonus": N_("Paid for each five alike, once the first has been scored."),
    "special": N_("Jokers, a forced order, an instant win and higher bonuses."),
}
TYPED = ("upper_bonus", "upper_target", "yacht_bonus")
"""The ids of the main page's dials whose number can be typed."""
POINTS_OR_NONE = (0, *POINTS)


def about_dial(control_id: str | None) -> str:
    """Return the help sentence for a dial of the main page, or "" for any other control."""
    return _ABOUT[control_id]() if control_id in _ABOUT else ""


def number_dial(
    go: Router, key: str, label: str, value: int, steps: Sequence[int], set_to: Callable[[int], object]
) -> Dial:
    """Return a dial for a number of the rule file, which turns through ``steps`` or is typed."""
    ask = partial(go.open, number_prompt(label, value, range(steps[0], LIMITS[key].stop), set_to))
    shown = numbers.whole(value) if value else _("None")
    return Dial(key, label, shown, lambda by: set_to(stepped(steps, value, by)), select=ask)


def yes_or_no_dial(key: str, label: str, value: bool, set_to: Callable[[bool], object] | None) -> Dial:
    """Return a dial that turns between Yes and No. Without ``set_to``, it only shows its value."""
    turn = (lambda by: set_to(not value)) if set_to else None
    return Dial(key, label, _("Yes") if value else _("No"), turn, enabled=bool(set_to))


def unless(lack: str, dial: Dial) -> Dial:
    """Return the dial, or if something is lacking for it, a disabled one that says what."""
    return Dial(dial.id, dial.label, lack, None, enabled=False) if lack else dial


def dials(go: Router, rules: Rules, change: Callable[[Rules], object]) -> list[Dial]:
    """Return the dials for the rolls, the upper bonus and its target, the Yacht bonus and the special rules.

    Changing one calls ``change`` with the new rules. One that cannot apply to these rules is disabled.
    """

    def number(key: str, label: str, steps: Sequence[int]) -> Dial:
        def set_to(value: int) -> None:
            change(with_upper_bonus(rules, value) if key == "upper_bonus" else changed(rules, **{key: value}))

        return number_dial(go, key, label, getattr(rules, key), steps, set_to)

    def turn_rolls(by: int) -> None:
        # The rules' own number must be within the limits too, before charms and weather change it.
        allowed = [rolls for rolls in LIMITS["rolls"] if rolls - more_rolls(rules.bends) in LIMITS["rolls"]]
        change(changed(rules, rolls=cycled(allowed, rules.rolls, by)))

    no_upper = "" if rules.upper_lines or rules.upper_bonus else _("needs an upper box")
    no_bonus = "" if rules.upper_bonus else _("needs a bonus")
    no_yacht = "" if rules.yacht_box else _("needs a box for five alike")
    open_special = partial(go.open, EditSpecialRules(rules, change))
    return [
        Dial("rolls", _("Rolls a turn"), str(rules.rolls), turn_rolls),
        unless(no_upper, number("upper_bonus", _("Upper bonus"), POINTS_OR_NONE)),
        unless(no_bonus, number("upper_target", _("Its target"), LIMITS["upper_target"])),
        unless(no_yacht, number("yacht_bonus", _("Yacht bonus"), POINTS_OR_NONE)),
        Dial("special", _("Special rules"), _special_rules(rules), None, select=open_special),
    ]


def _special_rules(rules: Rules) -> str:
    """Name the special rules that are in use."""
    return in_short(
        {Joker.FORCED: _("Jokers"), Joker.FREE: _("Free jokers")}.get(rules.joker, ""),
        _("In order") if rules.order is Order.DOWN else "",
        _("An instant win") if rules.served_wins else "",
        _("Higher bonuses") if rules.upper_steps else "",
    )


def in_short(*settings: str) -> str:
    """Return the value of a dial that opens a dialog: the one setting in use, or how many are."""
    first, *others = [*filter(None, settings)] or [_("None")]
    return ngettext("{count} in use", "{count} in use", 1 + len(others)) if others else first
