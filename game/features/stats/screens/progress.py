"""Accuracy over time, the decisions that cost most, and the way in to practice."""

from collections.abc import Callable, Sequence
from statistics import fmean

from ai import Slip
from game.board.chart import Plot, plot_area
from game.features.stats.screens.page import Page, body_of
from game.platform.devices.actions import Command
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY, LABEL, NOTE, STRONG, SUBHEADING
from game.platform.drawing.units import RIGHT, Area, Viewport, around
from game.platform.language import N_, _, ngettext, numbers
from game.platform.language.spoken import named
from game.session.store.mistakes import HAND, Puzzles
from game.session.store.stats import Stats
from game.session.text import charts
from game.session.text.reviews import SLIP_ADVICE, SLIP_NAMES
from game.ui.inputs import ControlState
from game.ui.layout import (
    BUTTON,
    FILL,
    GAP,
    ICON,
    LARGE_BUTTON,
    LINK,
    PAD,
    TIGHT,
    columns,
    even_rows,
    left_of,
    right_of,
    rows,
)
from game.ui.old.controls import Control, Look
from game.ui.old.frame import panes
from game.ui.old.panels import captioned, draw_glass, draw_nothing_yet
from game.ui.shapes import draw_bar

GAMES = 100
SMOOTHING = 10
_MOST_SLIPS, _SIDE, _BAR = 5, 436, 10
_COMPACT_CHART, _COMPACT_RIGHT = 300, 480


class ProgressPage(Page):
    id, label = "progress", N_("Progress")

    def __init__(
        self, screen: Viewport, stats: Stats, puzzles: Puzzles, practise: Callable[[], None]
    ) -> None:
        self._stats, self._puzzles, self._practise = stats, puzzles, practise
        self._chart, right = panes(screen, body_of(screen), (FILL, _COMPACT_CHART), (_SIDE, _COMPACT_RIGHT))
        self._costs, self._button = rows(right, FILL, LARGE_BUTTON, gap=PAD)
        self.bottom = right.bottom

    def load(self) -> None:
        self._accuracies = tuple(self._stats.accuracies(GAMES))
        self._slips = [
            (Slip(slip), lost / len(self._accuracies))
            for slip, lost in self._stats.slips(GAMES)
            if slip in SLIP_NAMES
        ]
        self._waiting = len(self._puzzles.hand())

    def controls(self) -> list[Control]:
        if self._waiting == HAND:
            note = ngettext("{count}+ waiting", "{count}+ waiting", self._waiting)
        else:
            note = (
                ngettext("{count} waiting", "{count} waiting", self._waiting)
                if self._waiting
                else _("nothing waiting")
            )
        return [
            Control(
                "practice",
                _("Practice"),
                self._button,
                self._practise,
                Command.TRY_AGAIN,
                Look.GOLD,
                self._waiting > 0,
                note=note,
            )
        ]

    def scroll(self, by: int) -> None:
        """The page shows all that it has."""

    def paint(self, canvas: Canvas, state_of: Callable[[str], ControlState]) -> None:
        canvas.group(_draw_accuracy, self._chart, self._accuracies)
        canvas.group(_draw_slips, self._costs, self._slips)


def _draw_accuracy(canvas: Canvas, panel: Area, values: Sequence[float]) -> None:
    several = ngettext(
        "Accuracy in your last {count} game", "Accuracy in your last {count} games", len(values)
    )
    title = draw_glass(canvas, panel, several if len(values) > 1 else _("Accuracy"))
    if not values:
        draw_nothing_yet(canvas, panel, _("Finish a game to see how well you chose."))
        return
    theme, low, (caption, body) = canvas.theme, min(90, int(min(values) // 10 * 10)), captioned(panel)
    _space, chart, foot = rows(body, ICON - GAP, FILL, BUTTON, gap=GAP)
    plot = Plot(plot_area(columns(chart, GAP, FILL)[1]), len(values) - 1, low, 100)
    for level in range(low, 101, 5 if low >= 80 else 10 if low >= 40 or chart.h > _COMPACT_CHART else 20):
        with canvas.unspoken():
            plot.level(canvas, level, numbers.percent(level))
    canvas.tell(lambda: charts.accuracy(values) if len(values) > 1 else "")
    trend = [(game, fmean(values[max(0, game - SMOOTHING + 1) : game + 1])) for game in range(len(values))]
    for game, value in enumerate(values):
        canvas.panel(around((plot.x(game), plot.y(value)), TIGHT, TIGHT), theme.muted, TIGHT / 2)
    plot.lines(canvas, [(theme.mint, trend)], 4)
    lately = _("lately {accuracy}", accuracy=numbers.percent(trend[-1][1]))
    canvas.text(lately, right_of(title, caption), SUBHEADING, theme.mint, RIGHT)
    note = ngettext(
        "A dot is a game, oldest first; the line is the average of {count} game in a row.",
        "A dot is a game, oldest first; the line is the average of {count} games in a row.",
        SMOOTHING,
    )
    with canvas.unspoken():
        canvas.label(note, foot, NOTE, theme.muted)


def _draw_slips(canvas: Canvas, panel: Area, slips: Sequence[tuple[Slip, float]]) -> None:
    """Each comes with the points a game that it costs, the costliest first."""
    draw_glass(canvas, panel, _("What costs you most, in points a game"))
    if not slips:
        draw_nothing_yet(canvas, panel, _("No mistakes so far."))
        return
    theme, (worst, most) = canvas.theme, slips[0]
    bars, advice, _space = rows(captioned(panel)[1], FILL, LARGE_BUTTON, 0, gap=GAP)
    for index, ((slip, lost), part) in enumerate(zip(slips, even_rows(bars, _MOST_SLIPS), strict=False)):
        colour, (line, track) = theme.muted if index else theme.coral, rows(part, LINK, _BAR)
        with canvas.spoken(named(SLIP_NAMES[slip](), numbers.decimal(lost))):
            taken = canvas.text(numbers.decimal(lost), line, LABEL, colour, RIGHT)
            canvas.text(SLIP_NAMES[slip](), left_of(taken, line), STRONG, theme.text)
        draw_bar(canvas, track, lost / most, colour)
    canvas.paragraph(SLIP_ADVICE[worst](), advice, BODY, theme.gold)
