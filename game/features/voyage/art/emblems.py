"""The emblems on the medals of Voyage's awards, each in one colour and 100 by 100."""

from math import cos, sin, tau

from game.platform.drawing.palette import fill, halves, line, ring, spokes
from game.platform.drawing.pen import Pen
from game.platform.drawing.theme import Colour


def anchor(pen: Pen, colour: Colour, _behind: Colour) -> None:
    ring(pen, colour, 50, 16, 14, 6)
    line(pen, colour, 10, "50,29 50,90", "32,39 68,39")
    for half in halves(pen):
        line(half, colour, 10, "0,91 ~28,89 35,66")
        fill(half, colour, "38,51 48,74 22,68")


def wheel(pen: Pen, colour: Colour, _behind: Colour) -> None:
    ring(pen, colour, 50, 50, 35, 25)
    ring(pen, colour, 50, 50, 12, 4)
    for spoke in spokes(pen, 8):
        line(spoke, colour, 5, "0,-10 0,-40")
        line(spoke, colour, 8.5, "0,-40 0,-44.5")


def wave(pen: Pen, colour: Colour, _behind: Colour) -> None:
    back = "3,72 ~16,66 ~24,10 58,8 ~88,8 88,32 ~87,44 75,44"
    fill(pen, colour, f"{back} ~80,30 66,29 ~52,30 53,46 ~56,68 97,66 97,72")
    line(pen, colour, 8, "7,86 ~18,78 ~39,94 ~61,78 ~82,94 93,86")


def lifebuoy(pen: Pen, colour: Colour, behind: Colour) -> None:
    pen.circle(colour, 50, 50, 49)
    pen.circle(behind, 50, 50, 24)
    for angle in (tau * (quarter + side) / 4 for quarter in range(4) for side in (0.3, 0.7)):
        pen.stroke(behind, [(50 + far * sin(angle), 50 + far * cos(angle)) for far in (20, 48)], 4)
