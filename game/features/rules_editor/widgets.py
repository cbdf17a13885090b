"""Where the editor's parts lie, and drawing its average and its sheet."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from engine import Rules
from engine.rules_json import MOST_BOXES
from game.board.sheet_layout import UPPER_BONUS, YACHT_BONUS, lines_of
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.dice import draw_flat_die
from game.platform.drawing.styles import BODY, LABEL, LEAD, NOTE, STRONG, SUBHEADING
from game.platform.drawing.styles import TITLE as LARGE
from game.platform.drawing.theme import faded
from game.platform.drawing.units import CENTRE, RIGHT, Area, Viewport
from game.platform.language import _, numbers
from game.platform.language.spoken import named
from game.platform.solver.requests import SolverProgress
from game.session.text.names import box_name, rules_name
from game.session.text.rule_words import short_pay
from game.ui.layout import (
    BUTTON,
    CARD,
    FILL,
    GAP,
    LARGE_BUTTON,
    LINK,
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
from game.ui.old.frame import frame_of, panes
from game.ui.old.panels import draw_glass
from game.ui.old.waiting import draw_wait
from game.ui.phrase import Run, draw_phrase
from game.ui.shapes import draw_paper, draw_rule

_SHEET_WIDTH, _AVERAGE_HEIGHT, _SMALL, _DIE, _DIALS = 460, 116, 156, 23, 6
_COMPACT_COLUMN, _COMPACT_SHEET = 560, 660


class Places:
    def __init__(self, screen: Viewport) -> None:
        """A compact screen has the average above the dials, so that it stays in view as they turn."""
        header, body, _footer = frame_of(screen)
        self.column, right = panes(
            screen, header.union(body), (FILL, _COMPACT_COLUMN), (_SHEET_WIDTH, _COMPACT_SHEET), gap=MARGIN
        )
        if screen.compact:
            head, self.average, dials, buttons = rows(
                self.column, BUTTON, _AVERAGE_HEIGHT, FILL, LARGE_BUTTON, gap=TIGHT
            )
            self.paper = centred(right, _SHEET_WIDTH + _SMALL, right.h)
        else:
            head, dials, self.average, buttons = rows(
                self.column.move_to(h=self.column.h + TIGHT),
                BUTTON,
                FILL,
                _AVERAGE_HEIGHT,
                LARGE_BUTTON,
                gap=GAP,
            )
            self.paper = right.move_to(h=right.h + MARGIN + SLIM)
        self.title, self.paste, self.delete = columns(
            centred(head, head.w, SMALL_BUTTON), FILL, _SMALL, _SMALL, gap=GAP
        )
        self.dials = even_rows(dials, _DIALS, SLIM if screen.compact else TIGHT)
        self.play, self.save, self.copy = columns(buttons, Share(2), _SMALL, Share(2), gap=GAP)
        self.figure, self.about = rows(inset(self.average, PAD, SLIM), FILL, LINK + TIGHT)
        self.progress, self.solve = columns(
            centred(self.figure, self.figure.w, SMALL_BUTTON), FILL, CARD + GAP, gap=PAD
        )


places = cache(Places)


class SheetPlaces(NamedTuple):
    paper: Area
    head: Area
    rows: dict[str, Area]
    add: Area | None

    @classmethod
    def of(cls, rules: Rules, paper: Area) -> "SheetPlaces":
        lines, room = lines_of(rules), len(rules.boxes) < MOST_BOXES
        head, body = rows(inset(paper, GAP, TIGHT + 2), SMALL_BUTTON, FILL, gap=SLIM)
        areas = rows(body, *[min(BUTTON, body.h / (len(lines) + room))] * (len(lines) + room))
        return cls(paper, head, dict(zip(lines, areas, strict=False)), areas[-1] if room else None)


def draw_average(canvas: Canvas, average: float | None, wait: SolverProgress | None, about: str) -> None:
    """With neither an average nor a wait, the player has stopped the solver."""
    theme, at = canvas.theme, places(canvas.viewport)
    draw_glass(canvas, at.average)
    canvas.label(about, at.about, BODY, theme.muted, CENTRE)
    if average is not None:
        runs = [
            Run(_("Perfect play averages"), LEAD, theme.text),
            Run(numbers.decimal(average), LARGE, theme.gold),
        ]
        draw_phrase(canvas, runs, at.figure)
    elif wait:
        draw_wait(canvas, at.progress, wait)
    else:
        canvas.text(_("The perfect average is not worked out."), at.progress, BODY, theme.text, CENTRE)


def draw_sheet(canvas: Canvas, rules: Rules, sheet: SheetPlaces, touched: Sequence[Area]) -> None:
    theme, head = canvas.theme, inset(sheet.head, TIGHT + 2)
    draw_paper(canvas, sheet.paper)
    for row in touched:
        canvas.panel(row, faded(theme.gold, 0.36), SHARP)
    verb = canvas.text(_("rename"), head, NOTE, theme.ink_soft, RIGHT)
    canvas.text(rules_name(rules), left_of(verb, head, GAP), SUBHEADING, theme.ink)
    draw_rule(canvas, sheet.head.move(0, sheet.head.h + 1), theme.ink, 2)
    for box in rules.boxes:
        _draw_line(canvas, sheet.rows[box.id], box_name(box), short_pay(box), box.face)
    bonuses = (
        (UPPER_BONUS, _("Bonus at {target}", target=rules.upper_target), rules.upper_bonus),
        (YACHT_BONUS, _("Yacht bonus"), rules.yacht_bonus),
    )
    for line, name, points in bonuses:
        if points:
            canvas.panel(sheet.rows[line], faded(theme.ink, 0.07), SHARP)
            with canvas.spoken(named(name, numbers.whole(points)), Said.ASKED):
                _draw_line(canvas, sheet.rows[line], name, numbers.whole(points))
    if sheet.add:
        plus = columns(words := inset(sheet.add, TIGHT + 2), _DIE)[0]
        canvas.art(icons.plus, centred(plus, SMALL_ICON), theme.teal)
        canvas.text(_("Add a box"), right_of(plus, words), STRONG, theme.teal)


def _draw_line(canvas: Canvas, row: Area, name: str, worth: str, face: int = 0) -> None:
    theme, words = canvas.theme, inset(row, TIGHT + 2)
    draw_rule(canvas, row.move(0, row.h - 1), theme.rule)
    if face:
        die, words = columns(words, _DIE, FILL, gap=TIGHT)
        draw_flat_die(canvas, die, face)
    canvas.text(name, left_of(canvas.text(worth, words, LABEL, theme.ink, RIGHT), words), BODY, theme.ink)
