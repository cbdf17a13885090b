"""The pictures of the boats, each 100 by 108 and facing right."""

from game.platform.drawing.icons import boat
from game.platform.drawing.palette import (
    BLUE,
    BRASS,
    CANVAS,
    CORAL,
    CREAM,
    ICE,
    LAMP,
    NAVY,
    RED,
    STEEL,
    TEAL,
    Placed,
    dots,
    fill,
    line,
    ring,
    shade,
)
from game.platform.drawing.pen import Pen, Picture


def _net(pen: Pen) -> None:
    """Draw a net full of fish, hanging from the origin."""
    bag = "0,0 ~17,20 ~10,32 0,32 ~-10,32 ~-17,20 0,0"
    fill(pen, shade(TEAL), bag)
    for x, y, angle in ((-3, 16, -30), (4, 22, 20), (-2, 27, 0)):
        fill(Placed(pen, x, y, 1, angle), ICE, "6,0 ~1,-5 -3,-0.6 -6,-2.6 -6,2.6 -3,0.6 ~1,5 6,0")
    line(pen, CANVAS, 0.8, "-5,7 12,23", "-10,15 7,31", "5,7 -12,23", "10,15 -7,31")
    line(pen, CANVAS, 1.3, bag)


def trawler(pen: Pen) -> None:
    line(pen, BRASS, 2.6, "36,86 36,14", "36,66 15,30")
    line(pen, CANVAS, 1, "15,42 15,30 36,18")
    fill(pen, CORAL, "37.4,13 50,16.5 37.4,20")
    _net(Placed(pen, 15, 40))
    for x, y, radius in ((57, 30, 3.4), (52, 25, 2.2)):
        pen.circle(STEEL, x, y, radius)
    pen.box(CORAL, 53, 37, 11, 16, 1.5)
    pen.box(CREAM, 53, 41, 11, 3.4, 0)
    fill(pen, CREAM, "44,86 44,53 77,53 81,86")
    fill(pen, CANVAS, "44,86 44,53 50,53 50,86", "76,53 77.6,53 81.6,86 80,86")
    line(pen, RED, 4.4, "43,52 79,52")
    for x in (54, 66):
        pen.box(NAVY, x, 59, 9, 10, 2)
    fill(pen, TEAL, "2,84 46,84 ~78,83 99,72 ~97,96 83,108 18,108 ~4,102 2,84")
    fill(pen, RED, "9,101 89.6,101 ~87,105 83,108 18,108 ~12,105 9,101")
    line(pen, CREAM, 2.6, "2,84 46,84 ~78,83 98,72.5")
    dots(pen, LAMP, 2.3, "56,92.5 69,91 82,88")
    ring(pen, CREAM, 26, 92, 5.6, 2.8)
    line(pen, CORAL, 2.6, "26,87.8 26,87.9", "26,96.1 26,96.2", "21.8,92 21.9,92", "30.1,92 30.2,92")


def _square_rig(pen: Pen) -> None:
    """Draw a mast, 86 units high, with three sails and its base at the origin."""
    line(pen, BRASS, 2.2, "0,0 0,-85")
    fill(pen, CORAL, "1,-86 11,-83 1,-80")
    for top, scale in ((-77, 0.66), (-58, 0.86), (-33, 1.06)):
        sail = Placed(pen, 0, top, scale)
        cloth = "-11,0 10,0 ~17,12 12,25 ~0,20 -12,25 ~-7,12 -11,0"
        line(sail, CANVAS, 1.6, cloth)
        fill(sail, CANVAS, cloth)
        fill(sail, CREAM, "-5,0 10,0 ~17,12 12,25 ~4,21.6 -5,23 ~0,12 -5,0")
        line(sail, BRASS, 1.8, "-12,0 11,0")


def clipper(pen: Pen) -> None:
    fill(pen, CORAL, "71,24 ~92,50 98,78 ~90,76 83,81 ~86,50 71,24")
    for x, scale in ((17, 0.8), (43, 1.04), (69, 0.9)):
        _square_rig(Placed(pen, x, 91, scale))
    line(pen, BRASS, 2.2, "84,88 98.6,80")
    fill(pen, BLUE, "1,85 18,85 21,89 ~64,91 92,85 ~86,100 76,108 18,108 ~4,102 1,85")
    fill(pen, BRASS, "10,102.6 82,102.6 76,108 18,108 ~13,106 10,102.6")
    line(pen, CREAM, 2.2, "1.6,85 18,85 21,89 ~64,91 91,85")
    dots(pen, CREAM, 1.9, "20,96 33,96 46,96 59,96 72,95.4")


PICTURES: dict[str, Picture] = {"sloop": boat, "trawler": trawler, "clipper": clipper}
