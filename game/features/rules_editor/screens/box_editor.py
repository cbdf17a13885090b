"""The dialog that edits one box of a rule set: its name, the dice that it needs, and its points."""

from dataclasses import replace
from functools import partial

from engine import PLACES, Box, Pattern
from engine.rule_keys import LIMITS
from engine.scoring import Pay
from game.context import Context
from game.features.rules_editor.routes import EditBox, EditExtras, EditPatterns
from game.features.rules_editor.screens.dial_card import dial_card, dial_prompts, with_dice_for_patterns
from game.features.rules_editor.screens.extras import extras_in_short
from game.features.rules_editor.screens.patterns import detail_dial, example_row, kind_shown
from game.features.rules_editor.widgets import Dial
from game.platform.drawing.theme import Theme
from game.platform.language import _, ngettext, pgettext
from game.session import house_rules
from game.session.house_rules import kind_of, pattern_of
from game.session.text import rule_words
from game.session.text.names import box_name, full_box_name
from game.ui.buttons import Button
from game.ui.choosers import cycled, stepped
from game.ui.dialogs.dialog import Dialog
from game.ui.footer import Prompt
from game.ui.routes import name_prompt, number_prompt
from game.ui.widget import Widget


class BoxDialog(Dialog):
    """The dialog that adds or edits a box: its name, the dice that it needs, and its points.

    An example roll below the settings shows what the box would score.
    """

    def __init__(self, context: Context, route: EditBox) -> None:
        super().__init__(context)
        self._rules = route.rules
        self._old = route.box
        self._then = route.then
        self.box = route.box or house_rules.new_box(route.rules)
        self._kinds = {
            kind_of(pattern_of(kind)): kind for kind in house_rules.kinds_for(route.rules, route.box)
        }
        """The boxes that "Needs" turns through, each as it was last left."""
        self._wanted = pattern_of(self.box)
        """The box's pattern with every extra, so that turning past a kind that cannot have one loses none."""
        self._is_named = self.box.name not in (kind.name for kind in house_rules.KINDS)
        """Whether the player has named the box. Until then it is called after what it needs."""
        self.focus = "scores" if route.box and not route.box.face else "needs"

    def tint(self, theme: Theme) -> Theme:
        return with_dice_for_patterns([pattern_of(self.box)], theme)

    def build(self) -> Widget:
        pattern = pattern_of(self.box)
        dice = rule_words.example(self.box)
        open_extras = partial(self.go.open, EditExtras(pattern, self._can_wait, self._take))
        rows = [
            Dial("name", pgettext("of a box", "Name"), box_name(self.box), None, select=self._ask_name),
            self._needs_dial(),
            detail_dial(self.go, self._wanted, self._take),
            Dial(
                "scores",
                pgettext("verb", "Scores"),
                rule_words.pay(pattern),
                None if pattern.face else self._turn_pay,
                select=self._ask_points,
                enabled=not pattern.face,
            ),
            Dial("extras", _("Extras"), extras_in_short(pattern), None, select=open_extras),
            example_row(dice, ngettext("scores {count}", "scores {count}", self.box.points(dice))),
        ]
        if not self._old:
            return dial_card(self, _("A new box"), rows, self._hand_over)
        remove = Button("remove", _("Remove it"), self._remove, enabled=len(self._rules.boxes) > 1, order=1)
        return dial_card(self, _("Change this box"), rows, self._hand_over, remove)

    def prompts(self) -> list[Prompt]:
        return dial_prompts(self.focus == "scores")

    def _hand_over(self) -> None:
        old = self._old
        box = self.box
        if old and (kind_of(pattern_of(old)) == kind_of(pattern_of(box)) or old.name == box.name):
            box = replace(box, own_id=old.id)
        rules = house_rules.with_box(self._rules, box, old)
        others = {other.id for other in self._rules.boxes if other is not old}
        self._then(rules, next(line for line, each in enumerate(rules.boxes) if each.id not in others))

    def _needs_dial(self) -> Dial:
        """Return the dial that turns through the kinds of box, or that opens a box's several patterns."""
        pattern = self._wanted
        if not pattern.any:
            return Dial("needs", _("Needs"), rule_words.needs(kind_shown(pattern)), self._turn_kind)
        value = ngettext("One of {count} pattern", "One of {count} patterns", len(pattern.any))
        return Dial(
            "needs", _("Needs"), value, None, select=partial(self.go.open, EditPatterns(pattern, self._take))
        )

    def _can_wait(self, pattern: Pattern) -> bool:
        return house_rules.can_wait(self._rules, pattern, self._old)

    def _take(self, pattern: Pattern, name: str = "") -> None:
        """Give the box a pattern, less the extras that it cannot have, and perhaps another name."""
        kind = self._kinds.get(kind_of(pattern))
        if kind and not self._is_named and kind_of(pattern) != kind_of(self._wanted):
            name = kind.name
        self._wanted = pattern
        if pattern.face:
            pattern = pattern._replace(plus=0, served=0)
        pattern = pattern._replace(second_yacht=pattern.second_yacht and self._can_wait(pattern))
        self.box = Box.of(name or self.box.name, pattern)
        self.refresh()

    def _set_pay(self, scores: Pay) -> None:
        self._take(self._wanted._replace(scores=scores))

    def _ask_name(self) -> None:
        def rename(name: str) -> None:
            # A standard name that is left as it was shown stays the standard one, in every language.
            name = self.box.name if name == full_box_name(self.box) else name
            self._is_named |= name != self.box.name
            self._take(self._wanted, name)

        self.go.open(name_prompt(_("What is this box called?"), full_box_name(self.box), rename))

    def _ask_points(self) -> None:
        points = self._wanted._replace(times=1, plus=0)(rule_words.example(self.box))
        self.go.open(number_prompt(_("How many points?"), points, LIMITS["scores"], self._set_pay))

    def _turn_kind(self, by: int) -> None:
        """Make the box the next or the previous kind. It keeps its extras."""
        wanted = self._wanted
        self._kinds[kind_of(wanted)] = self.box
        kinds = [key for key, kind in self._kinds.items() if not pattern_of(kind).any]
        kind = self._kinds[cycled(kinds, kind_of(wanted), by)]
        self._take(house_rules.with_extras(pattern_of(kind), wanted))

    def _turn_pay(self, by: int) -> None:
        """Change the box's "Scores" setting to the next or the previous option.

        The options are the sum of the matching dice where that applies, the sum of all dice, and fixed
        points.
        """
        pattern = self._wanted
        matched = [sum(way.alike) for way in pattern.ways]
        sums: dict[int, Pay] = {-1: "matched", 0: "all"} if 0 < min(matched) < len(PLACES) else {0: "all"}
        if isinstance(pattern.scores, int):
            now = pattern.scores
        else:
            now = -1 if pattern.scores == sums.get(-1) else 0
        step = stepped((*sums, *house_rules.POINTS), now, by)
        self._set_pay(sums.get(step, step))

    def _remove(self) -> None:
        assert self._old
        self.back()
        line = min(self._rules.boxes.index(self._old), len(self._rules.boxes) - 2)
        self._then(house_rules.without_box(self._rules, self._old), line)
