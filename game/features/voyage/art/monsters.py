"""Functions that draw each sea monster in a port's frame, 100 by 60 with the waterline at the bottom."""

from math import cos, pi, sin, tau

from pygame import Vector2

from game.platform.drawing.palette import (
    AZURE,
    BLUE,
    BRASS,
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
    TEAL,
    Placed,
    dots,
    eye,
    fill,
    halves,
    line,
    shade,
    shine,
    taper,
    trace,
)
from game.platform.drawing.pen import Pen, Picture
from game.platform.drawing.theme import Colour

_GULLET: Colour = (92, 26, 58)


def _surf(pen: Pen) -> None:
    """Draw the churned water that a monster rises from, which thins to nothing at each side."""
    for colour, depth, phase in ((ICE, 6.4, 0), (BLUE, 5, 0.04), (AZURE, 2.4, 0.5)):
        heights = [depth + 1.1 * cos(tau * (x / 12.5 + phase)) for x in range(101)]
        surface = [(x, 60 - height * sin(pi * x / 100) ** 0.4) for x, height in enumerate(heights)]
        pen.polygon(colour, surface)


def _spikes(pen: Pen, colour: Colour, path: str, count: int, height: float) -> None:
    """Draw a row of teeth or spines on the left side of a path, or on the right if the height is negative."""
    points = [Vector2(point) for point in trace(path)]

    def along(share: float) -> Vector2:
        place = share * (len(points) - 1)
        index = min(int(place), len(points) - 2)
        return points[index].lerp(points[index + 1], place - index)

    for step in range(count):
        start = along(step / count)
        end = along((step + 1) / count)
        tip = start.lerp(end, 0.5) + (end - start).normalize().rotate(-90) * height
        pen.polygon(colour, [(point.x, point.y) for point in (start, tip, end)])


def _glare(pen: Pen, brow: Colour) -> None:
    """Draw a scowling eye, 9 wide, that looks to the left from the origin."""
    fill(pen, LAMP, "-4,0.6 4,-2.6 ~4.8,3.2 0,3.2 ~-3,3.2 -4,0.6")
    pen.ellipse(NAVY, -0.1, 0.8, 1.1, 2)
    line(pen, brow, 1.7, "-4.8,0.3 4.6,-3.4")


def leviathan(pen: Pen) -> None:
    """Draw a horned whale that gapes at the left and lifts its tail at the right."""
    hide = (124, 116, 204)
    dark = shade(shade(hide))
    taper(pen, shade(hide), trace("72,58 ~87,50 85,28"), 14, 4.6)
    for fluke in halves(Placed(pen, 85, 29, angle=-6), 0):
        fill(fluke, hide, "0,3 ~14,0 13.6,-14 ~10,-9 ~2,-10 0,-5")
    _spikes(pen, MINT, "34,13 ~62,16 71,52", 6, 6.5)
    fill(pen, CREAM, "13,15 ~9,9 10,2 ~14,9 20,13", "22,13 ~20,9 21,5 ~24,10 28,12")
    fill(pen, _GULLET, "9,29 44,32 44,52 10,47 ~17,39 9,29")
    fill(pen, CORAL, "18,47 ~24,39 38,42 36,50")
    _spikes(pen, CREAM, "6,29.6 ~22,29 37,37", 6, -5)
    _spikes(pen, CREAM, "6,46.6 ~22,48.6 35,44", 5, 4.6)
    jaw = "4,46 ~32,51 41,40"
    fill(pen, hide, "4,30 ~0,11 26,11 ~68,11 75,60 20,60 ~6,56 4,46 ~32,51 41,40 ~26,28 4,30")
    fill(pen, shade(hide), "52,18 ~70,30 75,60 48,60 ~66,44 52,18")
    fill(pen, shine(LILAC), f"{jaw} ~47,50 46,60 20,60 ~6,56 4,46")
    line(pen, hide, 0.9, "12,51 ~30,54.6 42,47", "26,56 ~37,55.6 43.6,51.6")
    fill(pen, dark, "50,42 ~60,42 66,56 ~50,56 50,42")
    line(pen, shine(hide), 1.6, "7.4,22 ~9,15.6 19,14.6")
    dots(pen, MINT, 1.1, "49,27 53,31 56,36 54,25 58,30")
    _glare(Placed(pen, 36, 23.5, 1.25), dark)
    _surf(pen)


def _note(pen: Pen) -> None:
    pen.ellipse(LAMP, 0, 0, 2.6, 2)
    line(pen, LAMP, 1.2, "2,0 2,-8.6 ~3,-6 5.6,-5")


def siren(pen: Pen) -> None:
    """Draw a crowned mermaid who sings on a jagged rock."""
    skin = (214, 242, 228)
    hair = (214, 84, 170)
    fill(pen, SLATE, "4,60 11,41 16,51 20,46 25,54 31,44 58,43 68,52 80,55 89,42 96,60")
    fill(pen, shade(SLATE), "11,41 16,51 18,60 12,60", "50,44 58,43 68,52 70,60 46,60", "89,42 96,60 88,60")
    fill(
        pen,
        shade(hair),
        "44,6 ~54,4 ~60,14 70,10 ~68,19 61,19 ~65,24 71,22 ~66,32 58,27 ~58,33 62,35 ~46,37 42,22",
    )
    fill(
        pen,
        hair,
        "35,16 ~33,4 44,4.6 ~53,5 ~55,19 65,16 ~62,22 56,22 ~56,28 60,30"
        " ~50,32 44,24 ~38,28 33,26 ~37,22 35,16",
    )
    taper(pen, skin, trace("39,25.6 ~32,33 25,26"), 3.4, 2.3)
    line(pen, skin, 1.2, "25,26 21,25", "25,26 22.4,22.8", "25,26 25.4,22.6")
    taper(pen, skin, trace("48,25.6 ~54,31 53,38"), 3.4, 2.4)
    fill(pen, skin, "41,19 45,19 45.4,23 49,24.4 ~46,32 48,37 39,37 ~41,32 38,24.4 41,23")
    fill(pen, LILAC, "38.2,26.4 ~41,25.4 43.4,27.4 ~46,25.4 48.6,26.4 47.4,31.6 39.4,31.6")
    for fin in halves(Placed(pen, 78, 35, 0.62, 18), 0):
        fill(fin, MINT, "0,4 ~24,0 22,-25 ~15,-18 ~3,-19 0,-8")
        line(fin, TEAL, 1.5, "2,-2 ~14,-6 18,-16")
    fill(pen, AZURE, "39,34 43.4,36.4 48,34 ~53,40 ~74,49 76,35 80,36 ~80,55 56,51 ~32,48 39,34")
    line(
        pen,
        BLUE,
        0.8,
        *(
            f"{x - 2},{y} ~{x},{y + 3} {x + 2},{y}"
            for x, y in trace("42,40 47,40 46,44 52,43.6 57,46 63,46.6")
        ),
    )
    pen.ellipse(skin, 42, 14.6, 5.8, 6.6)
    fill(pen, hair, "35,15 ~34,6 43,6 ~51,7 49,17 ~47,11 42,9.4 ~37,11 35,15")
    fill(pen, BRASS, "37.6,7.4 36.4,2.2 40,4.8 42.4,0.4 44.8,4.8 48.6,2.2 47.4,7.4 ~42.4,6 37.6,7.4")
    for half in halves(pen, 41.6):
        eye(half, 2.5, 14.6, 1.3)
        line(half, shade(shade(hair)), 0.8, "1,13.3 4.4,11.8")
    pen.ellipse(_GULLET, 41.4, 18.2, 1.3, 1.7)
    for x, y, scale, angle in ((25, 15, 0.9, 8), (14, 13, 1.15, -12), (8, 29, 1, -8), (88, 14, 0.9, 12)):
        _note(Placed(pen, x, y, scale, angle))
    _surf(pen)


def sea_serpent(pen: Pen) -> None:
    """Draw a serpent that rears at the left, with a coil and its tail behind it."""
    _spikes(pen, CORAL, "50,58 ~50,31 62,31 ~74,31 74,58", 8, 9)
    _spikes(pen, CORAL, "30,10 ~47,13 ~38,33 32,44", 6, 9.5)
    fill(pen, CORAL, "91,39 ~83,33 87,24 90,29 94,21 95,29 99,28 ~99,37 91,39")
    taper(pen, LEAF, trace("84,58 ~84,48 ~92,45 92,35"), 7.5, 2.4)
    line(pen, LAMP, 8, "51,58 ~51,33 62,33 ~73,33 73,58")
    line(pen, LEAF, 7, "49.6,58 ~49.6,31 62,31 ~74.4,31 74.4,58")
    taper(pen, LAMP, trace("27,14 ~43,14 ~35,31 ~23,44 28,58"), 9, 12)
    taper(pen, LEAF, trace("29,12 ~46,13 ~38,32 ~27,44 32,58"), 8.6, 10)
    dots(
        pen, PINE, 1.3, "39,16 41,22 39,28.6 36,35 33,42 32,49 50,47 52,38 58,31.6 66,31.6 72,38 74,47 86,49"
    )
    fill(pen, CREAM, "25,7 ~29,2 37,0.6 ~33,4 32,9")
    fill(pen, _GULLET, "9,15 27,13 27,21 12,25 ~16,20 9,15")
    line(pen, CORAL, 1.2, "22,19.6 ~14,22 ~9,18 5,22 1.6,21.6", "5,22 3.8,25.4")
    fill(pen, CREAM, "6.4,14 8.6,20 10.6,15", "13,15 14.6,19 16.4,15", "11.4,26 12,21.6 14.6,24.4")
    fill(
        pen,
        LEAF,
        "4,12 ~4,8 13,7.6 ~20,2.6 30,6.6 ~38,14 30,22 ~22,28 12,28.4 ~9,27 10,25.4"
        " ~22,23 25,17 ~14,15 6,15.4 ~4,15 4,12",
    )
    fill(pen, CORAL, "29,13 38,10 35,14 39,17 34,17.6 35,22 29,17")
    dots(pen, PINE, 0.8, "7.6,11")
    _glare(Placed(pen, 20.5, 10, 0.9), shade(PINE))
    _surf(pen)


def _claw(pen: Pen) -> None:
    """Draw an open claw, 28 high, that points up from a wrist at the origin."""
    _spikes(pen, CREAM, "1.6,-11 2,-24", 3, 2.4)
    fill(pen, RED, "-5,-4 ~-15,-12 -9,-25 ~-7,-15 0,-12")
    fill(pen, CORAL, "0,2 ~-8,1 -7,-7 ~-5,-12 0,-12 ~4,-20 -2,-28 ~13,-25 10.6,-9 ~9,2 0,2")
    line(pen, PINK, 1.3, "5.4,-21 ~8.6,-16 7.6,-10")


def giant_crab(pen: Pen) -> None:
    for half in halves(pen):
        for leg in ("18,45 37,41 46,57", "18,49 32,47 38,59", "16,52 26,52 29,59"):
            hip, knee, foot = trace(leg)
            half.stroke(shade(RED), [hip, knee], 3.8)
            taper(
                half, RED, trace(f"{knee[0]},{knee[1]} ~{foot[0]},{knee[1] + 5} {foot[0]},{foot[1]}"), 4, 1.4
            )
        line(half, RED, 5.6, "18,41 30,37 34,30")
        _claw(Placed(half, 35, 30, 1.04, 4))
        line(half, RED, 2.8, "6.4,30 8,21")
        _spikes(half, RED, "10,29 ~22,30 25,42", 3, 5)
        fill(half, CORAL, "0,27 ~22,27 25,42 ~22,58 0,59")
        fill(half, shine(ORANGE), "0,49 ~13,49 23,46 ~19,58 0,59")
        half.circle(RED, 8, 19.4, 5)
        _glare(Placed(half, 8, 19), shade(shade(RED)))
        dots(half, PINK, 1.2, "13,33 17.6,37 12.6,38")
    fill(pen, _GULLET, "40,46 ~41,38 50,38 ~59,38 60,46 ~50,44 40,46")
    _spikes(pen, CREAM, "43,39.4 ~50,36.4 57,39.4", 4, -3.2)
    _surf(pen)


def shark(pen: Pen) -> None:
    """Draw a shark that leaps to the left with its jaws open."""
    hide = (132, 162, 196)
    dark = shade(shade(hide))
    fill(pen, shade(hide), "42,16 ~50,3 65,1 ~59,12 63,25", "73,34 81,32 79,42")
    fill(pen, shade(hide), "81,47 ~88,42 97,28 ~97,42 92,51 96,59 84,57")
    fill(pen, dark, "28,40 ~27,48 31,54 ~35,48 39,42")
    fill(pen, _GULLET, "10,23 37,25 37,36 15,38 ~18,30 10,23")
    _spikes(pen, CREAM, "9,23.4 ~20,23.6 28,26.4", 4, -4.4)
    _spikes(pen, CREAM, "13,37.8 ~21,37.4 27,35.4", 3, 3.8)
    fill(pen, ICE, "2,16 40,18 76,42 86,56 ~66,47 46,46 ~18,47 12,37.4 ~28,37 34,30.6 ~24,24 9,24 ~4,21 2,16")
    fill(pen, hide, "2,16 ~8,9 30,11 ~70,15 89,51 85,55 ~68,40 46,35 ~38,31 35,25 ~20,19 2,16")
    fill(pen, shade(hide), "44,36 ~46,49 62,53 ~56,46 56,37 ~50,33 44,36")
    line(pen, dark, 1.1, "41,22 ~44,26 42.6,30", "45,23 ~48,27 46.6,31", "49,24.6 ~51.6,28 50.6,31.6")
    line(pen, shine(hide), 1.3, "37,14.8 ~54,18 65,27")
    dots(pen, dark, 0.7, "9,15")
    _glare(Placed(pen, 25, 16.4, 0.9, 10), dark)
    dots(pen, ICE, 1.3, "20,50 14,47 86,33 88,26")
    _surf(pen)


PICTURES: dict[str, Picture] = {
    "leviathan": leviathan,
    "siren": siren,
    "sea-serpent": sea_serpent,
    "giant-crab": giant_crab,
    "shark": shark,
}
SKIES: dict[str, Colour] = {
    "leviathan": (58, 40, 150),
    "siren": (124, 36, 140),
    "sea-serpent": (20, 104, 72),
    "giant-crab": (156, 66, 20),
    "shark": (140, 24, 56),
}
"""The colour with which each monster tints the night sky."""
