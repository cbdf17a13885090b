"""The dialog that edits one box of a rule set: its name, the dice that it needs, and its points."""

from dataclasses import replace
from typing import Any

from engine import PLACES, Box
from engine.rule_keys import LIMITS
from engine.scoring import YACHTS
from game.board.figures import FlatDice
from game.context import Context
from game.features.rules_editor.routes import EditBox
from game.features.rules_editor.widgets import Dial, OverFooter
from game.platform.devices.actions import Command
from game.platform.drawing.styles import BODY, LABEL
from game.platform.drawing.units import RIGHT
from game.platform.language import _, ngettext, numbers, pgettext
from game.platform.language.spoken import clause
from game.session import house_rules
from game.session.house_rules import needs_of, pattern_of
from game.session.text import rule_words
from game.session.text.names import box_name, full_box_name
from game.ui.buttons import Button
from game.ui.choosers import cycled, stepped
from game.ui.containers import Column, Row
from game.ui.dialogs.dialog import Card, Dialog
from game.ui.footer import Prompt
from game.ui.layout import FIT, LARGE_BUTTON, PAD, TIGHT
from game.ui.routes import TextPrompt, name_prompt, number_prompt
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_WIDTH = 860
_DIE = 42


class BoxDialog(Dialog):
    """The dialog that adds or edits a box: its name, the dice that it needs, and its points.

    An example roll below the settings shows what the box would score.
    """

    def __init__(self, context: Context, route: EditBox) -> None:
        super().__init__(context)
        self._rules = route.rules
        self._old = route.box
        self._then = route.then
        self._kinds = house_rules.kinds_for(route.rules, route.box)
        self.box = route.box or house_rules.new_box(route.rules)
        self._is_named = self.box.name not in (kind.name for kind in house_rules.KINDS)
        """Whether the player has named the box. Until then it is called after what it needs."""
        self.focus = "scores" if route.box and not route.box.face else "needs"

    def build(self) -> Widget:
        pattern = pattern_of(self.box)
        rows = [
            Dial("name", pgettext("of a box", "Name"), box_name(self.box), None, select=self._ask_name),
            Dial("needs", _("Needs"), rule_words.needs(pattern._replace(or_five=False)), self._turn_kind),
            self._detail(),
            Dial(
                "scores",
                pgettext("verb", "Scores"),
                rule_words.pay(pattern),
                None if pattern.face else self._turn_pay,
                select=self._ask_points,
                enabled=not pattern.face,
            ),
            Dial("times", _("Multiplied by"), str(pattern.times), self._turn_times),
            self._example(),
        ]
        remove = Button("remove", _("Remove it"), self._remove, enabled=len(self._rules.boxes) > 1, order=1)
        buttons = [
            Button("cancel", _("Cancel"), self.back, command=Command.BACK, order=2),
            remove if self._old else None,
            Button("done", _("Done"), self._done, command=Command.SAVE, gold=True),
        ]
        title = _("Change this box") if self._old else _("A new box")
        return OverFooter(Card(title, Column(rows, gap=TIGHT), buttons, _WIDTH))

    def prompts(self) -> list[Prompt]:
        select = _("type a number") if self.focus == "scores" else _("select")
        return [Prompt(Command.UP, _("change")), Prompt(Command.SELECT, select)]

    def _detail(self) -> Widget:
        """Return the control for one extra setting, which depends on the kind of box being edited.

        A box that needs exact faces gets "Which dice", to choose them. Any other box gets "Five alike fits",
        a Yes or No for whether five equal dice score in it.
        """
        pattern = pattern_of(self.box)
        if pattern.faces:
            return Dial("detail", _("Which dice"), numbers.faces(pattern.faces), None, select=self._ask_faces)
        fits = _("Yes") if any(map(self.box.points, YACHTS)) else _("No")
        has_choice = len(pattern.alike) > 1
        turn = self._turn_five_alike if has_choice else None
        return Dial("detail", _("Five alike fits"), fits, turn, enabled=has_choice)

    def _example(self) -> Widget:
        dice = rule_words.example(self.box)
        points = ngettext("scores {count}", "scores {count}", self.box.points(dice))
        parts = [
            Text(_("For example"), BODY, Tone.MUTED, RIGHT),
            FlatDice(dice, _DIE, width=FIT),
            Text(points, LABEL, Tone.GOOD),
        ]
        words = clause((_("For example"), *map(str, dice), points))
        return Row(parts, gap=PAD, height=LARGE_BUTTON, spoken=words)

    def _set(self, **changes: Any) -> None:
        """Replace some fields of the box's scoring `Pattern`, and rebuild the dialog."""
        self.box = Box.of(self.box.name, pattern_of(self.box)._replace(**changes))
        self.refresh()

    def _ask_name(self) -> None:
        def rename(name: str) -> None:
            # A standard name that is left as it was shown stays the standard one, in every language.
            name = self.box.name if name == full_box_name(self.box) else name
            self._is_named |= name != self.box.name
            self.box = Box.of(name, pattern_of(self.box))
            self.refresh()

        self.go.open(name_prompt(_("What is this box called?"), full_box_name(self.box), rename))

    def _ask_faces(self) -> None:
        def set_faces(digits: str) -> None:
            self._set(faces=tuple(map(int, digits)))

        faces = "".join(map(str, pattern_of(self.box).faces))
        self.go.open(TextPrompt(_("Which dice?"), faces, set_faces, "123456", len(PLACES)))

    def _ask_points(self) -> None:
        points = pattern_of(self.box)._replace(times=1)(rule_words.example(self.box))
        self.go.open(
            number_prompt(_("How many points?"), points, LIMITS["scores"], lambda to: self._set(scores=to))
        )

    def _turn_kind(self, by: int) -> None:
        by_needs = {needs_of(kind): kind for kind in (*self._kinds, *filter(None, [self._old]))}
        kind = by_needs[cycled(list(by_needs), needs_of(self.box), by)]
        self.box = Box.of(self.box.name if self._is_named else kind.name, pattern_of(kind))

    def _turn_five_alike(self, by: int) -> None:
        self._set(or_five=not pattern_of(self.box).or_five)

    def _turn_pay(self, by: int) -> None:
        """Change the box's "Scores" setting to the next or the previous option.

        The options are the sum of the matching dice where that applies, the sum of all dice, and fixed
        points.
        """
        pattern = pattern_of(self.box)
        sums = {-1: "matched", 0: "all"} if 0 < sum(pattern.alike) < len(PLACES) else {0: "all"}
        if isinstance(pattern.scores, int):
            now = pattern.scores
        else:
            now = -1 if pattern.scores == sums.get(-1) else 0
        step = stepped((*sums, *house_rules.POINTS), now, by)
        self._set(scores=sums.get(step, step))

    def _turn_times(self, by: int) -> None:
        self._set(times=cycled(LIMITS["times"], self.box.times, by))

    def _done(self) -> None:
        old = self._old
        box = self.box
        if old and (needs_of(old) == needs_of(box) or old.name == box.name):
            box = replace(box, own_id=old.id)
        rules = house_rules.with_box(self._rules, box, old)
        others = {other.id for other in self._rules.boxes if other is not old}
        self.back()
        self._then(rules, next(line for line, each in enumerate(rules.boxes) if each.id not in others))

    def _remove(self) -> None:
        assert self._old
        self.back()
        line = min(self._rules.boxes.index(self._old), len(self._rules.boxes) - 2)
        self._then(house_rules.without_box(self._rules, self._old), line)
