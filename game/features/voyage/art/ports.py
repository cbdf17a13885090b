"""Functions that draw each port's picture for a dark sky, 100 by 60 with the waterline at the bottom."""

from math import pi, sin

from game.features.voyage.art import rich_ports
from game.platform.drawing.palette import (
    AZURE,
    BARK,
    BRASS,
    CANVAS,
    CORAL,
    CREAM,
    ICE,
    LAMP,
    LEAF,
    LILAC,
    MINT,
    NAVY,
    ORANGE,
    PINE,
    PINK,
    RED,
    SLATE,
    STEEL,
    TEAL,
    WOOD,
    Placed,
    dots,
    fill,
    halves,
    line,
    shade,
    shine,
    sparkle,
    spokes,
    taper,
    trace,
)
from game.platform.drawing.pen import Pen, Picture
from game.platform.drawing.theme import Colour, faded, mix


def _house(pen: Pen, wall: Colour, roof: Colour, height: int) -> None:
    """Draw a gabled house, 16 wide, with its doorstep at the origin."""
    eaves = Placed(pen, 0, -height)
    eaves.box(shade(roof), 3.5, -10, 2.8, 8, 0)
    eaves.polygon(wall, [(-8, height), (-8, 0), (0, -10), (8, 0), (8, height)])
    line(eaves, roof, 2.2, "-8.4,0.4 0,-10 8.4,0.4")
    eaves.circle(NAVY, 0, -3, 1.5)
    pen.box(NAVY, -2, -6.5, 4, 6.5, 0.6)
    for y in range(2, height - 10, 7):
        for half in halves(eaves, 0):
            half.box(shade(wall), 1.2, y - 0.5, 4.6, 5.4, 0.6)
            half.box(LAMP, 1.8, y, 3.4, 4.2, 0.4)


def herring_quay(pen: Pen) -> None:
    for x, wall, roof, height in (
        (12, RED, CREAM, 22),
        (46, TEAL, CREAM, 21),
        (29, CREAM, CORAL, 30),
        (63, ORANGE, RED, 15),
    ):
        _house(Placed(pen, x, 52), wall, roof, height)
    line(pen, BARK, 2.2, "79,50 79,60", "88,50 88,60", "97,50 97,60")
    line(pen, WOOD, 2.4, "72,53.2 98.5,53.2")
    pen.box(SLATE, 1, 52, 73, 8, 0)
    line(pen, STEEL, 1.6, "1.4,52.6 73.6,52.6")
    for x in range(4, 70, 10):
        pen.box(shade(SLATE), x, 55 + x % 20 / 10, 6, 2.2, 1)
    line(pen, STEEL, 1.2, "92,51.5 92,36")
    fill(pen, LAMP, "89,31 95,31 94,36.5 90,36.5")
    fill(pen, STEEL, "88,31 92,27.5 96,31")
    for tail, angle in ((79.4, -18), (83.6, 16)):
        fill(Placed(pen, tail, 46, 1, angle), ICE, "-2,0 -0.6,-4 -2.4,-7 0,-6 2.4,-7 0.6,-4 2,0")
    pen.box(WOOD, 77, 44, 9, 8, 2)
    line(pen, BARK, 0.8, "77.4,46.4 85.6,46.4", "77.4,49.8 85.6,49.8")


def _puffin(pen: Pen) -> None:
    """Draw a puffin, 26 high, with its feet at the origin."""
    coat = (44, 52, 80)
    body = "0,-26 ~7,-26 6,-17 ~10,-2 0,-2 -10,-3 ~-6,-8 ~-8,-26 0,-26"
    line(pen, STEEL, 1.2, body)
    line(pen, ORANGE, 1.6, "-1,-3 -1,-0.6 1,-0.6", "3,-3 3,-0.6 6,-0.6")
    fill(pen, coat, body)
    fill(pen, CREAM, "5.8,-15 ~10,-2 1,-2 ~-3,-3 ~-1,-15 5.8,-15")
    pen.circle(CREAM, 1.8, -20.4, 4)
    fill(pen, ORANGE, "5,-24.4 ~11,-23 12.4,-18.6 ~9,-16 5,-16.8")
    fill(pen, RED, "8.4,-23 ~11.4,-21.6 12.4,-18.6 ~10.6,-17.2 8.4,-16.8")
    pen.circle(NAVY, 2.2, -21, 1.05)


def puffin_ledge(pen: Pen) -> None:
    rock = (150, 128, 124)
    fill(pen, rock, "2,60 6,42 8,29 56,29 54,37 57,45 84,45 85,52 97,60")
    fill(
        pen,
        shade(rock),
        "44,29 56,29 54,37 57,45 52,52 55,60 38,60 45,47",
        "76,45 84,45 85,52 97,60 73,60 78,53",
    )
    line(pen, shade(rock), 1.2, "11,43 24,43", "20,49 35,49", "8,54 18,54", "60,54 69,54")
    fill(pen, LEAF, "5,32 ~5,27 12,27 54,27 ~61,28 58,32 ~52,36 46,32 ~39,38 31,33 ~24,37 18,33 ~10,37 5,32")
    fill(pen, LEAF, "56,43.5 83,43.5 ~89,45 86,48 ~80,51 75,47.5 ~69,51 64,47.5 ~56,50 56,43.5")
    _puffin(Placed(pen, 19, 27.6, 0.76))
    _puffin(Placed(pen, 41, 27.6, 1))
    _puffin(Placed(pen, 76, 44, 0.9, facing=-1))
    dots(pen, PINK, 1, "10,30 28,30.5 51,30 62,45.6")


def _lighthouse(pen: Pen) -> None:
    """Draw a lighthouse, 48 high, with its door at the origin."""
    for half in halves(pen, 0):
        for band in range(4):
            low = 8 - band * 0.8
            high = 7.2 - band * 0.8
            corners = [(0, -8 * band), (low, -8 * band), (high, -8 * band - 8), (0, -8 * band - 8)]
            half.polygon(RED if band % 2 else CREAM, corners)
        fill(half, LAMP, "0,-41 4,-41 4,-33 0,-33")
        fill(half, RED, "0,-47.5 6,-41 0,-41")
        line(half, CREAM, 1.8, "0,-32.6 6.4,-32.6")
    pen.circle(CREAM, 0, -37.2, 2.3)
    pen.box(NAVY, -1.8, -6, 3.6, 7, 1.6)
    pen.box(NAVY, -1.2, -22, 2.4, 4, 1.2)


def lantern_cove(pen: Pen) -> None:
    # A see-through colour replaces what is under it, so light is drawn before anything solid.
    for reach in range(24, 0, -1):
        for far in (reach * 2.6, -reach):
            spread = 1.5 + abs(far) * 0.13
            beam = [(26, 11.8), (26 + far, 11.8 - spread), (26 + far, 11.8 + spread)]
            pen.polygon(faded(LAMP, 0.8 * (1 - reach / 25)), beam)
    line(pen, WOOD, 1.8, "92,54 92,27")
    line(pen, CANVAS, 0.7, "31,26 ~60,42 92,28")
    for (x, y), colour in zip(
        trace("44,31.5 57,34.2 70,34 83,31.4"), (CORAL, LAMP, MINT, ORANGE), strict=True
    ):
        pen.box(BRASS, x - 1.6, y, 3.2, 9.4, 0.4)
        pen.ellipse(colour, x, y + 4.7, 4, 3.8)
        pen.ellipse(shine(shine(colour)), x, y + 4.7, 1.7, 2.8)
    _lighthouse(Placed(pen, 26, 49))
    fill(pen, SLATE, "2,60 ~6,48 18,48 35,48 ~46,49 51,56 ~65,58 78,55 ~84,49 ~98,49 99,60")
    fill(pen, shade(SLATE), "22,60 ~28,51 ~42,52 46,60", "72,60 ~80,53 ~88,55 90,60")


def _flying_gull(pen: Pen) -> None:
    for wing in halves(pen, 0):
        fill(wing, CREAM, "0,0 ~4,-8 12,-3 ~5,-3.5 0,3")


def _standing_gull(pen: Pen) -> None:
    line(pen, ORANGE, 0.9, "-1,-4 -1,0", "1.6,-4 1.6,0")
    fill(pen, ORANGE, "5,-13 10,-11.4 5,-10.4")
    fill(pen, CREAM, "-10,-8 0,-9 ~0,-15 3.4,-14.6 ~7,-14 6,-9 ~7,-3 0,-3 ~-5,-3 -10,-8")
    fill(pen, STEEL, "-11,-8.6 0,-9.2 ~4,-7 ~-2,-2.6 -11,-8.6")
    pen.circle(NAVY, 3.8, -12.2, 0.7)


def gull_rock(pen: Pen) -> None:
    rock = (150, 166, 190)
    fill(pen, rock, "27,60 33,45 32,35 37,27 37,17 55,16 59,28 68,31 73,42 77,60 65,60 ~64,42 ~52,42 51,60")
    fill(pen, shade(rock), "49,17 55,16 59,28 52,35 54,47 ~51,53 51,60 42,60 46,44 45,34 50,27")
    fill(pen, shade(rock), "68,31 73,42 77,60 70,60 69,44")
    fill(pen, CREAM, "36,17 ~46,14 55.4,16 56.6,21 53,19.6 51,24 47,20 43,23 40,20 36.6,23")
    line(pen, SLATE, 1, "35,37 41,37", "34,49 40,49", "58,35 64,36")
    fill(pen, SLATE, "10,60 15,50 21,48 26,60", "80,60 84,52 89,54 92,60")
    _standing_gull(Placed(pen, 46, 15.6))
    for x, y, scale, angle in ((16, 24, 1.1, -12), (78, 13, 1.2, 10), (88, 32, 0.75, -6)):
        _flying_gull(Placed(pen, x, y, scale, angle))


def _palm(pen: Pen) -> None:
    """Draw a palm that leans to the right, with its root at the origin."""
    taper(pen, WOOD, trace("0,0 ~0,-20 9,-35"), 5, 2.8)
    line(pen, BARK, 0.8, "-1.6,-7 2.2,-6.4", "-0.4,-14 3,-13.2", "1.4,-21 4.4,-20", "4,-27 6.6,-26")
    for colour, angle, scale in ((PINE, 32, 0.85), (PINE, -48, 0.8), (LEAF, -6, 1)):
        for facing in (1, -1):
            frond = Placed(pen, 9, -35, scale, angle * facing + 8, facing)
            fill(frond, colour, "0,0 ~11,-12 22,5 16,1 15,2.4 10.6,-0.6 9.6,1.2 ~5,-1 0,1.6")
    dots(pen, BARK, 2, "7,-32.4 10.8,-32")


def palm_key(pen: Pen) -> None:
    _palm(Placed(pen, 40, 53, 0.76, -8, -1))
    _palm(Placed(pen, 55, 52, 1.02))
    fill(pen, BRASS, "2,60 ~26,48 50,48 ~76,48 98,60")
    fill(pen, shine(LAMP), "2,60 ~26,48 50,48 ~62,48 72,50.4 ~62,58 30,60")
    for ray in spokes(Placed(pen, 36, 55), 5, 0, 0):
        line(ray, CORAL, 1.5, "0,0 0,-2.4")
    dots(pen, BARK, 1.9, "62,51 66,52")


def ember_isle(pen: Pen) -> None:
    rock = (134, 92, 108)
    smoke = (150, 136, 160)
    for x, y, radius in ((75, 7, 4.5), (67, 7, 6.5), (58, 10, 6), (52, 15, 4.6)):
        pen.circle(mix(smoke, NAVY, (x - 52) / 70), x, y, radius)
    fill(pen, ORANGE, "42,24 37,13 44,17 47,6 51,16 58,12 55,24")
    fill(pen, LAMP, "45,24 44,19 47,20 48,14 50,20 53,18 52,24")
    fill(pen, rock, "2,60 ~30,48 39,23 58,23 ~64,40 73,45 79,41 ~86,54 98,60")
    fill(pen, shade(rock), "52,23 58,23 ~64,40 73,45 79,41 ~86,54 98,60 62,60 ~54,44 52,23")
    fill(pen, CORAL, "39,22 ~48,24 58,22 61,30 ~58,34 55,29 ~52,37 47,31 ~42,28 ~39,35 36,30")
    taper(pen, CORAL, trace("49,28 ~51,40 ~39,48 42,60"), 3, 5.4)
    taper(pen, LAMP, trace("49,25 ~51,40 ~39,48 42,60"), 1, 2)
    taper(pen, CORAL, trace("57,28 ~59,40 65,47"), 3, 1.6)
    dots(pen, ORANGE, 1.2, "33,11 39,5 30,20 65,20")
    fill(pen, PINE, "6,60 ~9,52 15,55 ~20,49 25,56 ~30,55 31,60", "72,60 ~76,53 81,56 ~88,52 91,60")


def _aurora(pen: Pen) -> None:
    """Draw the northern lights: a wavy band, mint at its lower edge, that fades upwards through lilac."""
    hem = [(x, 25 + 5 * sin(x / 11 + 1.6), sin(pi * (x - 1) / 98) ** 0.6) for x in range(2, 99)]
    for step in range(20, 0, -1):
        top = [(x, y - step * depth * (0.95 + 0.13 * sin(x * 0.7))) for x, y, depth in hem]
        glow = faded(mix(MINT, LILAC, min(1, step / 13) ** 2), 1 - step / 22)
        pen.polygon(glow, [*top, *((x, y) for x, y, _ in reversed(hem))])


def _peak(pen: Pen) -> None:
    fill(pen, ICE, "-22,0 -13,-14 -10,-15 0,-32 8,-19 11,-18 22,0")
    fill(pen, AZURE, "0,-32 8,-19 11,-18 22,0 2,0 5,-9 0,-17 2,-23")
    fill(pen, CREAM, "0,-32 2,-23 0,-17 -4,-20 -10,-15")


def aurora_bay(pen: Pen) -> None:
    _aurora(pen)
    for x, scale in ((22, 0.76), (74, 0.86), (47, 1.1)):
        _peak(Placed(pen, x, 58, scale))
    fill(pen, CREAM, "1,60 4,56.5 30,56 44,57.5 70,56 96,56.5 99,60")
    sparkle(pen, CREAM, 8, 40, 2.6)
    sparkle(pen, CREAM, 92, 42, 2.2)


PICTURES: dict[str, Picture] = {
    "herring-quay": herring_quay,
    "puffin-ledge": puffin_ledge,
    "lantern-cove": lantern_cove,
    "gull-rock": gull_rock,
    "palm-key": palm_key,
    "ember-isle": ember_isle,
    "aurora-bay": aurora_bay,
    "the-narrows": rich_ports.the_narrows,
    "smugglers-cave": rich_ports.smugglers_cave,
    "wreck-reef": rich_ports.wreck_reef,
}
SKIES: dict[str, Colour] = {
    "herring-quay": (34, 76, 168),
    "puffin-ledge": (44, 112, 52),
    "lantern-cove": (172, 100, 14),
    "gull-rock": (16, 112, 140),
    "palm-key": (150, 44, 116),
    "ember-isle": (160, 42, 34),
    "aurora-bay": (88, 48, 168),
    "the-narrows": (62, 84, 128),
    "smugglers-cave": (116, 72, 40),
    "wreck-reef": (12, 108, 104),
}
"""The colour with which each port tints the night sky."""
