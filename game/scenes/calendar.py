"""Past dailies: a month at a time, with the chosen day's result beside it."""

from calendar import monthrange
from datetime import date, timedelta
from functools import partial
from typing import TYPE_CHECKING

from game.actions import Command, Press
from game.audio import Sound
from game.gfx.canvas import Canvas
from game.gfx.fonts import body, bold, heading
from game.gfx.theme import WHITE, faded
from game.gfx.units import CENTRE, Area, around, columns
from game.play.match import FIRST_DAY
from game.play.share import DailyResult
from game.scenes.scene import Scene
from game.scenes.share import ShareDialog
from game.widgets import icons
from game.widgets.button import draw_focus, draw_glass, draw_paper
from game.widgets.controls import Control, Feel, Look
from game.widgets.footer import Prompt
from game.widgets.marks import draw_legend, draw_marks
from game.widgets.phrase import Run, draw_phrase

if TYPE_CHECKING:
    from game.app import App

GRID = Area(40, 140, 728, 504)
CARD = Area(812, 132, 428, 420)
BUTTONS = Area(812, 576, 428, 68)
WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


class CalendarScene(Scene):
    title = "Past dailies"
    footer_centre = GRID.centerx

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.day, self.focus = app.clock().date(), "days"

    def enter(self) -> None:
        store = self.app.store
        self._today = self.app.clock().date()
        self._waiting, self._streak = store.games.days_waiting(), store.stats.streak(self._today)
        self._choose(self.day)

    def _choose(self, day: date) -> None:
        self.day = day = min(max(day, FIRST_DAY), self._today)
        offset, length = monthrange(day.year, day.month)
        days = [day.replace(day=number + 1) for number in range(length)]
        width, height = GRID.w / 7, min(100, GRID.h / ((offset + length + 6) // 7))
        self._cells = {
            day: Area(GRID.x + slot % 7 * width, GRID.y + slot // 7 * height, width - 8, height - 8)
            for slot, day in enumerate(days, offset)
        }
        self._results = self.app.store.stats.dailies(days[0], days[-1])
        self._record = self.app.store.games.daily(day)
        self._result = DailyResult.of(self._record) if self._record else None

    def controls(self) -> list[Control]:
        go, record, result = self.app.go, self._record, self._result
        controls = [
            Control(str(day), cell, partial(self._click, day), look=Look.OWN, focusable=False)
            for day, cell in self._cells.items()
            if day <= self._today
        ]
        controls.append(Control("days", self._cells[self.day], self._open, look=Look.OWN))
        if record and result:
            share, review = columns(BUTTONS, 2, 16)
            controls += [
                Control(
                    "share",
                    share,
                    lambda: go.open(ShareDialog(self.app, result)),
                    "Share",
                    Command.SHARE,
                    Look.GOLD,
                ),
                Control("review", review, lambda: go.review(record), "Review", Command.REVIEW),
            ]
        else:
            label = "Continue" if str(self.day) in self._waiting else "Play"
            controls.append(Control("play", BUTTONS, self._open, label, Command.CONFIRM, Look.GOLD))
        for by, x, command, limit in (
            (-1, 398, Command.PAGE_BACK, FIRST_DAY),
            (1, 686, Command.PAGE_ON, self._today),
        ):
            turn = partial(self._turn_month, by)
            arrow = "" if self.app.input.cap(command) else "Last" if by < 0 else "Next"
            controls.append(
                Control(
                    f"month {by}",
                    Area(x, 36, 74, 44),
                    turn,
                    arrow,
                    command,
                    enabled=limit not in self._cells,
                    focusable=False,
                )
            )
        return controls

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.UP, "choose a day"), Prompt(Command.PRESS, "open"), self.back_prompt()]

    def press(self, press: Press) -> None:
        if press.direction and self.focus == "days":
            self._choose(self.day + timedelta(press.direction[0] + 7 * press.direction[1]))
            self.app.audio.play(Sound.TICK)
        else:
            super().press(press)

    def _click(self, day: date) -> None:
        self.focus = "days"
        self._choose(day)

    def _open(self) -> None:
        self.app.go.daily(self.day)

    def _turn_month(self, by: int) -> None:
        year, month = divmod(self.day.year * 12 + self.day.month - 1 + by, 12)
        self._click(date(year, month + 1, min(self.day.day, monthrange(year, month + 1)[1])))

    def paint(self, canvas: Canvas) -> None:
        if self.app.clock().date() != self._today:
            self.enter()
        theme = canvas.theme
        canvas.text(f"{self.day:%B %Y}", (579, 56), heading(24), theme.text, CENTRE, 200)
        for index, name in enumerate(WEEKDAYS):
            canvas.text(name, (GRID.x + (index + 0.5) * GRID.w / 7 - 4, 118), body(17), theme.muted, CENTRE)
        for day, cell in self._cells.items():
            self._paint_day(canvas, day, cell)
        if not (self.shows_focus and self.focus == "days"):
            draw_focus(canvas, self._cells[self.day], theme.gold)
        strip = Area(CARD.x, 36, CARD.w, 72)
        draw_glass(canvas, strip)
        current, best = self._streak
        runs = [Run(str(current), heading(32), theme.gold), Run("day streak", bold(18), theme.text)]
        draw_phrase(canvas, [*runs, Run(f"· best {best}", body(18), theme.muted)], strip.center)
        self._paint_card(canvas)

    def _paint_day(self, canvas: Canvas, day: date, cell: Area) -> None:
        theme, result = canvas.theme, self._results.get(str(day))
        fill, ink, text = theme.panel, theme.text, "Resume" * (str(day) in self._waiting)
        if result:
            fill, ink, text = theme.paper, theme.ink, str(result.total)
        elif day == self._today:
            fill, ink, text = theme.gold, theme.on_gold, text or "Play"
        elif day > self._today:
            fill, ink = faded(theme.panel, 0.3), theme.outline
        canvas.panel(cell, fill, 14)
        canvas.ring(cell, faded(theme.outline, 0.3 if day > self._today or result else 1), 14)
        if self.feel(str(day)) is not Feel.RESTING:
            canvas.panel(cell, faded(theme.gold if result else WHITE, 0.22), 14)
        canvas.text(str(day.day), (cell.x + 11, cell.y + 17), heading(16), ink)
        canvas.text(
            text, (cell.centerx, cell.centery + 7), heading(30 if result else 23), ink, CENTRE, cell.w - 12
        )
        if result and result.par is not None and result.total >= result.par:
            canvas.art(icons.star, around((cell.right - 17, cell.y + 17), 15, 15), ink)

    def _paint_card(self, canvas: Canvas) -> None:
        theme, x, result, day = canvas.theme, CARD.centerx, self._result, self.day
        draw_paper(canvas, CARD)
        canvas.text(
            f"{day:%A} {day.day} {day:%B}", (x, CARD.y + 46), heading(27), theme.ink, CENTRE, CARD.w - 40
        )
        if not result:
            canvas.panel(around((x, CARD.y + 168), 184, 184), theme.sky_glow, 92)
            canvas.art(icons.boat, around((x, CARD.y + 160), 120, 130))
            state = "In progress" if str(day) in self._waiting else "Not played yet"
            canvas.text(state, (x, CARD.y + 288), heading(26), theme.ink, CENTRE)
            note = (
                "Finish it to add a day to your streak."
                if day == self._today
                else "A past day neither mends nor breaks a streak."
            )
            canvas.paragraph(
                note, Area(CARD.x + 30, CARD.y + 318, CARD.w - 60, 60), body(17), theme.ink_soft, CENTRE
            )
            return
        canvas.text(str(result.total), (x, CARD.y + 142), heading(116), theme.ink, CENTRE)
        width = canvas.text(result.against_par.capitalize(), (x, CARD.y + 228), bold(21), theme.ink, CENTRE)
        if result.total >= result.par:
            canvas.art(icons.star, around((x - width / 2 - 17, CARD.y + 228), 18, 18), theme.ink)
        canvas.text(
            f"Perfect play scores {result.par} on these dice.",
            (x, CARD.y + 260),
            body(17),
            theme.ink_soft,
            CENTRE,
        )
        draw_marks(canvas, result.marks, (x, CARD.y + 308), 25)
        draw_legend(canvas, (x, CARD.y + 348), theme.ink_soft)
        canvas.text(
            "Hints used" if result.hinted else "No hints", (x, CARD.y + 388), body(16), theme.ink_soft, CENTRE
        )
