"""Functions that draw each kind of bad weather as a see-through layer for the felt, 100 by 42.

A see-through colour replaces what is under it, so each picture is drawn from its faintest part upwards.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, pi, sin, tau
from random import Random

from pygame import Vector2

from game.platform.drawing.palette import AZURE, ICE, MINT, Placed, halves, rounded, sparkle, spokes, trace
from game.platform.drawing.pen import Pen, Picture
from game.platform.drawing.theme import Colour, faded
from game.platform.drawing.units import Point

_DEEP: Colour = (2, 22, 48)


def _streak(pen: Pen, colour: Colour, points: Sequence[Point], width: float) -> None:
    """Draw a line that is pointed at both ends, as one polygon, which is quicker than a stroke."""
    path = [Vector2(point) for point in points]
    left = [points[0]]
    right = [points[-1]]
    for step in range(1, len(path) - 1):
        side = (path[step + 1] - path[step - 1]).normalize().rotate(90)
        side *= width / 2 * sin(pi * step / (len(path) - 1))
        left.append((path[step].x + side.x, path[step].y + side.y))
        right.insert(1, (path[step].x - side.x, path[step].y - side.y))
    pen.polygon(colour, left + right)


def fog(pen: Pen) -> None:
    """Draw banks of mist, each with a billowing top and a fainter halo."""
    banks = ((3, 9, 44), (58, 12.5, 39), (24, 21.5, 40), (2.5, 29, 30), (66, 28, 31), (26, 38, 52))
    for opacity, spread in ((0.09, 1.4), (0.22, 0)):
        mist = faded(ICE, opacity)
        for x, base, length in banks:
            pen.box(mist, x - spread, base - 3 - spread, length + 2 * spread, 3 + 2 * spread, 1.5 + spread)
            for share, radius in ((0.24, 2.7), (0.42, 3.7), (0.6, 3), (0.76, 2.2)):
                pen.ellipse(mist, x + length * share, base - radius, radius * 1.5 + spread, radius + spread)
    for x, y, length in (
        (54, 3.5, 22),
        (10, 13, 24),
        (74, 16.5, 20),
        (5, 18, 14),
        (38, 25.5, 22),
        (7, 34, 14),
    ):
        pen.box(faded(ICE, 0.16), x, y, length, 1.2, 0.6)


def gale(pen: Pen) -> None:
    """Draw gusts that curl at their ends, long streaks, and spray."""
    for x, y in trace("3,10 40,6 52,17 2,24 30,29 55,35 8,38"):
        _streak(Placed(pen, x, y), faded(AZURE, 0.17), trace("0,0 ~12,2 ~30,-4 44,-2"), 3)
    for x, y, scale in ((4, 9, 0.9), (54, 10, 1), (27, 22, 1), (3, 34, 0.8), (57, 35, 0.95)):
        gust = Placed(pen, x, y, scale)
        _streak(gust, faded(ICE, 0.36), trace("0,0 ~12,-2 ~28,2 ~40,-1 ~39,-8 ~32,-7 ~32,-3 36,-4"), 1)
        _streak(gust, faded(ICE, 0.26), trace("5,2 ~14,0 ~26,3.6 38,2"), 0.55)
    spray = Random(4)
    for _ in range(46):
        drop = Placed(pen, spray.uniform(5, 92), spray.uniform(3, 39), spray.uniform(0.6, 1.3), -12)
        drop.polygon(faded(ICE, 0.4), [(0, 0), (1.7, -0.24), (2, 0), (1.7, 0.24)])


def _spiral(start: float, inner: float, outer: float, steps: int) -> list[Point]:
    """Return part of a flat spiral. ``start`` is in turns, and a radius of 1 reaches the frame's edge."""
    radii = (inner + (outer - inner) * step / steps for step in range(steps + 1))
    turns = ((radius, tau * (start + 1.35 * radius**0.75)) for radius in radii)
    return [(50 + 49 * radius * cos(angle), 21 + 20 * radius * sin(angle)) for radius, angle in turns]


def whirlpool(pen: Pen) -> None:
    for opacity, reach in ((0.14, 0.72), (0.28, 0.42), (0.44, 0.18)):
        pen.ellipse(faded(_DEEP, opacity), 50, 21, 49 * reach, 20 * reach)
    for arm, colour in enumerate((ICE, MINT, AZURE)):
        _streak(pen, faded(colour, 0.28), _spiral(arm / 3, 0.02, 1, 72), 2.1)
        for inner in (0.4, 0.72):
            _streak(pen, faded(ICE, 0.3), _spiral(arm / 3 + 0.15, inner, inner + 0.17, 12), 0.5)


def _fern(pen: Pen) -> None:
    """Draw a frond of ice, 10 long, that grows upwards from the origin."""
    ice = faded(ICE, 0.42)
    pen.polygon(ice, [(-0.26, 0), (0, -10), (0.26, 0)])
    for y, reach in ((-2, 2.9), (-4.2, 2.3), (-6.4, 1.5)):
        pen.polygon(ice, [(-reach, y - reach), (0, y - 0.35), (reach, y - reach), (0, y + 0.35)])


def frost(pen: Pen) -> None:
    """Draw a jagged rime around the edge, fronds that grow inwards from it, and a few flakes."""
    jitter = Random(7)
    edge = rounded(0.5, 0.5, 99, 41, 4)
    corners = [Vector2(point) for point in trace("92,0.5 99.5,8 99.5,34 92,41.5 8,41.5 0.5,34 0.5,8 8,0.5")]
    for opacity, depth in ((0.12, 4.6), (0.25, 2)):
        teeth: list[Point] = []
        for start, end in pairwise([*corners, corners[0]]):
            inwards = (end - start).normalize().rotate(90)
            count = round(start.distance_to(end) / 1.6)
            for step in range(2, count - 1):
                reach = depth * (jitter.uniform(0.9, 1.4) if step % 2 else jitter.uniform(0.45, 0.7))
                tooth = start.lerp(end, step / count) + inwards * reach
                teeth.append((tooth.x, tooth.y))
        pen.polygon(faded(ICE, opacity), [*edge, edge[0], teeth[0], *reversed(teeth)])
    for half in halves(pen):
        for x, y, scale, angle in (
            (47, 3, 1.4, 232),
            (47, 39, 1.4, -52),
            (48.6, 21, 1, -90),
            (30, 1.4, 0.8, 196),
            (11, 1.4, 0.62, 172),
            (31, 40.6, 0.7, -18),
            (12, 40.6, 0.85, 8),
        ):
            _fern(Placed(half, x, y, scale * jitter.uniform(0.9, 1.1), angle + jitter.uniform(-9, 9)))
    for x, y in trace("22,19 77,24 50,10"):
        for arm in spokes(pen, 3, x, y, x):
            arm.polygon(faded(ICE, 0.36), [(0, -2.2), (0.3, 0), (0, 2.2), (-0.3, 0)])
    for x, y in trace("15,27 30,12 68,13 86,16 50,33 29,30"):
        sparkle(pen, faded(ICE, 0.5), x, y, 0.9)


PICTURES: dict[str, Picture] = {"fog": fog, "gale": gale, "whirlpool": whirlpool, "frost": frost}
