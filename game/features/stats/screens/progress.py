"""The page of Stats with accuracy over time, the costliest kinds of mistake, and a Practice button."""

from functools import partial
from statistics import fmean

from ai import Slip
from game.context import Context
from game.features.learn.routes import Practice
from game.features.stats.routes import Page
from game.features.stats.widgets.charts import AccuracyChart
from game.features.stats.widgets.panels import captioned, placeholder
from game.platform.devices.actions import Command
from game.platform.drawing.styles import BODY, LABEL, NOTE, STRONG, SUBHEADING
from game.platform.drawing.units import CENTRE, RIGHT
from game.platform.language import _, ngettext, numbers
from game.platform.language.spoken import named
from game.session.store.mistakes import HAND
from game.session.text import charts
from game.session.text.reviews import SLIP_ADVICE, SLIP_NAMES
from game.ui.buttons import Button
from game.ui.containers import Column, Grid, Panes, Row
from game.ui.layout import FILL, FIT, LARGE_BUTTON, LINK, PAD, SLIM, TIGHT
from game.ui.pictures import Bar
from game.ui.screen import Controller, Screen
from game.ui.text import Paragraph, Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_GAMES = 100
"""How many of the latest games the page covers."""
_SMOOTHING = 10
"""How many games in a row are averaged for the trend."""
_MOST_SLIPS = 5


class ProgressPage(Controller, Page):
    """The page that charts recent games' accuracy, lists the costliest mistakes, and offers practice."""

    def __init__(self, context: Context, screen: Screen) -> None:
        self._store = context.store
        self._go = context.go

    def enter(self) -> None:
        stats = self._store.stats
        self._accuracies = stats.accuracies(_GAMES)
        self._slips = [
            (Slip(slip), lost / len(self._accuracies))
            for slip, lost in stats.slips(_GAMES)
            if slip in SLIP_NAMES
        ]
        """The kinds of mistake, each with the points a game that it costs, the costliest first."""
        self._waiting = len(self._store.puzzles.hand())

    def build(self) -> Widget:
        accuracy = Column([self._accuracy()], min_width=600)
        return Panes([accuracy, Column([self._costs(), self._practice()], gap=PAD, width=436)], gap=PAD)

    def _accuracy(self) -> Widget:
        values = self._accuracies
        several = ngettext(
            "Accuracy in your last {count} game", "Accuracy in your last {count} games", len(values)
        )
        caption = several if len(values) > 1 else _("Accuracy")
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
        if not self._slips:
            return captioned(caption, [placeholder(_("No mistakes so far."))])
        worst, most = self._slips[0]
        bars = [
            _cost_bar(slip, lost, lost / most, Tone.BAD if slip is worst else Tone.MUTED)
            for slip, lost in self._slips[:_MOST_SLIPS]
        ]
        advice = Paragraph(SLIP_ADVICE[worst](), BODY, Tone.BEST, down=CENTRE, min_height=LARGE_BUTTON)
        return captioned(caption, [Grid(bars, columns=1, cells=_MOST_SLIPS, gap=SLIM, height=FILL), advice])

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


def _cost_bar(slip: Slip, lost: float, share: float, tone: Tone) -> Widget:
    """Return a bar for one kind of mistake, labelled with its name and the points that it loses per game."""
    name = SLIP_NAMES[slip]()
    cost = numbers.decimal(lost)
    words = Row([Text(name, STRONG), Text(cost, LABEL, tone, RIGHT, width=FIT)], gap=TIGHT, min_height=LINK)
    return Column([words, Bar(share, tone)], spoken=named(name, cost))
