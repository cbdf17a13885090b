"""Charts: a line, and the story of a game's expected score."""

from collections.abc import Sequence

from ai import Review
from game.gfx.canvas import Canvas
from game.gfx.fonts import body
from game.gfx.pen import Pen
from game.gfx.theme import Colour, faded
from game.gfx.units import RIGHT, Area, Point, around
from game.widgets import icons

MISTAKE = 0.5
"""The least cost that is marked on a chart, and that the review's next-mistake key stops at."""
_MARGIN = 6


class Plot:
    """Maps steps from 0 to ``steps``, and values from ``low`` to ``high``, onto an area."""

    def __init__(self, area: Area, steps: int, low: float, high: float) -> None:
        self.area, self._steps, self.low, self.high = area, max(1, steps), low, max(high, low + 1e-6)

    def x(self, step: float) -> float:
        return self.area.x + self.area.w * step / self._steps

    def y(self, value: float) -> float:
        return self.area.bottom - self.area.h * (value - self.low) / (self.high - self.low)

    def step_at(self, x: float) -> int:
        return round((x - self.area.x) / self.area.w * self._steps)

    def level(self, canvas: Canvas, value: float, label: str) -> None:
        """Draw a dashed line across, labelled at its left."""
        y = self.y(value)
        for x in range(round(self.area.x), round(self.area.right) - 4, 10):
            canvas.panel(Area(x, y, 4, 1), faded(canvas.theme.muted, 0.6))
        canvas.text(label, (self.area.x - 9, y), body(14), canvas.theme.muted, RIGHT)

    def lines(
        self, canvas: Canvas, lines: Sequence[tuple[Colour, Sequence[Point]]], width: float = 3
    ) -> None:
        """Draw lines through (step, value) points."""
        frame = self.area.inflate(2 * _MARGIN, 2 * _MARGIN)
        zoom = 100 / frame.w
        strokes = tuple(
            (colour, tuple(((self.x(s) - frame.x) * zoom, (self.y(v) - frame.y) * zoom) for s, v in points))
            for colour, points in lines
        )
        canvas.art(_strokes, frame, strokes, width * zoom)


def _strokes(pen: Pen, strokes: Sequence[tuple[Colour, Sequence[Point]]], width: float) -> None:
    for colour, points in strokes:
        pen.stroke(colour, points, width)


class Story:
    """The expected final score, decision by decision. Slopes are luck, and sheer drops are mistakes."""

    def __init__(self, review: Review, area: Area) -> None:
        self._review = review
        self.drops = [
            (grade.played.expected + grade.lost, grade.played.expected) for _, grade, _ in review.decisions
        ]
        values = [review.start, *(value for drop in self.drops for value in drop)]
        self.plot = Plot(area, len(self.drops), min(values) - 1, max(values) + 1)

    def draw(self, canvas: Canvas) -> None:
        theme, plot, start = canvas.theme, self.plot, self._review.start
        plot.level(canvas, start, f"{start:.0f}")
        for value in (plot.low + 1, plot.high - 1):
            if abs(plot.y(value) - plot.y(start)) > 16:
                canvas.text(f"{value:.0f}", (plot.area.x - 9, plot.y(value)), body(14), theme.muted, RIGHT)
        steps = list(enumerate(self.drops, 1))
        luck = [(0, start), *((step, value) for step, drop in steps for value in drop)]
        mistakes = [(step, top, bottom) for step, (top, bottom) in steps if top - bottom >= MISTAKE]
        falls = [(theme.coral, [(step, top), (step, bottom)]) for step, top, bottom in mistakes]
        plot.lines(canvas, [(theme.mint, luck), *falls])
        for step, top, bottom in mistakes:
            size = min(20, 9 + round(top - bottom))
            canvas.art(
                icons.triangle, around((plot.x(step), plot.y(bottom) + size / 2 + 2), size, size), theme.coral
            )


def draw_story_legend(canvas: Canvas, at: Point) -> None:
    """``at`` is the legend's right end."""
    theme, (x, y) = canvas.theme, at
    x -= canvas.text("mistake", (x, y), body(15), theme.muted, RIGHT) + 12
    canvas.art(icons.triangle, around((x, y), 12, 12), theme.coral)
    x -= canvas.text("luck", (x - 22, y), body(15), theme.muted, RIGHT) + 38
    canvas.panel(around((x, y), 18, 3), theme.mint, 1)
