"""The colours and drawing helpers that illustrations share. Angles are degrees clockwise from straight up."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, radians, sin, tau

from pygame import Vector2

from game.platform.drawing import icons
from game.platform.drawing.pen import Pen, Picture, curve
from game.platform.drawing.theme import WHITE, Colour, mix
from game.platform.drawing.units import Point

CREAM = icons.CREAM
CORAL = icons.CORAL
BRASS = icons.BRASS
NAVY = icons.NAVY
CANVAS: Colour = (228, 215, 184)
LAMP: Colour = (255, 222, 128)
ORANGE: Colour = (250, 164, 70)
RED: Colour = (220, 80, 66)
PINK: Colour = (255, 184, 178)
MINT: Colour = (104, 222, 204)
TEAL: Colour = (34, 160, 150)
LEAF: Colour = (112, 192, 104)
PINE: Colour = (56, 142, 92)
ICE: Colour = (206, 234, 248)
AZURE: Colour = (104, 184, 236)
BLUE: Colour = (52, 124, 198)
LILAC: Colour = (184, 150, 238)
STEEL: Colour = (172, 186, 206)
SLATE: Colour = (102, 118, 148)
WOOD: Colour = (184, 120, 70)
BARK: Colour = (126, 78, 52)


def shade(colour: Colour) -> Colour:
    """Return a darker, slightly purple version of a colour, for the parts of a picture in shadow."""
    return mix(colour, (48, 30, 66), 0.22)


def shine(colour: Colour) -> Colour:
    """Return a colour mixed with white, for the highlights of a picture."""
    return mix(colour, WHITE, 0.4)


def trace(path: str) -> list[Point]:
    """Convert a path string such as ``"0,0 ~5,9 10,0"`` into a list of (x, y) points along that path.

    A ``~`` marks a Bézier control point, which the path curves toward. Several in a row make one smooth
    curve.
    """
    nodes = [(word[0] == "~", Vector2(*map(float, word.lstrip("~").split(",")))) for word in path.split()]
    points: list[Point] = []
    for (is_control, here), (next_is_control, there) in pairwise([*nodes, nodes[0]]):
        if is_control:
            end = here.lerp(there, 0.5) if next_is_control else there
            points += curve(points[-1], (here.x, here.y), (end.x, end.y), 12)[1:]
        else:
            points.append((here.x, here.y))
    return points


def fill(pen: Pen, colour: Colour, *paths: str) -> None:
    """Fill each outline, given as a string of points such as ``"0,0 ~5,9 10,0"`` (see `trace`)."""
    for path in paths:
        pen.polygon(colour, trace(path))


def line(pen: Pen, colour: Colour, width: float, *paths: str) -> None:
    """Draw a line along each path, given as a string of points such as ``"0,0 ~5,9 10,0"`` (see `trace`)."""
    for path in paths:
        pen.stroke(colour, trace(path), width)


def dots(pen: Pen, colour: Colour, radius: float, centres: str) -> None:
    """Draw a disc at each point of a list such as ``"0,0 10,5"``."""
    for x, y in trace(centres):
        pen.circle(colour, x, y, radius)


def taper(pen: Pen, colour: Colour, points: Sequence[Point], start: float, end: float) -> None:
    """Draw a line whose width goes from ``start`` to ``end``."""
    for step, piece in enumerate(pairwise(points)):
        pen.stroke(colour, piece, start + (end - start) * step / len(points))


def polar(x: float, y: float, far: float, angle: float) -> Point:
    """Return the point at the distance ``far`` from a centre, in the direction of an angle."""
    return x + far * sin(radians(angle)), y - far * cos(radians(angle))


def arc(x: float, y: float, radius: float, start: float = 0, end: float = 360) -> list[Point]:
    """Return points along an arc of a circle, by default the whole circle."""
    steps = max(2, round(abs(end - start) / 5))
    return [polar(x, y, radius, start + (end - start) * step / steps) for step in range(steps + 1)]


def ring(pen: Pen, colour: Colour, x: float, y: float, outer: float, inner: float) -> None:
    pen.polygon(colour, [*arc(x, y, outer), *arc(x, y, inner)[::-1]])


def rounded(x: float, y: float, width: float, height: float, radius: float) -> list[Point]:
    """Return the outline of a rectangle with rounded corners."""
    left = x + radius
    right = x + width - radius
    top = y + radius
    bottom = y + height - radius
    corners = (right, top), (right, bottom), (left, bottom), (left, top)
    return [point for i, corner in enumerate(corners) for point in arc(*corner, radius, 90 * i, 90 * i + 90)]


class Placed(Pen):
    """A `Pen` that moves, scales and rotates each shape, and then draws it with another pen.

    A ``facing`` of -1 also mirrors the shape.
    """

    def __init__(
        self, pen: Pen, x: float, y: float, scale: float = 1, angle: float = 0, facing: int = 1
    ) -> None:
        self._pen = pen
        self._origin = Vector2(x, y)
        self._across = Vector2(scale * facing, 0).rotate(angle)
        self._down = Vector2(0, scale).rotate(angle)

    def polygon(self, colour: Colour, points: Sequence[Point]) -> None:
        moved = (self._origin + x * self._across + y * self._down for x, y in points)
        self._pen.polygon(colour, [(point.x, point.y) for point in moved])

    def circle(self, colour: Colour, x: float, y: float, radius: float) -> None:
        centre = self._origin + x * self._across + y * self._down
        self._pen.circle(colour, centre.x, centre.y, radius * self._down.length())

    def ellipse(self, colour: Colour, x: float, y: float, across: float, down: float) -> None:
        self.polygon(colour, [(x + across * u, y + down * v) for u, v in arc(0, 0, 1)])

    def box(self, colour: Colour, x: float, y: float, width: float, height: float, radius: float) -> None:
        self.polygon(colour, rounded(x, y, width, height, radius))


def halves(pen: Pen, x: float = 50, y: float = 0) -> list[Pen]:
    """Return two pens that mirror each other about a vertical line, for drawing a symmetrical shape."""
    return [Placed(pen, x, y, facing=facing) for facing in (1, -1)]


def spokes(pen: Pen, count: int, x: float = 50, y: float = 50, start: float = 0) -> list[Pen]:
    """Return ``count`` pens rotated evenly about one point, for repeating a shape around a circle."""
    return [Placed(pen, x, y, angle=start + 360 * step / count) for step in range(count)]


def sparkle(pen: Pen, colour: Colour, x: float, y: float, radius: float) -> None:
    fill(Placed(pen, x, y, radius / 9), colour, "0,-9 ~1,-1 9,0 ~1,1 0,9 ~-1,1 -9,0 ~-1,-1 0,-9")


def eye(pen: Pen, x: float, y: float, radius: float) -> None:
    pen.circle(NAVY, x, y, radius)
    pen.circle(WHITE, x + radius * 0.3, y - radius * 0.35, radius * 0.36)


def water(pen: Pen, colour: Colour, level: float, phase: float = 0) -> None:
    """Draw wavy water in the bottom of a round badge (see `medallion`), with its surface at y = ``level``."""
    surface = [(x, level + 2 * cos(tau * ((x - 50) / 22 + phase))) for x in range(101)]
    bed = [(x, y) for x, y in arc(50, 50, 47) if y > level]
    pen.polygon(colour, [*(point for point in surface if Vector2(point).distance_to((50, 50)) < 47), *bed])


def medallion(rim: Colour, ground: Colour, emblem: Picture) -> Picture:
    """Return a function that draws a round badge: an emblem on a coloured disc with a raised rim."""

    def picture(pen: Pen) -> None:
        pen.circle(shade(rim), 50, 50, 49.5)
        pen.circle(ground, 50, 50, 45)
        pen.circle(mix(ground, WHITE, 0.08), 50, 50, 35)
        emblem(pen)
        ring(pen, shade(rim), 50, 50, 49.5, 42.5)
        ring(pen, rim, 50, 50, 48.3, 43.8)
        pen.stroke(shine(rim), arc(50, 50, 46, 285, 345), 2)

    return picture
