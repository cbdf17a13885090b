"""The rows that change a rule set's rolls, bonuses and joker."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from engine import Joker, Rules
from engine.charms_json import more_rolls
from engine.rule_keys import LIMITS
from game.platform.drawing.units import Area
from game.platform.language import N_, _, numbers
from game.session.house_rules import POINTS, changed, with_upper_bonus
from game.session.text.rule_words import JOKERS
from game.ui.choosers import cycled, stepped
from game.ui.old.controls import Control
from game.ui.old.scene import Scene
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


def about_dial(control_id: str | None, rules: Rules) -> str:
    if control_id == "joker":
        return _ABOUT_JOKERS[rules.joker]()
    return _ABOUT[control_id]() if control_id in _ABOUT else ""


def dials(
    scene: Scene, rules: Rules, areas: Sequence[Area], change: Callable[[Rules], object]
) -> list[Control]:
    place = dict(zip(("rolls", *TYPED, "joker"), areas, strict=True))

    def number(
        key: str, label: str, steps: Sequence[int], make: Callable[[int], Rules] | None = None
    ) -> Control:
        def set_to(value: int) -> None:
            change(make(value) if make else changed(rules, **{key: value}))

        def turn(by: int) -> None:
            set_to(stepped(steps, value, by))

        value = getattr(rules, key)
        ask = partial(scene.go.open, number_prompt(label, value, range(steps[0], LIMITS[key].stop), set_to))
        return scene.chooser(key, label, numbers.whole(value) if value else _("None"), place[key], turn, ask)

    def turn_rolls(by: int) -> None:
        """The rules' own number has its limits too, before charms and weather change it."""
        allowed = [rolls for rolls in LIMITS["rolls"] if rolls - more_rolls(rules.bends) in LIMITS["rolls"]]
        change(changed(rules, rolls=cycled(allowed, rules.rolls, by)))

    def turn_joker(by: int) -> None:
        change(changed(rules, joker=cycled(list(Joker), rules.joker, by)))

    no_upper = "" if rules.upper_lines or rules.upper_bonus else _("needs an upper box")
    no_yacht = "" if rules.yacht_box else _("needs a box for five alike")
    rows = (
        (scene.chooser("rolls", _("Rolls a turn"), str(rules.rolls), place["rolls"], turn_rolls), ""),
        (number("upper_bonus", _("Upper bonus"), (0, *POINTS), partial(with_upper_bonus, rules)), no_upper),
        (
            number("upper_target", _("Its target"), LIMITS["upper_target"]),
            "" if rules.upper_bonus else _("needs a bonus"),
        ),
        (number("yacht_bonus", _("Yacht bonus"), (0, *POINTS)), no_yacht),
        (scene.chooser("joker", _("Joker"), JOKERS[rules.joker](), place["joker"], turn_joker), no_yacht),
    )
    return [replace(row, enabled=False, note=lack, adjust=None) if lack else row for row, lack in rows]
