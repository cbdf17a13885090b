"""The stage that scenes are laid out on."""

from typing import NamedTuple

from pygame import FRect

from game.platform.language.sizes import TEXT_SIZES

Area = FRect
Point = tuple[float, float]
Size = tuple[int, int]

WIDTH = 1280
HEIGHT = 720
LEFT = 0.0
CENTRE = 0.5
RIGHT = 1.0
TOP = LEFT
BOTTOM = RIGHT


class Screen(NamedTuple):
    """How many units the window shows. Large text makes every unit larger, so there are fewer of them."""

    zoom: float = 1

    @property
    def area(self) -> Area:
        return Area(0, 0, WIDTH / self.zoom, HEIGHT / self.zoom)

    @property
    def compact(self) -> bool:
        """Whether scenes must reflow: what stands side by side then goes one below another."""
        return self.zoom > 1


NORMAL = Screen()
SCREENS = {name: Screen(zoom) for name, zoom in TEXT_SIZES.items()}
"""By the setting for the size of text."""


def around(centre: Point, width: float, height: float) -> Area:
    return Area(centre[0] - width / 2, centre[1] - height / 2, width, height)
