"""One box of a rule set: its name, what it needs and what it pays."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from engine import PLACES, Box, Rules
from engine.rule_keys import LIMITS
from engine.scoring import YACHTS
from game.platform.devices.actions import Command
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.dice import draw_flat_die
from game.platform.drawing.styles import BODY, LABEL
from game.platform.drawing.units import RIGHT, Area
from game.platform.language import _, ngettext, numbers, pgettext
from game.platform.language.spoken import clause
from game.session import house_rules
from game.session.house_rules import needs_of, pattern_of
from game.session.text import rule_words
from game.session.text.names import box_name, full_box_name
from game.ui.choosers import cycled, stepped
from game.ui.context import Ui
from game.ui.footer import Prompt
from game.ui.layout import (
    BUTTON,
    FILL,
    LARGE_BUTTON,
    PAD,
    SLIM,
    SMALL_BUTTON,
    TIGHT,
    columns,
    even_columns,
    even_rows,
    inset,
    rows,
)
from game.ui.old.controls import Control, Look
from game.ui.old.dialog import Card
from game.ui.routes import TextPrompt, name_prompt, number_prompt

_WIDTH, _ROWS, _DICE = 860, 5, 234


class BoxDialog(Card):
    def __init__(self, ui: Ui, rules: Rules, box: Box | None, then: Callable[[Rules, int], object]) -> None:
        title = _("Change this box") if box else _("A new box")
        super().__init__(
            ui,
            title,
            _WIDTH,
            _ROWS * ((SMALL_BUTTON - SLIM if ui.view.viewport.compact else BUTTON) + TIGHT) + LARGE_BUTTON,
        )
        self._rules, self._old, self._then = rules, box, then
        self._kinds, self.box = house_rules.kinds_for(rules, box), box or house_rules.new_box(rules)
        self._named = self.box.name not in (kind.name for kind in house_rules.KINDS)
        """Until the player has named it, a box goes by what it needs."""
        choices, self._example = rows(self.body, FILL, LARGE_BUTTON, gap=TIGHT)
        self._rows, self.focus = (
            even_rows(choices, _ROWS, TIGHT),
            "scores" if box and not box.face else "needs",
        )

    def controls(self) -> list[Control]:
        pattern, (name, needs, detail, scores, times) = pattern_of(self.box), self._rows
        rename = partial(
            self.go.open, name_prompt(_("What is this box called?"), full_box_name(self.box), self._rename)
        )
        pays = self.chooser(
            "scores",
            pgettext("verb", "Scores"),
            rule_words.pay(pattern),
            scores,
            self._turn_pay,
            self._ask_points,
        )
        cancel, *remove, done = self.button_areas(3 if self._old else 2)
        return [
            Control(
                "name", pgettext("of a box", "Name"), name, rename, look=Look.ROW, note=box_name(self.box)
            ),
            self.chooser(
                "needs", _("Needs"), rule_words.needs(pattern._replace(or_five=False)), needs, self._turn_kind
            ),
            self._detail(detail),
            replace(pays, enabled=False, adjust=None) if pattern.face else pays,
            self.chooser("times", _("Multiplied by"), str(pattern.times), times, self._turn_times),
            Control("done", _("Done"), done, self._done, Command.SAVE, Look.GOLD),
            *(
                Control("remove", _("Remove it"), area, self._remove, enabled=len(self._rules.boxes) > 1)
                for area in remove
            ),
            Control("cancel", _("Cancel"), cancel, self.back, Command.BACK),
        ]

    def prompts(self) -> list[Prompt]:
        select = _("type a number") if self.focus == "scores" else _("select")
        return (
            [] if self.screen.compact else [Prompt(Command.UP, _("change")), Prompt(Command.SELECT, select)]
        )

    def _detail(self, area: Area) -> Control:
        """The row that depends on the kind of box."""
        pattern = pattern_of(self.box)
        if pattern.faces:
            blank = TextPrompt(
                _("Which dice?"), "".join(map(str, pattern.faces)), self._set_faces, "123456", len(PLACES)
            )
            ask = partial(self.go.open, blank)
            return Control(
                "detail", _("Which dice"), area, ask, look=Look.ROW, note=numbers.faces(pattern.faces)
            )
        fits = _("Yes") if any(map(self.box.points, YACHTS)) else _("No")
        row = self.chooser(
            "detail", _("Five alike fits"), fits, area, lambda by: self._set(or_five=not pattern.or_five)
        )
        return row if pattern.alike[1:] else replace(row, enabled=False, adjust=None)

    def _set(self, **changes: Any) -> None:
        self.box = Box.of(self.box.name, pattern_of(self.box)._replace(**changes))

    def _rename(self, name: str) -> None:
        """A usual name that is left as it was shown stays the usual one, in every language."""
        name = self.box.name if name == full_box_name(self.box) else name
        self._named, self.box = self._named or name != self.box.name, Box.of(name, pattern_of(self.box))

    def _turn_kind(self, by: int) -> None:
        by_needs = {needs_of(kind): kind for kind in (*self._kinds, *filter(None, [self._old]))}
        kind = by_needs[cycled(list(by_needs), needs_of(self.box), by)]
        self.box = Box.of(self.box.name if self._named else kind.name, pattern_of(kind))

    def _set_faces(self, digits: str) -> None:
        self._set(faces=tuple(map(int, digits)))

    def _turn_pay(self, by: int) -> None:
        """The sums come before the set values."""
        pattern = pattern_of(self.box)
        sums = {-1: "matched", 0: "all"} if 0 < sum(pattern.alike) < len(PLACES) else {0: "all"}
        now = (
            pattern.scores
            if isinstance(pattern.scores, int)
            else -(pattern.scores == "matched" and -1 in sums)
        )
        step = stepped((*sums, *house_rules.POINTS), now, by)
        self._set(scores=sums.get(step, step))

    def _ask_points(self) -> None:
        pattern = pattern_of(self.box)
        points = pattern._replace(times=1)(rule_words.example(self.box))
        self.go.open(
            number_prompt(_("How many points?"), points, LIMITS["scores"], lambda to: self._set(scores=to))
        )

    def _turn_times(self, by: int) -> None:
        self._set(times=cycled(LIMITS["times"], self.box.times, by))

    def _done(self) -> None:
        old, box = self._old, self.box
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

    def paint(self, canvas: Canvas) -> None:
        theme, dice = canvas.theme, rule_words.example(self.box)
        words, faces, score = columns(inset(self._example, PAD), FILL, _DICE, FILL, gap=PAD)
        points = ngettext("scores {count}", "scores {count}", self.box.points(dice))
        with canvas.spoken(clause((_("For example"), *map(str, dice), points))):
            canvas.text(_("For example"), words, BODY, theme.muted, RIGHT)
            canvas.text(points, score, LABEL, theme.mint)
        for face, area in zip(dice, even_columns(faces, len(PLACES), TIGHT - 2), strict=True):
            draw_flat_die(canvas, area, face)
