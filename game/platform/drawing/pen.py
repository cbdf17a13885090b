"""Vector drawing: a picture is a function of a `Pen`, drawn large and scaled down for smooth edges."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

import pygame
from pygame import Surface, Vector2

from game.platform.drawing.shapes import blank
from game.platform.drawing.theme import Colour, faded
from game.platform.drawing.units import Point, Size

Picture = Callable[..., None]
"""A function that draws with the `Pen` that is its first argument."""


class Pen:
    """Draws smooth shapes into one sprite, in coordinates that run from 0 to 100 across its width."""

    def __init__(self, size: Size) -> None:
        self._size = max(1, size[0]), max(1, size[1])
        self._supersampling = 4 if size[0] * size[1] < 30_000 else 3 if size[0] * size[1] < 100_000 else 2
        self._zoom = self._size[0] * self._supersampling / 100
        self._sheet: Surface | None = None

    def polygon(self, colour: Colour, points: Sequence[Point]) -> None:
        pygame.draw.polygon(
            self._sheet_for(colour), colour, [(x * self._zoom, y * self._zoom) for x, y in points]
        )

    def circle(self, colour: Colour, x: float, y: float, radius: float) -> None:
        self.ellipse(colour, x, y, radius, radius)

    def ellipse(self, colour: Colour, x: float, y: float, across: float, down: float) -> None:
        """Draw an ellipse with its centre at a point, and the radii ``across`` and ``down``."""
        pygame.draw.ellipse(
            self._sheet_for(colour), colour, self._pixels(x - across, y - down, 2 * across, 2 * down)
        )

    def box(self, colour: Colour, x: float, y: float, width: float, height: float, radius: float) -> None:
        area = self._pixels(x, y, width, height)
        pygame.draw.rect(self._sheet_for(colour), colour, area, border_radius=round(radius * self._zoom))

    def stroke(self, colour: Colour, points: Sequence[Point], width: float) -> None:
        """Draw a line with round ends and joints."""
        for start, end in pairwise(map(Vector2, points)):
            if start != end:
                side = (end - start).normalize().rotate(90) * width / 2
                self.polygon(
                    colour, [(p.x, p.y) for p in (start + side, end + side, end - side, start - side)]
                )
        for x, y in points:
            self.circle(colour, x, y, width / 2)

    def finish(self, angle: float) -> Surface:
        """Return the drawing as a sprite at its final size, rotated anticlockwise by an angle in degrees."""
        sheet = self._sheet_for((0, 0, 0))
        if not angle:
            return pygame.transform.smoothscale(sheet, self._size)
        sheet = pygame.transform.rotate(sheet, angle)
        return pygame.transform.smoothscale_by(sheet, 1 / self._supersampling)

    def _sheet_for(self, colour: Colour) -> Surface:
        """Return the surface to draw on, creating it at the first call."""
        # Clear pixels take the first colour, or scaling down would mix black into the edges.
        if self._sheet is None:
            width, height = self._size
            self._sheet = blank((width * self._supersampling, height * self._supersampling), faded(colour, 0))
        return self._sheet

    def _pixels(self, *lengths: float) -> list[int]:
        return [round(length * self._zoom) for length in lengths]


def curve(start: Point, control: Point, end: Point, steps: int = 16) -> list[Point]:
    """Return points along a quadratic Bézier curve."""
    a = Vector2(start)
    b = Vector2(control)
    c = Vector2(end)
    points = (a.lerp(b, i / steps).lerp(b.lerp(c, i / steps), i / steps) for i in range(steps + 1))
    return [(point.x, point.y) for point in points]


def render(picture: Picture, size: Size, angle: float, *args: Any) -> Surface:
    """Render ``picture(pen, *args)`` as a sprite of a size in pixels, rotated by an angle in degrees."""
    pen = Pen(size)
    picture(pen, *args)
    return pen.finish(angle)
