"""Charts: a line, and the story of a game's expected score."""

from collections.abc import Sequence
from typing import NamedTuple

from ai import Review
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import NOTE
from game.platform.drawing.theme import Colour, faded
from game.platform.drawing.units import RIGHT, Area, Point, around
from game.platform.language import _, numbers
from game.session.text import charts
from game.ui.layout import FILL, ICON, PAD, SLIM, SMALL_ICON, TIGHT, centred, columns, left_of

MISTAKE = 0.5
"""The least cost that is marked on a chart, and that the review's next-mistake key stops at."""
AXIS = 36
"""The room that a plot needs at its left, for its labels."""
_DASH, _DASH_PITCH = 4, 10
_SMALLEST_MARK, _LARGEST_MARK = 9, 20


def plot_area(area: Area) -> Area:
    """Return what is left for a plot once its labels have their room."""
    return columns(area, AXIS, FILL, SLIM)[1]


class Plot(NamedTuple):
    """Maps steps from 0 to ``steps``, and values from ``low`` to ``high``, onto an area."""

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
        """Write beside the plot, at its left."""
        room = around((0, y), AXIS + TIGHT, NOTE.line).move_to(right=self.area.x - TIGHT)
        canvas.text(text, room, NOTE, canvas.theme.muted, RIGHT)

    def level(self, canvas: Canvas, value: float, label: str) -> None:
        """Draw a dashed line across, and label it."""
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


class Story(NamedTuple):
    """The expected final score, decision by decision. Slopes are luck, and sheer drops are mistakes."""

    plot: Plot
    start: float
    drops: tuple[tuple[float, float], ...]
    """The expected score before each decision, and after it."""

    @classmethod
    def of(cls, review: Review, area: Area) -> "Story":
        grades = [decision.grade for decision in review.decisions]
        drops = tuple((grade.played.expected + grade.lost, grade.played.expected) for grade in grades)
        values = [review.start, *(value for drop in drops for value in drop)]
        return cls(Plot(area, len(drops), min(values) - 1, max(values) + 1), review.start, drops)


def draw_story(canvas: Canvas, story: Story) -> None:
    values = [story.start, *(value for drop in story.drops for value in drop)]
    with canvas.spoken(lambda: charts.story(values, sum(top - low >= MISTAKE for top, low in story.drops))):
        _draw_story(canvas, story)


def _draw_story(canvas: Canvas, story: Story) -> None:
    theme, (plot, start, drops) = canvas.theme, story
    plot.level(canvas, start, numbers.whole(start))
    for value in (plot.low + 1, plot.high - 1):
        if abs(plot.y(value) - plot.y(start)) > NOTE.size:
            plot.label(canvas, plot.y(value), numbers.whole(value))
    steps = list(enumerate(drops, 1))
    luck = [(0, start), *((step, value) for step, drop in steps for value in drop)]
    mistakes = [(step, top, bottom) for step, (top, bottom) in steps if top - bottom >= MISTAKE]
    falls = [(theme.coral, [(step, top), (step, bottom)]) for step, top, bottom in mistakes]
    plot.lines(canvas, [(theme.mint, luck), *falls])
    for step, top, bottom in mistakes:
        size = min(_LARGEST_MARK, _SMALLEST_MARK + round(top - bottom))
        canvas.art(
            icons.triangle, around((plot.x(step), plot.y(bottom) + size * 0.6), size, size), theme.coral
        )


def draw_story_legend(canvas: Canvas, room: Area) -> Area:
    """Draw it at the right of ``room``, and return what is left."""
    with canvas.unspoken():
        return _draw_legend(canvas, room)


def _draw_legend(canvas: Canvas, room: Area) -> Area:
    theme = canvas.theme
    room = left_of(canvas.text(_("mistake"), room, NOTE, theme.muted, RIGHT), room, SLIM)
    room, mark = columns(room, FILL, SMALL_ICON, gap=PAD - TIGHT)
    canvas.art(icons.triangle, centred(mark, SMALL_ICON), theme.coral)
    room = left_of(canvas.text(_("luck"), room, NOTE, theme.muted, RIGHT), room)
    room, mark = columns(room, FILL, ICON, gap=TIGHT)
    canvas.panel(centred(mark, ICON, 3), theme.mint, 1)
    return room
