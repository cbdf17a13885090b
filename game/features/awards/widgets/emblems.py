"""Functions that draw the emblems on medals, such as a cup or a crown, in one colour and 100 by 100.

Their holes are transparent, so they suit any background.
"""

from math import dist

from game.platform.drawing.palette import Placed, arc, fill, halves, line, polar, ring, rounded, spokes, trace
from game.platform.drawing.pen import Pen, Picture
from game.platform.drawing.theme import Colour
from game.platform.drawing.units import Point


def _pierced(pen: Pen, colour: Colour, outline: list[Point], *holes: list[Point]) -> None:
    """Draw a filled polygon with transparent holes, by joining each hole to the outline with a thin slit."""
    for hole in holes:
        at = outline.index(min(outline, key=lambda point: dist(point, hole[0])))
        outline = [*outline[: at + 1], *hole, hole[0], *outline[at:]]
    pen.polygon(colour, outline)


def cup(pen: Pen, colour: Colour) -> None:
    for half in halves(pen):
        fill(half, colour, "0,6 28,6 ~30,56 6,63 ~4,78 14,82 0,82")
        line(half, colour, 7, "26,18 43,18 ~44,44 20,49")
    pen.box(colour, 25, 81, 50, 13, 4)


def crown(pen: Pen, colour: Colour) -> None:
    for half in halves(pen):
        fill(half, colour, "0,18 18,50 41,30 34,73 0,73")
        half.circle(colour, 41, 28, 7.5)
    pen.circle(colour, 50, 17, 8)
    pen.box(colour, 15, 79, 70, 12, 4)


def flag(pen: Pen, colour: Colour) -> None:
    line(pen, colour, 9, "16,8 16,92")
    fill(pen, colour, "25,13 ~42,4 ~70,23 93,14 79,38 93,60 ~70,69 ~42,50 25,59")


def compass(pen: Pen, colour: Colour) -> None:
    ring(pen, colour, 50, 50, 48, 39)
    _pierced(Placed(pen, 50, 50, angle=42), colour, trace("0,-35 13,0 0,35 -13,0"), arc(0, 0, 5, 90, 450))
    for mark in spokes(pen, 4):
        fill(mark, colour, "-5,-41 5,-41 0,-30")


def flame(pen: Pen, colour: Colour) -> None:
    outside = "40,96 ~14,88 ~12,52 29,33 ~29,44 36,48 ~34,20 55,2 ~54,20 ~88,46 ~88,88 60,96"
    fill(pen, colour, f"{outside} ~72,80 ~54,68 51,57 ~42,66 ~29,82 40,96")


def target(pen: Pen, colour: Colour) -> None:
    for outer in (48, 29):
        ring(pen, colour, 50, 50, outer, outer - 10)
    pen.circle(colour, 50, 50, 10)


def bulb(pen: Pen, colour: Colour) -> None:
    glass = [*arc(50, 35, 32, -125, 125), *trace("76,53.6 ~66,64 65,72 35,72 ~34,64 24,53.6")]
    _pierced(pen, colour, glass, [*arc(50, 35, 24, 270, 350), *arc(50, 35, 17, 350, 270)])
    line(pen, colour, 8, "38,81 62,81")
    line(pen, colour, 8, "44,93 56,93")


def die(pen: Pen, colour: Colour) -> None:
    pips = (arc(x, y, 8.5) for x, y in trace("29,29 71,29 50,50 29,71 71,71"))
    _pierced(pen, colour, rounded(7, 7, 86, 86, 18), *pips)


def medal(pen: Pen, colour: Colour) -> None:
    for half in halves(pen):
        fill(half, colour, "10,3 34,3 18,34 ~9,29 0,29 0,22")
    star = [polar(50, 66, 9 if step % 2 else 21, 36 * step) for step in range(10)]
    _pierced(pen, colour, arc(50, 65, 31), star)


PICTURES: dict[str, Picture] = {
    emblem.__name__: emblem for emblem in (cup, crown, flag, compass, flame, target, bulb, die, medal)
}
