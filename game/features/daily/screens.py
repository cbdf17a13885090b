"""The calendar of dailies, and the ways to open and to share a day's game."""

from calendar import monthrange
from datetime import date, timedelta
from functools import partial

from game.board.routes import Share
from game.context import Context
from game.features.daily.routes import Calendar, Daily, ShareDaily
from game.features.daily.widgets import ChosenDay, DayCell, DaySummary, day_card, streak_panel
from game.features.results.routes import Results
from game.features.review.routes import GameAnalysis
from game.features.table.routes import Play
from game.platform.devices.actions import Action, Command, Press
from game.platform.devices.audio import Sound
from game.platform.drawing import icons
from game.platform.drawing.styles import BODY, SUBHEADING, TITLE
from game.platform.drawing.units import CENTRE
from game.platform.language import _
from game.platform.language.dates import month_and_year, place_in_week, short_weekdays, weekday_and_date
from game.session.analysis import analysis_of
from game.session.dailies import FIRST_DAY, is_on_time
from game.session.modes import DAILY
from game.session.text.dailies import shared_lines
from game.ui.buttons import Button
from game.ui.containers import BestFit, Column, Grid, Layers, Panes, Row, Space
from game.ui.footer import Footer, Prompt
from game.ui.layout import FILL, GAP, LARGE_BUTTON, MARGIN, SMALL_BUTTON, TIGHT
from game.ui.page import Sea
from game.ui.routes import Help, Route
from game.ui.screen import Screen
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Shortcuts, Widget

_WEEK = 7
_SIDE_WIDTH = 428
_PANE_GAP = 52


class CalendarScreen(Screen):
    """A month of days to choose from, beside the chosen day's result and the streak."""

    def __init__(self, context: Context, route: Calendar) -> None:
        super().__init__(context)
        self._games = context.store.games
        self._stats = context.store.stats
        self._clock = context.clock
        self.day = context.clock().date()
        self.focus = "days"

    def enter(self) -> None:
        now = self._clock()
        self._today = now.date()
        self._days_begun = self._games.days_waiting()
        self._streak = self._stats.streak(now)
        self._choose(self.day)

    def update(self, seconds: float) -> None:
        if self._clock().date() != self._today:
            self.enter()

    def build(self) -> Widget:
        month = Column([self._header(), self._weekdays(), self._grid()], min_width=700)
        # The side is wide only when it lies below the month. Its buttons then come first, near the days.
        below = Column(self._side()[::-1], gap=GAP, min_width=_SIDE_WIDTH + MARGIN)
        side = BestFit([below, Column(self._side(), gap=24)], width=_SIDE_WIDTH)
        footer = Row([Footer(), Space(width=_SIDE_WIDTH + _PANE_GAP)])
        panes = Panes([month, side], gap=_PANE_GAP, height=FILL)
        return Sea([panes, footer], gap=24, padding=(MARGIN, 30, MARGIN, 16))

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.UP, _("choose a day")), Prompt(Command.SELECT, _("open")), self.back_prompt()]

    def shortcuts(self) -> Shortcuts:
        return {Command.SCROLL_BACK: partial(self._turn, -1), Command.SCROLL_ON: partial(self._turn, 1)}

    def take(self, action: Action) -> bool:
        """Handle arrow keys while the calendar grid has the focus, by moving a day or a week.

        Return whether the action was handled.
        """
        if not (isinstance(action, Press) and action.direction and self.focus == "days"):
            return False
        across, down = action.direction
        self._choose(self.day + timedelta(across + _WEEK * down))
        self.ui.audio.play(Sound.TICK)
        return True

    def help(self) -> None:
        self.go.open(Help(DAILY.rules))

    def _header(self) -> Widget:
        """Return the title, and the month's name between the buttons that change it."""
        earlier = Button(
            "earlier",
            _("Earlier month"),
            partial(self._turn, -1),
            command=Command.PAGE_BACK,
            enabled=FIRST_DAY not in self._month,
            icon=icons.left,
            focusable=False,
            width=104,
            height=SMALL_BUTTON,
        )
        later = Button(
            "later",
            _("Later month"),
            partial(self._turn, 1),
            command=Command.PAGE_ON,
            enabled=self._today not in self._month,
            icon=icons.right,
            focusable=False,
            width=104,
            height=SMALL_BUTTON,
        )
        name = Text(month_and_year(self.day), SUBHEADING, align=CENTRE, lines=1, width=220, spoken="")
        return Row([Text(_("Daily"), TITLE, lines=1), earlier, name, later], gap=TIGHT)

    def _weekdays(self) -> Widget:
        names = [Text(name, BODY, Tone.MUTED, CENTRE, lines=1) for name in short_weekdays()]
        return Row(names, gap=TIGHT, padding=(0, 22, 0, 12), spoken="")

    def _grid(self) -> Widget:
        blanks = [Space() for _blank in range(place_in_week(self._month[0]))]
        cells = [*blanks, *map(self._cell, self._month)]
        return Grid(cells, columns=_WEEK, gap=TIGHT, height=FILL, min_height=310)

    def _cell(self, day: date) -> Widget:
        """Return the widget for one date in the calendar grid.

        Pressing it selects that date. Pressing the date that is already selected opens its daily game.
        """
        label = weekday_and_date(day)
        cell = DayCell(
            str(day),
            label,
            partial(self._click, day),
            day,
            self._results.get(str(day)),
            is_today=day == self._today,
            is_begun=str(day) in self._days_begun,
            enabled=day <= self._today,
            focusable=False,
            spoken=label,
            max_height=92,
        )
        return Layers([cell, ChosenDay("days", label, self._open)]) if day == self.day else cell

    def _side(self) -> list[Widget]:
        """Return the widgets beside the calendar: the streak, the selected day's result, and the buttons."""
        buttons = Row(self._buttons(), gap=GAP, height=LARGE_BUTTON)
        return [streak_panel(self._streak, order=-1), day_card(self._summary), buttons]

    def _buttons(self) -> list[Widget | None]:
        label = _("Continue") if self._summary.is_begun else _("Play")
        if not (record := self._record):
            return [Button("play", label, self._open, command=Command.SELECT, gold=True)]
        return [
            Button(
                "share",
                _("Share"),
                partial(self.go.open, ShareDaily(record)),
                command=Command.SHARE,
                gold=True,
            ),
            Button(
                "review", _("Analysis"), partial(self.go.open, GameAnalysis(record)), command=Command.REVIEW
            ),
            # A day has both a score and an unfinished game if one of them came from another computer.
            Button("play", label, self._open) if self._summary.is_begun else None,
        ]

    def _choose(self, day: date) -> None:
        """Select a date in the calendar, and load the player's results for that day and for its whole month.

        A date before the first daily or after today is moved to the nearest date in that range.
        """
        day = min(max(day, FIRST_DAY), self._today)
        self.day = day
        self._month = [day.replace(day=index + 1) for index in range(monthrange(day.year, day.month)[1])]
        self._results = self._stats.dailies(self._month[0], self._month[-1])
        self._record = self._games.daily(day)
        self._summary = DaySummary(
            day,
            analysis_of(self._record).daily_result() if self._record else None,
            is_begun=str(day) in self._days_begun,
            counts_for_streak=is_on_time(day, self._clock()),
            others=[(person.player, result.total) for person, result in self._stats.others_on(day)],
            knows_the_rules=self._stats.has_played(DAILY.rules),
        )
        self.refresh()

    def _click(self, day: date) -> None:
        self.focus = "days"
        self._choose(day)

    def _open(self) -> None:
        self.go.open(Daily(self.day))

    def _turn(self, months: int) -> None:
        """Move the selected date by a number of months, unless that month has no daily games."""
        year, index = divmod(self.day.year * 12 + self.day.month - 1 + months, 12)
        first = date(year, index + 1, 1)
        if FIRST_DAY <= first <= self._today:
            self._click(first.replace(day=min(self.day.day, monthrange(year, first.month)[1])))


def open_daily(context: Context, route: Daily) -> Route:
    """Return the route to a date's daily game: its results if it is finished, or else the game to play."""
    record = context.lobby.settled_daily(route.day)
    return Results(record) if record else Play(context.lobby.daily(route.day))


def share_daily(context: Context, route: ShareDaily) -> Route:
    """Return the route to the dialog that shares a daily's result and the streak."""
    result = analysis_of(route.record).daily_result()
    assert result
    lines = shared_lines(result, context.store.stats.streak(context.clock()).current)
    return Share(f"yacht-daily-{result.day}.txt", lines, result.marks, has_legend=True)
