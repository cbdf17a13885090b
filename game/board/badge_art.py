"""The pictures on players' badges, each drawn in one ``colour``. ``hole`` is the background's colour."""

from math import cos, sin, tau

from game.platform.drawing.icons import star
from game.platform.drawing.pen import Pen, Picture, curve
from game.platform.drawing.theme import Colour


def _anchor(pen: Pen, colour: Colour, hole: Colour) -> None:
    pen.stroke(colour, [(50, 24), (50, 90)], 11)
    pen.stroke(colour, [(30, 40), (70, 40)], 10)
    pen.stroke(colour, [*curve((12, 60), (20, 90), (50, 90)), *curve((50, 90), (80, 90), (88, 60))], 11)
    pen.circle(colour, 50, 16, 14)
    pen.circle(hole, 50, 16, 5.5)


def _star(pen: Pen, colour: Colour, hole: Colour) -> None:
    star(pen, colour)


def _fish(pen: Pen, colour: Colour, hole: Colour) -> None:
    pen.polygon(colour, [*curve((0, 50), (36, 0), (76, 50)), *curve((76, 50), (36, 100), (0, 50))])
    pen.polygon(colour, [(66, 50), (98, 24), (90, 50), (98, 76)])
    pen.circle(hole, 22, 45, 5)


def _sail(pen: Pen, colour: Colour, hole: Colour) -> None:
    pen.polygon(colour, [*curve((46, 2), (34, 44), (10, 66)), (46, 66)])
    pen.polygon(colour, [*curve((54, 14), (82, 36), (88, 66)), (54, 66)])
    pen.polygon(colour, [(4, 74), (96, 74), (80, 94), (20, 94)])


def _moon(pen: Pen, colour: Colour, hole: Colour) -> None:
    pen.circle(colour, 50, 50, 46)
    pen.circle(hole, 70, 36, 34)


def _shell(pen: Pen, colour: Colour, hole: Colour) -> None:
    tips = [(50 + 42 * sin(turn * 0.5), 60 - 42 * cos(turn * 0.5)) for turn in range(-2, 3)]
    pen.polygon(colour, [(50, 88), *tips])
    pen.box(colour, 32, 74, 36, 18, 6)
    for x, y in tips:
        pen.circle(colour, x, y, 12)
    for x, y in tips[1:-1]:
        pen.stroke(hole, [(x, y + 6), (50 + (x - 50) * 0.3, 66)], 4)


def _heart(pen: Pen, colour: Colour, hole: Colour) -> None:
    pen.polygon(colour, [*curve((7, 46), (18, 70), (50, 94)), *curve((50, 94), (82, 70), (93, 46)), (50, 32)])
    for x in (29, 71):
        pen.circle(colour, x, 36, 24)


def _crown(pen: Pen, colour: Colour, hole: Colour) -> None:
    pen.polygon(colour, [(16, 82), (8, 30), (32, 52), (50, 18), (68, 52), (92, 30), (84, 82)])
    for x, y in ((8, 28), (50, 16), (92, 28)):
        pen.circle(colour, x, y, 8)


def _wheel(pen: Pen, colour: Colour, hole: Colour) -> None:
    pen.circle(colour, 50, 50, 35)
    pen.circle(hole, 50, 50, 24)
    for spoke in range(8):
        pen.stroke(colour, [(50, 50), (50 + 45 * sin(spoke * tau / 8), 50 + 45 * cos(spoke * tau / 8))], 8)


def _whale(pen: Pen, colour: Colour, hole: Colour) -> None:
    back = [*curve((2, 66), (2, 32), (34, 34)), *curve((34, 34), (56, 36), (70, 58)), (80, 44)]
    pen.polygon(
        colour, [*back, (90, 44), *curve((90, 44), (84, 90), (36, 88)), *curve((36, 88), (2, 88), (2, 66))]
    )
    pen.polygon(colour, [(85, 52), (66, 28), (85, 35), (100, 24)])
    pen.circle(hole, 22, 60, 4.5)
    for tip in (18, 44):
        pen.stroke(colour, curve((31, 26), (31, 8), (tip, 12)), 5)


PICTURES: dict[str, Picture] = {
    "anchor": _anchor,
    "star": _star,
    "fish": _fish,
    "sail": _sail,
    "moon": _moon,
    "shell": _shell,
    "heart": _heart,
    "crown": _crown,
    "wheel": _wheel,
    "whale": _whale,
}
