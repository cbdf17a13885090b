"""Helpers for drawing line charts."""

from collections.abc import Sequence
from typing import NamedTuple

from game.platform.drawing import shapes
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import NOTE
from game.platform.drawing.theme import Colour, faded
from game.platform.drawing.units import RIGHT, Area, Point, around
from game.ui.layout import FILL, SLIM, TIGHT, columns

AXIS = 36
"""The room that a plot needs at its left, for its labels."""
_DASH = 4
_DASH_PITCH = 10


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

    def wash(
        self, canvas: Canvas, points: Sequence[Point], base: float, above: Colour, below: Colour
    ) -> None:
        """Tint the area between a line of (step, value) points and the level ``base``, in two colours."""
        outline = [(points[0][0], base), *points, (points[-1][0], base)]
        corners = tuple(
            (canvas.px(self.x(step) - self.area.x), canvas.px(self.y(value) - self.area.y))
            for step, value in outline
        )
        canvas.fill(self.area, shapes.split_polygon, corners, corners[0][1], above, below)
