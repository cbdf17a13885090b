"""Choosing a day, a month at a time."""

from calendar import monthrange
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from functools import partial

from game.features.daily.routes import Daily, ShareDaily
from game.features.daily.widgets import calendar as view
from game.features.review.routes import Review
from game.platform.clock import Clock
from game.platform.devices.actions import Command, Press
from game.platform.devices.audio import Sound
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.units import Area
from game.platform.language import _
from game.platform.language.dates import weekday_and_date
from game.session.analysis import analysis_of
from game.session.dailies import FIRST_DAY, is_on_time
from game.session.modes import DAILY
from game.session.store.games import Games
from game.session.store.stats import Stats
from game.ui.context import Ui
from game.ui.footer import Prompt
from game.ui.inputs import ControlState
from game.ui.layout import GAP, even_columns
from game.ui.old.controls import Control, Look
from game.ui.old.scene import Scene
from game.ui.routes import Help as HelpRoute


class CalendarScene(Scene):
    def __init__(self, ui: Ui, games: Games, stats: Stats, clock: Clock) -> None:
        super().__init__(ui, _("Daily"))
        self._games, self._stats, self._clock, self._at = games, stats, clock, view.places(self.screen)
        self.day, self.focus = clock().date(), "days"

    @property
    def title_area(self) -> Area:
        return self._at.title

    @property
    def footer_area(self) -> Area:
        return self._at.grid

    @property
    def bottom(self) -> float:
        return self._at.bottom

    def enter(self) -> None:
        now = self._clock()
        self._today, self._begun, self._streak = (
            now.date(),
            self._games.days_waiting(),
            self._stats.streak(now),
        )
        self._choose(self.day)

    def update(self, seconds: float) -> None:
        if self._clock().date() != self._today:
            self.enter()

    def _choose(self, day: date) -> None:
        self.day = day = min(max(day, FIRST_DAY), self._today)
        cells = view.cells_of(day, self._at.grid)
        self._month = view.Month(cells, self._today, self._stats.dailies(min(cells), max(cells)), self._begun)
        self._record = self._games.daily(day)
        result = analysis_of(self._record).daily_result() if self._record else None
        others = tuple((person.player, each.total) for person, each in self._stats.others_on(day))
        self._chosen = view.Day(day, result, str(day) in self._begun, is_on_time(day, self._clock()), others)

    def controls(self) -> list[Control]:
        cells, unfocused = self._month.cells, partial(Control, focusable=False)
        return [
            *(
                unfocused(str(day), weekday_and_date(day), cell, partial(self._click, day), look=Look.CUSTOM)
                for day, cell in cells.items()
                if day <= self._today
            ),
            Control("days", weekday_and_date(self.day), cells[self.day], self._open, look=Look.CUSTOM),
            *self._buttons(),
            unfocused(
                "earlier",
                _("Earlier month"),
                self._at.earlier,
                partial(self._turn, -1),
                Command.PAGE_BACK,
                enabled=FIRST_DAY not in cells,
                icon=icons.left,
            ),
            unfocused(
                "later",
                _("Later month"),
                self._at.later,
                partial(self._turn, 1),
                Command.PAGE_ON,
                enabled=self._today not in cells,
                icon=icons.right,
            ),
        ]

    def _buttons(self) -> Iterator[Control]:
        """A day can have both a score and an unfinished game, when one has come from another computer."""
        row, play = self._at.buttons, _("Continue") if self._chosen.begun else _("Play")
        if not (record := self._record):
            yield Control("play", play, row, self._open, Command.SELECT, Look.GOLD)
            return
        share, review, *more = even_columns(row, 3 if self._chosen.begun else 2, GAP)
        yield Control(
            "share", _("Share"), share, partial(self.go.open, ShareDaily(record)), Command.SHARE, Look.GOLD
        )
        yield Control("review", _("Review"), review, partial(self.go.open, Review(record)), Command.REVIEW)
        for area in more:
            yield Control("play", play, area, self._open)

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.UP, _("choose a day")), Prompt(Command.SELECT, _("open")), self.back_prompt()]

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        return {Command.SCROLL_BACK: partial(self._turn, -1), Command.SCROLL_ON: partial(self._turn, 1)}

    def help(self) -> None:
        self.go.open(HelpRoute(DAILY.rules))

    def move_focus(self, press: Press) -> None:
        if press.direction and self.focus == "days":
            self._choose(self.day + timedelta(press.direction[0] + 7 * press.direction[1]))
            self.audio.play(Sound.TICK)
        else:
            super().move_focus(press)

    def _click(self, day: date) -> None:
        self.focus = "days"
        self._choose(day)

    def _open(self) -> None:
        self.go.open(Daily(self.day))

    def _turn(self, months: int) -> None:
        year, month = divmod(self.day.year * 12 + self.day.month - 1 + months, 12)
        if date(year, month + 1, 1) <= self._today and year >= FIRST_DAY.year:
            self._click(date(year, month + 1, min(self.day.day, monthrange(year, month + 1)[1])))

    def paint(self, canvas: Canvas) -> None:
        touched = [day for day in self._month.cells if self.state_of(str(day)) is not ControlState.RESTING]
        marked = None if self.shows_focus and self.focus == "days" else self.day
        canvas.group(view.draw_month, self._month, touched, marked)
        canvas.group(view.draw_day, self._chosen, self._streak)
