"""The stage that scenes are laid out on."""

from pygame import FRect

Area = FRect
Point = tuple[float, float]
Size = tuple[int, int]

WIDTH, HEIGHT = 1280, 720
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
TOP, BOTTOM = LEFT, RIGHT


def around(centre: Point, width: float, height: float) -> Area:
    return Area(centre[0] - width / 2, centre[1] - height / 2, width, height)
