"""The picture of each one-use item, an emblem on a square wooden tag, and of a coin. All are 100 by 100."""

from game.platform.drawing import icons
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
    PINK,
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
    shade,
    shine,
    sparkle,
)
from game.platform.drawing.pen import Pen, Picture
from game.platform.drawing.theme import WHITE, Colour, mix


def _tag(ground: Colour, emblem: Picture) -> Picture:
    """Return a function that draws an emblem on a painted square in a nailed wooden frame."""

    def picture(pen: Pen) -> None:
        pen.box(BARK, 2, 2, 96, 96, 15)
        pen.box(WOOD, 3.5, 3.5, 93, 91.5, 13.5)
        pen.box(BARK, 9, 9, 82, 82, 11)
        pen.box(ground, 10.5, 10.5, 79, 79, 9.5)
        pen.box(mix(ground, WHITE, 0.08), 18, 18, 64, 64, 6)
        line(pen, shine(WOOD), 1.8, "20,6.3 46,6.3", "52,6.3 57,6.3")
        dots(pen, CANVAS, 1.9, "9.6,9.6 90.4,9.6 9.6,89.8 90.4,89.8")
        emblem(pen)

    return picture


def _die(pen: Pen, pips: str) -> None:
    """Draw a die 30 wide, centred on the origin."""
    pen.box(shade(CANVAS), -15, -15, 30, 32, 6)
    pen.box(CREAM, -15, -15, 30, 29.5, 6)
    dots(pen, NAVY, 3, pips)


def gust(pen: Pen) -> None:
    """Draw a die that the wind is tumbling."""
    line(pen, ICE, 4, "18,34 37,34 ~46,34 ~46,19 ~34,19 34,25", "18,66 35,66 ~44,66 ~44,81 ~32,81 32,75")
    line(pen, WHITE, 4, "23,45 39,45", "16,55 36,55")
    _die(Placed(pen, 64, 50, 1.1, 22), "-7.5,-7.5 0,0 7.5,7.5")


def boathook(pen: Pen) -> None:
    """Draw a hooked pole between an up arrow and a down arrow."""
    pole = Placed(pen, 50, 50, angle=40)
    line(pole, BARK, 7, "0,-10 0,41")
    line(pole, ORANGE, 4.6, "-0.8,-10 -0.8,40.6")
    line(pole, shine(ICE), 5, "0,-16 0,-40", "0,-22 ~6,-35 ~20,-31 16,-16")
    pole.box(STEEL, -4.4, -19, 8.8, 14, 2)
    for x, y, angle in ((29, 31, 0), (71, 71, 180)):
        fill(Placed(pen, x, y, angle=angle), CREAM, "0,-13 11,0 4,0 4,11 -4,11 -4,0 -11,0")


def mirror(pen: Pen) -> None:
    """Draw a hand mirror."""
    glass = Placed(pen, 55, 42, angle=32)
    line(glass, shade(BRASS), 7.5, "0,24 0,43")
    line(glass, BRASS, 5, "-1,24 -1,43")
    glass.circle(BRASS, 0, 44, 5)
    glass.ellipse(BRASS, 0, 26, 7.5, 3.4)
    glass.ellipse(shade(BRASS), 0, 0, 22, 26)
    glass.ellipse(BRASS, -0.6, -0.4, 21, 25)
    glass.ellipse(AZURE, 0, 0, 16.5, 20.5)
    glass.ellipse(shine(AZURE), -1.4, -1, 15, 19)
    line(pen, WHITE, 4, "45,43 58,29")
    line(pen, WHITE, 2.2, "49,49 64,33")
    sparkle(pen, CREAM, 23, 27, 6.5)
    sparkle(pen, CREAM, 74, 74, 5)


def paint_pot(pen: Pen) -> None:
    """Draw a pot of red paint with a brush in it."""
    fill(pen, STEEL, "26,46 72,46 69,78 ~49,88 29,78")
    fill(pen, shine(ICE), "26,46 61,46 60,81.6 ~42,86 29,78")
    pen.ellipse(shine(ICE), 49, 46, 25, 8.5)
    pen.ellipse(RED, 49, 46, 21, 6)
    line(pen, RED, 6.5, "36,49 36,61", "49,50 49,70", "42.5,50 42.5,56", "55.5,50 55.5,56")
    brush = Placed(pen, 55, 46, angle=32)
    fill(brush, ORANGE, "-5,-16 ~-1,-20 -3.4,-32 ~0,-38 3.4,-32 ~1,-20 5,-16")
    brush.box(CREAM, -7, -11, 14, 10, 1)
    brush.box(SLATE, -7.4, -17, 14.8, 7, 1.5)
    fill(brush, RED, "-7,-4 ~-3,-8 ~2,-3 7,-6 7,1 -7,4")
    pen.ellipse(RED, 77, 81, 6.5, 2.8)


def _scallop(pen: Pen, light: Colour, dark: Colour) -> None:
    pen.box(dark, -8, 10, 16, 10, 3)
    for angle in (-40, 40, -20, 20, 0):
        rib = Placed(pen, 0, 18, 1 - angle**2 / 12_000, angle)
        fill(rib, dark if angle % 40 else light, "0,0 -6.4,-30 ~-6,-37 0,-37 ~6,-37 6.4,-30")


def twin_shells(pen: Pen) -> None:
    """Draw two scallop shells that are alike."""
    for x, y in ((38, 34), (62, 66)):
        _scallop(Placed(pen, x, y, 0.95, -14), CREAM, CORAL)
    sparkle(pen, LAMP, 74, 28, 6.5)
    sparkle(pen, LAMP, 25, 73, 6.5)


def sponge(pen: Pen) -> None:
    """Draw a yellow sponge with soap bubbles."""
    block = Placed(pen, 49, 57, angle=-14)
    outline = "0,-19 ~12,-23 ~32,-22 ~27,0 ~32,21 ~12,21 ~0,17 ~-12,21 ~-32,21 ~-27,0 ~-32,-22 ~-12,-23 0,-19"
    fill(Placed(block, 1, 5), ORANGE, outline)
    fill(block, LAMP, outline)
    dots(block, ORANGE, 4, "-17,-9 8,7 18,-9")
    dots(block, ORANGE, 2.5, "-3,-7 -19,9 -7,7 21,8 7,-12")
    for x, y, radius in ((27, 30, 8), (40, 21, 4.5), (74, 22, 5.5), (77, 77, 6.5), (66, 82, 3.4)):
        pen.circle(WHITE, x, y, radius)
        pen.circle(AZURE, x, y, radius - 1.4)
        pen.circle(WHITE, x - radius * 0.25, y - radius * 0.25, radius * 0.24)


def bottle(pen: Pen) -> None:
    """Draw a corked bottle that holds a rolled message, above the waves."""
    line(pen, AZURE, 3.4, "17,80 ~23,74 ~34,86 ~45,74 ~56,86 ~67,74 ~77,84 83,79")
    flask = Placed(pen, 49, 48, angle=52)
    flask.box(ORANGE, -4.6, -41, 9.2, 12, 2)
    for half in halves(flask, 0):
        fill(half, MINT, "0,-32 6,-32 6,-21 ~15,-17 15,-7 15,25 ~15,31 9,31 0,31")
        fill(half, TEAL, "0,-30 3,-30 3,-19 ~12,-15 12,-7 12,24 ~12,28 8,28 0,28")
    flask.box(shine(MINT), -7.6, -34, 15.2, 5, 2.5)
    flask.box(CANVAS, -7, -10, 14, 34, 2.5)
    flask.box(CREAM, -7, -10, 10, 34, 2.5)
    flask.ellipse(shade(CANVAS), 0, -9.5, 6, 2)
    flask.box(RED, -7.6, 5, 15.2, 4.6, 1)


def spyglass(pen: Pen) -> None:
    """Draw a brass telescope, pulled out to its full length."""
    tube = Placed(pen, 49, 52, angle=52)
    for top, length, radius, colour in ((18, 18, 5.5, BRASS), (0, 20, 8, BRASS), (-30, 32, 11, RED)):
        tube.box(shade(colour), -radius, top, 2 * radius, length, 1)
        tube.box(colour, -radius, top, 1.4 * radius, length, 1)
        line(tube, shine(colour), 1.8, f"{-radius / 2},{top + 5} {-radius / 2},{top + length - 5}")
    for top, radius in ((34, 7), (17, 9.2), (-1, 12.2)):
        tube.box(LAMP, -radius, top, 2 * radius, 4.4, 2)
    tube.box(LAMP, -13.5, -33, 27, 9, 2.5)
    tube.ellipse(LAMP, 0, -32, 13.5, 5.4)
    tube.ellipse(AZURE, 0, -32.2, 10.4, 3.4)
    sparkle(pen, CREAM, 28, 28, 7)
    sparkle(pen, CREAM, 72, 73, 4.5)


def conch(pen: Pen) -> None:
    """Draw a conch shell with sound coming from it."""
    shell = Placed(pen, 45, 55, angle=-24)
    fill(shell, CREAM, "-35,0 -26,-4 -26,4", "-10,-13 -9,-24 -1,-16 4,-25 10,-14", "-10,13 -8,22 0,15")
    for x, reach in ((-24, 7), (-16, 12), (-6, 17)):
        shell.ellipse(ORANGE, x - 1.6, 0, 6.5, reach)
        shell.ellipse(CREAM, x, 0, 6.5, reach)
    fill(shell, CREAM, "-6,-17 ~8,-15 18,-19 20,16 29,28 ~10,19 -6,17")
    line(shell, ORANGE, 2, "1,-15 ~-6,0 1,17", "8,-15 ~1,0 9,19")
    fill(shell, PINK, "18,-20 ~31,-18 ~29,14 30,29 ~9,18 ~7,-18 18,-20")
    fill(shell, CORAL, "19,-14 ~26,-12 ~26,12 22,14 ~14,11 ~13,-13 19,-14")
    for radius in (19, 27):
        pen.stroke(LAMP, arc(58, 46, radius, 36, 96), 3.2)


def parcel(pen: Pen) -> None:
    """Draw a parcel tied with red string."""
    pen.box(shade(CANVAS), 24, 36, 52, 42, 4)
    pen.box(CREAM, 24, 36, 52, 37, 4)
    line(pen, RED, 4, "50,37 50,76", "26,55 74,55")
    for half in halves(pen):
        line(half, CORAL, 3.6, "0,35 ~6,18 ~22,22 ~16,35 0,35")


def coin(pen: Pen) -> None:
    """Draw a silver coin stamped with an anchor."""
    pen.circle(shade(SLATE), 50, 50, 49)
    pen.circle(shine(ICE), 50, 50, 43)
    pen.circle(STEEL, 50, 50, 35)
    pen.circle(shine(STEEL), 52, 52, 32.5)
    line(pen, SLATE, 8, "50,30 50,73", "39,41 61,41", "30,57 ~35,73 50,73 ~65,73 70,57")
    pen.circle(SLATE, 50, 28, 7)
    pen.stroke(WHITE, arc(50, 50, 39, 280, 350), 6)


PICTURES: dict[str, Picture] = {
    "gust": _tag((48, 128, 190), gust),
    "boathook": _tag((14, 112, 112), boathook),
    "mirror": _tag((104, 58, 124), mirror),
    "paint-pot": _tag((52, 104, 76), paint_pot),
    "twin-shells": _tag((24, 84, 124), twin_shells),
    "sponge": _tag((44, 92, 172), sponge),
    "bottle": _tag((32, 56, 116), bottle),
    "spyglass": _tag((52, 76, 104), spyglass),
    "conch": _tag((122, 44, 84), conch),
    "lifebuoy": _tag((24, 84, 124), lambda pen: icons.lifebuoy(Placed(pen, 15, 15, 0.7))),
}
UNKNOWN: Picture = _tag((86, 106, 122), parcel)
"""The picture for an item that has none of its own."""
