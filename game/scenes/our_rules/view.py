"""Where the editor's parts lie, and drawing its average and its sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from engine import Rules
from engine.rules_json import MOST_BOXES
from game.gfx import icons
from game.gfx.canvas import Canvas
from game.gfx.dice import draw_flat_die
from game.gfx.styles import BODY, LABEL, LEAD, NOTE, STRONG, SUBHEADING
from game.gfx.styles import TITLE as LARGE
from game.gfx.theme import faded
from game.gfx.units import CENTRE, RIGHT, Area
from game.matches.needs import Wait
from game.text import _, numbers
from game.text.names import box_name, rules_name
from game.text.rule_words import short_pay
from game.ui.layout import (
    BODY_AREA,
    BUTTON,
    CARD,
    CHIP,
    FILL,
    GAP,
    HEADER,
    LARGE_BUTTON,
    MARGIN,
    PAD,
    SHARP,
    SLIM,
    SMALL_BUTTON,
    SMALL_ICON,
    TIGHT,
    Share,
    centred,
    columns,
    even_rows,
    inset,
    left_of,
    right_of,
    rows,
)
from game.ui.panels import draw_glass, draw_paper, draw_rule
from game.ui.phrase import Run, draw_phrase
from game.widgets.sheet_layout import UPPER_BONUS, YACHT_BONUS, lines_of
from game.widgets.waiting import draw_wait

_SHEET_WIDTH, _AVERAGE_HEIGHT, _SMALL, _DIE, _DIALS = 460, 116, 130, 23, 6
COLUMN, _RIGHT = columns(HEADER.union(BODY_AREA), FILL, _SHEET_WIDTH, gap=MARGIN)
_PAPER = _RIGHT.move_to(h=_RIGHT.h + MARGIN + SLIM)
_HEAD, _ROWS, _AVERAGE, _BUTTONS = rows(
    COLUMN.move_to(h=COLUMN.h + TIGHT), BUTTON, FILL, _AVERAGE_HEIGHT, LARGE_BUTTON, gap=GAP
)
TITLE, PASTE, DELETE = columns(centred(_HEAD, _HEAD.w, SMALL_BUTTON), FILL, _SMALL, _SMALL, gap=GAP)
DIALS = even_rows(_ROWS, _DIALS, TIGHT)
PLAY, SAVE, COPY = columns(_BUTTONS, Share(2), _SMALL, Share(2), gap=GAP)
_FIGURE, _ABOUT = rows(inset(_AVERAGE, PAD, TIGHT), FILL, CHIP)
_PROGRESS, SOLVE = columns(centred(_FIGURE, _FIGURE.w, SMALL_BUTTON), FILL, CARD + GAP, gap=PAD)


class SheetPlaces(NamedTuple):
    head: Area
    rows: dict[str, Area]
    add: Area | None

    @classmethod
    def of(cls, rules: Rules) -> "SheetPlaces":
        lines, room = lines_of(rules), len(rules.boxes) < MOST_BOXES
        head, body = rows(inset(_PAPER, GAP, TIGHT + 2), SMALL_BUTTON, FILL, gap=SLIM)
        areas = rows(body, *[min(BUTTON, body.h / (len(lines) + room))] * (len(lines) + room))
        return cls(head, dict(zip(lines, areas, strict=False)), areas[-1] if room else None)


def draw_average(canvas: Canvas, average: float | None, wait: Wait | None, about: str) -> None:
    """With neither an average nor a wait, the player has stopped the solver."""
    theme = canvas.theme
    draw_glass(canvas, _AVERAGE)
    canvas.text(about, _ABOUT, BODY, theme.muted, CENTRE)
    if average is not None:
        runs = [
            Run(_("Perfect play averages"), LEAD, theme.text),
            Run(numbers.decimal(average), LARGE, theme.gold),
        ]
        draw_phrase(canvas, runs, _FIGURE)
    elif wait:
        draw_wait(canvas, _PROGRESS, wait)
    else:
        canvas.text(_("The perfect average is not worked out."), _PROGRESS, BODY, theme.text, CENTRE)


def draw_sheet(canvas: Canvas, rules: Rules, places: SheetPlaces, touched: Sequence[Area]) -> None:
    theme, head = canvas.theme, inset(places.head, TIGHT + 2)
    draw_paper(canvas, _PAPER)
    for row in touched:
        canvas.panel(row, faded(theme.gold, 0.36), SHARP)
    verb = canvas.text(_("rename"), head, NOTE, theme.ink_soft, RIGHT)
    canvas.text(rules_name(rules), left_of(verb, head, GAP), SUBHEADING, theme.ink)
    draw_rule(canvas, places.head.move(0, places.head.h + 1), theme.ink, 2)
    for box in rules.boxes:
        _draw_line(canvas, places.rows[box.id], box_name(box), short_pay(box), box.face)
    bonuses = (
        (UPPER_BONUS, _("Bonus at {target}", target=rules.upper_target), rules.upper_bonus),
        (YACHT_BONUS, _("Yacht bonus"), rules.yacht_bonus),
    )
    for line, name, points in bonuses:
        if points:
            canvas.panel(places.rows[line], faded(theme.ink, 0.07), SHARP)
            _draw_line(canvas, places.rows[line], name, numbers.whole(points))
    if places.add:
        plus = columns(words := inset(places.add, TIGHT + 2), _DIE)[0]
        canvas.art(icons.plus, centred(plus, SMALL_ICON), theme.teal)
        canvas.text(_("Add a box"), right_of(plus, words), STRONG, theme.teal)


def _draw_line(canvas: Canvas, row: Area, name: str, worth: str, face: int = 0) -> None:
    theme, words = canvas.theme, inset(row, TIGHT + 2)
    draw_rule(canvas, row.move(0, row.h - 1), theme.rule)
    if face:
        die, words = columns(words, _DIE, FILL, gap=TIGHT)
        draw_flat_die(canvas, die, face)
    canvas.text(name, left_of(canvas.text(worth, words, LABEL, theme.ink, RIGHT), words), BODY, theme.ink)
