"""The score sheet at a port, with progress toward the goal at the top, and the list of charms below it."""

from dataclasses import field

from engine import Box, Rules
from engine.charms_json import MOST_CHARMS
from game.board.score_sheet import ScoreSheet
from game.board.sheet import SEA_GLASS, SheetView, draw_points, draw_preview
from game.board.sheet_layout import SheetLayout, sheet_width
from game.features.voyage.model.build import VoyageCharm
from game.features.voyage.model.stage import Stage
from game.features.voyage.text.finds import line_of, name_and_effect, name_of
from game.features.voyage.text.port import to_go
from game.features.voyage.widgets.counting import Breakdown
from game.features.voyage.widgets.pictures import draw_thing, draw_times
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.styles import BODY, HEADING, HEADLINE, LABEL, NOTE, SMALL_LABEL, SUBHEADING, TAG
from game.platform.drawing.theme import WHITE, Colour, faded, mix
from game.platform.drawing.units import CENTRE, LEFT, RIGHT, Area, Viewport
from game.platform.language import _
from game.platform.language.numbers import chance
from game.session.house_rules import pattern_of
from game.session.text import rule_words
from game.session.text.names import box_name
from game.session.text.spoken_play import sheet_lines
from game.ui.layout import (
    FILL,
    GAP,
    ROUND,
    SHARP,
    SLIM,
    SMALL_ICON,
    TAG_HEIGHT,
    TIGHT,
    Extent,
    Share,
    centred,
    columns,
    even_rows,
    inset,
    lines,
    right_of,
    rows,
)
from game.ui.shapes import draw_bar, draw_ink_focus, draw_paper, draw_pill, draw_rule
from game.ui.text import text_height
from game.ui.widget import Widget

_MOST_OF_SCREEN = 0.46
"""The largest share of the screen's width that the sheet takes."""
_HEAD = 106
_ROW = 56
_FOOT = 40
_BAR = 18
_CHANCE_WIDTH = 130
_LOW_CHANCE = 0.25
_TOTAL = HEADLINE._replace(size=58, raised=False)
_CHIP = 50
_TALLEST_CHIP = 64
_LOWEST_OUTLINE = 46
_CHIP_GAP = 6
_MEDAL = 46


def goal_sheet_width(viewport: Viewport) -> float:
    return min(sheet_width(1), viewport.width * _MOST_OF_SCREEN)


class GoalLayout(SheetLayout):
    """The rectangles of a port's sheet: a tall header for the goal, a row for each box, and a footer."""

    def __init__(self, rules: Rules, area: Area) -> None:
        super().__init__(rules, 1, area, is_snug=area.w < sheet_width(1))
        self.area = area
        self.head, body, self.foot = rows(
            inset(area, TIGHT if self.is_snug else 2 * TIGHT, SLIM), _HEAD, FILL, _FOOT
        )
        self.rows = dict(zip(self.rows, even_rows(body, len(self.rows)), strict=True))


class GoalSheet(ScoreSheet, kw_only=True):
    """The score sheet of a port, which shows the total against the goal, and each box with its rule."""

    stage: Stage
    chance: float | None
    """The chance of the goal, or None while it is being worked out."""
    breakdown: Breakdown
    is_decided: bool
    height: Extent | None = Share(3)

    def content_width(self) -> float:
        return goal_sheet_width(self.viewport)

    def content_height(self, width: float) -> float:
        return _HEAD + _ROW * len(self.stage.game.rules.boxes) + _FOOT + 2 * SLIM

    def lay_out(self) -> SheetLayout:
        return GoalLayout(self.stage.game.rules, self.area)

    def words(self) -> list[str]:
        return [
            *sheet_lines(self.view.players, self.view.sheets),
            *map(name_and_effect, self.stage.build.lines),
        ]

    def paint_back(self, canvas: Canvas) -> None:
        canvas.group(_draw_blank, self.layout)

    def paint(self, canvas: Canvas) -> None:
        view = self.pointed_view(canvas.time)
        goal = self.stage.goal
        sheet = view.sheets[0]
        needed = "" if self.is_decided else to_go(goal - sheet.total, sheet.turns_left)
        canvas.group(_draw_goal, self.layout.head, goal, view.totals[0], self.chance, self.breakdown.gain)
        canvas.group(_draw_boxes, self.layout, view._replace(totals=()))
        canvas.group(_draw_foot, self.layout.foot, self.breakdown.formula, needed)


class CharmList(Widget):
    """The list under a port's sheet, with a tile for each charm: picture, name and effect.

    If there is room, empty outlines show how many more charms the player can hold.
    """

    stage: Stage
    lit: frozenset[str]
    """The ids of the charms that are at work."""
    height: Extent | None = field(default=FILL, kw_only=True)
    max_height: float = field(default=MOST_CHARMS * _TALLEST_CHIP, kw_only=True)

    def content_height(self, width: float) -> float:
        room = width - _MEDAL - 3 * TIGHT
        charms = self.stage.build.charms
        heights = [text_height(line_of(charm), NOTE, room, self.viewport, 2) for charm in charms]
        chip = max(_CHIP, SMALL_LABEL.size + max(heights, default=0) + TIGHT)
        return max(0, len(heights) * (chip + _CHIP_GAP) - _CHIP_GAP)

    def paint(self, canvas: Canvas) -> None:
        charms = self.stage.build.charms
        count = max(len(charms), min(MOST_CHARMS, int((self.area.h + _CHIP_GAP) / _LOWEST_OUTLINE)))
        height = min(_TALLEST_CHIP, (self.area.h + _CHIP_GAP) / max(1, count) - _CHIP_GAP)
        places = rows(self.area, *[height] * count, gap=_CHIP_GAP)
        with canvas.spoken(lambda: map(name_and_effect, self.stage.build.charms), Said.ASKED):
            for charm, place in zip(charms, places, strict=False):
                _draw_chip(canvas, place, charm, charm.id in self.lit)
            for place in places[len(charms) :]:
                canvas.ring(place, faded(canvas.theme.muted, 0.25), ROUND)
                canvas.text(_("Room for a charm"), place, NOTE, canvas.theme.muted, CENTRE)


def _draw_blank(canvas: Canvas, layout: SheetLayout) -> None:
    draw_paper(canvas, layout.area)
    for row in (*layout.rows.values(), layout.foot):
        draw_rule(canvas, row, canvas.theme.rule)


def _draw_goal(canvas: Canvas, head: Area, goal: int, total: float, odds: float | None, gain: int) -> None:
    """Draw the sheet's header: the total against the goal, the chance of reaching it, and a progress bar.

    A paler stretch of the bar shows the points that the previewed box would add.
    """
    theme = canvas.theme
    figures, track = rows(inset(head, TIGHT).move(0, SLIM), FILL, _BAR, GAP + SLIM, gap=2)[:2]
    points, right = columns(figures, FILL, _CHANCE_WIDTH)
    taken = canvas.figure(str(round(total)), columns(points, FILL, _CHANCE_WIDTH)[0], _TOTAL, theme.ink, LEFT)
    canvas.text(_("of {goal}", goal=goal), right_of(taken, points).move(0, TIGHT), SUBHEADING, theme.ink)
    if total >= goal:
        canvas.text(_("Made!"), right, HEADING, theme.teal, RIGHT)
    else:
        figure, caption = lines(right, HEADING, TAG, gap=-SLIM)
        ink = theme.red if odds is not None and odds < _LOW_CHANCE else theme.ink
        canvas.text("…" if odds is None else chance(odds), figure, HEADING, ink, RIGHT)
        canvas.text(_("to make it"), caption, TAG, theme.ink, RIGHT)
    canvas.panel(track, faded(theme.ink, 0.14), _BAR / 2)
    if gain:
        draw_bar(canvas, track, (total + gain) / goal, mix(theme.paper, theme.teal, 0.38))
    if total >= 1:
        draw_bar(canvas, track, total / goal, theme.teal)


def _draw_boxes(canvas: Canvas, layout: SheetLayout, view: SheetView) -> None:
    """Draw each row of the sheet: the box's name and rule, and its score or what the dice would score there.

    Only a hinted box is marked as best. The highest-scoring box is not, since it is often the wrong move
    here.
    """
    theme = canvas.theme
    sheet = view.sheets[0]
    options = {each.box: each for each in sheet.options(view.dice, view.rolls_left)} if view.dice else {}
    for index, (box, points) in enumerate(zip(sheet.rules.boxes, sheet.points, strict=True)):
        row = layout.rows[box.id]
        is_best = view.gold is not None and view.gold.box == box.id
        is_hovered = view.hover == box.id
        if is_best or is_hovered:
            colour = mix(theme.gold, theme.paper, 0.3 * is_hovered) if is_best else faded(SEA_GLASS, 0.5)
            canvas.panel(inset(row, -1, 1.5), colour, SHARP)
        soft = theme.ink if is_best or is_hovered else theme.ink_soft
        tags = _draw_label(canvas, layout.label(row), box, points is not None, soft)
        if index == sheet.rules.halved_line:
            tags = right_of(draw_pill(canvas, _("halved"), tags, TAG, (theme.ink, theme.paper)), tags)
        if is_best:
            _draw_best(canvas, tags)
        elif view.teal and view.teal.box == box.id:
            draw_pill(canvas, view.teal.label, tags, TAG, (theme.teal, theme.paper))
        if points is not None:
            draw_points(canvas, layout.cell(row, 0), points, theme.ink, (0, box.id) in view.fresh)
        elif box in options:
            draw_preview(canvas, layout.cell(row, 0), options[box], is_best)
    if view.focus in layout.rows:
        draw_ink_focus(canvas, inset(layout.rows[view.focus], 0, 2))


def _draw_label(canvas: Canvas, room: Area, box: Box, is_filled: bool, soft: Colour) -> Area:
    """Draw a box's name and multiplier, with its rule below. Return the free area to their right."""
    words = rule_words.box_rule(Box.of(box.name, pattern_of(box)._replace(times=1)))
    name, rule = _name_and_note(canvas, room, LABEL.size + 1, words)
    canvas.label(words, rule, NOTE, soft)
    taken = canvas.text(box_name(box), name, LABEL, soft if is_filled else canvas.theme.ink)
    tags = right_of(taken, centred(name, name.w, TAG_HEIGHT - 2))
    return right_of(draw_times(canvas, box.times, tags, SMALL_LABEL), tags) if box.times > 1 else tags


def _name_and_note(canvas: Canvas, room: Area, name_height: float, note: str) -> list[Area]:
    """Split an area in two, for a name and a note below it. A long note gets two lines if there is room."""
    line = NOTE.tight_leading().line
    wraps = canvas.is_too_wide(canvas.measure(note, NOTE), room.w) and room.h + SLIM >= name_height + 2 * line
    return rows(room, name_height, line * (1 + wraps), align=CENTRE)


def _draw_best(canvas: Canvas, room: Area) -> None:
    star, words = columns(room, SMALL_ICON, FILL, gap=SLIM)
    canvas.art(icons.star, centred(star, SMALL_ICON), canvas.theme.ink)
    if canvas.measure(_("best"), TAG) <= words.w:
        canvas.text(_("best"), words, TAG, canvas.theme.ink)


def _draw_foot(canvas: Canvas, foot: Area, formula: str, needed: str) -> None:
    """Draw the sheet's footer: the formula of a score, or with no formula the points still needed."""
    style, ink = (SUBHEADING, canvas.theme.ink) if formula else (BODY, canvas.theme.ink_soft)
    canvas.text(formula or needed, foot, style, ink, CENTRE)


def _draw_chip(canvas: Canvas, area: Area, charm: VoyageCharm, is_lit: bool) -> None:
    theme = canvas.theme
    if is_lit:
        canvas.shadow(area, ROUND, TIGHT, faded(theme.mint, 0.6))
    canvas.panel(area, mix(theme.panel, WHITE, 0.1 * is_lit), ROUND)
    canvas.ring(area, theme.mint if is_lit else theme.outline, ROUND, 3 if is_lit else 1)
    medal, words = columns(inset(area, TIGHT), min(_MEDAL, area.h - SLIM), FILL, gap=TIGHT)
    draw_thing(canvas, charm, medal)
    name, line = _name_and_note(canvas, words, SMALL_LABEL.size, line_of(charm))
    canvas.text(name_of(charm), name, SMALL_LABEL, theme.text)
    canvas.label(line_of(charm), line, NOTE, theme.text)
