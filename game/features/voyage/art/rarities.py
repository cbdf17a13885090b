"""The emblems of the rare charms, and the pointed lilac medallion that sets them apart."""

from game.platform.drawing.palette import (
    BARK,
    BLUE,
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
    RED,
    STEEL,
    TEAL,
    WOOD,
    Placed,
    arc,
    dots,
    fill,
    halves,
    line,
    medallion,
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
from game.platform.drawing.pen import Pen, Picture
from game.platform.drawing.theme import WHITE, Colour, mix


def rare_medallion(ground: Colour, emblem: Picture) -> Picture:
    """Return a function that draws an emblem on a lilac medallion with a pointed rim and four jewels."""
    centre = medallion(LILAC, ground, emblem)

    def picture(pen: Pen) -> None:
        for point in spokes(pen, 12, start=15):
            fill(point, shade(shade(LILAC)), "-11,-41 0,-51 11,-41")
            fill(point, LILAC, "-9,-41 0,-49 9,-41")
        centre(Placed(pen, 6, 6, 0.88))
        for corner in spokes(pen, 4, start=45):
            fill(corner, shade(shade(LILAC)), "0,-62 8.6,-46 0,-36 -8.6,-46")
            fill(corner, shine(LILAC), "0,-58.6 6.6,-46.2 0,-38.5")
            fill(corner, WHITE, "0,-58.6 -6.6,-46.2 0,-38.5")

    return picture


def _crescent(pen: Pen, colour: Colour) -> None:
    pen.polygon(colour, [*arc(0, 0, 20, 30, -240), *arc(7.3, -4.2, 17.2, 145, 365)[:-1]])


def twin_moons(pen: Pen) -> None:
    """Draw two crescent moons over the sea."""
    water(pen, shade(BLUE), 78)
    for x, y, scale, colour in ((37, 41, 1.1, LAMP), (66, 53, 0.85, ICE)):
        _crescent(Placed(pen, x, y, scale), colour)
    sparkle(pen, CREAM, 66, 24, 6)
    sparkle(pen, CREAM, 25, 68, 4)
    dots(pen, CREAM, 1.4, "79,35 45,36 53,16")
    line(pen, LAMP, 2, "34,84 44,84")
    line(pen, ICE, 2, "55,85 65,85")


def black_pearl(pen: Pen) -> None:
    """Draw a gleaming black pearl on a red cushion."""
    for ray in spokes(pen, 12, 50, 46):
        fill(ray, CREAM, "0,0 -5,-39 5,-39")
    fill(pen, shade(RED), "17,70 ~50,56 83,70 ~78,86 50,86 ~22,86 17,70")
    fill(pen, RED, "17,70 ~26,59 50,59 ~74,59 83,70 ~50,88 17,70")
    line(pen, BRASS, 2.4, "17,70 ~50,88 83,70")
    pen.ellipse(shade(RED), 50, 68, 18, 5)
    black = mix(NAVY, (0, 0, 0), 0.45)
    pen.circle(black, 50, 46, 24)
    pen.circle(mix(black, LILAC, 0.2), 47, 43, 18)
    pen.stroke(TEAL, arc(50, 46, 20, 105, 175), 2.4)
    Placed(pen, 41, 35, angle=-38).ellipse(WHITE, 0, 0, 6.4, 3.8)
    pen.circle(WHITE, 34.5, 44, 1.8)


def compass_rose(pen: Pen) -> None:
    """Draw a chart's compass rose, with a red north point under the letter N."""
    ring(pen, WOOD, 50, 55, 26, 24)
    ring(pen, WOOD, 50, 55, 20.6, 19.6)
    for point in spokes(pen, 4, 50, 55, 45):
        fill(point, MINT, "0,0 -6,-8 0,-25")
        fill(point, shade(TEAL), "0,0 6,-8 0,-25")
    for step, point in enumerate(spokes(pen, 4, 50, 55)):
        light, dark = (BLUE, NAVY) if step else (CORAL, shade(RED))
        fill(point, light, "0,0 -7.5,-7.5 0,-33")
        fill(point, dark, "0,0 7.5,-7.5 0,-33")
    pen.circle(BRASS, 50, 55, 4)
    line(pen, NAVY, 2.2, "46.4,19.5 46.4,11.5 53.6,19.5 53.6,11.5")


def sunken_crown(pen: Pen) -> None:
    """Draw a crown that lies tilted in the sand, with weed and bubbles."""
    taper(pen, LEAF, trace("21,78 ~11,66 ~24,56 16,44"), 5, 2)
    taper(pen, LEAF, trace("79,78 ~88,68 ~78,62 85,52"), 5, 2)
    crown = Placed(pen, 50, 55, angle=-13)
    for half, tone in zip(halves(crown, 0), (BRASS, LAMP), strict=True):
        fill(half, shade(BRASS), "4,0 14,-20 22,0")
        fill(half, tone, "0,-25 11,-3 27,-18 22,20 0,22")
        half.circle(CREAM, 27, -19, 3.6)
    crown.circle(CREAM, 0, -26, 4)
    line(crown, ORANGE, 2.4, "-22,11 ~0,14 22,11")
    fill(crown, RED, "0,-7 5.5,1 0,9 -5.5,1")
    dots(crown, TEAL, 3, "-15,3.5 15,3.5")
    pen.polygon(CANVAS, [*arc(50, 50, 47, 122, 238), *trace("10,75 ~32,68 ~58,80 90,73")])
    dots(pen, shade(CANVAS), 1.4, "36,81 52,85 64,82")
    ring(pen, ICE, 63, 21, 4, 2.4)
    dots(pen, ICE, 1.9, "55,15 29,25")


def powder_keg(pen: Pen) -> None:
    """Draw a barrel marked with a cross, whose fuse is burning."""
    keg = Placed(pen, 46, 59, angle=-8)
    fill(keg, shade(WOOD), "-18,-22 18,-22 ~29,0 18,22 ~0,28 -18,22 ~-29,0 -18,-22")
    fill(keg, WOOD, "-18,-22 12,-22 ~20,0 12,23.6 ~-4,27 -18,22 ~-29,0 -18,-22")
    line(keg, BARK, 1.1, "-11,-20 ~-18,0 -11,23", "0,-20 0,24", "12,-20 ~20,0 12,23")
    line(keg, STEEL, 3.8, "-20.5,-14 ~0,-8 20.5,-14", "-20.5,14 ~0,21 20.5,14")
    keg.ellipse(ORANGE, 0, -22, 18, 5.4)
    keg.ellipse(BARK, 0, -22, 15, 3.6)
    keg.circle(NAVY, 0, 3.4, 10.4)
    line(keg, CREAM, 3, "-4.6,-1.2 4.6,8", "4.6,-1.2 -4.6,8")
    line(pen, CREAM, 2.8, "43,37 ~42,20 ~55,24 ~60,32 68,28")
    for colour, reach in ((ORANGE, 13), (LAMP, 8.5)):
        pen.polygon(colour, [polar(69, 28, reach / (1 + step % 2), 22.5 * step) for step in range(16)])
    pen.circle(WHITE, 69, 28, 2.8)
    dots(pen, LAMP, 1.5, "80,43 58,15")
