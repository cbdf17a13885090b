"""Drawing the month, and the chosen day's result beside it."""

from datetime import date
from typing import TYPE_CHECKING

from game.gfx.canvas import Canvas
from game.gfx.fonts import body, bold, heading
from game.gfx.theme import WHITE, faded
from game.gfx.units import CENTRE, Area, around
from game.play.share import DailyResult
from game.widgets import icons
from game.widgets.button import draw_focus, draw_glass, draw_paper
from game.widgets.controls import Feel
from game.widgets.marks import draw_legend, draw_marks
from game.widgets.phrase import Run, draw_phrase

if TYPE_CHECKING:
    from game.scenes.calendar.scene import CalendarScene

GRID = Area(40, 140, 728, 504)
STREAK = Area(812, 36, 428, 72)
CARD = Area(812, 132, 428, 420)
WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def draw_calendar(canvas: Canvas, scene: "CalendarScene") -> None:
    theme, day = canvas.theme, scene.day
    canvas.text(f"{day:%B %Y}", (561, 56), heading(24), theme.text, CENTRE, 184)
    for index, name in enumerate(WEEKDAYS):
        canvas.text(name, (GRID.x + (index + 0.5) * GRID.w / 7 - 4, 118), body(17), theme.muted, CENTRE)
    for each, cell in scene.cells.items():
        _draw_day(canvas, scene, each, cell)
    if not (scene.shows_focus and scene.focus == "days"):
        draw_focus(canvas, scene.cells[day], theme.gold)
    draw_glass(canvas, STREAK)
    runs = [Run(str(scene.streak.current), heading(32), theme.gold), Run("day streak", bold(18), theme.text)]
    draw_phrase(canvas, [*runs, Run(f"· best {scene.streak.best}", body(18), theme.muted)], STREAK.center)
    draw_paper(canvas, CARD)
    canvas.text(f"{day:%A} {day.day} {day:%B}", (CARD.centerx, CARD.y + 46), heading(27), theme.ink, CENTRE)
    if scene.result:
        _draw_result(canvas, scene.result)
    else:
        _draw_unplayed(canvas, begun=str(day) in scene.waiting, today=day == scene.today)


def _draw_day(canvas: Canvas, scene: "CalendarScene", day: date, cell: Area) -> None:
    theme, result = canvas.theme, scene.results.get(str(day))
    fill, ink, text = theme.panel, theme.text, "Resume" * (str(day) in scene.waiting)
    if result:
        fill, ink, text = theme.paper, theme.ink, str(result.total)
    elif day == scene.today:
        fill, ink, text = theme.gold, theme.on_gold, text or "Play"
    elif day > scene.today:
        fill, ink = faded(theme.panel, 0.3), theme.outline
    canvas.panel(cell, fill, 14)
    canvas.ring(cell, faded(theme.outline, 0.3 if day > scene.today or result else 1), 14)
    if scene.feel(str(day)) is not Feel.RESTING:
        canvas.panel(cell, faded(theme.gold if result else WHITE, 0.22), 14)
    canvas.text(str(day.day), (cell.x + 11, cell.y + 17), heading(16), ink)
    canvas.text(text, cell.move(0, 7).center, heading(30 if result else 22), ink, CENTRE, cell.w - 12)
    if result and result.par is not None and result.total >= result.par:
        canvas.art(icons.star, around((cell.right - 17, cell.y + 17), 15, 15), ink)


def _draw_result(canvas: Canvas, result: DailyResult) -> None:
    ink, soft, x, top = canvas.theme.ink, canvas.theme.ink_soft, CARD.centerx, CARD.y
    canvas.text(str(result.total), (x, top + 142), heading(116), ink, CENTRE)
    width = canvas.text(result.against_par.capitalize(), (x, top + 228), bold(21), ink, CENTRE)
    if result.total >= result.par:
        canvas.art(icons.star, around((x - width / 2 - 17, top + 228), 18, 18), ink)
    canvas.text(f"Perfect play scores {result.par} on these dice.", (x, top + 260), body(17), soft, CENTRE)
    draw_marks(canvas, result.marks, (x, top + 308), 25)
    draw_legend(canvas, (x, top + 348), soft)
    canvas.text("Hints used" if result.hinted else "No hints", (x, top + 388), body(16), soft, CENTRE)


def _draw_unplayed(canvas: Canvas, begun: bool, today: bool) -> None:
    theme, x, top = canvas.theme, CARD.centerx, CARD.y
    canvas.panel(around((x, top + 184), 192, 192), theme.sky_glow, 96)
    canvas.art(icons.boat, around((x, top + 174), 120, 130))
    canvas.text("In progress" if begun else "Not played yet", (x, top + 322), heading(26), theme.ink, CENTRE)
    note = (
        "Finish it to add a day to your streak." if today else "A past day neither mends nor breaks a streak."
    )
    canvas.text(note, (x, top + 362), body(17), theme.ink_soft, CENTRE, CARD.w - 40)
