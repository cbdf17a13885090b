"""The dialog for a rule set's rarer settings: the joker, the order, the instant win and higher bonuses."""

from functools import partial
from typing import Any

from engine import BonusStep, Joker, Order
from engine.rule_keys import LIMITS
from engine.rules_json import MOST_STEPS
from game.context import Context
from game.features.rules_editor.routes import EditSpecialRules
from game.features.rules_editor.screens.dial_card import dial_card, dial_prompts, explanation
from game.features.rules_editor.screens.dials import unless, yes_or_no_dial
from game.features.rules_editor.text import step_dropped
from game.features.rules_editor.widgets import Dial
from game.platform.language import N_, _, numbers
from game.session.house_rules import POINTS, changed, step_above
from game.session.text.rule_words import JOKERS
from game.ui.choosers import cycled, stepped
from game.ui.dialogs.dialog import Dialog
from game.ui.footer import Prompt
from game.ui.routes import number_prompt
from game.ui.widget import Widget

_ABOUT_JOKERS = {
    Joker.NONE: N_("A second five alike is scored like any other roll."),
    Joker.FORCED: N_("A second five alike goes to its upper box, or else fits any lower one."),
    Joker.FREE: N_("A second five alike may go in any box that you choose."),
}
_ABOUT = {
    "order": N_("The boxes are filled from the top, one each turn. That leaves no place for a joker."),
    "served_wins": N_("Five alike on a turn’s first roll wins a game for two or more at once."),
    "steps": N_("A higher total in the upper boxes earns a bigger bonus instead."),
}
_ABOUT_A_STEP = N_("Select it to type another target, and then its bonus.")
_STEP_DIALS = tuple(f"step {index}" for index in range(MOST_STEPS))


class SpecialRulesDialog(Dialog):
    """The dialog behind the editor's "Special rules"."""

    def __init__(self, context: Context, route: EditSpecialRules) -> None:
        super().__init__(context)
        self._then = route.then
        self.rules = route.rules
        self._joker = route.rules.joker
        """The joker as last chosen, which comes back if a forced order is turned off again."""
        self.focus = "order" if self._lack_for_a_joker() else "joker"

    def build(self) -> Widget:
        rules = self.rules
        is_forced = rules.order is Order.DOWN
        count = str(len(rules.upper_steps)) if rules.upper_steps else _("None")
        steps = Dial("steps", _("Higher bonuses"), count, self._turn_steps)
        rows = [
            unless(
                self._lack_for_a_joker(), Dial("joker", _("Joker"), JOKERS[rules.joker](), self._turn_joker)
            ),
            yes_or_no_dial("order", _("In order"), is_forced, self._force_order),
            yes_or_no_dial(
                "served_wins", _("An instant win"), rules.served_wins, lambda to: self._set(served_wins=to)
            ),
            unless(self._lack_for_steps(), steps),
            *map(self._step_dial, range(len(rules.upper_steps))),
            explanation(self._about_the_focus()),
        ]
        return dial_card(self, _("Special rules"), rows, self._hand_over)

    def prompts(self) -> list[Prompt]:
        return dial_prompts(self.focus in _STEP_DIALS)

    def _hand_over(self) -> None:
        self._then(self.rules)

    def _step_dial(self, index: int) -> Dial:
        target, bonus = self.rules.upper_steps[index]
        return Dial(
            f"step {index}",
            _("Bonus at {target}", target=target),
            numbers.whole(bonus),
            partial(self._turn_step, index),
            select=partial(self._ask_step, index),
        )

    def _lack_for_a_joker(self) -> str:
        if not self.rules.yacht_box:
            return _("needs a box for five alike")
        return _("not with boxes in order") if self.rules.order is Order.DOWN else ""

    def _lack_for_steps(self) -> str:
        if not self.rules.upper_bonus:
            return _("needs a bonus")
        return "" if step_above(self.rules.bonus_steps[0]) else _("the bonus is at its limit")

    def _about_the_focus(self) -> str:
        if self.focus == "joker":
            return _ABOUT_JOKERS[self.rules.joker]()
        if self.focus in _STEP_DIALS:
            return _ABOUT_A_STEP()
        return _ABOUT[self.focus]() if self.focus in _ABOUT else ""

    def _set(self, **changes: Any) -> None:
        self.rules = changed(self.rules, **changes)
        self.refresh()

    def _turn_joker(self, by: int) -> None:
        self._joker = cycled(list(Joker), self._joker, by)
        self._set(joker=self._joker)

    def _force_order(self, is_forced: bool) -> None:
        self._set(order=Order.DOWN if is_forced else Order.ANY, joker=self._joker)

    def _turn_steps(self, by: int) -> None:
        """Add a step above the highest, or take the highest away."""
        steps = self.rules.upper_steps
        if by < 0:
            self._set(upper_steps=steps[:-1])
        elif len(steps) < MOST_STEPS and (step := step_above(self.rules.bonus_steps[-1])):
            self._set(upper_steps=(*steps, step))

    def _turn_step(self, index: int, by: int) -> None:
        """Turn a step's bonus, as far as those of the steps on either side."""
        below, step, *above = self.rules.bonus_steps[index:]
        between = [
            points for points in POINTS if below.bonus < points and all(points < a.bonus for a in above)
        ]
        self._set_step(index, step._replace(bonus=stepped(between, step.bonus, by)))

    def _ask_step(self, index: int) -> None:
        """Ask for a step's target, and then for its bonus."""
        below, step = self.rules.bonus_steps[index : index + 2]

        def ask_bonus(target: int) -> None:
            title = _("Bonus at {target}", target=target)
            bonuses = range(below.bonus + 1, LIMITS["upper_bonus"].stop)
            self.go.open(
                number_prompt(
                    title, step.bonus, bonuses, lambda to: self._set_step(index, BonusStep(target, to))
                )
            )

        targets = range(below.target + 1, LIMITS["upper_target"].stop)
        self.go.open(number_prompt(_("Its target"), step.target, targets, ask_bonus))

    def _set_step(self, index: int, step: BonusStep) -> None:
        steps = self.rules.upper_steps
        self._set(upper_steps=(*steps[:index], step, *steps[index + 1 :]))
        if len(self.rules.upper_steps) < len(steps):
            self.go.say(step_dropped())
