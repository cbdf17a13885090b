"""Helpers for drawing line charts, and the chart of how a game's expected score changed."""

from collections.abc import Sequence
from typing import NamedTuple

from ai import Review
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY, NOTE
from game.platform.drawing.theme import Colour, faded
from game.platform.drawing.units import RIGHT, Area, Point, around
from game.platform.language import _, numbers
from game.session.text import charts
from game.ui.containers import Row, Space
from game.ui.layout import FILL, FIT, ICON, SLIM, SMALL_ICON, TIGHT, columns
from game.ui.pictures import Bar, Icon
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Widget

MISTAKE = 0.5
"""The least cost that is marked on a chart, and that the review's next-mistake key stops at."""
AXIS = 36
"""The room that a plot needs at its left, for its labels."""
_DASH = 4
_DASH_PITCH = 10
_SMALLEST_MARK = 9
_LARGEST_MARK = 20
_CAPTION = 52


def plot_area(area: Area) -> Area:
    """Return a chart's area without the margin on the left that holds the axis labels."""
    return columns(area, AXIS, FILL, SLIM)[1]


class Plot(NamedTuple):
    """A line chart's coordinate system, which converts (step, value) pairs to points on the screen.

    The x axis runs from 0 to ``steps``, and the y axis from ``low`` to ``high``.
    """

    area: Area
    steps: int
    low: float
    high: float

    def x(self, step: float) -> float:
        return self.area.x + self.area.w * step / max(1, self.steps)

    def y(self, value: float) -> float:
        return self.area.bottom - self.area.h * (value - self.low) / max(self.high - self.low, 1e-6)

    def step_at(self, x: float) -> int:
        return round((x - self.area.x) / self.area.w * self.steps)

    def label(self, canvas: Canvas, y: float, text: str) -> None:
        """Draw a y-axis label to the left of the plot, at a given height."""
        room = around((0, y), AXIS + TIGHT, NOTE.line).move_to(right=self.area.x - TIGHT)
        canvas.text(text, room, NOTE, canvas.theme.muted, RIGHT)

    def level(self, canvas: Canvas, value: float, label: str) -> None:
        """Draw a dashed horizontal line across the plot at a value, with a label at its left."""
        y = self.y(value)
        for x in range(round(self.area.x), round(self.area.right) - _DASH, _DASH_PITCH):
            canvas.panel(Area(x, y, _DASH, 1), faded(canvas.theme.muted, 0.6))
        self.label(canvas, y, label)

    def lines(
        self, canvas: Canvas, lines: Sequence[tuple[Colour, Sequence[Point]]], width: float = 3
    ) -> None:
        """Draw lines through (step, value) points."""
        placed = [
            (colour, [(self.x(step), self.y(value)) for step, value in points]) for colour, points in lines
        ]
        canvas.polylines(self.area, placed, width)


class StoryChart(Widget):
    """A line chart of a player's expected final score at each decision of a game.

    Sloping lines show the luck of the rolls. Vertical drops, marked by triangles, show mistakes.
    """

    review: Review

    def arrange(self) -> None:
        grades = [decision.grade for decision in self.review.decisions]
        self.drops = [(grade.played.expected + grade.lost, grade.played.expected) for grade in grades]
        """The expected score before each decision, and after it."""
        self._values = [self.review.start, *(value for drop in self.drops for value in drop)]
        self.plot = Plot(plot_area(self.area), len(grades), min(self._values) - 1, max(self._values) + 1)

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        plot = self.plot
        steps = list(enumerate(self.drops, 1))
        luck = [(0, self.review.start), *((step, value) for step, drop in steps for value in drop)]
        mistakes = [(step, top, bottom) for step, (top, bottom) in steps if top - bottom >= MISTAKE]
        falls = [(theme.coral, [(step, top), (step, bottom)]) for step, top, bottom in mistakes]
        with canvas.spoken(lambda: charts.story(self._values, len(mistakes))):
            self._paint_scale(canvas)
        plot.lines(canvas, [(theme.mint, luck), *falls])
        for step, top, bottom in mistakes:
            size = min(_LARGEST_MARK, _SMALLEST_MARK + round(top - bottom))
            mark = around((plot.x(step), plot.y(bottom) + size * 0.6), size, size)
            canvas.art(icons.triangle, mark, theme.coral)

    def _paint_scale(self, canvas: Canvas) -> None:
        """Label the y axis with the expected score at the start of the game, and with its highest and lowest.

        The highest or lowest is left out if its label would overlap the starting one.
        """
        plot = self.plot
        start = self.review.start
        plot.level(canvas, start, numbers.whole(start))
        for value in (min(self._values), max(self._values)):
            if abs(plot.y(value) - plot.y(start)) > NOTE.size:
                plot.label(canvas, plot.y(value), numbers.whole(value))


def story_caption(note: Widget | None = None) -> Widget:
    """Return the row above the expected-score chart: its title, an optional note, and its legend."""
    legend = [
        Bar(1, thickness=3, width=ICON),
        Text(_("luck"), NOTE, Tone.MUTED, lines=1, width=FIT),
        Icon(icons.triangle, Tone.BAD, width=SMALL_ICON),
        Text(_("mistake"), NOTE, Tone.MUTED, lines=1, width=FIT),
    ]
    parts = [
        Text(_("Expected final score"), BODY, Tone.MUTED, lines=1, width=FIT),
        note or Space(),
        Row(legend, gap=TIGHT, width=FIT, spoken=""),
    ]
    return Row(parts, gap=TIGHT, height=_CAPTION)
