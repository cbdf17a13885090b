"""Choosing a day, a month at a time."""

from calendar import monthrange
from datetime import date, timedelta
from functools import partial
from typing import TYPE_CHECKING

from engine import YACHT
from game.actions import Command, Press
from game.audio import Sound
from game.gfx.canvas import Canvas
from game.gfx.units import Area, columns
from game.play.match import FIRST_DAY
from game.play.share import DailyResult
from game.scenes.calendar.view import GRID, draw_calendar
from game.scenes.scene import Scene
from game.scenes.share import ShareDialog
from game.widgets import icons
from game.widgets.controls import Control, Look
from game.widgets.footer import Prompt

if TYPE_CHECKING:
    from game.app import App

BUTTONS = Area(812, 576, 428, 68)
EARLIER, LATER = Area(362, 34, 100, 48), Area(660, 34, 100, 48)


class CalendarScene(Scene):
    title = "Past dailies"
    footer_centre = GRID.centerx

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.day, self.focus = app.clock().date(), "days"

    def enter(self) -> None:
        store, self.today = self.app.store, self.app.clock().date()
        self.waiting, self.streak = store.games.days_waiting(), store.stats.streak(self.today)
        self._choose(self.day)

    def _choose(self, day: date) -> None:
        self.day = day = min(max(day, FIRST_DAY), self.today)
        offset, length = monthrange(day.year, day.month)
        days = [day.replace(day=number + 1) for number in range(length)]
        width, height = GRID.w / 7, min(100, GRID.h / ((offset + length + 6) // 7))
        self.cells = {
            day: Area(GRID.x + slot % 7 * width, GRID.y + slot // 7 * height, width - 8, height - 8)
            for slot, day in enumerate(days, offset)
        }
        self.results = self.app.store.stats.dailies(days[0], days[-1])
        self._record = self.app.store.games.daily(day)
        self.result = DailyResult.of(self._record) if self._record else None

    def controls(self) -> list[Control]:
        go, record, result, unfocused = (
            self.app.go,
            self._record,
            self.result,
            partial(Control, focusable=False),
        )
        controls = [
            unfocused(str(day), cell, partial(self._click, day), look=Look.OWN)
            for day, cell in self.cells.items()
            if day <= self.today
        ]
        controls.append(Control("days", self.cells[self.day], self._open, look=Look.OWN))
        if record and result:
            left, right = columns(BUTTONS, 2, 16)
            share = partial(ShareDialog, self.app, result)
            controls.append(
                Control("share", left, lambda: go.open(share()), "Share", Command.SHARE, Look.GOLD)
            )
            controls.append(Control("review", right, lambda: go.review(record), "Review", Command.REVIEW))
        else:
            label = "Continue" if str(self.day) in self.waiting else "Play"
            controls.append(Control("play", BUTTONS, self._open, label, Command.CONFIRM, Look.GOLD))
        earlier = unfocused(
            "earlier", EARLIER, partial(self._turn, -1), "", Command.PAGE_BACK, icon=icons.left
        )
        later = unfocused("later", LATER, partial(self._turn, 1), "", Command.PAGE_ON, icon=icons.right)
        earlier.enabled, later.enabled = FIRST_DAY not in self.cells, self.today not in self.cells
        return [*controls, earlier, later]

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.UP, "choose a day"), Prompt(Command.PRESS, "open"), self.back_prompt()]

    def help(self) -> None:
        self.app.go.help(YACHT)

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

    def _turn(self, months: int) -> None:
        year, month = divmod(self.day.year * 12 + self.day.month - 1 + months, 12)
        self._click(date(year, month + 1, min(self.day.day, monthrange(year, month + 1)[1])))

    def paint(self, canvas: Canvas) -> None:
        if self.app.clock().date() != self.today:
            self.enter()
        draw_calendar(canvas, self)
