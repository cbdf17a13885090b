"""Functions that draw the rich and risky ports, 100 by 60 with the waterline at the bottom."""

from game.platform.drawing.palette import (
    AZURE,
    BARK,
    BLUE,
    BRASS,
    CANVAS,
    CORAL,
    CREAM,
    ICE,
    LAMP,
    LEAF,
    MINT,
    NAVY,
    ORANGE,
    PINE,
    PINK,
    RED,
    SLATE,
    STEEL,
    WOOD,
    Placed,
    dots,
    fill,
    halves,
    line,
    shade,
    shine,
    sparkle,
)
from game.platform.drawing.pen import Pen
from game.platform.drawing.theme import Colour


def _chest(pen: Pen) -> None:
    """Draw an open chest of gold, 20 wide and 19 high, that stands on the origin."""
    pen.box(BRASS, -10, -19, 20, 12, 4)
    pen.box(shade(BARK), -8.6, -17.6, 17.2, 10, 3)
    fill(pen, LAMP, "-9.6,-8 ~-6,-15 0,-15.4 ~6,-15 9.6,-8")
    dots(pen, ORANGE, 1, "-4.6,-11 0,-12.6 2,-10.2")
    dots(pen, MINT, 1.3, "5,-11")
    pen.box(WOOD, -10, -8.6, 20, 8.6, 1)
    line(pen, BRASS, 1.8, "-9.4,-8 9.4,-8", "-6.4,-8 -6.4,-0.9", "6.4,-8 6.4,-0.9")
    pen.box(LAMP, -1.8, -8, 3.6, 4.6, 1)
    sparkle(pen, CREAM, 8, -17, 5.6)


def the_narrows(pen: Pen) -> None:
    """Draw two cliffs that lean together over a channel, with treasure on a rock between them."""
    rock = (190, 140, 108)
    fill(pen, BLUE, "28,60 34,53 66,53 72,60")
    for side, height in zip(halves(pen), (7, 2), strict=True):
        top = Placed(side, 0, height)
        foot = 60 - height
        fill(top, rock, f"6,3 30,1 36,13 41,17 43,34 49,{foot} 17,{foot} 20,41 15,32 17,23 10,15")
        fill(
            top, shade(rock), f"6,3 15,3 18,13 25,22 23,32 28,41 27,{foot} 17,{foot} 20,41 15,32 17,23 10,15"
        )
        line(top, shade(rock), 1.2, "24,13 32,13", "30,24 38,24", "29,33 35,33", "34,43 42,43")
        fill(top, LEAF, "5,4 ~4,0.6 10,0.6 28,-0.6 ~33,0 32,5 ~28,8 24,4.6 ~19,9 15,5 ~9,8 5,4")
        fill(side, ICE, "11,60 ~12,54 16,55.6 ~17,50 21,53.6 ~26,52 27,57 ~31,57 32,60")
    fill(pen, shade(rock), "39,58 41,52 59,52 61,58")
    _chest(Placed(pen, 50, 52.4, 1))
    sparkle(pen, LAMP, 46, 26, 3.4)


def smugglers_cave(pen: Pen) -> None:
    rock = (132, 124, 164)
    line(pen, WOOD, 1.2, "68,18 68,1.4")
    fill(pen, RED, "68.6,1.4 ~74,0 83,4 ~76,5 68.6,9")
    fill(pen, rock, "1,60 7,42 14,37 19,21 33,10 49,7 63,12 75,17 83,33 91,39 99,60")
    fill(pen, shade(rock), "63,12 75,17 83,33 91,39 99,60 80,60 76,37 68,27")
    fill(
        pen,
        PINE,
        "18,22 32,9 49,6 64,11.4 ~62,17 56,13.4 ~50,17 45,12.6 ~39,19 34,15 ~30,24 26,20 ~21,27 18,22",
    )
    line(pen, shade(rock), 1.2, "10,46 18,46", "19,32 26,32", "7,54 14,54")
    fill(pen, (36, 26, 56), "22,60 ~21,21 49,21 ~77,21 77,60")
    fill(pen, (96, 58, 54), "31,60 ~30,31 52,31 ~73,31 73,60")
    fill(pen, (160, 100, 52), "37,60 ~37,36 53,36 ~69,36 69,60")
    fill(pen, rock, "31,25 35,33 38,22", "42,20 45,28 48,20", "53,20 56,27 59,22", "62,23 65,32 68,26")
    fill(pen, LAMP, "36,58 ~42,50 54,52 ~68,49 75,58")
    _chest(Placed(pen, 54, 56, 0.98))
    pen.box(WOOD, 26, 45, 10, 12.6, 3)
    line(pen, STEEL, 1, "26.4,48.4 35.6,48.4", "26.4,54 35.6,54")
    fill(pen, AZURE, "18,60 ~22,56 30,57.4 ~40,59 50,57.6 ~60,56.6 68,58 ~78,56 81,60")


def _coral(pen: Pen, colour: Colour) -> None:
    """Draw a fan of coral, 13 high, with its root at the origin."""
    for angle in (-46, 0, 46):
        line(
            Placed(pen, 0, 0, 1 - abs(angle) / 220, angle), colour, 1.6, "0,0 0,-7 -2.6,-12", "0,-7 2.6,-11.6"
        )


def wreck_reef(pen: Pen) -> None:
    """Draw a broken ship that lies tilted on the rocks, and the chest that it has spilled."""
    ship = Placed(pen, 40, 47, angle=15)
    line(ship, WOOD, 2, "-4,-8 -4,-44", "-17,-38 9,-38", "-28,-14 -39,-20", "15,-8 15,-21 19,-25")
    fill(
        ship, CANVAS, "-16,-37 8,-37 ~11,-29 9,-20 5,-25 2,-17 -2,-24 -7,-18 -10,-26 -15,-20 ~-13,-29 -16,-37"
    )
    dots(ship, NAVY, 1.7, "2,-31")
    fill(ship, RED, "-3,-45 7,-44 4,-42.4 7,-40.6 -3,-40.4")
    fill(ship, WOOD, "-31,-16 ~-14,-9 22,-10 17,-6 24,-3 18,0 22,8 -14,8 ~-27,4 -31,-16")
    line(ship, BARK, 0.9, "-26,-5 ~-10,-1 18,-2", "-21,2 ~-8,4 18,3.4")
    line(ship, BRASS, 1.6, "-31,-16 ~-14,-9 21,-10")
    dots(ship, NAVY, 1.6, "-18,-7.4 -9,-6 0,-5.6")
    fill(ship, NAVY, "5,6 7,-1 9.6,1 12,-4 14,1 16,6")
    fill(pen, SLATE, "2,60 8,46 14,53 22,47 31,55 42,52 52,57 63,53 90,52 98,60")
    fill(pen, shade(SLATE), "8,46 14,53 15,60 9,60", "22,47 31,55 33,60 23,60", "84,52 90,52 98,60 80,60")
    _coral(Placed(pen, 91, 56, 0.9, 10), CORAL)
    _coral(Placed(pen, 17, 59, 0.8, -8), PINK)
    _chest(Placed(pen, 75, 53.4, 1, -6))
    dots(pen, LAMP, 1.4, "64,54.6 68,56.4 61,57")
    line(pen, shine(AZURE), 1.6, "27,59 ~31,56 35,59 ~40,56 45,59 ~50,56 55,59")
