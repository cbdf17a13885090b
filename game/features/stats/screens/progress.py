"""The page of Stats with accuracy over time, the ideas mastered and still to learn, and Practice."""

from collections.abc import Iterator
from functools import partial
from statistics import fmean

from ai import Idea
from game.context import Context
from game.features.learn.routes import IdeaCard, Ideas, Practice
from game.features.stats.routes import Page
from game.features.stats.widgets.charts import AccuracyChart
from game.features.stats.widgets.panels import captioned, placeholder
from game.platform.devices.actions import Command
from game.platform.drawing import icons
from game.platform.drawing.styles import LABEL, NOTE, SMALL_LABEL, STRONG, SUBHEADING
from game.platform.drawing.units import CENTRE, RIGHT
from game.platform.language import _, ngettext, numbers
from game.platform.solver.requests import SolverRequest
from game.session.mastery import Mastery
from game.session.store.mistakes import HAND
from game.session.text import charts
from game.session.text.coach import idea_title
from game.ui.buttons import Button, Tile
from game.ui.containers import Column, Grid, Panes, Row
from game.ui.layout import FILL, FIT, GAP, ICON, LARGE_BUTTON, PAD, SLIM, SMALL_BUTTON, TIGHT
from game.ui.pictures import Bar, Icon
from game.ui.screen import Controller, Screen
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_GAMES = 100
"""How many of the latest games the chart covers."""
_SMOOTHING = 10
"""How many games in a row are averaged for the trend."""
_MOST_IDEAS = 5
"""How many ideas each of the two lists has room for."""


class ProgressPage(Controller, Page):
    """The page that charts recent games' accuracy, lists mastered and costly ideas, and offers practice."""

    def __init__(self, context: Context, screen: Screen) -> None:
        self._store = context.store
        self._go = context.go
        self._mastery = Mastery(context.store, context.solver)

    def enter(self) -> None:
        self._accuracies = self._store.stats.accuracies(_GAMES)
        self._last_used_real_dice = any(result.real_dice for result in self._store.stats.recent(1))
        self._waiting = len(self._store.puzzles.hand())

    def solver_requests(self) -> list[SolverRequest]:
        return self._mastery.requests

    def work(self) -> Iterator[None]:
        return self._mastery.work()

    def build(self) -> Widget:
        done_well = Column([self._mastered(), self._accuracy()], gap=GAP, min_width=600)
        return Panes([done_well, Column([self._costs(), self._practice()], gap=GAP, width=436)], gap=PAD)

    def _mastered(self) -> Widget:
        """Return the panel with the commonest ideas that are mastered, and a button for all the ideas."""
        mastered = self._mastery.mastered
        count = ""
        if self._mastery.ideas:
            count = _("{score} of {most}", score=len(mastered), most=len(self._mastery.ideas))
        tiles = [self._mastered_tile(idea) for idea in mastered[:_MOST_IDEAS]]
        every = Button("ideas", _("All ideas"), partial(self._go.open, Ideas()))
        grid = Grid([*tiles, every], columns=3, cell_width=210, cells=_MOST_IDEAS + 1, gap=TIGHT)
        panel = captioned(_("Ideas mastered"), [grid], Text(count, SUBHEADING, Tone.GOOD, RIGHT, width=FIT))
        panel.height = FIT
        return panel

    def _mastered_tile(self, idea: Idea) -> Widget:
        title = idea_title(idea)
        parts = [Icon(icons.tick, Tone.GOOD, width=ICON), Text(title, SMALL_LABEL, lines=2)]
        return Tile(idea, title, partial(self._go.open, IdeaCard(idea)), parts, min_height=SMALL_BUTTON)

    def _accuracy(self) -> Widget:
        values = self._accuracies
        several = ngettext(
            "Accuracy in your last {count} game", "Accuracy in your last {count} games", len(values)
        )
        caption = several if len(values) > 1 else _("Accuracy")
        if not values and self._last_used_real_dice:
            return captioned(caption, [placeholder(_("Games with real dice don’t count here."))])
        if not values:
            return captioned(caption, [placeholder(_("Finish a game to see how well you chose."))])
        trend = [fmean(values[max(0, game - _SMOOTHING + 1) : game + 1]) for game in range(len(values))]
        lately = _("lately {accuracy}", accuracy=numbers.percent(trend[-1]))
        note = ngettext(
            "A dot is a game, oldest first; the line is the average of {count} game in a row.",
            "A dot is a game, oldest first; the line is the average of {count} games in a row.",
            _SMOOTHING,
        )
        chart = AccuracyChart(
            values, trend, spoken=[charts.accuracy(values) if len(values) > 1 else "", lately]
        )
        aside = Text(lately, SUBHEADING, Tone.GOOD, RIGHT, width=FIT, spoken="")
        return captioned(caption, [chart, Text(note, NOTE, Tone.MUTED, spoken="")], aside)

    def _costs(self) -> Widget:
        caption = _("What costs you most, in points a game")
        if not self._mastery.ideas:
            return captioned(caption, [placeholder(_("Looking through your games…"))])
        if not (costly := self._mastery.costly):
            return captioned(caption, [placeholder(_("Nothing so far."))])
        tiles = [self._cost_tile(idea, costly[0]) for idea in costly[:_MOST_IDEAS]]
        return captioned(caption, [Grid(tiles, columns=1, cells=_MOST_IDEAS, gap=TIGHT, height=FILL)])

    def _cost_tile(self, idea: Idea, worst: Idea) -> Widget:
        """Return the button for an idea's card, with a figure and a bar for the points that it costs."""
        title = idea_title(idea)
        cost = self._mastery.ideas[idea].cost
        tone = Tone.BAD if idea is worst else Tone.MUTED
        words = Row(
            [Text(title, STRONG), Text(numbers.decimal(cost), LABEL, tone, RIGHT, width=FIT)], gap=TIGHT
        )
        lines = Column([words, Bar(cost / self._mastery.ideas[worst].cost, tone)], gap=SLIM, align=CENTRE)
        return Tile(idea, title, partial(self._go.open, IdeaCard(idea)), [lines], padding=(GAP, SLIM))

    def _practice(self) -> Widget:
        if self._waiting == HAND:
            note = ngettext("{count}+ waiting", "{count}+ waiting", self._waiting)
        elif self._waiting:
            note = ngettext("{count} waiting", "{count} waiting", self._waiting)
        else:
            note = _("nothing waiting")
        return Button(
            "practice",
            _("Practice"),
            partial(self._go.open, Practice()),
            note=note,
            command=Command.TRY_AGAIN,
            gold=True,
            enabled=self._waiting > 0,
            height=LARGE_BUTTON,
        )
