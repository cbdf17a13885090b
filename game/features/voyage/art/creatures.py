"""The emblems of the charms that show sea creatures and other living things."""

from game.platform.drawing.palette import (
    AZURE,
    BARK,
    BLUE,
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
    TEAL,
    WOOD,
    Placed,
    arc,
    dots,
    eye,
    fill,
    halves,
    line,
    polar,
    ring,
    shade,
    shine,
    sparkle,
    spokes,
    taper,
    trace,
    water,
)
from game.platform.drawing.pen import Pen
from game.platform.drawing.theme import Colour


def stowaway(pen: Pen) -> None:
    """Draw a mouse that peers out of a barrel."""
    fur = shine(STEEL)
    line(pen, PINK, 2.6, "68,66 ~84,68 ~78,52 84,48")
    pen.ellipse(shade(BARK), 50, 55, 21, 5)
    for half in halves(pen):
        half.circle(STEEL, 15, 28, 10.5)
        half.circle(PINK, 15.5, 28, 6.5)
    fill(pen, fur, "50,28 ~66,28 ~71,51 50,58 ~29,51 ~34,28 50,28")
    for half in halves(pen):
        fill(half, WOOD, "0,58 ~14,58 21,55 ~27,72 19,88 0,92")
        line(half, BARK, 1.2, "7,59 ~9,74 7,90", "16,58 ~20,73 15,88")
        line(half, STEEL, 3.6, "0,68 ~14,68 22,65", "0,82 ~14,82 21,79")
        half.ellipse(PINK, 13, 57.5, 4.4, 3.4)
        eye(half, 7, 42, 3)
        line(half, CREAM, 1, "13,48 25,45", "13,50.5 25,51")
    pen.ellipse(CORAL, 50, 50, 3.6, 2.8)


def mermaid(pen: Pen) -> None:
    """Draw a mermaid's tail above the waves."""
    water(pen, BLUE, 75, 0.5)
    for fin in halves(Placed(pen, 55, 43, angle=16), 0):
        fill(fin, PINK, "0,4 ~26,0 25,-25 ~17,-19 ~3,-19 0,-8")
        line(fin, CORAL, 1.6, "2,-1 ~16,-5 20,-16", "2,-4 ~6,-11 12,-14")
    fill(pen, MINT, "27,84 ~23,62 ~48,53 51,39 ~56,37 60,42 ~60,54 ~55,70 65,84")
    for x, y in trace("50,55 41,62 50,63 35,70 44,70 53,71"):
        pen.stroke(TEAL, arc(x, y - 1, 3.6, 100, 260), 1.5)
    water(pen, AZURE, 79)
    sparkle(pen, CREAM, 24, 46, 6)
    dots(pen, ICE, 2.2, "69,66 76,60")


def turtle(pen: Pen) -> None:
    swimmer = Placed(pen, 49, 52, angle=35)
    for half in halves(swimmer, 0):
        fill(
            half, LEAF, "10,-17 ~32,-26 35,2 ~25,-9 14,-5", "15,13 ~26,22 19,31 ~9,28 7,19", "0,31 4,20 0,20"
        )
        fill(half, LEAF, "0,-38 ~10,-37 ~10,-24 5,-18 0,-18")
        eye(half, 4.4, -30, 1.9)
    swimmer.ellipse(LAMP, 0, 2, 20.5, 23.5)
    swimmer.ellipse(PINE, 0, 2, 17.5, 20.5)
    swimmer.polygon(LEAF, [polar(0, 2, 10, angle) for angle in range(0, 360, 60)])
    for spoke in spokes(swimmer, 6, 0, 2):
        line(spoke, LAMP, 1.7, "0,-20 0,-10 8.66,-5")
    dots(pen, ICE, 2, "79,38 84,46")


def starfish(pen: Pen) -> None:
    for colour, drop in ((RED, 2.5), (CORAL, 0)):
        for arm in spokes(pen, 5, 50, 50 + drop, 12):
            fill(arm, colour, "0,2 -13,-10 ~-7,-15 ~-4,-36 0,-36 ~4,-36 ~7,-15 13,-10")
    for arm in spokes(pen, 5, start=12):
        dots(arm, CREAM, 2, "0,-17")
        dots(arm, CREAM, 1.5, "0,-23.5 0,-29")
    for half in halves(pen):
        eye(half, 5.5, 47.5, 2.5)
    line(pen, NAVY, 1.6, "46,53 ~50,57.5 54,53")


def _barnacle(pen: Pen) -> None:
    cone = "-18,0 ~-16,-12 -9,-19 9,-19 ~16,-12 18,0 ~0,8 -18,0"
    line(pen, shade(SLATE), 3, cone)
    fill(pen, CREAM, cone)
    for half in halves(pen, 0):
        fill(half, shade(CANVAS), "2,-15 7,3.2 3,3.8", "7,-16 15.5,1 12.5,2")
    pen.ellipse(CANVAS, 0, -18, 10.4, 6)
    pen.ellipse(NAVY, 0, -18, 8, 4.2)
    fill(pen, CORAL, "-5.5,-16 ~-4,-24 0,-26 ~4,-24 5.5,-16 ~0,-12.6 -5.5,-16")
    dots(pen, NAVY, 1.15, "-2,-19 2,-19")


def barnacles(pen: Pen) -> None:
    pen.polygon(SLATE, [*arc(50, 50, 47, 105, 255), *trace("6,60 ~50,36 94,60")])
    for x, y, scale, angle in ((50, 51, 1.2, 0), (32, 71, 0.92, -12), (67, 74, 0.95, 12)):
        _barnacle(Placed(pen, x, y, scale, angle))
    dots(pen, ICE, 2, "25,35 29,27 75,36")


def _dolphin(pen: Pen, colour: Colour) -> None:
    fill(
        pen,
        shade(colour),
        "-12,-15 ~-12,-24 -18,-30 ~-2,-30 7,-18",
        "-32,16 ~-43,21 -44,33 ~-37,29 -32,28 ~-27,31 -20,33 ~-21,22 -32,16",
    )
    fill(pen, colour, "-35,22 ~-32,-18 4,-20 ~28,-20 33,-2 ~43,4 ~42,11 34,9 ~-16,-8 -29,23")
    fill(pen, CREAM, "40,8 ~36,11 28,8 ~-12,-2 -26,16 ~-18,-10 ~20,-4 40,8")
    fill(pen, shade(colour), "4,-3 ~4,9 -3,14 ~13,12 15,-1")
    eye(pen, 24, -5, 2.8)


def dolphins(pen: Pen) -> None:
    water(pen, TEAL, 80)
    _dolphin(Placed(pen, 50, 37, 0.76, 4), AZURE)
    _dolphin(Placed(pen, 55, 63, 0.56, 4), shine(STEEL))


def kraken(pen: Pen) -> None:
    for half in halves(pen):
        taper(half, RED, trace("10,54 ~30,62 ~38,44 ~28,34 26,42"), 10, 3)
        taper(half, RED, trace("4,58 ~3,78 ~11,88 15,81"), 10, 3)
        taper(half, CORAL, trace("9,55 ~14,76 ~31,76 ~33,64 27,66"), 11, 3)
        dots(half, CREAM, 1.3, "14,67 18,72 23,74 25,55 31,51 33,45")
    fill(pen, CORAL, "50,15 ~72,15 ~72,42 65,50 ~68,64 50,64 ~32,64 35,50 ~28,42 ~28,15 50,15")
    for half in halves(pen):
        half.circle(CREAM, 8.5, 46, 6)
        eye(half, 7.6, 46.6, 3.4)
        line(half, RED, 2.4, "3.5,40.5 13,37")
    line(pen, NAVY, 1.6, "46,56 ~50,59.5 54,56")
    dots(pen, PINK, 2.2, "41,24 47,21 38,30")


def odd_fish(pen: Pen) -> None:
    line(pen, LAMP, 2, "54,36 ~54,14 ~70,16 70,25")
    pen.circle(CREAM, 70, 27, 4.4)
    fill(pen, CORAL, "32,55 ~24,42 13,40 ~19,55 14,69 ~25,67 32,55", "33,44 33,31 40,35 43,26 51,36")
    fill(pen, CORAL, "40,70 ~40,80 37,82 ~50,82 54,73")
    pen.ellipse(ORANGE, 52, 56, 25, 21)
    pen.ellipse(LAMP, 53, 53.5, 23.5, 18.5)
    dots(pen, TEAL, 2.6, "37,48 45,42 46,51")
    fill(pen, CORAL, "51,61 ~42,54 36,59 ~38,70 51,61")
    pen.circle(ORANGE, 62, 48, 9.4)
    pen.circle(CREAM, 62, 48, 8.2)
    eye(pen, 64, 47, 4)
    line(pen, RED, 4.4, "80,58 72,62 79,65")
    ring(pen, ICE, 85, 47, 3, 1.7)


def shell(pen: Pen) -> None:
    fill(pen, CORAL, "36,66 64,66 ~67,80 62,80 38,80 ~33,80 36,66")
    for angle in (-45, 45, -30, 30, -15, 15, 0):
        rib = Placed(pen, 50, 77, 1 - abs(angle) ** 2 / 12_000, angle)
        fill(rib, CREAM if angle % 30 == 0 else PINK, "0,0 -8,-46 ~-8,-56 0,-56 ~8,-56 8,-46")
