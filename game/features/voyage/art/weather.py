"""The picture of each kind of bad weather: an emblem on a coral medallion, 100 by 100."""

from game.platform.drawing.palette import (
    AZURE,
    BLUE,
    CORAL,
    CREAM,
    ICE,
    LAMP,
    MINT,
    STEEL,
    line,
    medallion,
    polar,
    shine,
    spokes,
    taper,
    water,
)
from game.platform.drawing.pen import Pen, Picture
from game.platform.drawing.theme import Colour


def _cloud(pen: Pen, colour: Colour, x: float, y: float) -> None:
    """Draw a cloud whose flat base is centred on the point."""
    pen.box(colour, x - 28, y - 17, 56, 17, 8.5)
    pen.circle(colour, x - 7, y - 18, 14)
    pen.circle(colour, x + 11, y - 16, 10)


def fog(pen: Pen) -> None:
    pen.circle(LAMP, 65, 30, 11)
    _cloud(pen, shine(ICE), 48, 52)
    line(pen, ICE, 5.6, "18,60 56,60", "66,60 82,60", "40,79 62,79")
    line(pen, STEEL, 5.6, "24,69.5 33,69.5", "43,69.5 76,69.5")


def gale(pen: Pen) -> None:
    water(pen, BLUE, 81)
    line(pen, CREAM, 5.4, "20,37 46,37 ~57,37 ~57,19 ~41,19 41,27")
    line(pen, AZURE, 5.4, "15,48 70,48 ~82,48 ~82,30 ~67,30 67,38")
    line(pen, ICE, 5.4, "22,59 58,59 ~68,59 ~68,73 ~55,73 55,68")
    line(pen, AZURE, 4, "29,69 43,69")


def whirlpool(pen: Pen) -> None:
    for arm, colour in zip(spokes(pen, 3), (CREAM, MINT, AZURE), strict=True):
        spiral = [polar(0, 0, 3 + 34 * (step / 60) ** 1.15, 7 * step) for step in range(61)]
        taper(arm, colour, spiral[:46], 2, 7)
        taper(arm, colour, spiral[45:], 7, 1.5)


def frost(pen: Pen) -> None:
    for arm in spokes(pen, 6):
        line(arm, ICE, 3.6, "-8,-29 0,-22 8,-29")
        line(arm, CREAM, 4.4, "0,0 0,-34")
        line(arm, CREAM, 3.2, "0,-13 11.26,-6.5")


PICTURES: dict[str, Picture] = {
    "fog": medallion(CORAL, (86, 100, 126), fog),
    "gale": medallion(CORAL, (50, 50, 96), gale),
    "whirlpool": medallion(CORAL, (10, 78, 96), whirlpool),
    "frost": medallion(CORAL, (54, 122, 192), frost),
}
