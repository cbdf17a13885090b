"""The widgets of the rules editor: its page, its choosers, and the sheet whose lines can be pressed."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import field
from functools import partial

from engine import Box, Rules
from engine.rules_json import MOST_BOXES
from game.board.figures import FlatDice
from game.board.sheet_layout import UPPER_BONUS, YACHT_BONUS, lines_of
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.styles import BODY, LABEL, NOTE, STRONG, SUBHEADING
from game.platform.drawing.theme import faded
from game.platform.drawing.units import RIGHT
from game.platform.language import _, numbers
from game.platform.language.spoken import named
from game.session.text.names import box_name, rules_name
from game.session.text.rule_words import short_pay
from game.ui.choosers import Chooser
from game.ui.containers import Children, Column, Row
from game.ui.control import Control, Pressable
from game.ui.footer import Footer
from game.ui.inputs import ControlState, InputState
from game.ui.layout import BUTTON, FILL, FIT, GAP, LINK, SHARP, SLIM, SMALL_BUTTON, SMALL_ICON, TIGHT, Extent
from game.ui.page import Sea
from game.ui.panels import Paper
from game.ui.pictures import Icon
from game.ui.shapes import draw_rule
from game.ui.text import Text
from game.ui.tones import Ground, Tone
from game.ui.widget import Widget

_DIE = 23
_LINE_HEIGHT = 34
_DIAL_PADDING = 16
_FOOTER_MARGIN = 16


class EditorPage(Sea):
    """The editor's root widget, which sets the Tab order by sorting all its controls by ``order``.

    On other pages, ``order`` only sorts a widget among its siblings.
    """

    def walk(self) -> Iterator[Widget]:
        return iter(sorted(super().walk(), key=lambda each: each.order if isinstance(each, Control) else 0))


class OverFooter(Widget):
    """A layout that shows a dialog's card, with the footer of key prompts along the bottom of the window.

    The footer is left out if the card leaves no room for it.
    """

    card: Widget

    def attach(self, inputs: InputState, ground: Ground) -> None:
        self._children = [self.card, Footer()]
        super().attach(inputs, ground)

    def children(self) -> Sequence[Widget]:
        return self._children

    def content_height(self, width: float) -> float:
        return self.card.needed_height(width)

    def arrange(self) -> None:
        area = self.area
        self.card.place(area)
        if area.h - self.card.needed_height(area.w) < 2 * (LINK + _FOOTER_MARGIN):
            self._children = [self.card]
        else:
            self._children[1].place(area.move_to(h=LINK, bottom=area.bottom - _FOOTER_MARGIN))


class Dial(Chooser):
    """A `Chooser` for one setting of the editor, which can shrink in height so that all the settings fit."""

    height: Extent | None = field(default=FILL, kw_only=True)

    def content_height(self, width: float) -> float:
        return _LINE_HEIGHT + self.spacing(_DIAL_PADDING)


class _Line(Row):
    """A row of text on the editor's sheet, which may be shaded or have a thin line under it."""

    gap: float = field(default=TIGHT, kw_only=True)
    is_ruled: bool = field(default=True, kw_only=True)
    is_shaded: bool = field(default=False, kw_only=True)

    def paint(self, canvas: Canvas) -> None:
        if self.is_shaded:
            canvas.panel(self.area, faded(canvas.theme.ink, 0.07), SHARP)
        if self.is_ruled:
            draw_rule(canvas, self.area.move(0, self.area.h - 1), canvas.theme.rule)


class _PressableLine(Pressable):
    """A line of the sheet that can be pressed, and lights up under the pointer."""

    line: Widget

    def children(self) -> Sequence[Widget]:
        return [self.line]

    def content_height(self, width: float) -> float:
        return _LINE_HEIGHT

    def arrange(self) -> None:
        self.line.place(self.area)

    def paint(self, canvas: Canvas) -> None:
        if self.state is not ControlState.RESTING:
            canvas.panel(self.area, faded(canvas.theme.gold, 0.36), SHARP)


class _ThickDivider(Widget):
    """The thick divider that is drawn under the rule set's name on the editor's sheet."""

    def paint(self, canvas: Canvas) -> None:
        draw_rule(canvas, self.area.move(0, 1), canvas.theme.ink, 2)


def rules_sheet(rules: Rules, rename: Callable[[], object], edit: Callable[[Box | None], object]) -> Widget:
    """Return the editor's score sheet, which lists a rule set's name, boxes and bonuses.

    Pressing the name calls ``rename``. Pressing a box calls ``edit`` with it, and "Add a box" with None.
    """
    by_id: dict[str, Widget] = {
        UPPER_BONUS: _bonus_line(
            _("Bonus at {target}", target=" / ".join(str(step.target) for step in rules.bonus_steps)),
            " / ".join(numbers.whole(step.bonus) for step in rules.bonus_steps),
        ),
        YACHT_BONUS: _bonus_line(_("Yacht bonus"), numbers.whole(rules.yacht_bonus)),
    }
    for index, box in enumerate(rules.boxes):
        die = FlatDice([box.face], _DIE, width=_DIE) if box.face else None
        line = _line([die, *_name_and_points(box_name(box), short_pay(box))])
        by_id[box.id] = _PressableLine(f"box {index}", box_name(box), partial(edit, box), line)
    lines = [by_id[line_id] for line_id in lines_of(rules)]
    if len(rules.boxes) < MOST_BOXES:
        plus = Row([Icon(icons.plus, Tone.GOOD, width=SMALL_ICON)], width=_DIE)
        line = _line([plus, Text(_("Add a box"), STRONG, Tone.GOOD, lines=1)], is_ruled=False)
        lines.append(_PressableLine("add", _("Add a box"), partial(edit, None), line))
    for each in lines:
        each.height = FILL
        each.min_height = _LINE_HEIGHT
        each.max_height = BUTTON
    verb = Text(_("rename"), NOTE, Tone.MUTED, RIGHT, lines=1, width=FIT)
    title = _line([Text(rules_name(rules), SUBHEADING, lines=1), verb], is_ruled=False)
    head = _PressableLine("name", rules_name(rules), rename, title, height=SMALL_BUTTON)
    body = Column(lines, height=FILL)
    return Paper([head, _ThickDivider(height=SLIM), body], padding=(GAP, TIGHT + 2), height=FILL)


def _line(items: Children, is_ruled: bool = True, is_shaded: bool = False) -> Widget:
    return _Line(items, padding=(TIGHT + 2, 0), is_ruled=is_ruled, is_shaded=is_shaded)


def _name_and_points(name: str, points: str) -> list[Widget]:
    return [Text(name, BODY, lines=1), Text(points, LABEL, align=RIGHT, lines=1, width=FIT)]


def _bonus_line(name: str, points: str) -> Widget:
    line = _line(_name_and_points(name, points), is_shaded=True)
    line.spoken = named(name, points)
    line.said = Said.ASKED
    return line
