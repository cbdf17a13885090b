"""The dialog for a box's rarer settings: a multiplier, extra points, other patterns and a wait."""

from functools import partial
from typing import Any

from engine import Pattern
from engine.rule_keys import LIMITS
from game.context import Context
from game.features.rules_editor.routes import EditExtras, EditPatterns
from game.features.rules_editor.screens.dial_card import (
    dial_card,
    dial_prompts,
    explanation,
    with_dice_for_patterns,
)
from game.features.rules_editor.screens.dials import (
    POINTS_OR_NONE,
    in_short,
    number_dial,
    unless,
    yes_or_no_dial,
)
from game.features.rules_editor.widgets import Dial
from game.platform.drawing.theme import Theme
from game.platform.language import N_, _, ngettext, numbers
from game.ui.choosers import cycled
from game.ui.dialogs.dialog import Dialog
from game.ui.footer import Prompt
from game.ui.widget import Widget

_ABOUT = {
    "times": N_("Multiplies all that the box scores."),
    "plus": N_("Added whenever the dice fit."),
    "served": N_("Added when the dice fit, and are written straight after the turn’s first roll."),
    "patterns": N_("Ask for dice of one colour, or let other dice fit too."),
    "second_yacht": N_("The box scores 0 until the first box for five alike has points."),
}


class ExtrasDialog(Dialog):
    """The dialog behind a box's "Extras"."""

    def __init__(self, context: Context, route: EditExtras) -> None:
        super().__init__(context)
        self._route = route
        self.pattern = route.pattern
        self.focus = "times"

    def tint(self, theme: Theme) -> Theme:
        return with_dice_for_patterns([self.pattern], theme)

    def build(self) -> Widget:
        pattern = self.pattern
        no_lower = _("only in a lower box") if pattern.face else ""
        no_yacht = "" if self._route.can_wait(pattern) else _("needs an earlier box for five alike")
        open_patterns = partial(self.go.open, EditPatterns(pattern, self._take))
        patterns = in_short(*_patterns_in_use(pattern))
        wait = yes_or_no_dial(
            "second_yacht",
            _("Only after a first five alike"),
            pattern.second_yacht,
            partial(self._set, "second_yacht"),
        )
        rows = [
            Dial("times", _("Multiplied by"), str(pattern.times), self._turn_times),
            unless(no_lower, self._points_dial("plus", _("Extra points"))),
            unless(no_lower, self._points_dial("served", _("On the first roll"))),
            unless(
                no_lower, Dial("patterns", _("Colours and patterns"), patterns, None, select=open_patterns)
            ),
            unless(no_yacht, wait),
            explanation(_ABOUT[self.focus]() if self.focus in _ABOUT else ""),
        ]
        return dial_card(self, _("Extras"), rows, self._hand_over)

    def prompts(self) -> list[Prompt]:
        return dial_prompts(self.focus in ("plus", "served"))

    def _hand_over(self) -> None:
        self._route.then(self.pattern)

    def _points_dial(self, key: str, label: str) -> Dial:
        return number_dial(
            self.go, key, label, getattr(self.pattern, key), POINTS_OR_NONE, partial(self._set, key)
        )

    def _take(self, pattern: Pattern) -> None:
        self.pattern = pattern
        self.refresh()

    def _set(self, key: str, value: Any) -> None:
        self._take(self.pattern._replace(**{key: value}))

    def _turn_times(self, by: int) -> None:
        self._set("times", cycled(LIMITS["times"], self.pattern.times, by))


def extras_in_short(pattern: Pattern) -> str:
    """Name the extras that a box has, for the dial that opens them."""
    return in_short(
        f"×{pattern.times}" if pattern.times > 1 else "",
        f"+{numbers.whole(pattern.plus)}" if pattern.plus else "",
        _("{points} more on the first roll", points=numbers.whole(pattern.served)) if pattern.served else "",
        _("Only after a first five alike") if pattern.second_yacht else "",
        *_patterns_in_use(pattern),
    )


def _patterns_in_use(pattern: Pattern) -> tuple[str, str]:
    return (
        ngettext("{count} pattern", "{count} patterns", len(pattern.any)) if pattern.any else "",
        _("In one colour") if pattern.colour and pattern.alike else "",
    )
