"""The rules editor's choosers, called dials, for the number of rolls, the bonuses and the joker."""

from collections.abc import Callable, Sequence
from functools import partial

from engine import Joker, Rules
from engine.charms_json import more_rolls
from engine.rule_keys import LIMITS
from game.features.rules_editor.widgets import Dial
from game.platform.language import N_, _, numbers
from game.session.house_rules import POINTS, changed, with_upper_bonus
from game.session.text.rule_words import JOKERS
from game.ui.choosers import cycled, stepped
from game.ui.context import Router
from game.ui.routes import number_prompt

_ABOUT = {
    "rolls": N_("How often the dice may be thrown in a turn."),
    "upper_bonus": N_("Paid once, when the upper boxes reach the target."),
    "upper_target": N_("What the upper boxes must add up to, for the bonus."),
    "yacht_bonus": N_("Paid for each five alike, once the first has been scored."),
}
_ABOUT_JOKERS = {
    Joker.NONE: N_("A second five alike is scored like any other roll."),
    Joker.FORCED: N_("A second five alike goes to its upper box, or else fits any lower one."),
    Joker.FREE: N_("A second five alike may go in any box that you choose."),
}
TYPED = ("upper_bonus", "upper_target", "yacht_bonus")
"""The ids of the dials whose number can be typed."""


def about_dial(control_id: str | None, rules: Rules) -> str:
    """Return the help sentence for the setting with a control id, or "" if the control has none.

    For "rolls" it is "How often the dice may be thrown in a turn."
    """
    if control_id == "joker":
        return _ABOUT_JOKERS[rules.joker]()
    return _ABOUT[control_id]() if control_id in _ABOUT else ""


def dials(go: Router, rules: Rules, change: Callable[[Rules], object]) -> list[Dial]:
    """Return the editor's choosers for the rolls, the upper bonus and its target, the Yacht bonus and joker.

    Changing one calls ``change`` with the new rules. One that cannot apply to these rules is disabled.
    """

    def number(
        key: str, label: str, steps: Sequence[int], make: Callable[[int], Rules] | None = None
    ) -> Dial:
        def set_to(value: int) -> None:
            change(make(value) if make else changed(rules, **{key: value}))

        def turn(by: int) -> None:
            set_to(stepped(steps, value, by))

        value = getattr(rules, key)
        ask = partial(go.open, number_prompt(label, value, range(steps[0], LIMITS[key].stop), set_to))
        return Dial(key, label, numbers.whole(value) if value else _("None"), turn, select=ask)

    def turn_rolls(by: int) -> None:
        # The rules' own number must be within the limits too, before charms and weather change it.
        allowed = [rolls for rolls in LIMITS["rolls"] if rolls - more_rolls(rules.bends) in LIMITS["rolls"]]
        change(changed(rules, rolls=cycled(allowed, rules.rolls, by)))

    def turn_joker(by: int) -> None:
        change(changed(rules, joker=cycled(list(Joker), rules.joker, by)))

    no_upper = "" if rules.upper_lines or rules.upper_bonus else _("needs an upper box")
    no_bonus = "" if rules.upper_bonus else _("needs a bonus")
    no_yacht = "" if rules.yacht_box else _("needs a box for five alike")
    rows = (
        (Dial("rolls", _("Rolls a turn"), str(rules.rolls), turn_rolls), ""),
        (number("upper_bonus", _("Upper bonus"), (0, *POINTS), partial(with_upper_bonus, rules)), no_upper),
        (number("upper_target", _("Its target"), LIMITS["upper_target"]), no_bonus),
        (number("yacht_bonus", _("Yacht bonus"), (0, *POINTS)), no_yacht),
        (Dial("joker", _("Joker"), JOKERS[rules.joker](), turn_joker), no_yacht),
    )
    return [Dial(dial.id, dial.label, lack, None, enabled=False) if lack else dial for dial, lack in rows]
