"""Icons, drawn as shapes because a font may lack them."""

from math import cos, sin, tau

from game.platform.drawing.pen import Pen, curve
from game.platform.drawing.theme import Colour

CREAM: Colour = (252, 246, 229)
CORAL: Colour = (255, 128, 106)
BRASS: Colour = (220, 180, 98)
NAVY: Colour = (27, 42, 72)


def star(pen: Pen, colour: Colour) -> None:
    vertices = [(tau * i / 10, 22 if i % 2 else 50) for i in range(10)]
    pen.polygon(colour, [(50 + radius * sin(angle), 54 - radius * cos(angle)) for angle, radius in vertices])


def left(pen: Pen, colour: Colour) -> None:
    """Draw a chevron that points left."""
    pen.stroke(colour, [(64, 18), (34, 50), (64, 82)], 17)


def right(pen: Pen, colour: Colour) -> None:
    """Draw a chevron that points right."""
    pen.stroke(colour, [(36, 18), (66, 50), (36, 82)], 17)


def cross(pen: Pen, colour: Colour) -> None:
    pen.stroke(colour, [(20, 20), (80, 80)], 17)
    pen.stroke(colour, [(80, 20), (20, 80)], 17)


def plus(pen: Pen, colour: Colour) -> None:
    pen.stroke(colour, [(50, 12), (50, 88)], 17)
    pen.stroke(colour, [(12, 50), (88, 50)], 17)


def tick(pen: Pen, colour: Colour) -> None:
    pen.stroke(colour, [(12, 54), (38, 80), (88, 22)], 19)


def pencil(pen: Pen, colour: Colour) -> None:
    pen.polygon(colour, [(4, 96), (10, 66), (56, 20), (80, 44), (34, 90)])
    pen.polygon(colour, [(63, 13), (76, 0), (100, 24), (87, 37)])


def lock(pen: Pen, colour: Colour) -> None:
    pen.stroke(
        colour,
        [(31, 50), *curve((31, 32), (31, 12), (50, 12)), *curve((50, 12), (69, 12), (69, 32)), (69, 50)],
        12,
    )
    pen.box(colour, 14, 44, 72, 52, 10)


def triangle(pen: Pen, colour: Colour) -> None:
    corners = [(50, 12), (92, 88), (8, 88)]
    pen.polygon(colour, corners)
    pen.stroke(colour, [*corners, corners[0]], 14)


def ring(pen: Pen, colour: Colour) -> None:
    pen.stroke(colour, [(50 + 38 * sin(tau * i / 24), 50 + 38 * cos(tau * i / 24)) for i in range(25)], 15)


def hollow_square(pen: Pen, colour: Colour) -> None:
    pen.stroke(colour, [(16, 16), (84, 16), (84, 84), (16, 84), (16, 16)], 15)


def hollow_triangle(pen: Pen, colour: Colour) -> None:
    pen.stroke(colour, [(50, 14), (90, 82), (10, 82), (50, 14)], 15)


def globe(pen: Pen, colour: Colour) -> None:
    for across in (45, 20):
        pen.stroke(
            colour, [(50 + across * sin(tau * i / 36), 50 - 45 * cos(tau * i / 36)) for i in range(37)], 8
        )
    for y in (35, 65):
        pen.stroke(colour, [(9, y), (91, y)], 7)


def tail(pen: Pen, colour: Colour) -> None:
    """Draw the tail of a speech bubble."""
    pen.polygon(colour, [(0, 0), *curve((30, 0), (45, 60), (100, 80)), *curve((100, 80), (40, 105), (0, 80))])


def calendar(pen: Pen) -> None:
    pen.box(CORAL, 0, 4, 100, 60, 18)
    pen.box(CREAM, 0, 40, 100, 60, 18)
    pen.box(CREAM, 0, 30, 100, 40, 0)


def book(pen: Pen) -> None:
    pen.box(BRASS, 0, 22, 100, 66, 8)
    for edge, spine in ((6, 49), (94, 51)):
        top, bottom = (curve((edge, y), ((edge + spine) / 2, y - 8), (spine, y + 6)) for y in (16, 76))
        pen.polygon(CREAM, [*top, *bottom[::-1]])
        for y in (33, 47, 61):
            pen.stroke(NAVY, [(edge * 0.8 + spine * 0.2, y), (edge * 0.2 + spine * 0.8, y + 2)], 3.5)


def lifebuoy(pen: Pen) -> None:
    for eighth in range(8):
        angles = [tau * (eighth + step / 6) / 8 + tau / 16 for step in range(7)]
        outer, inner = ([(50 + radius * sin(a), 50 + radius * cos(a)) for a in angles] for radius in (47, 24))
        pen.polygon(CORAL if eighth % 2 == 0 else CREAM, [*outer, *inner[::-1]])


def boat(pen: Pen) -> None:
    """Draw a sailing boat with three pips on its sail, in a picture 100 units wide and 108 tall."""
    pen.polygon(CREAM, [*curve((50, 7), (36, 54), (8, 82)), (50, 82)])
    pen.polygon((232, 222, 196), [*curve((50, 7), (46, 54), (38, 82)), (50, 82)])
    pen.polygon(CORAL, [*curve((55, 20), (84, 46), (89, 82)), (55, 82)])
    pen.polygon((236, 104, 86), [*curve((55, 20), (64, 50), (63, 82)), (55, 82)])
    pen.stroke(BRASS, [(52.4, 2), (52.4, 88)], 2.4)
    pen.polygon(CORAL, [(53.6, 2), (66, 5.5), (53.6, 9)])
    pen.polygon(BRASS, [*curve((0, 86), (6, 102), (22, 108)), *curve((84, 108), (96, 100), (100, 86))])
    pen.stroke(CREAM, [(1.5, 86.5), (98.5, 86.5)], 2.4)
    for step in range(3):
        pen.circle(NAVY, 28 + 6.5 * step, 73 - 10.5 * step, 3.3)
        pen.circle(NAVY, 36 + 16 * step, 93.5, 2.1)
