"""Drawing a port's sheet: the goal and its bar, the boxes, the sum of a score, and the charms."""

from typing import NamedTuple

from engine import Box, Charm, Option
from game.board.sheet import SEA_GLASS, SheetView, draw_points, draw_preview
from game.board.tray import Tray
from game.features.voyage.text.voyage import chance
from game.features.voyage.widgets.counting import DieTag
from game.features.voyage.widgets.pictures import draw_charm, draw_times
from game.features.voyage.widgets.port_layout import PortLayout
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.dice import draw_flat_die
from game.platform.drawing.styles import BODY, HEADING, HEADLINE, LABEL, NOTE, SMALL_LABEL, SUBHEADING, TAG
from game.platform.drawing.theme import WHITE, Colour, faded, mix
from game.platform.drawing.units import CENTRE, LEFT, RIGHT, Area, around
from game.platform.language import _
from game.session.house_rules import pattern_of
from game.session.text import rule_words
from game.session.text.charms import charm_line, charm_name
from game.session.text.names import box_name
from game.ui.layout import (
    CHIP,
    FILL,
    GAP,
    ICON,
    ROUND,
    SHARP,
    SLIM,
    SMALL_ICON,
    TAG_HEIGHT,
    TIGHT,
    centred,
    columns,
    inset,
    lines,
    right_of,
    rows,
)
from game.ui.shapes import draw_bar, draw_ink_focus, draw_paper, draw_pill, draw_rule

_BAR, _CHANCE, _MEDAL, _TAG_DIE = 18, 130, 46, 30
_TOTAL = HEADLINE._replace(size=58, raised=False)


class GoalView(NamedTuple):
    goal: int
    total: float
    chance: float | None
    """It is None while it is being worked out."""
    gain: int = 0
    """What the box in question would add."""


def draw_blank(canvas: Canvas, layout: PortLayout) -> None:
    sheet, theme = layout.sheet, canvas.theme
    draw_paper(canvas, sheet.area)
    for row in (*sheet.rows.values(), sheet.foot):
        draw_rule(canvas, row, theme.rule)


def draw_goal(canvas: Canvas, head: Area, view: GoalView) -> None:
    theme = canvas.theme
    figures, track = rows(inset(head, TIGHT).move(0, SLIM), FILL, _BAR, GAP + SLIM, gap=2)[:2]
    points, odds = columns(figures, FILL, _CHANCE)
    total = canvas.figure(str(round(view.total)), columns(points, FILL, _CHANCE)[0], _TOTAL, theme.ink, LEFT)
    canvas.text(_("of {goal}", goal=view.goal), right_of(total, points).move(0, TIGHT), SUBHEADING, theme.ink)
    figure, caption = lines(odds, HEADING, TAG, gap=-SLIM)
    if view.total >= view.goal:
        canvas.text(_("Made!"), odds, HEADING, theme.teal, RIGHT)
    else:
        ink = theme.red if view.chance is not None and view.chance < 0.25 else theme.ink
        canvas.text("…" if view.chance is None else chance(view.chance), figure, HEADING, ink, RIGHT)
        canvas.text(_("to make it"), caption, TAG, theme.ink, RIGHT)
    canvas.panel(track, faded(theme.ink, 0.14), _BAR / 2)
    if view.gain:
        draw_bar(canvas, track, (view.total + view.gain) / view.goal, mix(theme.paper, theme.teal, 0.38))
    if view.total >= 1:
        draw_bar(canvas, track, view.total / view.goal, theme.teal)


def draw_boxes(canvas: Canvas, layout: PortLayout, view: SheetView) -> None:
    """The box with the most points is not pointed out, since here it can so easily lose the port."""
    sheet, theme = view.sheets[0], canvas.theme
    options = (
        {option.box: option for option in sheet.options(view.dice, view.rolls_left)} if view.dice else {}
    )
    for index, (box, points) in enumerate(zip(sheet.rules.boxes, sheet.points, strict=True)):
        row, is_best = layout.sheet.rows[box.id], view.gold is not None and view.gold.box == box.id
        band, cell = inset(row, -1, 1.5), layout.sheet.cell(row, 0)
        if is_best:
            canvas.panel(band, mix(theme.gold, theme.paper, 0.3 * (view.hover == box.id)), SHARP)
        elif box.id == view.hover:
            canvas.panel(band, faded(SEA_GLASS, 0.5), SHARP)
        soft = theme.ink if is_best or box.id == view.hover else theme.ink_soft
        tags = _draw_label(canvas, layout.sheet.label(row), box, points is not None, soft)
        if index == sheet.rules.halved_line:
            tags = right_of(draw_pill(canvas, _("halved"), tags, TAG, (theme.ink, theme.paper)), tags)
        if is_best:
            _draw_best(canvas, tags)
        _draw_cell(canvas, cell, points, options.get(box), is_best, (0, box.id) in view.fresh)
    if view.focus in layout.sheet.rows:
        draw_ink_focus(canvas, inset(layout.sheet.rows[view.focus], 0, 2))


def _draw_label(canvas: Canvas, room: Area, box: Box, is_filled: bool, soft: Colour) -> Area:
    """Return the room that is left beside the name."""
    theme, words = canvas.theme, rule_words.box_rule(Box.of(box.name, pattern_of(box)._replace(times=1)))
    is_long = canvas.is_too_wide(canvas.measure(words, NOTE), room.w)
    name, rule = rows(
        room, LABEL.size + 2 * (not is_long), NOTE.close_set().line * (1 + is_long), align=CENTRE
    )
    canvas.label(words, rule, NOTE, soft)
    taken = canvas.text(box_name(box), name, LABEL, soft if is_filled else theme.ink)
    tags = right_of(taken, centred(name, name.w, TAG_HEIGHT - 2))
    return right_of(draw_times(canvas, box.times, tags, SMALL_LABEL), tags) if box.times > 1 else tags


def _draw_best(canvas: Canvas, room: Area) -> None:
    star, words = columns(room, SMALL_ICON, FILL, gap=SLIM)
    canvas.art(icons.star, centred(star, SMALL_ICON), canvas.theme.ink)
    if canvas.measure(_("best"), TAG) <= words.w:
        canvas.text(_("best"), words, TAG, canvas.theme.ink)


def _draw_cell(
    canvas: Canvas, cell: Area, points: int | None, option: Option | None, is_best: bool, is_fresh: bool
) -> None:
    if points is not None:
        draw_points(canvas, cell, points, canvas.theme.ink, is_fresh)
    elif option:
        draw_preview(canvas, cell, option, is_best)


def draw_sum(canvas: Canvas, foot: Area, formula: str, to_go: str) -> None:
    style, ink = (SUBHEADING, canvas.theme.ink) if formula else (BODY, canvas.theme.ink_soft)
    canvas.text(formula or to_go, foot, style, ink, CENTRE)


def draw_charms(canvas: Canvas, layout: PortLayout, charms: tuple[Charm, ...], lit: frozenset[str]) -> None:
    for index, area in enumerate(layout.charms):
        if index < len(charms):
            draw_charm_chip(canvas, area, charms[index], charms[index].id in lit)
        else:
            canvas.ring(area, faded(canvas.theme.muted, 0.25), ROUND)
            canvas.text(_("Room for a charm"), area, NOTE, canvas.theme.muted, CENTRE)


def draw_charm_chip(canvas: Canvas, area: Area, charm: Charm, is_lit: bool) -> None:
    theme = canvas.theme
    if is_lit:
        canvas.shadow(area, ROUND, TIGHT, faded(theme.mint, 0.6))
    canvas.panel(area, mix(theme.panel, WHITE, 0.1 * is_lit), ROUND)
    canvas.ring(area, theme.mint if is_lit else theme.outline, ROUND, 3 if is_lit else 1)
    medal, words = columns(inset(area, TIGHT), min(_MEDAL, area.h - SLIM), FILL, gap=TIGHT)
    draw_charm(canvas, charm, medal)
    is_long = canvas.is_too_wide(canvas.measure(charm_line(charm), NOTE), words.w)
    name, line = rows(words, SMALL_LABEL.size, NOTE.close_set().line * (1 + is_long), align=CENTRE)
    canvas.text(charm_name(charm), name, SMALL_LABEL, theme.text)
    canvas.label(charm_line(charm), line, NOTE, theme.text)


def draw_die_tags(canvas: Canvas, tray: Tray, tags: tuple[DieTag, ...]) -> None:
    """They sit on the dice's upper edges, clear of the pips."""
    theme, aside, above = (
        canvas.theme,
        tray.size * 0.3,
        tray.size * 0.46 + (TIGHT if tray.is_shallow else ICON + SLIM),
    )
    for place, (counts_as, adds) in enumerate(tags, 1):
        x, y = tray.centre(place, canvas.time)
        if counts_as is not None:
            badge = around((x - aside, y - above), _TAG_DIE + GAP, _TAG_DIE + GAP)
            canvas.panel(badge, theme.mint if counts_as else theme.red, ROUND if counts_as else badge.h / 2)
            if counts_as:
                draw_flat_die(canvas, centred(badge, _TAG_DIE), counts_as)
            else:
                canvas.art(icons.cross, centred(badge, ICON + SLIM), theme.paper)
        if adds:
            room = around((x + aside, y - above), tray.size, CHIP + SLIM)
            draw_pill(canvas, adds, room, LABEL, (theme.mint, icons.NAVY), CENTRE, floating=True)
