"""The emblems of the charms that show what grows, crawls or drifts in the sea."""

from game.platform.drawing.palette import (
    AZURE,
    BLUE,
    BRASS,
    CANVAS,
    CORAL,
    CREAM,
    ICE,
    LAMP,
    LEAF,
    LILAC,
    NAVY,
    PINK,
    RED,
    SLATE,
    STEEL,
    TEAL,
    Placed,
    arc,
    dots,
    eye,
    fill,
    halves,
    line,
    ring,
    shade,
    shine,
    sparkle,
    taper,
    trace,
    water,
)
from game.platform.drawing.pen import Pen
from game.platform.drawing.theme import Colour, mix


def coral(pen: Pen) -> None:
    """Draw a branching coral on the sand."""
    limbs = "50,80 ~47,64 ~27,64 23,46", "50,78 ~54,62 ~73,62 77,43", "50,80 ~53,56 ~45,40 49,20"
    twigs = (
        "36,62 ~39,48 ~31,42 32,30",
        "35,45 ~39,42 40,37",
        "26,55 ~19,59 15,55",
        "64,61 ~61,48 ~69,42 69,30",
        "48,40 ~59,36 60,23",
        "48,32 ~41,29 39,22",
        "72,57 ~80,60 85,54",
    )
    for colour, shift in ((RED, 1.6), (CORAL, 0)):
        layer = Placed(pen, shift, shift)
        for limb in limbs:
            taper(layer, colour, trace(limb), 9, 5.5)
        line(layer, colour, 5, *twigs)
    dots(pen, PINK, 1.6, "23,46 77,43 49,20 32,30 69,30 60,23 39,22 15,55 85,54 50,55 42,68 57,67")
    pen.polygon(LAMP, [*arc(50, 50, 47, 132, 228), *trace("15,82 ~50,70 85,82")])
    dots(pen, BRASS, 1.5, "37,84 52,82 61,86")


def oyster(pen: Pen) -> None:
    """Draw an open oyster with a white pearl."""
    for angle in (-66, 66, -44, 44, -22, 22, 0):
        fill(Placed(pen, 50, 55, 1, angle), STEEL, "0,4 -9,-29 ~-8,-38 0,-38 ~8,-38 9,-29")
    for angle in (-66, 66, -44, 44, -22, 22, 0):
        rib = Placed(pen, 50, 55, 0.86, angle)
        fill(rib, LILAC if angle % 44 else shine(LILAC), "0,4 -7,-31 ~-6,-38 0,-38 ~6,-38 7,-31")
    fill(pen, SLATE, "16,61 ~22,82 50,82 ~78,82 84,61")
    for half in halves(pen):
        line(half, STEEL, 1.6, "6,70 5,79", "18,68 15,77", "28,66 24,73")
    pen.ellipse(STEEL, 50, 61, 34.5, 11.5)
    pen.ellipse(CORAL, 50, 60.5, 29, 8)
    pen.ellipse(RED, 51, 63, 13, 4)
    pen.circle(shade(STEEL), 50, 52, 13.2)
    pen.circle(CANVAS, 50, 52, 12)
    pen.circle(shine(CREAM), 48.6, 50.6, 10)
    sparkle(pen, CREAM, 63, 39, 5.5)


def _frond(pen: Pen, colour: Colour) -> None:
    fill(pen, colour, "0,0 ~-14,-14 ~1,-32 ~-17,-52 3,-72 ~-1,-56 ~19,-34 ~2,-14 4,0")
    line(pen, shade(colour), 1.6, "2,0 ~-6,-14 ~10,-33 ~-7,-52 -2,-62")
    dots(pen, LAMP, 2.6, "-5,-13 9,-26 -4,-41")


def kelp(pen: Pen) -> None:
    """Draw three wavy blades of kelp among bubbles."""
    _frond(Placed(pen, 33, 84, 0.8, -11), TEAL)
    _frond(Placed(pen, 64, 85, 0.8, 13), TEAL)
    _frond(Placed(pen, 48, 84), LEAF)
    pen.polygon(CANVAS, [*arc(50, 50, 47, 138, 222), *trace("18,85 ~50,76 82,85")])
    ring(pen, ICE, 65, 24, 3.6, 2.1)
    dots(pen, ICE, 1.8, "60,34 35,21")


def hermit_crab(pen: Pen) -> None:
    """Draw a crab that carries a spiral shell."""
    pen.polygon(LAMP, [*arc(50, 50, 47, 122, 238), *trace("10,76 ~50,68 90,76")])
    line(pen, RED, 3.2, "48,64 40,69 37,78", "53,66 47,72 46,80", "58,67 55,74 55,81")
    whorls = Placed(pen, 43, 50, angle=-42)
    fill(whorls, CREAM, "-5,-27 0,-38 5,-27")
    for y, across, down in ((-25, 9, 6), (-15, 15.5, 9), (1, 22, 17)):
        whorls.ellipse(shade(LILAC), 0, y - 1, across, down)
        whorls.ellipse(CREAM, 0, y, across, down - 0.6)
    line(whorls, LILAC, 3.2, "-19,-3 ~0,-12 19,-3")
    whorls.ellipse(shade(LILAC), 2, 9, 17, 10)
    line(pen, CORAL, 3, "58,54 59,41", "65,55 69,42")
    pen.ellipse(CORAL, 59, 60, 14, 10)
    for x, y in ((59, 39), (70, 40)):
        pen.circle(shade(LILAC), x, y, 5.4)
        pen.circle(CREAM, x, y, 4.7)
        eye(pen, x + 0.8, y, 2.7)
    line(pen, NAVY, 1.5, "58,58 ~62,62 66,58")
    line(pen, RED, 4, "69,65 ~77,68 80,62")
    fill(pen, CORAL, "80,65 ~71,62 ~73,51 78,48 80,57 86,49 ~91,62 80,65")


def iceberg(pen: Pen) -> None:
    """Draw an iceberg, with its larger part seen through the water."""
    water(pen, shade(BLUE), 47)
    fill(pen, AZURE, "26,47 19,58 29,74 39,77 49,88 63,77 71,75 81,57 74,47")
    fill(pen, shine(AZURE), "26,47 19,58 29,74 37,59 49,88 52,47")
    fill(pen, mix(AZURE, BLUE, 0.5), "74,47 81,57 71,75 63,77 49,88 65,59")
    fill(pen, shine(CREAM), "27,47 34,32 40,34 49,14 60,31 65,28 73,47")
    fill(pen, shine(AZURE), "49,14 60,31 57,47 46,47 53,34", "65,28 73,47 64,47")
    line(pen, BLUE, 3.4, "18,48 ~23,44 ~34,52 ~45,44 ~56,52 ~67,44 ~77,51 82,48")
    sparkle(pen, CREAM, 27, 27, 5)
