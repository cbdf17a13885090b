"""The emblems of the charms that show what is found on a ship's deck."""

from game.platform.drawing.palette import (
    AZURE,
    BARK,
    BRASS,
    CANVAS,
    CORAL,
    CREAM,
    ICE,
    LAMP,
    MINT,
    NAVY,
    ORANGE,
    RED,
    STEEL,
    WOOD,
    Placed,
    dots,
    eye,
    fill,
    halves,
    line,
    ring,
    shade,
    shine,
)
from game.platform.drawing.pen import Pen
from game.platform.drawing.theme import Colour, mix


def anchor(pen: Pen) -> None:
    """Draw an anchor with a rope wound round it."""
    line(pen, BRASS, 3, "54,25 ~74,30 ~66,47 50,48 ~33,50 ~36,61 50,62")
    for half, tone in zip(halves(pen), (STEEL, shine(ICE)), strict=True):
        fill(half, tone, "0,27 3.8,27 3.8,72 ~19,72 24,59 30,61 ~25,79 8,81 0,87")
        fill(half, tone, "31,48 34,66 18,60")
    ring(pen, shine(ICE), 50, 21, 8.5, 4)
    line(pen, BARK, 6.4, "34,36 66,36")
    line(pen, WOOD, 4.4, "34,35 66,35")
    line(pen, BRASS, 3, "57,47.2 43,49.2")


def parrot(pen: Pen) -> None:
    """Draw a red parrot on a perch."""
    fill(pen, AZURE, "37,62 ~27,76 26,86 ~40,82 46,66")
    fill(pen, RED, "41,62 ~35,78 37,90 ~48,80 51,66")
    line(pen, WOOD, 4.6, "22,73 78,73")
    fill(pen, RED, "48,22 ~42,18 42,13 ~50,13 55,18")
    fill(pen, RED, "55,16 ~71,17 68,36 ~70,66 49,70 ~34,70 35,58 ~40,44 ~37,17 55,16")
    fill(pen, CORAL, "66,42 ~68,64 50,69 ~58,52 66,42")
    fill(pen, AZURE, "45,39 ~60,41 ~54,66 27,72 ~30,42 45,39")
    fill(pen, LAMP, "45,39 ~57,41 53,54 ~49,61 45,56 ~40,62 37,56 ~33,59 31,56 ~35,41 45,39")
    fill(pen, CORAL, "45,38.6 ~55,40 54,47 ~50,52 46,48 ~41,53 35,47 ~38,40 45,38.6")
    pen.ellipse(CREAM, 59, 29, 7.5, 8)
    fill(pen, NAVY, "64,33 73,34 ~72,42 64,41")
    fill(pen, LAMP, "66,23 ~84,24 76,44 ~74,35 64,35 ~63,28 66,23")
    eye(pen, 58.5, 28, 3)
    line(pen, ORANGE, 2.6, "50,69 50,75", "54,68.5 54,75", "58,67.5 58,75")


def pirate_flag(pen: Pen) -> None:
    """Draw a black flag with a skull and crossed bones."""
    cloth = mix(NAVY, (0, 0, 0), 0.35)
    fill(pen, cloth, "24,27 ~38,19 ~62,31 81,25 78,37 84,45 79,55 83,67 ~62,76 ~38,63 24,70")
    line(pen, BARK, 4, "24,26 24,88")
    pen.circle(BRASS, 24, 24, 3.8)
    for half in halves(Placed(pen, 52, 47, angle=4), 0):
        line(half, CREAM, 3.2, "-14,3 14,15")
        dots(half, CREAM, 2.2, "14,1.2 15.6,4.2 14,16.8 15.6,13.8")
    skull = Placed(pen, 52, 47, angle=4)
    skull.box(cloth, -7.5, -2, 15, 10, 3)
    skull.ellipse(CREAM, 0, -7, 11, 10)
    skull.box(CREAM, -6, -2, 12, 8.5, 2)
    dots(skull, cloth, 3, "-4.5,-6.5 4.5,-6.5")
    fill(skull, cloth, "0,-3 1.8,0.5 -1.8,0.5")
    line(skull, cloth, 1, "-2,3.5 -2,6.5", "2,3.5 2,6.5")


def _fish(pen: Pen, colour: Colour) -> None:
    fill(pen, shade(colour), "-9,0 -21,-8 ~-18,0 -21,8")
    fill(pen, colour, "-13,0 ~4,-19 17,0 ~4,19 -13,0")
    eye(pen, 9, -1.5, 2.2)


def fishing_net(pen: Pen) -> None:
    """Draw a net that hangs from a line of floats, with one fish in it and one leaping clear."""
    fill(pen, shade(NAVY), "20,34 ~50,42 80,34 ~84,84 50,84 ~16,84 20,34")
    for half in halves(pen):
        line(half, CANVAS, 1.4, "30,34 ~14,62 -19,78", "12,37 ~-4,56 -26,67", "-6,38 ~-16,48 -30,53")
        line(half, CANVAS, 1.4, "30,53 ~18,73 -3,84")
        line(half, CREAM, 2.2, "30,34 ~34,84 0,84")
    _fish(Placed(pen, 52, 60, 1.1, -12), ORANGE)
    _fish(Placed(pen, 51, 22, 0.7, 10, -1), MINT)
    line(pen, CANVAS, 3.2, "10,30 ~50,46 90,30")
    for x, y, angle in ((22, 34, 14), (38, 37.4, 6), (62, 37.4, -6), (78, 34, -14)):
        Placed(pen, x, y, angle=angle).ellipse(CORAL, 0, 0, 5.4, 4)
