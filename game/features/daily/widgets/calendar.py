"""Drawing the month, and the chosen day's result beside it."""

from calendar import monthrange
from collections.abc import Collection, Mapping, Sequence
from datetime import date
from functools import cache
from typing import NamedTuple

from engine import Player
from game.board.badge import draw_scores_of
from game.board.marks import draw_legend, draw_marks
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.styles import BODY, HEADING, LABEL, NOTE, POSTER, SMALL_LABEL, STRONG, SUBHEADING
from game.platform.drawing.theme import WHITE, faded
from game.platform.drawing.units import CENTRE, RIGHT, Area, Viewport
from game.platform.language import _, ngettext, notes
from game.platform.language.dates import month_and_year, place_in_week, short_weekdays, weekday_and_date
from game.platform.language.spoken import named
from game.session.dailies import DailyResult, Streak
from game.session.results import Result
from game.session.text import charts
from game.session.text.dailies import against_par, hints_used
from game.session.text.standings import who_has_played
from game.ui.layout import (
    CHIP,
    FILL,
    GAP,
    ICON,
    LARGE_BUTTON,
    LINK,
    PAD,
    ROUND,
    SLIM,
    SMALL_BUTTON,
    TIGHT,
    WIDE,
    centred,
    columns,
    even_columns,
    even_rows,
    inset,
    rows,
)
from game.ui.old.frame import frame_of, grid, panes
from game.ui.old.panels import draw_glass
from game.ui.phrase import Run, draw_phrase
from game.ui.shapes import draw_focus, draw_paper

_SIDE, _TURNER, _MONTH, _STREAK_HEIGHT, _TALLEST_DAY, _MOON = 428, 104, 220, 78, 92, 192
_FOOT = 138

_COMPACT_MONTH, _COMPACT_SIDE = 414, 616


class Places:
    def __init__(self, screen: Viewport) -> None:
        header, body, _footer = frame_of(screen)
        left, right = panes(
            screen,
            header.union(body),
            (FILL, _COMPACT_MONTH),
            (_SIDE, _COMPACT_SIDE),
            gap=SMALL_BUTTON + SLIM,
        )
        head, self.weekdays, self.grid = rows(
            left, header.h, LINK if screen.compact else SMALL_BUTTON + TIGHT, FILL
        )
        self.title, self.earlier, self.month_name, self.later = columns(
            centred(head, head.w, SMALL_BUTTON), FILL, _TURNER, _MONTH, _TURNER, gap=TIGHT
        )
        if screen.compact:
            self.buttons, self.card, self.streak = rows(right, LARGE_BUTTON, FILL, _STREAK_HEIGHT, gap=GAP)
        else:
            self.streak, self.card, self.buttons = rows(
                right, _STREAK_HEIGHT, FILL, LARGE_BUTTON, gap=PAD + 2
            )
        self.bottom = right.bottom


places = cache(Places)


class Month(NamedTuple):
    cells: Mapping[date, Area]
    today: date
    results: Mapping[str, Result]
    begun: Collection[str]
    """Like the results, by the date as text."""


class Day(NamedTuple):
    day: date
    result: DailyResult | None
    begun: bool
    counts_for_streak: bool
    others: tuple[tuple[Player, int], ...]
    """The scores of the rest of the household, which show only beside one's own."""


def cells_of(day: date, area: Area) -> dict[date, Area]:
    """Lay out the month that a day is in."""
    offset, length = place_in_week(day.replace(day=1)), monthrange(day.year, day.month)[1]
    weeks = -(-(offset + length) // 7)
    cells = grid(area, 7, offset + length, min(_TALLEST_DAY, area.h / weeks - TIGHT), gap=TIGHT)
    return {day.replace(day=number + 1): cells[offset + number] for number in range(length)}


def draw_month(canvas: Canvas, month: Month, touched: Collection[date], marked: date | None) -> None:
    with canvas.unspoken():
        _draw_month(canvas, month, touched, marked)


def _draw_month(canvas: Canvas, month: Month, touched: Collection[date], marked: date | None) -> None:
    theme, at = canvas.theme, places(canvas.viewport)
    canvas.text(month_and_year(min(month.cells)), at.month_name, SUBHEADING, theme.text, CENTRE)
    for name, area in zip(short_weekdays(), even_columns(at.weekdays.move(0, SLIM), 7, TIGHT), strict=True):
        canvas.text(name, area, BODY, theme.muted, CENTRE)
    for day, cell in month.cells.items():
        _draw_cell(canvas, month, day, cell, day in touched)
    if marked:
        draw_focus(canvas, month.cells[marked], theme.gold)


def _draw_cell(canvas: Canvas, month: Month, day: date, cell: Area, touched: bool) -> None:
    theme, result, future = canvas.theme, month.results.get(str(day)), day > month.today
    fill, ink, text = theme.panel, theme.text, _("Resume") if str(day) in month.begun else ""
    if result:
        fill, ink, text = theme.paper, theme.ink, str(result.total)
    elif day == month.today:
        fill, ink, text = theme.gold, theme.on_gold, text or _("Play")
    elif future:
        fill, ink = faded(theme.panel, 0.3), theme.outline
    canvas.panel(cell, fill, ROUND)
    canvas.ring(cell, faded(theme.outline, 0.3 if future or result else 1), ROUND)
    if touched:
        canvas.panel(cell, faded(theme.gold if result else WHITE, 0.22), ROUND)
    (corner,) = rows(inset(cell, TIGHT + 2), min(LINK, cell.h / 2))
    canvas.text(str(day.day), corner, SMALL_LABEL, ink)
    words = inset(cell, SLIM).move(0, TIGHT + 2)
    canvas.text(
        text,
        words,
        (HEADING if cell.h > LARGE_BUTTON else SUBHEADING) if result else SMALL_LABEL,
        ink,
        CENTRE,
    )
    if result and result.par is not None and result.total >= result.par:
        canvas.art(icons.star, centred(columns(corner, GAP, align=RIGHT)[0], GAP + 1), ink)


def draw_day(canvas: Canvas, chosen: Day, streak: Streak) -> None:
    theme, at = canvas.theme, places(canvas.viewport)
    draw_glass(canvas, at.streak)
    runs = [
        Run(str(streak.current), HEADING, theme.gold),
        Run(ngettext("day streak", "day streak", streak.current), STRONG, theme.text),
        Run(_("· best {days}", days=streak.best), BODY, theme.muted),
    ]
    with canvas.spoken(
        notes(named(_("daily streak"), streak.current), named(_("best streak"), streak.best)), Said.ONCE
    ):
        draw_phrase(canvas, runs, inset(at.streak, PAD))
    draw_paper(canvas, at.card)
    head, body = rows(inset(at.card, PAD, GAP), LARGE_BUTTON, FILL)
    with canvas.unspoken():  # the day that has the focus says it
        canvas.text(weekday_and_date(chosen.day), head, SUBHEADING, theme.ink, CENTRE)
    if chosen.result:
        _draw_result(canvas, body, chosen.result, chosen.others)
    else:
        _draw_unplayed(canvas, body, chosen)


def _draw_result(
    canvas: Canvas, area: Area, result: DailyResult, others: Sequence[tuple[Player, int]]
) -> None:
    ink, soft = canvas.theme.ink, canvas.theme.ink_soft
    total, lead, par, foot = rows(area, FILL, LINK, LINK + TIGHT, _FOOT)
    if others:
        marks, hints, scores = rows(foot, LINK, CHIP - SLIM, FILL)
        cells = [cell for row in even_rows(scores, 2) for cell in even_columns(row, 2, WIDE)]
        draw_scores_of(canvas, cells, others, ink)
    else:
        marks, legend, hints = rows(foot, LARGE_BUTTON, CHIP, FILL)
        draw_legend(canvas, legend, soft)
    with canvas.spoken(ngettext("{count} point", "{count} points", result.total)):
        canvas.text(str(result.total), total, POSTER, ink, CENTRE)
    taken = canvas.text(against_par(result), inset(lead, CHIP), LABEL.for_names(), ink, CENTRE)
    if result.total >= result.par:
        canvas.art(icons.star, centred(taken, ICON).move_to(right=taken.left - TIGHT), ink)
    canvas.label(_("Perfect play scores {par} on these dice.", par=result.par), par, BODY, soft, CENTRE)
    draw_marks(canvas, result.marks, centred(marks, marks.w, PAD + 3))
    canvas.tell(lambda: charts.marks(result.marks), Said.ASKED)
    canvas.text(hints_used(result.hinted), hints, NOTE, soft, CENTRE)


def _draw_unplayed(canvas: Canvas, area: Area, chosen: Day) -> None:
    theme, (picture, state, note, others) = canvas.theme, rows(area, FILL, SMALL_BUTTON, SMALL_BUTTON, CHIP)
    canvas.panel(centred(picture, _MOON), theme.sky_glow, _MOON / 2)
    canvas.art(icons.boat, centred(picture, _MOON * 0.625, _MOON * 0.675).move(0, -TIGHT))
    canvas.text(
        _("In progress") if chosen.begun else _("Not played yet"), state, SUBHEADING, theme.ink, CENTRE
    )
    if chosen.others:
        canvas.text(
            who_has_played([player for player, _total in chosen.others]), others, BODY, theme.teal, CENTRE
        )
    if chosen.counts_for_streak:
        canvas.label(_("Finish it to add a day to your streak."), note, BODY, theme.ink_soft, CENTRE)
    else:
        canvas.label(_("A past day neither mends nor breaks a streak."), note, BODY, theme.ink_soft, CENTRE)
