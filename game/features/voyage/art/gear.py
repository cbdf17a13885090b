"""The emblems of the charms that show objects: a ship's gear, the tides and a star."""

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
    MINT,
    NAVY,
    ORANGE,
    RED,
    SLATE,
    STEEL,
    TEAL,
    WOOD,
    Placed,
    arc,
    dots,
    fill,
    halves,
    line,
    ring,
    shade,
    sparkle,
    spokes,
    water,
)
from game.platform.drawing.pen import Pen
from game.platform.drawing.theme import Colour


def _arrow(pen: Pen, *tones: Colour) -> None:
    for half, tone in zip(halves(pen, 0), tones, strict=True):
        fill(half, tone, "0,-24 21,-1 ~22,2 19,2 8,2 8,22 ~8,24 6,24 0,24")


def rising_tide(pen: Pen) -> None:
    water(pen, AZURE, 56, 0.5)
    _arrow(Placed(pen, 50, 41, 1.1), CANVAS, CREAM)
    water(pen, ICE, 67)
    water(pen, BLUE, 70.5)
    water(pen, shade(BLUE), 81, 0.5)


def ebb_tide(pen: Pen) -> None:
    water(pen, CREAM, 70)
    water(pen, TEAL, 73.5)
    water(pen, shade(TEAL), 83, 0.5)
    _arrow(Placed(pen, 50, 41, 1.02, 180), BLUE, shade(BLUE))


def second_wind(pen: Pen) -> None:
    """Draw a sail that gusts of wind are filling."""
    line(pen, BARK, 3, "50,15 50,84")
    fill(pen, CORAL, "51,13 64,17 51,21")
    fill(pen, CANVAS, "42,26 66,26 ~70,50 66,73 40,73 ~54,50 42,26")
    fill(pen, CREAM, "44,26 68,26 ~94,48 70,74 ~60,68 46,73 ~62,50 44,26")
    fill(pen, CORAL, "52,26 60,26 ~83,48 63,71.4 ~59,70 54,70.8 ~72,48 52,26")
    line(pen, BRASS, 3.4, "40,26 71,26")
    line(pen, ICE, 3.4, "16,44 32,44 ~39,44 ~39,33 ~30,33 30,37", "14,52 44,52")
    line(pen, ICE, 3.4, "19,60 31,60 ~38,60 ~38,70 ~30,70 30,67")


def lead_weight(pen: Pen) -> None:
    line(pen, CREAM, 3.6, "50,6 50,20")
    ring(pen, SLATE, 50, 29, 11.5, 6)
    line(pen, CREAM, 4.4, "50,15 50,23")
    fill(
        pen, shade(SLATE), "39,37 61,37 ~65,37 66,41 75,72 ~76,78 70,78 30,78 ~24,78 25,72 34,41 ~35,37 39,37"
    )
    fill(pen, SLATE, "39,37 58,37 63,73 24.8,73 34,41 ~35,37 39,37")
    line(pen, STEEL, 3, "39,43 35,57")
    dots(pen, STEEL, 1.6, "33.4,63")


def magnet(pen: Pen) -> None:
    tilted = Placed(pen, 46, 55, angle=38)
    for colour, outer in ((RED, 26), (CORAL, 22)):
        tilted.polygon(
            colour,
            [
                (outer, -14),
                *arc(0, 3, outer, 90, 270),
                (-outer, -14),
                (-10, -14),
                *arc(0, 3, 10, 270, 90),
                (10, -14),
            ],
        )
    for half in halves(tilted, 0):
        half.box(STEEL, 10, -23, 16, 11, 1)
        half.box(CREAM, 10, -23, 12, 11, 1)
        line(half, LAMP, 2.4, "16,-28 17,-35", "24,-27 27,-31", "9,-28 6,-33")


def lodestar(pen: Pen) -> None:
    ring(pen, AZURE, 50, 50, 23, 21)
    for start, reach, light, dark in ((45, 27, ICE, AZURE), (0, 39, CREAM, BRASS)):
        for point in spokes(pen, 4, start=start):
            point.polygon(light, [(0, 0), (-8, -8), (0, -reach)])
            point.polygon(dark, [(0, 0), (8, -8), (0, -reach)])
    for corner in spokes(pen, 4, start=45):
        sparkle(corner, LAMP, 0, -34, 3.6)


def life_raft(pen: Pen) -> None:
    water(pen, BLUE, 66, 0.5)
    line(pen, NAVY, 1.8, "50,28 50,14")
    fill(pen, CREAM, "51,13 63,17 51,21")
    fill(pen, RED, "23,56 ~28,26 50,25 ~72,26 77,56")
    fill(pen, CORAL, "23,56 ~28,26 50,25 ~66,30 68,56")
    fill(pen, NAVY, "38,56 ~39,37 48,37 ~57,37 58,56")
    pen.box(RED, 15, 63, 70, 13, 6.5)
    pen.box(ORANGE, 15, 53, 70, 13, 6.5)
    line(pen, CREAM, 1.8, "23,58 ~32,70 41,58 ~50,70 59,58 ~68,70 77,58")
    dots(pen, NAVY, 1.8, "23,58 41,58 59,58 77,58")
    water(pen, AZURE, 76)


def hourglass(pen: Pen) -> None:
    for half in halves(Placed(pen, 50, 50, angle=12), 0):
        fill(half, ICE, "0,-26 16,-26 ~18,-9 3,0 ~18,9 16,26 0,26")
        fill(half, ORANGE, "0,-15 12,-15 ~9,-7 1,-2 1,11 ~10,15 13.5,24 0,24")
        line(half, WOOD, 2.6, "20,-26 20,26")
        line(half, BRASS, 6, "0,-27 21,-27", "0,27 21,27")


def trident(pen: Pen) -> None:
    for half, tone in zip(halves(pen), (BRASS, LAMP), strict=True):
        fill(half, tone, "0,11 7.5,27 2.8,25 2.8,86 0,89")
        line(half, tone, 5.2, "3,53 ~20,53 18.5,32")
        fill(half, tone, "18,20 26,37 19,34 11.5,37")
    line(pen, CORAL, 4, "45,62 55,62", "46.5,67.5 53.5,67.5")
    sparkle(pen, CREAM, 27, 65, 5)
    sparkle(pen, CREAM, 72, 68, 3.6)


def rope_ladder(pen: Pen) -> None:
    rungs = ((51, 24, 3), (52, 41, -1), (50, 58, -6), (47, 75, -2))
    for x in (37, 63):
        line(Placed(pen, x, 0), CANVAS, 3.8, "-1,8 ~4,36 ~-1,62 ~-5,78 -2,92")
    for x, y, angle in rungs:
        for half in halves(Placed(pen, x, y, angle=angle), 0):
            line(half, WOOD, 6.4, "0,1 19,1")
            line(half, ORANGE, 4, "0,-0.4 19,-0.4")
            line(half, CREAM, 2.6, "11,-3.4 15,4", "15,-3.4 11,4")


def even_keel(pen: Pen) -> None:
    """Draw a pair of balanced scales."""
    for half in halves(pen):
        line(half, CREAM, 1.5, "13,57 23,34 33,57")
        fill(half, CORAL, "11,57 35,57 ~33,68 23,68 ~13,68 11,57")
        line(half, CREAM, 2.2, "11,57 35,57")
        fill(half, BRASS, "0,24 2.4,24 2.4,70 ~4,76 14,77 14,81 0,81")
        line(half, LAMP, 4.4, "0,32 ~12,29 23,33")
    pen.circle(LAMP, 50, 21, 4)
    pen.circle(BRASS, 50, 32, 5)
    pen.circle(CREAM, 50, 32, 2.2)


def treasure(pen: Pen) -> None:
    fill(pen, BRASS, "27,54 22,33 ~22,21 34,21 66,21 ~78,21 78,33 73,54")
    fill(pen, shade(BARK), "31,54 26,34 ~26,25 35,25 65,25 ~74,25 74,34 69,54")
    fill(pen, ORANGE, "26,54 ~50,28 74,54")
    dots(pen, LAMP, 4.2, "33,51 41,46 50,42 58,46 67,51 48,51")
    fill(pen, MINT, "58,44 63,49 58,55 53,49")
    pen.box(WOOD, 24, 53, 52, 24, 3)
    line(pen, BARK, 1.2, "25,63 75,63", "25,70 75,70")
    for half in halves(pen):
        half.box(BRASS, 14, 53, 6, 24, 0)
        line(half, BRASS, 4.4, "0,54.5 25.5,54.5")
    pen.box(LAMP, 44, 54, 12, 14, 3)
    pen.circle(NAVY, 50, 59.5, 2.2)
    line(pen, NAVY, 2, "50,60 50,64")
    sparkle(pen, CREAM, 37, 39, 6)
    sparkle(pen, CREAM, 83, 47, 4.5)
